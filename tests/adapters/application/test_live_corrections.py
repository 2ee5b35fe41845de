"""A correction gets through while others play."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from unittest import mock

import pytest

from adapters.application.corrections import rewinding
from domain.history.rewind import Planner
from domain.refusal import Refusal
from tests.support.tables import Table

STORY = """
new Live --rules dear-darkness --seed live
add Ana hits=12
add Bo hits=90 --side foes
add Cy hits=90
damage Ana 3 --label fall
roll 1d6 --label after
"""
CHANGES = (
    "amend fall --amount 5",
    "strike fall",
    "insert --before after damage Ana 1d4",
    "insert --before after add Dee",
)


@pytest.fixture
def live(either):
    either(STORY)
    return either


@contextmanager
def meanwhile(table, script, times=1):
    """Someone else plays just after each plan is made. On another thread, they would wait if it held the lock."""
    real, left = rewinding.Plan.__init__, [script] * times

    def plan(*arguments):
        real(*arguments)
        if left:
            with ThreadPoolExecutor() as others:
                others.submit(Table(table.store), left.pop()).result()

    with mock.patch.object(rewinding.Plan, "__init__", plan):
        yield


def results(change):
    return [[event["text"] for event in each["now"]["events"]] for each in change["differences"]]


@pytest.mark.parametrize("change", CHANGES)
def test_a_digest_confirms_its_preview_after_play_that_it_does_not_touch(live, change):
    preview = live(f"{change} --preview")
    live("attack Cy Bo\nnote they are at it again")
    assert live.refused(f"{change} --base {preview['base']}").code == "stale-preview"
    with meanwhile(live, "attack Bo Cy"):
        done = live(f"{change} --shown {preview['digest']} --base {preview['base']}")
    assert (done["applied"], done["digest"], results(done)) == (True, preview["digest"], results(preview))
    assert [each["verb"] for each in live("log -n 2")["actions"]] == ["attack", "attack"]
    assert live("verify")["ok"]


@pytest.mark.parametrize("while_planning", [False, True])
def test_a_newer_action_that_is_affected_gives_the_fresh_preview_instead(live, while_planning):
    digest = live("amend fall --amount 9 --preview")["digest"]
    if not while_planning:
        live("damage Ana 4")
    with meanwhile(live, "damage Ana 4", times=while_planning), pytest.raises(Refusal) as stale:
        live(f"amend fall --amount 9 --shown {digest}")
    fresh = stale.value.preview
    assert (stale.value.code, fresh.changed, live("show Ana")["hits"]["current"]) == ("stale-preview", [4, 6], 5)
    assert fresh.digest == live("amend fall --amount 9 --preview")["digest"]
    assert live(f"amend fall --amount 9 --shown {fresh.digest}")["characters"][0]["after"]["health"] == "fallen"


def test_a_digest_confirms_no_other_change(live):
    digest = live("amend fall --amount 5 --preview")["digest"]
    for other in ("amend fall --amount 6", "amend fall --amount 5 --label tumble", "strike fall"):
        assert live.refused(f"{other} --shown {digest}").code == "stale-preview"


MEANWHILE = (
    "attack Ana Bo",
    "note hello",
    "session end",
    "amend 2 hits=80",
    "amend after --expression 2d6\nundo",
    "heal Ana\nundo",
)


@pytest.mark.parametrize(
    ("change", "others"),
    [
        (change, others)
        for place, change in enumerate((*CHANGES, "amend fall", "reroll after roll", "rewind --to fall"))
        for others in MEANWHILE[place % 2 :: 2]
    ],
)
def test_yes_is_never_stale_whatever_happens_while_it_is_planned(table, change, others):
    table(STORY)
    with meanwhile(table, others):
        done = table(f"{change} --yes")
    assert (done["applied"], done["revision"]) == (True, table("board")["revision"])
    assert table("verify")["ok"]
    assert table("undo")["changed"] == done["changed"]


def test_only_the_newer_actions_are_planned_under_the_lock(live):
    real, planned = Planner.plan, []

    def plan(planner, tail, changes=()):
        planned.append([each.take.action for each in tail])
        real(planner, tail, changes)

    with mock.patch.object(Planner, "plan", plan), meanwhile(live, "heal Ana\nroll 1d4"):
        assert live("amend fall --amount 5 --yes")["changed"] == [4, 6]
    assert planned == [[4, 5], [6, 7]]


def test_a_deep_insertion_leaves_numbers_for_those_who_go_on_playing(live, monkeypatch):
    monkeypatch.setattr(rewinding, "_SHALLOW", 0)
    with meanwhile(live, "roll 1d4", times=2):
        live("insert --before fall damage Ana 1 --yes")
    assert [each["action"] for each in live("log")["actions"]] == [1, 2, 3, 11, 4, 5, 6, 7]
    assert live("roll 1d4")["action"] == 12
    assert live("verify")["ok"]


@pytest.mark.parametrize("change", [*CHANGES, "amend fall"])
def test_confirming_twice_stores_one_change(live, change):
    confirm = f"{change} --shown {live(f'{change} --preview')['digest']}"
    first = live(confirm)
    live("roll 1d4")
    again = live(confirm)
    assert (again["revision"], again["changed"]) == (first["revision"], first["changed"])
    assert live("board")["revision"] == first["revision"] + 1


def test_each_insertion_ever_made_at_one_place_has_dice_of_its_own(live):
    def inserted():
        return live("insert --before after roll 6d1000 --yes")["new_dice"][0]["faces"]

    first = inserted()
    live("undo")
    assert len({tuple(each) for each in (first, inserted(), inserted())}) == 3
    assert live("session end\nverify")["dice_checked"] == 19


def test_the_prompt_asks_again_if_play_has_changed_what_follows(live):
    asked = []

    def agrees(preview, question):
        asked.append(preview.changed)
        Table(live.store)("damage Ana 4" if len(asked) == 1 else "roll 1d4")
        return True

    live.front_end.agrees = agrees
    assert live("amend fall --amount 9")["applied"]
    assert asked == [[4], [4, 6]]


def test_another_request_with_the_same_digest_is_not_taken_for_a_second_sending(live):
    digest = live("amend fall --amount 5 --describe bruised --preview")["digest"]
    first = live(f"amend fall --amount 5 --describe bruised --shown {digest}")
    assert live(f"amend fall --amount 5 --describe bruised --shown {digest}")["revision"] == first["revision"]
    assert live.refused(f"amend fall --amount 9 --describe bruised --shown {digest}").code == "stale-preview"
    assert live.refused(f"strike fall --shown {digest}").code == "stale-preview"
    assert live.refused(f"amend fall --amount 5 --describe cut --shown {digest}").code == "stale-preview"
