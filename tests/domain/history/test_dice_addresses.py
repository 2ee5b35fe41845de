"""Everyone's dice stay as they fell."""

import pytest

from tests.support.tables import warned


def faces(table, ref, die):
    events = table(f"action {ref}")["takes"]
    (standing,) = (take for take in events if take["standing"])
    return [face for event in standing["result"]["events"] if event.get("die") == die for face in event["faces"]]


def test_a_miss_that_becomes_a_hit_gets_new_damage_dice_which_then_always_return(d20):
    d20("attack Ana Bo --damage 3d12 --die attack=9 --label swing")
    (new,) = d20("amend swing --mod 1")["new_dice"]
    assert (new["die"], new["faces"]) == ("damage", faces(d20, "swing", "damage"))
    assert d20("undo\nsession end\namend swing --mod 1")["new_dice"] == []
    assert faces(d20, "swing", "damage") == new["faces"]


def test_a_pool_grows_and_shrinks_at_its_end(d20):
    d20("roll 4d100 --label pool")
    four = faces(d20, "pool", "roll")
    d20("amend pool --expression 6d100")
    assert faces(d20, "pool", "roll")[:4] == four
    d20("amend pool --expression 2d100")
    assert faces(d20, "pool", "roll") == four[:2]


def test_a_die_of_another_size_is_a_new_die_and_the_old_one_returns(d20):
    d20("roll 1d6 --die roll=6 --label r")
    assert d20("amend r --expression 1d1000")["new_dice"][0]["sides"] == 1000
    d20("amend r --expression 1d6")
    assert faces(d20, "r", "roll") == [6]


def test_an_explosion_shifts_no_other_die(d20):
    d20("roll 2d100! --label r")
    _, second = faces(d20, "r", "roll")
    d20("amend r --die roll=100,7")
    assert faces(d20, "r", "roll") == [100, 7, second]


def test_surplus_faces_wait_for_an_amendment(d20):
    assert "2 faces not needed" in warned(d20("attack Ana Bo --damage 2d6 --dice 9,4,2 --label swing"))[0]
    assert d20("amend swing --dice 15")["new_dice"] == []
    assert faces(d20, "swing", "damage") == [4, 2]


def test_an_amended_face_is_undone_with_its_take(d20):
    d20("roll 1d1000 --label r")
    derived = faces(d20, "r", "roll")
    d20("amend r --die roll=1\nundo\namend r --by Ana")
    assert faces(d20, "r", "roll") == derived


def test_a_reroll_is_always_a_fresh_die_and_has_no_preview(d20):
    d20("roll 1d1000 --die roll=5 --label r")
    (first,) = d20("reroll r roll")["new_dice"]
    (second,) = d20("undo\nreroll r roll")["new_dice"]
    assert first["faces"] != second["faces"]
    assert [take["dice"][0]["face"] for take in d20("action r")["takes"]] == [5, *first["faces"], *second["faces"]]
    assert d20.refused("reroll r roll --preview").code == "not-understood"


def test_previewing_an_insertion_does_not_give_away_the_next_roll(d20):
    (seen,) = d20("insert --before 2 roll 3d1000 --preview")["new_dice"]
    rolled = d20("roll 3d1000")
    assert rolled["action"] == seen["action"]
    assert rolled["events"][0]["faces"] != seen["faces"]


def test_a_table_that_rolls_its_own_is_asked_for_the_dice_that_an_amendment_needs(d20):
    d20("rule dice=ask\nattack Ana Bo --damage 1d6 --die attack=9 --label swing")
    assert d20.refused("amend swing --mod 1").code == "missing-die"
    d20.front_end.faces = lambda missing: "4"
    d20("amend swing --mod 1")
    assert (faces(d20, "swing", "attack"), faces(d20, "swing", "damage")) == ([9], [4])


def test_a_surplus_face_after_those_that_fell_displaces_none_of_them(d20):
    d20("roll 2d100 --label r")
    first, second = faces(d20, "r", "roll")
    assert "1 face not needed" in d20(f"amend r --die roll={first},{second},7")["warnings"][0]
    d20("amend r --expression 3d100")
    assert faces(d20, "r", "roll") == [first, second, 7]
    assert d20("verify")["ok"]


@pytest.mark.parametrize("correction", ["--die attack=2 --die damage=6", "--dice 2,6"])
def test_a_face_amended_while_its_die_is_not_needed_is_there_when_it_is(d20, correction):
    d20(f"attack Ana Bo --damage 1d6 --dice 15,3 --label swing\namend swing {correction}\namend swing --mod 10")
    assert faces(d20, "swing", "damage") == [6]


@pytest.mark.parametrize(
    ("line", "owner"), [("amend open --die defence=5", "#8"), ("amend reply --die attack=5", "#7")]
)
def test_a_die_of_the_other_half_of_an_exchange_is_refused_with_its_owner(dispute, line, owner):
    dispute("attack Thug Vera --wait --label open\nrespond Vera --label reply")
    assert f"rolled by {owner}" in dispute.refused(line).message
