from adapters.application.reports.questions import Replay
from adapters.terminal.main import carry_out
from adapters.terminal.screen import Screen


def health(step):
    return {each["name"]: each["hits"]["current"] for each in step["characters"]}


def test_a_fight_is_replayed_round_by_round_with_everyones_health(gate):
    replay = gate("replay Gate")
    assert [(each["round"], health(each["steps"][-1])["Bo"]) for each in replay["rounds"]] == [
        (0, 12),
        (1, 12),
        (2, 7),
        (3, -11),
    ]
    second = replay["rounds"][2]["steps"]
    assert [(health(step)["Bo"], step["changed"]) for step in second[:3]] == [(12, []), (5, ["Bo"]), (7, ["Bo"])]
    assert all(health(step)["Ana"] == 30 for each in replay["rounds"] for step in each["steps"])
    assert gate.refused("replay Bridge").code == "unknown-name"


def test_a_table_that_never_starts_a_fight_has_its_story_replayed(table):
    table("new Posts --rules dear-darkness\nadd Ana\nadd Bo\ndamage Ana 2\ndamage Ana 5\nremove Bo\nstrike 4")
    whole, latest = table("replay"), table("replay --limit 2")
    assert [health(step) for step in whole["rounds"][0]["steps"]] == [
        {"Ana": 12},
        {"Ana": 12, "Bo": 12},
        {"Ana": 10, "Bo": 12},
        {"Ana": 10},
    ]
    assert (whole["earlier"], latest["earlier"]) == (False, True)
    assert [step["action"]["action"] for step in latest["rounds"][0]["steps"]] == [3, 5]


def test_a_watcher_gets_a_round_for_each_key_until_they_stop(gate):
    class Watcher(Screen):
        can_pause, keys, shown = True, [False, True], []

        def wants_more(self):
            return self.keys.pop()

        def show(self, view):
            self.shown.append(view)

    carry_out(gate.context, watcher := Watcher(), Replay())
    opening, first = watcher.shown
    assert ([each.round for each in opening.rounds], first.round) == ([0], 1)


def test_a_crowds_replay_grows_with_its_actions_and_not_with_their_product(table):
    table("new Field --rules generic\nadd Pike hp=9 --count 60\nstart Field\nnext")
    table("\n".join(f'damage "Pike {n}" 2' for n in range(1, 31)))
    *middle, last = table("replay")["rounds"][-1]["steps"]
    assert [[each["name"] for each in step["characters"]] for step in middle[1:]] == [
        [f"Pike {n}"] for n in range(1, 30)
    ]
    assert sorted(each["hits"]["current"] for each in last["characters"]) == [7] * 30 + [9] * 30
