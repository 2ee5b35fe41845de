"""Forecasts, against answers that are known exactly."""

import multiprocessing
import os
from collections import defaultdict
from contextlib import closing
from math import inf, sqrt

import pytest

from adapters.application import heavy_work
from adapters.application.what_if import forecasts, runs
from adapters.application.what_if.setups import setup_at
from adapters.application.what_if.tally import interval
from adapters.application.workers import Workers
from domain import limits
from domain.aggregates.fight import FIGHT
from domain.aggregates.streams import Overlay, blank
from domain.engine.command import Draft
from domain.history.entering import enter
from domain.history.take import Intent
from domain.odds import Outcomes

GUARDS = """
new Keep --rules generic --seed keep
add Guard --count 4 hp=11 defence=16 initiative=1d20+1
equip Guard* Spear roll=1d20+3 damage=1d6+1 --usual
add Ogre hp=59 defence=11 initiative=1d20-1 --side foes
equip Ogre Greatclub roll=1d20+6 damage=2d8+4 --usual
"""
SURE_HANDS = """
new Yard --rules generic --seed yard
add Ana hp=5 initiative=3
add Bo hp=5 initiative=2 --side foes
equip Ana,Bo Club roll=99 damage=5 --usual
"""
DUELS = {
    "generic": """
        add Ana hp=4 defence=12
        add Bo hp=5 defence=9 --side foes
        equip Ana,Bo Knife roll=1d20+2 damage=1d3 --usual
        """,
    "dear-darkness": """
        add Ana hits=3 --ability "Sabre +3" --using Sabre
        add Bo hits=4 --side foes
        """,
    "rainwall": """
        rule edition=swift wear=never
        add Ana life=4 reflex=20 --skill edged=5
        add Bo life=5 reflex=20 --skill edged=4 --side foes
        equip Ana,Bo Knife type=edged damage=2 --usual
        """,
    "5e": """
        add Ana hp=4 ac=12 death-saves=off
        add Bo hp=5 ac=9 --side foes
        equip Ana,Bo Knife attack=2 damage=1d3[slashing] --usual
        """,
    "ydin": """
        rule explode=off strength-bonus=off
        add Ana health=3 dexterity=4 --skill melee=1
        add Bo health=4 --side foes --defend dodge
        equip Ana,Bo Club type=blunt damage=1d3 --usual
        """,
}


@pytest.fixture(autouse=True)
def in_this_process(monkeypatch):
    monkeypatch.setattr(runs, "HEAD_START", 3600)


def wins(answer, side="party"):
    return next(each["wins"] for each in answer["sides"] if each["side"] == side)


def fate(answer, name):
    return next(each for each in answer["characters"] if each["name"] == name)


def assert_near(answer, exact):
    assert abs(wins(answer) - exact) < 3 * sqrt(exact * (1 - exact) / answer["runs"])


def exact_chance(campaign):
    """That Ana is the one left fighting, from every way that each action can go, until next to none is left."""
    with campaign.reading() as reading:
        game, states = reading.game, setup_at(reading, reading.journal.length).states
    ids = {states[who].name: who for who in states[FIGHT].members}

    def key(world, due):
        fight, people = world(FIGHT), [world(who) for who in ids.values()]
        health = [(each.hits, each.tracks_lost, [status.name for status in each.statuses]) for each in people]
        return repr((health, due, fight.turn, fight.ahead, fight.owed, fight.extra, fight.turn_spent))

    def steps(world, due):
        fight = world(FIGHT)
        actor = fight.turn if due and not fight.turn_spent else next(iter(fight.extra), None)
        if actor:
            intent = Intent(verb="attack", options={"actor": actor, "target": (set(ids.values()) - {actor}).pop()})
        else:
            intent = enter(game, world, NoRecord(), 0, Draft("next", {})).intent
        for scene, chance, _ in Outcomes(game, world, 1000 + len(worlds)).all(intent):
            (after := Overlay(world)).evolve(scene.events)
            worlds.setdefault(key(after, not actor), (after, not actor))
            yield key(after, not actor), float(chance)

    worlds, onward = {"start": (lambda stream: states.get(stream) or blank(stream), False)}, {}
    live, won = {"start": 1.0}, 0.0
    while sum(live.values()) > 1e-4:
        live, before = defaultdict(float), live
        for state, chance in before.items():
            ana, bo = (worlds[state][0](ids[name]).fighting for name in ("Ana", "Bo"))
            won += chance * (ana and not bo)
            if ana and bo:
                onward[state] = onward.get(state) or list(steps(*worlds[state]))
                for following, step in onward[state]:
                    live[following] += chance * step
    return won


