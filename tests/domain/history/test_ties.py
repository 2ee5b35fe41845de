"""A ruling that is tied to its cause follows it through any rewind, and an untied one is put up for review."""

from pathlib import Path

import pytest

CLAW = "attack Ghoul Ana --roll 1d20 --damage 2d6 --label claw --die attack=15 --die damage=2,2"


@pytest.fixture
def tower(table):
    table(f"new Tower --rules generic --seed tower\nadd Ana\nadd Bo\nadd Ghoul --side foes\n{CLAW}")
    return table


def conflicts(change):
    return {each["action"]: each["reason"] for each in change["conflicts"]}


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("amend claw --die attack=2", "is now a miss"),
        ("amend claw --target Bo", "no longer concerns Ana"),
        ("strike claw", "is struck"),
        ("insert --before claw damage Ghoul 10", "is conflicted"),
    ],
)
def test_a_tie_breaks_with_its_causes_outcome_and_mends_with_it(tower, change, reason):
    """The tied action reads nothing that the change touches."""
    tower("equip Bo Trophy --because last --label prize")
    assert conflicts(tower(change))[5] == f"It was ruled because of #4, which {reason}."
    tower("undo\nexpect --action prize status=applied")


def test_rulings_tied_to_each_other_fall_and_revive_together(tower):
    tower("status Ana prone --because last\ndamage Ana 1 --because last")
    missed = tower("amend claw --die attack=2")
    assert [(each["action"], each["root_cause"]) for each in missed["conflicts"]] == [(5, 4), (6, 4)]
    revived = tower("amend claw --die attack=16")
    assert (revived["revived"], [each["because"] for each in revived["differences"]]) == ([5, 6], [[], [4], [4, 5]])


def test_only_giving_it_again_renews_a_tie(tower):
    tower("status Bo afraid --because claw --label fear\namend claw --die attack=2")
    assert tower.refused("amend fear --rounds 2").code == "cause-changed"
    tower("strike fear\nreinstate fear\nexpect --action fear status=conflicted")
    tower("amend fear --because claw\nexpect Bo is=afraid")
    tower("amend claw --die attack=15\nexpect Bo not=afraid")
    tower("amend fear --unset because\nexpect Bo is=afraid")


def test_a_cause_must_stand_and_come_earlier(tower):
    tower("status Bo afraid --label fear\nrest --label night\nroll 1d6 --label stray\nstrike stray")
    for line in ("amend fear --because night", "amend fear --because fear", "heal Ana --because stray"):
        assert tower.refused(line).code == "bad-cause"


def test_in_the_past_last_is_the_action_just_before(tower):
    tower("rest --label night\ninsert --before night status Ana prone --because last")
    tower("expect Ana is=prone\namend claw --die attack=2\nexpect Ana not=prone")


def test_an_exchanges_outcome_is_its_responses(table):
    table("new C --rules dear-darkness\nadd Ana\nadd Bo\nattack Ana Bo --wait --dice 15,10 --label cut")
    assert table.refused("status Bo prone --because cut").code == "bad-cause"
    table("respond Bo --dice 10,10 --label parry")
    assert table("status Bo prone --because cut")["command"] == "status Bo prone --because 4"
    table("amend parry --die defence=15\nexpect Bo not=prone")


def test_of_a_groups_outcome_only_the_part_of_those_named_counts(tower):
    tower("""
        check Ana,Bo --against 10 --die check:Ana=3 --die check:Bo=4 --label climb
        status Ana prone --because climb
        status Bo prone --because climb
        status Ghoul amused --because climb
        amend climb --die check:Bo=14
        expect Ana is=prone
        expect Bo not=prone
        expect Ghoul not=amused
    """)


def test_a_ruling_by_someone_conflicts_once_they_have_fallen(tower):
    tower("damage Ghoul 4 --by Ana --label bolt\nheal Ghoul 1 --by Ana --label mercy")
    assert {each["name"]: each["dealt"] for each in tower("stats")["characters"]}["Ana"] == 4
    assert conflicts(tower("amend claw --die damage=6,6")) == dict.fromkeys((5, 6), "Ana is down and cannot act.")


def test_a_preview_lists_the_untied_rulings_that_came_just_after(tower):
    tower("""
        status Ana paralysed
        damage Bo 1
        temp Ghoul 3
        status Ana prone --because claw
        attack Bo Ghoul --dice 2
        damage Ana 1
    """)
    assert tower("amend claw --die damage=1,1 --preview")["review"] == []
    missed = tower("amend claw --die attack=2")
    assert (missed["review"], missed["review_commands"]) == ([5, 7], ["status Ana paralysed", "temp Ghoul 3"])
    tower("expect Ana is=paralysed")


