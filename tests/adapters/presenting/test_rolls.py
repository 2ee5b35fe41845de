"""What the rules say about a roll is true, and says how it was read."""

import pytest

from domain.aggregates.character.state import Character, Status
from domain.aggregates.character.statuses import clocks
from tests.support.tables import warned


def rolls(answer):
    return [event for event in answer["events"] if event["type"] == "RollMade"]


def test_a_healing_roll_is_called_healing_and_keeps_its_dies_name(table):
    answer = table("new C --rules generic\nadd Ana\ndamage Ana 2\nheal Ana 2d4 --die damage=3,4")
    roll, healed = answer["events"]
    assert (roll["text"], roll["die"]) == ("healing: 3 + 4 = 7", "damage")
    assert (healed["amount"], healed["offered"]) == (2, 7)


def test_a_pool_typed_in_part_says_which_faces_were_rolled(table):
    answer = table("new C --rules rainwall\nadd Ana\nadd Bo\nattack Ana Bo --dice 9,9")
    assert rolls(answer)[0]["untyped"] == [2, 3, 4]
    assert "Only 2 of the 5 faces for attack were entered; Mulligan rolled the rest." in warned(answer)
    whole = table("attack Ana Bo --dice 9,9,9,9,9")
    assert (rolls(whole)[0]["untyped"], warned(whole)) == (None, [])


@pytest.mark.parametrize(
    ("dice", "said"),
    [
        ("3d6!>=5", ["In 3d6!>=5 only a 6 explodes; >=5 counts successes."]),
        ("5+1d20>=15", ["1d20>=15 counts its own dice that succeed, and compares no total; brackets say so."]),
        ("5+(1d20>=15)", []),
        ("5d10>=7", []),
    ],
)
def test_notation_that_other_rollers_read_differently_says_how_it_was_read(table, dice, said):
    assert warned(table(f"new C --rules generic\nroll {dice}")) == said


@pytest.mark.parametrize(("dice", "total"), [("2d6!kh1", 6), ("2d6!!kh1", 14), ("2d6!>=5", 3), ("2d6!!>=5", 2)])
def test_an_exploded_face_is_a_die_of_its_own_unless_it_is_compounded(table, dice, total):
    assert table(f"new C --rules generic\nroll {dice} --dice 6,6,2,5")["total"] == total


def test_a_strict_pool_names_the_skill_as_the_sheet_has_it(table):
    table("new C --rules rainwall\nadd Ana dexterity=2 --skill edged=7\nrule under=strict")
    answer = table("check Ana --trait dexterity --skill edged --dice 7,6")
    assert rolls(answer)[0]["arithmetic"].startswith("7, 6 under 7 edged = 1")


def test_the_defenders_evasion_is_sent_to_the_defenders_option(table):
    table('new C --rules dear-darkness\nadd Ana\nadd Bo --ability "Duck +3 [evasion]"')
    assert table.refused("attack Ana Bo --foe-protect Duck").message.endswith("name it with --foe-using.")


@pytest.mark.parametrize(
    ("causes", "shown"),
    [
        ([{}, {"rounds": 1}], {}),
        ([{"rounds": 5}, {"rounds": 1}], {"cursed": "5 rounds"}),
        ([{"days": 1}, {"rounds": 9}], {"cursed": "1 day"}),
        ([{}, {"rounds": 2, "damage": 3}], {"cursed": "until lifted; 2 rounds, 3 damage each"}),
    ],
)
def test_a_status_with_several_causes_shows_the_one_that_lasts_longest(causes, shown):
    statuses = tuple(Status(name="cursed", since=since, **terms) for since, terms in enumerate(causes))
    assert clocks(Character(statuses=statuses)) == shown


def test_a_label_that_hides_a_ref_says_so(table):
    (warning,) = table("new C --rules generic\nrest --label Last")["notices"]
    assert warning["code"] == "label-hides-ref"
