"""What fifth edition's creatures choose to do in a forecast."""

import pytest

from adapters.application.what_if import runs
from adapters.application.what_if.requests import Forecast
from adapters.application.what_if.setups import setup_at
from adapters.games.books import entries_of
from domain.forecast.battle import SimulatedBattle

WALLS = "add Wall --count 3 hp=900 --side foes"
BRUTES = "add Brute --count 2 hp=200 --side foes\nequip Brute* Maul attack=6 damage=3d6[bludgeoning]"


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


def test_a_bonus_action_goes_before_the_attacks_that_it_helps(turns):
    script = f"add Ana class=barbarian level=5 str=18\nequip Ana Greataxe\n{BRUTES}"
    assert turns(script) == ["cast Rage Ana", "attack Greataxe Brute 1", "attack Greataxe Brute 1"]


def test_only_one_slot_is_spent_in_a_turn_and_a_lasting_spell_is_used_again(turns):
    script = f'add Ana class=cleric level=3 wis=18 spells="Sacred Flame,Guiding Bolt,Spiritual Weapon"\n{BRUTES}'
    assert turns(script, 2) == [
        *("cast Spiritual Weapon Brute 1", "cast Sacred Flame Brute 1"),
        *("cast Spiritual Weapon Brute 1", "cast Guiding Bolt 2 Brute 1"),
    ]


def test_a_foe_who_hits_hard_is_held_rather_than_scratched(turns):
    script = f'add Ana caster=wis wis=18 slots=0,1 spells="Sacred Flame,Hold Person"\n{BRUTES}'
    assert turns(script) == ["cast Hold Person Brute 1"]


def test_a_bonus_action_that_must_follow_the_attacks_is_kept_for_then(turns):
    played = turns(f"add Ana class=rogue level=3 dex=18\nequip Ana Shortsword\nequip Ana Dagger\n{WALLS}")
    assert played == ["attack Shortsword Wall 1", "attack Dagger Wall 1"]


def test_a_second_action_is_taken(turns):
    played = turns(f"add Ana class=fighter level=2 str=18\nequip Ana Longsword\n{BRUTES}")
    assert played == ["attack Longsword Brute 1", "cast Action Surge Ana", "attack Longsword Brute 1"]


def unused(table, script, runs=10):
    answer = table(f"new Lair --rules 5e\n{script}\nforecast --runs {runs} --seed a")
    assert answer["refused"] == []
    return "; ".join(answer["unused"])


def test_reactions_are_used_when_they_help_and_what_never_does_is_named(table):
    spells = "Fire Bolt,Shield,Counterspell,Detect Magic"
    found = unused(table, f'add Ana class=wizard level=5 int=18 hp=60 ac=15 spells="{spells}"\n{BRUTES}')
    assert "Counterspell" in found
    assert "Detect Magic" in found
    assert "Shield" not in found


def test_no_slot_goes_on_a_shield_that_would_not_stop_the_blow(table):
    script = "add Ana class=wizard level=1 spells=Shield\nadd Foe --side foes\nequip Foe Pike attack=30 damage=1"
    assert "Shield" in unused(table, script)


def test_legendary_actions_come_between_other_turns(table):
    script = "add Ana hp=30\nadd Bo hp=30\nadd Wyrm hp=99 legendary-actions=3 --side foes"
    assert "Tail" not in unused(table, f"{script}\nequip Wyrm Tail attack=9 damage=9 legendary=1")


def test_homebrew_is_played(table, tmp_path):
    (book := tmp_path / "ours.yaml").write_text(
        "- {name: Ember Lash, level: 1, save: dex, damage: 9d6 fire}\n"
        "- {name: Mighty Blow, on: attack, optional: yes, do: [{bonus: -5}, {add-damage: 10}]}\n"
        "- {name: Wild Swing, on: attack, optional: yes, do: [{bonus: -5}, {add-damage: 1}]}\n"
    )
    hero = 'add Ana level=5 str=18 hp=90 slots=1 spells="Ember Lash"\nequip Ana Greataxe'
    feats = 'equip Ana "Mighty Blow"\nequip Ana "Wild Swing"'
    assert unused(table, f"homebrew {book}\n{hero}\n{feats}\n{BRUTES}") == "Ana: Wild Swing"


def test_a_caster_with_no_spells_is_pointed_out(table):
    assert "spells (the sheet lists none)" in unused(table, f"add Ana class=wizard level=3\n{BRUTES}", runs=1)


def test_it_gives_the_cost_and_the_experience_budget(table):
    party = 'add Ana --count 4 class=wizard level=5 hp=30 spells="Magic Missile"'
    answer = table(
        f'new Lair --rules 5e\n{party}\nadd Giant --from "Hill Giant" --count 2 --side foes\nforecast --runs 3'
    )
    limits = {"low": 2000, "moderate": 3000, "high": 4400}
    assert answer["budget"] == {"experience": 3600, "limits": limits, "difficulty": "high"}
    hit_points, slots = answer["sides"][0]["costs"]
    left = sum(each["hits"] for each in answer["characters"] if each["side"] == "party")
    assert hit_points == {"what": "hit points", "had": 120, "spent": pytest.approx(120 - left)}
    assert (slots["what"], slots["had"]) == ("spell slots", 36)
    assert 4 <= slots["spent"] <= 4 * (answer["rounds"] + 1)


@pytest.mark.parametrize("edition", ["2014", "2024"])
def test_a_hero_of_every_class_fights_unrefused(table, edition):
    classes = "barbarian bard cleric druid fighter monk paladin ranger rogue sorcerer warlock wizard"
    heroes = "\n".join(f"add {name} class={name} level=11" for name in classes.split())
    assert "druid: " in unused(table, f"rule edition={edition}\n{heroes}\n{BRUTES}", runs=1)


def test_every_twentieth_monster_takes_its_turn_unrefused(table):
    table("new Lair --rules 5e\nadd Ana hp=30 initiative=-50 death-saves=off\nequip Ana Doom attack=99 damage=9999")
    game = table.campaign.game
    for name in list(entries_of(game, game.books[0]))[::20]:
        forecast = Forecast(runs=1, seed="a", with_=(f'add Foe --from "{name}" --side foes',))
        assert forecast.handle(table.context).refused == []