class NoRecord:
    book = None


def test_four_guards_beat_an_ogre_about_half_the_time(table):
    table("new Keep --rules 5e\nadd Guard --from Guard --count 4 death-saves=off\nadd Ogre --from Ogre --side foes")
    answer = table("forecast --runs 400 --seed guards")
    assert_near(answer, 0.50568)
    assert wins(answer) + wins(answer, "foes") == 1
    assert fate(answer, "Ogre")["falls"] == wins(answer)
    assert fate(answer, "Guard 1")["falls"] > fate(answer, "Guard 4")["falls"] >= wins(answer, "foes")


@pytest.mark.parametrize("game", DUELS)
def test_a_duel_agrees_with_exact_enumeration(table, game):
    table(f"new Duel --rules {game} --seed duel\n{DUELS[game]}\nstart Duel")
    exact = exact_chance(table.campaign)
    assert 0.15 < exact < 0.85
    assert_near(table("forecast --runs 400 --seed duel"), exact)


def test_a_seed_repeats_on_any_number_of_workers(table):
    table(GUARDS)
    with table.campaign.reading() as reading:
        job = runs.Job((setup_at(reading, reading.journal.length),), "seed", range(3, 10))
    alone = list(runs.here(job))
    for count in (1, 3):
        with closing(Workers(count)) as workers, workers.booked(inf) as booking:
            assert list(runs.by_workers(job, booking)) == alone
    assert list(runs.here(job._replace(seed="other"))) != alone


def test_runs_that_no_worker_delivers_are_played_here(table, monkeypatch):
    answer = table(GUARDS + "forecast --runs 9 --seed a")
    monkeypatch.setattr(runs, "HEAD_START", 0)
    monkeypatch.setattr(runs, "_play", lambda *_: os._exit(1))
    assert table("forecast --runs 9 --seed a") == answer


def test_it_stores_nothing_and_owes_nothing_to_the_campaigns_dice(table):
    revision = table(GUARDS + "board")["revision"]
    answer = table("forecast --runs 20 --seed a")
    assert table("board")["revision"] == revision
    table(GUARDS.replace("Keep", "Tower").replace("keep", "other") + "rule dice=ask")
    assert table("forecast --runs 20 --seed a") == answer


def test_it_goes_on_from_the_turn_in_hand(table):
    table(SURE_HANDS + "start Yard\nnext --label opened\nattack Ana Bo --result miss")
    assert wins(table("forecast --runs 3 --at opened")) == 1
    assert wins(table("forecast --runs 3")) == 0
    assert wins(table('forecast --runs 3 --at opened --with "attack Ana Bo --result miss"')) == 0


def test_an_open_exchange_is_answered_first(table):
    table(f"new Duel --rules dear-darkness\n{DUELS['dear-darkness']}\nstart Duel\nnext")
    answer = table("attack Ana Bo --wait --result hit --deal 9\nforecast --runs 5")
    assert (wins(answer), answer["rounds"], fate(answer, "Ana")["hits"]) == (1, 1, 3)


def test_lines_are_played_first_with_fresh_dice_and_newcomers_join(table):
    table(SURE_HANDS + "start Yard")
    lines = '--with "add Cy hp=1d2*5 initiative=1 --side foes" --with "equip Cy Axe roll=99 damage=9"'
    assert wins(table(f"forecast --runs 5 {lines}")) == 0
    assert 0.3 < wins(table('forecast --runs 100 --seed a --with "damage Ana 1d2+3"')) < 0.7
    assert "Nobody" in table.refused('forecast --with "damage Nobody 1"').message
    assert table.refused('forecast --with "undo"').code == "not-an-action"


