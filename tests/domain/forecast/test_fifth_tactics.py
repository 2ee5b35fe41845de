"""What fifth edition's creatures choose to do in a forecast."""

import pytest

from adapters.application.what_if import runs
from adapters.application.what_if.requests import Forecast
from adapters.application.what_if.setups import setup_at
from adapters.games.books import entries_of
from domain.forecast.battle import SimulatedBattle

WALLS = "add Wall --count 3 hp=900 --side foes"


@pytest.fixture
def turns(table):
    """The commands of so many turns of Ana's, in which nobody else acts."""

    def played(script, count=1):
        table(f"new Lair --rules 5e\n{script}")
        with table.campaign.reading() as reading:
            forecaster = runs.forecaster_of(setup_at(reading, reading.journal.length))
        commands = []

        class Told(SimulatedBattle):
            def play(self, verb, **options):
                actor, targets = self.character(options["actor"]), options.get("target", ())
                move = options.get("move") or getattr(actor.item(options.get("weapon")), "name", None)
                names = [self.character(who).name for who in ([targets] if isinstance(targets, str) else targets)]
                commands.append(" ".join(map(str, filter(None, [verb, move, options.get("level"), *names]))))
                assert super().play(verb, **options)
                return True

        run = Told(forecaster, runs.luck_of("seed", 0))
        run.begin()
        for _ in range(count):
            forecaster.tactics.take_turn(run, "c1")
        return commands

    return played


def test_a_charged_breath_and_then_the_multiattack(turns):
    assert turns(f'add Ana --from "Young Red Dragon"\n{WALLS}', 2) == [
        "cast Fire Breath Wall 1 Wall 2",
        *("attack Bite Wall 1", "attack Claw Wall 1", "attack Claw Wall 1"),
    ]


def test_the_best_spell_while_slots_last(turns):
    script = f'add Ana caster=int slots=1,1,1 spells="Fire Bolt,Magic Missile,Fireball"\n{WALLS}'
    assert turns(script, 4) == [
        *("cast Fireball Wall 1 Wall 2", "cast Magic Missile 2 Wall 1"),
        *("cast Magic Missile Wall 1", "cast Fire Bolt Wall 1"),
    ]


def test_nothing_is_spent_on_the_immune(turns):
    script = "add Ana slots=0,0,1 spells=Fireball\nequip Ana Dagger\nadd Imp immune=fire --side foes"
    assert turns(script) == ["attack Dagger Imp"]


def test_the_dying_are_healed_first_and_the_prone_stand(turns):
    script = f'add Ana caster=wis slots=1,1 spells="Cure Wounds"\nadd Bo\n{WALLS}\nstart Lair\ndamage Bo 10'
    assert turns(f"{script}\nstatus Ana prone\nequip Ana Mace", 2) == [
        "stand",
        "cast Cure Wounds Bo",
        "attack Mace Wall 1",
    ]


def test_the_stunned_do_nothing(turns):
    assert turns(f"add Ana\n{WALLS}\nstatus Ana stunned") == []


def test_it_names_what_it_does_not_play(table):
    answer = table("new Lair --rules 5e\nadd Ana --from Priest\nadd Orc --from Orc --side foes\nforecast --runs 1")
    (priest,) = (line for line in answer["not_played"] if line.startswith("Ana: "))
    assert "Spirit Guardians" in priest
    assert "Guiding Bolt" not in priest


def test_every_twentieth_monster_takes_its_turn_unrefused(table):
    table("new Lair --rules 5e\nadd Ana hp=30 initiative=-50 death-saves=off\nequip Ana Doom attack=99 damage=9999")
    game = table.campaign.game
    for name in list(entries_of(game, game.books[0]))[::20]:
        forecast = Forecast(runs=1, seed="a", with_=(f'add Foe --from "{name}" --side foes',))
        assert forecast.handle(table.context).refused == []
