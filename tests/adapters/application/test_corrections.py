"""Players see corrections: that the past was changed, why, and was and now for what they may see."""

import pytest

ROAD = """
    new Road --rules generic --seed 1
    add Ana hp=24
    add Ogre hp=59 --side foes
    add Lurker --hidden --side foes
    attack Ana Ogre --result hit --deal 9
    damage Ana,Lurker 6
    damage Ana 3 --secret
"""


@pytest.fixture
def ana(table):
    table(ROAD)
    return table.player("Ana")


def changes(correction):
    def said(action):
        return action and (action["status"], [event["text"] for event in action["events"]][-1:])

    return [(each["action"], each["how"], said(each["was"]), said(each["now"])) for each in correction["differences"]]


def test_a_player_has_an_open_correction_with_its_reason(either):
    either(ROAD + "amend 4 --deal 2 --reason misread --author Kim")
    ana = either.player("Ana")
    (seen,) = ana("corrections")["corrections"]
    assert (seen["summary"], seen["author"], seen["reason"]) == ("amend #4", "Kim", "misread")
    assert changes(seen) == [(4, "amend", ("applied", ["Ogre takes 9"]), ("applied", ["Ogre takes 2"]))]
    assert [each["action"] for each in ana("log")["actions"] if each["corrected"]] == [4]
    either("undo --force")
    assert ana("corrections")["corrections"][0]["summary"] == "undo of amend #4"
    assert not any(each["corrected"] for each in ana("log")["actions"])


def test_the_reason_is_kept_back_when_the_action_has_a_hidden_part(table, ana):
    table("amend 5 --amount 1 --reason Lurker")
    (seen,) = ana("corrections")["corrections"]
    assert (seen["reason"], table("corrections")["corrections"][0]["reason"]) == (None, "Lurker")
    assert [
        (each["name"], each["before"]["hits"]["current"], each["after"]["hits"]["current"])
        for each in seen["characters"]
    ] == [("Ana", 15, 20)]


@pytest.mark.parametrize("line", ["amend 6 --amount 1", "strike 6", "undo", "amend 2 hp=70", "amend 5 --target Ana"])
def test_a_correction_only_of_the_unseen_gives_a_player_nothing(table, ana, line):
    table(line)
    assert (ana("corrections")["corrections"], len(table("corrections")["corrections"])) == ([], 1)
    assert not any(each["corrected"] for each in ana("log")["actions"])


def test_an_unseen_edit_is_told_only_by_what_it_changed_in_the_open(table, ana):
    table("amend 2 hp=9 --reason weaker")
    (seen,) = ana("corrections")["corrections"]
    assert (seen["summary"], seen["reason"]) == ("a change to something unseen", None)
    assert changes(seen) == [(4, None, ("applied", ["Ogre takes 9"]), ("applied", ["Ogre is down"]))]


def test_every_kind_is_listed_newest_first_a_page_at_a_time(table, ana):
    table("strike 4\nreinstate 4\namend 6 --amount 1")
    table("insert --before 4 roll 1d1000\nreroll 7 roll\nrewind --to 4\nundo\nredo")
    summaries, before = [], ""
    while before is not None:
        page = ana(f"corrections --limit 3 {before}")
        summaries.append([each["summary"] for each in page["corrections"]])
        before = page["earlier"] and f"--before {page['earlier']}"
    assert summaries == [
        ["redo of rewind to #4", "undo of rewind to #4", "rewind to #4"],
        ["reroll #7", "insert #7", "reinstate #4"],
        ["strike #4"],
    ]
    assert len(ana("corrections --as-of 9")["corrections"]) == 2


def test_a_preview_and_the_stored_correction_are_the_same_difference(table):
    table("""
        new Mill --rules generic --seed mill
        add Ana
        add Rat --side foes
        attack Rat Ana --roll 1d20 --damage 1d12 --dice 15,2 --label bite
        attack Ana Rat --roll 1d20 --damage 1d4 --dice 15,2
    """)
    preview = table("amend bite --die damage=12 --preview")
    table("amend bite --die damage=12")
    (stored,) = table("corrections")["corrections"]
    shared = ("differences", "characters", "changed", "conflicts", "revived")
    assert {name: stored[name] for name in shared} == {name: preview[name] for name in shared}
    assert [(each["how"], each["because"]) for each in stored["differences"]] == [("amend", []), (None, [3])]


def test_a_new_name_does_not_make_every_later_action_a_corrected_one(table):
    table("new Mill --rules generic\nadd Ana\ndamage Ana 2\namend 1 --name Anna hp=1")
    table("heal Anna 1\nadd Bo\ndamage Bo 1\namend 4 --name Bob")
    assert [each["action"] for each in table("log")["actions"] if each["corrected"]] == [1, 2, 4]
