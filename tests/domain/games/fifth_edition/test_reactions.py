"""A reaction is one move, which a player may make, and which shows no die before it is stored."""

import pytest

from adapters.application.execute import execute
from adapters.application.play.moves import Moves
from domain.dice.faces import Seed


@pytest.fixture
def gate(table):
    table("""
        new Gate --rules 5e --seed gate
        add Mira hp=20 ac=12 slots=2
        add Tam hp=20
        add Orc hp=300 ac=13 --side foes
        equip Orc,Tam Axe attack=5 damage=4[slashing]
        equip Tam Luck inflicts=lucky attack-bonus=1d6 until=used uses=1
        equip Tam Hope inflicts=hopeful attack-bonus=1d6 until=used
    """)
    return table


def texts(action):
    return [event["text"] for event in action["events"]]


def test_a_player_turns_a_hit_into_a_miss_and_the_gm_undoes_it_in_one(gate):
    mira = gate.player("Mira")
    gate("attack Orc Mira --die attack=10\nheal Tam\ndamage Orc 1 --secret")
    answer = mira("react Mira Shield")
    assert (answer["reaction"]["author"], answer["answered"]["verdict"], answer["changed"]) == ("Mira", "miss", [])
    gate("expect Mira hits=20\nundo --force\nexpect Mira hits=16 not=shielded\nexpect Mira --counter slot1 left=2")


def test_later_actions_that_change_are_shown(gate):
    gate(
        "attack Orc Mira --die attack=10 --label first\nattack Orc Tam --die attack=10\nattack Orc Mira --die attack=9"
    )
    assert [each["command"] for each in gate("react Mira Shield --to first")["changed"]] == ["attack Orc Mira"]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("react Tam Hope", "forbidden"),
        ("react Tam Luck --die lucky=6", "forbidden"),
        ("react Orc Shield", "forbidden"),
        ("react Tam Shield", "counter-empty"),
        ("react Tam Luck --to 1", "nothing-to-answer"),
        ("cast Tam Luck --reaction", "forbidden"),
        ("cast Tam Luck --free", "forbidden"),
    ],
)
def test_a_player_is_refused_before_any_die_of_the_campaigns(gate, monkeypatch, line, code):
    tam, face, secrets = gate.player("Tam"), Seed.face, set()
    tam("attack Tam Orc")
    monkeypatch.setattr(Seed, "face", lambda seed, *die: secrets.add(seed.secret) or face(seed, *die))
    assert tam.refused(line).code == code
    assert secrets <= {"a rehearsal"}


def test_reacting_again_after_an_undo_rolls_no_new_die(gate):
    tam = gate.player("Tam")
    tam("attack Tam Orc")
    first = texts(tam("react Tam Luck")["answered"])
    assert tam.refused("react Tam Luck").code == "already-reacted"
    gate("undo --force")
    assert texts(tam("react Tam Luck")["answered"]) == first
    assert first[0].startswith("Tam lucky: ")


def test_a_player_cannot_unmake_a_bad_roll_by_spending_its_slot(gate):
    mira = gate.player("Mira")
    mira('cast Mira Bless\ncast Mira "Guiding Bolt" Orc')
    assert mira.refused("react Mira Shield").code == "undoes-action"


def test_a_secret_action_is_not_there_to_answer(gate):
    mira = gate.player("Mira")
    gate("start Ambush\nattack Orc Mira --secret --die attack=10")
    assert mira.refused("react Mira Shield --to 8").code == mira.refused("react Mira Shield --to 80").code


def test_a_retried_request_reacts_once(gate):
    gate("attack Orc Mira --die attack=10")
    assert gate("react Mira Shield --request-id once") == gate("react Mira Shield --request-id once")
    gate("expect Mira --counter slot1 left=1")


def test_a_table_that_rolls_its_own_dice_is_asked_for_the_new_one(gate):
    gate("rule dice=ask\nattack Tam Orc --die attack=5")
    assert gate.refused("react Tam Luck").code == "missing-die"
    gate.front_end.faces = lambda missing: "3"
    assert gate("react Tam Luck")["answered"]["verdict"] == "hit"


def test_shield_is_not_offered_to_one_who_is_shielded(gate):
    def offered():
        return [each.move.title for each in execute(gate.context, Moves(actor=None)).reactions]

    gate("set Mira spells=Shield\nattack Orc Mira --die attack=19")
    assert offered() == ["Shield"]
    gate("react Mira Shield\nattack Orc Mira --die attack=19")
    assert offered() == []


def test_a_game_without_reactions_says_what_to_do(table):
    table("new Plain --rules generic\nadd Ana")
    assert "insert" in table.refused("react Ana Shield").message