def test_an_export_plays_its_ties_again(tower, tmp_path):
    tower("status Ana prone --because last\nattack Bo Ghoul --dice 2\nheal Ana 1 --because claw")
    (fight := tmp_path / "ties.fight").write_text(
        tower.output("export --format fight") + "amend claw --die attack=2\nexpect Ana not=prone\n"
    )
    tower("amend claw --die attack=2")
    (record := tmp_path / "ties.jsonl").write_text(tower.output("export"))
    assert [each["failures"] for each in tower(f"test {fight} {record}")["files"]] == [[], []]


def test_a_tied_action_played_during_a_preview_is_planned_with_it(tower):
    tower("heal Ana 1 --label salve")
    digest = tower("amend salve --amount 2 --preview")["digest"]
    tower("status Ana prone --because claw")
    tower(f"amend salve --amount 2 --shown {digest}\nexpect Ana hits=8 is=prone")


def test_the_giver_of_a_status_that_falls_away_does_not_end_differently(tower):
    tower("status Ana dazed --until end --of Ghoul --because last")
    assert [each["name"] for each in tower("amend claw --die attack=2")["characters"]] == ["Ana"]


CRITICAL = "amend claw --die attack=20 --die damage=1,1,1,1"
KILL = "amend claw --die damage=6,6"


@pytest.mark.parametrize("change", [CRITICAL, KILL])
def test_a_tie_outlasts_a_better_hit_and_is_put_up_for_review(tower, change):
    tower("equip Bo Trophy --because claw")
    assert tower("amend claw --die damage=1,1 --preview")["review"] == []
    better = tower(change)
    assert (better["conflicts"], better["review"]) == ([], [5])


@pytest.mark.parametrize(
    ("when", "change", "reason"),
    [("critical", CRITICAL, "is no longer a critical"), ("fell", KILL, "no longer fells Ana")],
)
def test_when_narrows_a_tie(tower, when, change, reason):
    assert tower.refused(f"status Bo afraid --because claw --when {when}").code == "bad-cause"
    assert tower.refused(f"status Bo afraid --when {when}").code == "bad-options"
    tied = tower(f"{change}\nstatus Bo afraid --because claw --when {when} --label fear")
    assert tied["command"] == f"status Bo afraid --because 4 --when {when}"
    plain = tower("amend claw --die attack=15 --die damage=2,2")
    assert conflicts(plain) == {5: f"It was ruled because of #4, which {reason}."}
    tower(f"{change}\nexpect Bo is=afraid\nundo\namend fear --unset when\nexpect Bo is=afraid")
    tower("amend claw --die attack=2\nexpect Bo not=afraid")


def test_an_amendment_narrows_a_tie_and_takes_it_off_whole(tower):
    tower(f"status Bo afraid --because claw --label fear\n{CRITICAL}\namend fear --when critical")
    tower("amend claw --die attack=15\nexpect Bo not=afraid\namend fear --unset because\nexpect Bo is=afraid")


def test_a_cause_with_no_verdict_is_tied_by_who_fell(tower):
    tower("damage Bo 1 --label fall\nstatus Bo limping --because fall\namend fall --amount 2\nexpect Bo is=limping")
    assert conflicts(tower("amend fall --amount 10")) == {6: "It was ruled because of #5, which now fells Bo."}


def test_a_checks_critical_can_be_tied_to(table):
    table("""
        new C --rules dear-darkness
        add Ana
        check Ana --dice 20,1 --label leap
        status Ana admired --because leap --when critical
        status Ana across --because leap
        amend leap --die check=10
        expect Ana is=across not=admired
    """)


@pytest.fixture
def released(table):
    """Version 1.1.0 stored these two ties: one that a critical broke, and one to a win of the defender's."""
    table(f'import "{Path(__file__).with_name("released.export")}"')
    return table


def test_a_stored_tie_that_a_critical_broke_revives(released):
    released("expect Thug not=poisoned\namend stab --die attack=19\nexpect Thug is=poisoned")


def test_a_stored_tie_to_the_defenders_win_goes_with_it(released):
    released("amend lunge --die attack=3\nexpect Ilse is=disarmed")
    released("amend lunge --die attack=18\nexpect Ilse not=disarmed")
    released("amend lunge --die attack=2\nexpect Ilse is=disarmed")


def test_a_stored_first_post_is_amended_although_it_lacks_its_two_totals(released):
    released("amend post --mod 5\nexpect --action answer damage=5")
