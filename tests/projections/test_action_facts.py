"""An action gives its facts beside its sentences."""

import pytest

from projections.queries.actions import action_views

DUEL = "new Keep --rules generic\nadd Ana\nadd Bo\n"


@pytest.mark.parametrize(
    ("line", "verdict", "damage"),
    [
        ("attack Ana Bo --result miss", "miss", 0),
        ("attack Ana Bo --result critical --deal 4", "critical", 4),
        ("check Ana --against 5 --dice 4", "failure", 0),
        ("check Ana --against 5 --dice 5", "success", 0),
        ("damage Ana,Bo 3", None, 6),
    ],
)
def test_an_action_has_its_verdict_and_damage(table, line, verdict, damage):
    action = table(DUEL + line)
    assert (action["verdict"], action["damage"]) == (verdict, damage)


def test_a_warning_is_worded_in_the_readers_terms(table):
    action = table(DUEL + "attack Ana Bo --result hit")
    assert "no --damage and" in action["notices"][0]["text"]
    with table.campaign.but(option_name=lambda flag: f"<{flag[2:]}>").reading() as reading:
        assert "no <damage> and" in action_views(reading, [reading.standing(3)])[0].notices[0].text


def test_a_conflict_has_its_code_and_no_advice(table):
    table(DUEL + "damage Ana 1\nattack Ana Bo\namend 3 --amount 10 --yes")
    action = table("log --all")["actions"][-1]
    assert action["conflict"]["code"] == "fallen"
    assert action["conflict"]["text"] == "Ana is down and cannot act."
