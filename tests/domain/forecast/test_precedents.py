"""What makes a forecast fast changes nothing that the rules decide."""

from operator import methodcaller
from random import Random

import pytest

from adapters.application.what_if import runs
from adapters.application.what_if.setups import setup_at
from domain.aggregates.character.harm import TempSet
from domain.aggregates.character.state import Character
from domain.dice.cup import Cup
from domain.dice.notation import parse
from domain.engine.scene import Scene
from domain.forecast import battle, precedents
from domain.forecast.fresh_dice import thrower
from domain.forecast.watching import known_fields, watched
from domain.games import GAMES
from domain.refusal import Refusal

FIGHTS = {
    "generic": """
        add Ana --count 2 hp=6 turns=2
        add Bo hp=14 --side foes
        equip Ana*,Bo Knife roll=2d20kh1 damage=1d3! --usual
        status Bo burning --damage 1 --rounds 2
        """,
    "dear-darkness": """
        add Ana hits=7 --ability "Sabre +3" --using Sabre
        add Thug hits=4 mook=yes --count 2 --side foes
        """,
    "rainwall": """
        rule wear=every-hit
        add Ana life=9 --skill edged=5
        add Bo life=9 --skill edged=4 --side foes
        equip Ana,Bo Knife type=edged damage=2 condition=2 --usual
        """,
    "ydin": """
        rule fumbles=chart hit-location=on
        add Ana health=9 dexterity=4 --skill melee=1 --defend dodge
        add Bo health=9 --side foes --defend Spear
        equip Ana,Bo Spear type=sharp damage=1d8 --usual
        """,
    "5e": """
        add Ana hp=12 caster=wis wis=16 slots=2 spells="Sacred Flame,Healing Word,Guiding Bolt"
        add Bo --from Guard
        add Ghoul --from Ghoul hp=12 --side foes
        add Imp --from "Magma Mephit" hp=6 --side foes
        """,
}


class Unaided(precedents.Precedents):
    """Runs the rules every time, on the real states, with the table's own cup."""

    def decide(self, table, command, rules):
        rollers = {}

        class Dice(Cup):
            def roll(self, die, expression, roller, judge=None):
                rollers[die] = table.chances[die, roller]
                return super().roll(die, expression, roller)

        def new_scene():
            scene = Scene(self._game, table.__getitem__, table.action, {})
            scene.dice = Dice((), (), {}, {}, lambda address, pool: 1 + int(rollers[address.die]() * pool.sides))
            return scene

        try:
            states = rules(new_scene).states
        except Refusal as refusal:
            return precedents.Result(refusal=refusal)
        table.update(states)
        table.action += 1
        return precedents.Result(fallen=tuple(who for who, state in states.items() if getattr(state, "fallen", None)))


def job_of(table, game, count):
    table(f"new Fight --rules {game}\n{FIGHTS[game]}")
    with table.campaign.reading() as reading:
        return runs.Job((setup_at(reading, reading.journal.length),), "seed", range(count))


@pytest.mark.parametrize("game", FIGHTS)
def test_every_run_ends_as_it_would_with_no_precedent(table, game, monkeypatch):
    job = job_of(table, game, 30)
    endings = list(runs.here(job))
    assert len({each.standing for (each,) in endings}) > 1
    monkeypatch.setattr(battle, "Precedents", Unaided)
    assert list(runs.here(job)) == endings


def test_precedents_are_followed_and_then_forgotten(table, monkeypatch):
    job = job_of(table, "generic", 1)
    forecaster, decided, decide = runs.forecaster_of(*job.setups), [], battle.decide
    monkeypatch.setattr(battle, "decide", lambda scene, command: decided.append(command) or decide(scene, command))

    def decisions():
        decided.clear()
        forecaster.run(runs.luck_of("seed", 0))
        return len(decided)

    first, _, third = decisions(), decisions(), decisions()
    assert first > third == 0
    monkeypatch.setattr(precedents, "CAPACITY", 0)
    forecaster.run(runs.luck_of("seed", 1))
    assert decisions() >= first


@pytest.mark.parametrize("notation", ["7", "1d20-1", "2d6+1d4[fire]+3", "1d20+1d20", "1d8-1d4", "-1d6", "4dF", "2*1d4"])
def test_fresh_dice_come_to_what_the_cup_would(notation):
    ours, theirs = Random(1).random, Random(1).random
    for _ in range(30):
        cup = Cup.off_the_record(lambda _, pool: 1 + int(theirs() * pool.sides))
        rolled = cup.roll("roll", parse(notation), None)
        assert thrower(parse(notation))(ours) == (rolled.total, rolled.natural)


@pytest.mark.parametrize("look", [methodcaller("stored"), dict, repr, lambda it: it == Character(id="c1", lost=3)])
def test_a_look_at_a_whole_state_reads_every_watched_field(look):
    real, read = Character(id="c1", lost=3), []
    state = watched(real, ("lost", "temp"), lambda name: read.append(name) or getattr(real, name))
    assert "lost" not in known_fields(state.but(temp=1))
    assert str(look(state)).removeprefix("Watched") == str(look(real))
    assert read == ["lost", "temp"]


def test_a_field_that_is_written_unread_counts_even_if_it_held_that_value():
    known = precedents.Precedents(GAMES["generic"], {"c1": Character(id="c1", present=True)})

    def after_setting(*amounts):
        table = precedents.RunState(known.states, 1, None)
        for amount in amounts:

            def rules(new_scene, amount=amount):
                (scene := new_scene()).emit(TempSet(character="c1", amount=amount))
                return scene

            known.decide(table, amount, rules)
        return table["c1"].temp

    assert [after_setting(5), after_setting(0), after_setting(5, 0)] == [5, 0, 0]
