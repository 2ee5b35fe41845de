"""Two takes differ when their facts do, however they are worded."""

import pytest

from adapters.presenting.plain import as_text


def test_a_copied_sheet_that_changed_is_a_change_and_takes_the_blame(table):
    table("new Twins --rules generic\nadd Ana hp=10 --label ana\nadd Bo --like Ana\ndamage Bo 7")
    preview = table.view("amend ana hp=5 --preview")
    assert [(each.action, each.because) for each in preview.differences] == [(1, []), (2, [1]), (3, [1, 2])]
    assert as_text(preview).count("now  hp=5") == 2


def test_other_notation_for_the_same_faces_is_no_change(table):
    table("new Rain --rules ydin\nadd Ana\nadd Bo --side foes\nequip Ana Club type=blunt damage=1d6 --usual")
    table("attack Ana Bo --result hit --die damage=3 --die location=1\nheal Bo\n" * 3)
    exploded = table("attack Ana Bo --result hit --die damage=6,1 --die location=1")["action"]
    preview = table("insert --before 1 rule explode=off --preview")
    assert preview["changed"] == [exploded + 1, exploded]


def test_someone_since_removed_who_ends_differently_is_listed(table):
    table("new Lair --rules generic\nadd Dragon hp=9\ndamage Dragon 9 --label blow\nremove Dragon")
    preview = table.view("amend blow --amount 2 --preview")
    (dragon,) = preview.characters
    assert (dragon.name, dragon.removed, dragon.before.hits.current, dragon.after.hits.current) == (
        "Dragon",
        True,
        0,
        7,
    )
    assert "since removed" in as_text(preview)


def test_no_turns_since_is_said_only_of_someone_who_has_had_none(table):
    table(
        "new Pit --rules generic\nadd Ana\nadd Bo --side foes\nstart Pit --dice 20,1\nnext\ndamage Bo 10 --label blow"
    )
    assert "no turns recorded since" in table("amend blow --amount 1 --preview")["warnings"][0]
    table("status Bo burning --rounds 3 --damage 1\nnext --to Bo\ndamage Bo 1")
    assert table("amend blow --amount 1 --preview")["warnings"] == []


@pytest.mark.parametrize("taking_back", ["undo", "strike last", "rewind --to calm"])
def test_a_retry_is_flagged_however_the_first_try_was_taken_back(table, taking_back):
    table("new Tries --rules generic\nadd Ana\nadd Bo hp=99\nadd Cy hp=99\nrest --label calm")
    first = table("attack Ana Bo")["action"]
    table(taking_back)
    assert table("attack Ana Cy")["retry_of"] is None
    assert table("attack Ana Bo")["retry_of"] == first
    assert table("attack Ana Bo")["retry_of"] is None