def test_the_weakest_is_attacked_unless_it_is_left_to_chance(table):
    table(SURE_HANDS + "set Ana hp=1\nadd Cy hp=4 initiative=0 --side foes\nequip Cy Club roll=99 damage=5")
    assert fate(table("forecast --runs 20"), "Cy")["falls"] == 1
    assert 0.3 < fate(table("forecast --runs 100 --seed a --tactics random"), "Cy")["falls"] < 0.7


def test_a_dropped_weapon_is_taken_up_and_a_spare_one_is_named(table):
    answer = table(SURE_HANDS + "drop Ana Club\nequip Ana Bow damage=1\nforecast --runs 3")
    assert (wins(answer), answer["refused"]) == (1, [])
    assert "Ana: Bow" in answer["not_played"]


def test_a_fight_that_cannot_end_is_unfinished(table):
    answer = table(SURE_HANDS.replace("roll=99", "roll=0") + "forecast --runs 2")
    assert (answer["unfinished"], answer["rounds"]) == (2, limits.FORECAST_ROUNDS)
    assert wins(answer) == wins(answer, "foes") == 0


def test_it_needs_two_sides(table):
    table("new Yard --rules generic")
    assert table.refused("forecast").code == "nobody-able"
    table("add Ana")
    assert table.refused("forecast").code == "one-side"


def test_it_stops_at_the_margin(table):
    answer = table(SURE_HANDS + "forecast")
    assert (answer["runs"], answer["stopped"]) == (100, "margin")
    assert 0.96 < answer["sides"][0]["low"] < answer["sides"][0]["high"] == 1


def test_the_interval_is_wilsons():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_ctrl_c_gives_what_it_has_and_leaves_no_worker(table, monkeypatch):
    started, endings = [], forecasts.here_and_by_workers

    def interrupted(job, booking):
        played = endings(job, booking)
        yield from (next(played) for _ in range(4))
        started.extend(set(multiprocessing.active_children()) - others)
        raise KeyboardInterrupt

    others = set(multiprocessing.active_children())
    monkeypatch.setattr(runs, "HEAD_START", 0)
    monkeypatch.setattr(heavy_work, "cores", lambda: 1)
    monkeypatch.setattr(forecasts, "here_and_by_workers", interrupted)
    answer = table(GUARDS + "forecast --runs 1000000")
    assert (answer["runs"], answer["stopped"]) == (4, "interrupted")
    assert [each.is_alive() for each in started] == [False]


def test_a_change_shows_its_stakes(table):
    table(SURE_HANDS + "start Yard\nnext\nattack Ana Bo --result miss --label swing\nnext\nattack Bo Ana --label blow")

    def chances(line):
        return [wins(each) for each in table(f"{line} --forecast --preview")["forecast"].values()]

    assert table("amend swing --result hit --preview")["forecast"] is None
    assert chances("amend swing --result hit") == [0, 1]
    assert chances("amend blow --result miss") == [0, 1]
    assert chances("strike swing") == [0, 1]
    assert chances("rewind --to 4") == [0, 1]
    assert chances("insert --before swing damage Bo 5") == [1, 1]
    applied = table("amend swing --result hit --forecast --yes")
    assert applied["applied"]
    assert wins(applied["forecast"]["after"]) == 1


def test_both_sides_of_the_stakes_have_the_same_dice(table, monkeypatch):
    monkeypatch.setattr(forecasts, "MARGIN", 0.2)
    table(f"new Duel --rules generic --seed duel\n{DUELS['generic']}\nstart Gate\nnext\nroll 1d6")
    before, after = table("reroll last roll --forecast")["forecast"].values()
    assert before == after
    assert 0 < wins(before) < 1


def test_a_change_goes_on_where_there_is_nothing_to_forecast(table):
    change = table("new Yard --rules generic\nadd Ana\ndamage Ana 1\namend last --amount 2 --forecast --yes")
    assert (change["applied"], change["forecast"]) == (True, None)
    assert "There is no forecast" in change["warnings"][-1]
