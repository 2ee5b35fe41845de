"""A reaction is one more choice on the action that it answers, which a player may make."""

import pytest

from adapters.application.execute import execute
from adapters.application.play.moves import open_moves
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
    assert (answer["character"], answer["feature"], answer["changed"]) == ("Mira", "Shield", [])
    assert (answer["answered"]["verdict"], answer["answered"]["command"]) == (
        "miss",
        "attack Orc Mira --react Mira=Shield@1",
    )
    gate("expect Mira hits=20\nundo --force\nexpect Mira hits=16 not=shielded\nexpect Mira --counter slot1 left=2")


def test_later_actions_that_change_are_shown(gate):
    gate(
        "attack Orc Mira --die attack=10 --label first\nattack Orc Tam --die attack=10\nattack Orc Mira --die attack=9"
    )
    assert [each["command"] for each in gate("react Mira Shield --to first")["changed"]] == ["attack Orc Mira"]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("react Tam Luck --die lucky=6", "forbidden"),
        ("react Orc Shield", "forbidden"),
        ("react Tam Shield", "counter-empty"),
        ("react Tam Luck --to 1", "nothing-to-answer"),
        ("cast Tam Luck --free", "forbidden"),
        ("attack Tam Orc --react Tam=Luck", "forbidden"),
    ],
)
def test_a_player_is_refused_before_any_die_of_the_campaigns(gate, monkeypatch, line, code):
    tam = gate.player("Tam")
    tam("attack Tam Orc")
    monkeypatch.setattr(Seed, "face", lambda *_: pytest.fail("A die was derived."))
    assert tam.refused(line).code == code


def test_a_player_enters_only_the_die_that_their_reaction_rolls(gate):
    tam = gate.player("Tam")
    gate("rule player-dice=on\nattack Tam Orc --die attack=5")
    assert tam.refused("react Tam Luck --die attack=20").code == "forbidden"
    answered = tam("react Tam Luck --die lucky=3")["answered"]
    assert (answered["verdict"], "Tam lucky: 3" in " ".join(texts(answered))) == ("hit", True)


def test_reacting_again_after_an_undo_rolls_no_new_die(gate):
    tam = gate.player("Tam")
    tam("attack Tam Orc")
    first = texts(tam("react Tam Luck")["answered"])
    assert tam.refused("react Tam Luck").code == "counter-empty"
    gate("undo --force")
    assert texts(tam("react Tam Luck")["answered"]) == first
    assert any(text.startswith("Tam lucky: ") for text in first)


def test_a_reaction_cannot_take_the_slot_of_a_later_spend(gate):
    gate("attack Orc Mira --die attack=10\nspend Mira slot1 2")
    assert gate.player("Mira").refused("react Mira Shield").code == "counter-empty"


def test_a_reaction_stays_with_its_owner_through_a_rename(gate):
    gate("attack Orc Mira --die attack=10 --label cut\nset Mira --rename Vela\nset Tam --rename Mira slots=1")
    gate("react Vela Shield --to cut\nexpect Vela hits=20\nexpect Mira --counter slot1 left=1")


def test_a_secret_weapon_neither_stops_a_reaction_nor_is_named(gate):
    gate("equip Orc Zweihander attack=5 damage=4 --secret\nattack Orc Mira --with Zweihander --die attack=10")
    answer = gate.player("Mira")("react Mira Shield")
    assert answer["answered"]["verdict"] == "miss" and "Zweihander" not in str(answer)


def test_nothing_in_a_plain_next_calls_for_a_shield(gate):
    gate("start Gate --die Mira=20 --die Tam=2 --die Orc=1\nnext")
    assert gate.player("Mira").refused("react Mira Shield").code == "nothing-to-answer"


def test_a_player_casts_only_what_is_prepared(gate):
    gate("set Mira spells=Bless\nattack Orc Mira --die attack=10")
    mira = gate.player("Mira")
    assert [mira.refused(line).code for line in ("react Mira Shield", "cast Mira Bane Orc")] == ["not-prepared"] * 2
    assert mira("cast Mira Bless")["status"] == "applied"


def test_the_gm_takes_a_reaction_off_with_an_amendment(gate):
    gate("attack Orc Mira --die attack=10 --label cut\nreact Mira Shield\namend cut --unset react --yes")
    gate("expect Mira hits=16 not=shielded\nexpect Mira --counter slot1 left=2")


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
    assert gate("react Tam Luck")["answered"]["status"] == "waiting"
    assert gate("supply --dice 3")["answered"]["verdict"] == "hit"


def test_shield_is_offered_for_a_hit_and_only_once_for_it(gate):
    def offered():
        return [each.feature for each in execute(gate.context, open_moves(actor=None)).reactions]

    gate("set Mira spells=Shield\nattack Orc Mira --die attack=19")
    assert offered() == ["Shield"]
    gate("react Mira Shield\nattack Orc Mira --die attack=2")
    assert offered() == []


def test_a_game_without_reactions_says_what_to_do(table):
    table("new Plain --rules generic\nadd Ana")
    assert "insert" in table.refused("react Ana Shield").message


def test_a_reaction_marks_no_take_as_corrected_and_an_amendment_marks_its_own(gate):
    gate("attack Orc Mira --die attack=10 --label cut\nreact Mira Shield\namend cut --die attack=11")
    assert [take["result"]["corrected"] for take in gate("action cut")["takes"]] == [False, False, True]


def test_a_reactions_die_does_not_take_a_spare_face_that_was_typed_for_initiative(gate):
    gate("rule edition=2024\nadd Fay class=fighter level=2")
    gate("start Yard Fay --dice 3,13")
    answered = gate('react Fay "Tactical Mind"')["answered"]
    assert {each["sides"]: each["source"] for each in answered["events"] if "sides" in each} == {
        20: "entered",
        10: "rolled",
    }


@pytest.mark.parametrize(
    ("sheet", "offers"),
    [("class=wizard", ["Shield"]), ("class=warlock", ["Hellish Rebuke"]), ("class=wizard spells=Sleep", [])],
)
def test_a_caster_whose_sheet_lists_no_spells_is_offered_the_usual_reaction(gate, sheet, offers):
    gate(f"add Vex level=3 hp=90 {sheet}\nattack Orc Vex --die attack=12")
    assert [each.feature for each in execute(gate.context, open_moves(actor="Vex")).reactions] == offers


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ('attack Vex Orc --use "Sneak Attack"', "Sneak Attack is not chosen. It takes effect by itself"),
        ('cast Vex "sneak attack" Orc', "Sneak Attack is not chosen. It takes effect by itself"),
        ("attack Vex Orc --use Rage", "Rage is a move of its own; use it with `cast`"),
        ('cast Vex "Second Wind"', "Vex does not have Second Wind; `equip` gives it"),
        ('react Vex "Cutting Words"', "Vex does not have Cutting Words; `equip` gives it"),
        ("attack Vex Orc --use Sharpshooter", "`homebrew` adds to them"),
    ],
)
def test_a_feature_that_is_used_in_the_wrong_way_is_refused_with_the_right_way(gate, line, advice):
    gate("add Vex class=rogue:5,barbarian:2")
    assert advice in gate.refused(line).message


@pytest.mark.parametrize("line", ["cast Tam Evasion", "attack Tam Orc --use Evasion", "react Tam Evasion"])
def test_that_refusal_does_not_tell_a_player_of_a_secret_feature(gate, line):
    tam = gate.player("Tam")
    without = tam.refused(line).message
    gate("equip Tam Evasion --secret")
    assert tam.refused(line).message == without
