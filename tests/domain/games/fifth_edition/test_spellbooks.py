"""Every spell of both editions can be cast, in each of its ways, and then lived through."""

import pytest

from adapters.games.books import entries_of
from adapters.games.registry import game_called
from domain.games.fifth_edition.features.model import feature_of
from domain.games.fifth_edition.shelf import SPELLS
from domain.games.fifth_edition.steps.statuses import Transform

GAME = game_called("5e")
BOOKS = {edition: entries_of(GAME, SPELLS, {"edition": edition}) for edition in ("2014", "2024")}
FAILING = " ".join(f"{ability}-save=-30" for ability in ("str", "dex", "con", "int", "wis", "cha"))
MOST_CHOICES = 9


def spells_of(edition):
    """Less those of 2024 that are just as they were."""
    entries = (entry for name, entry in BOOKS[edition].items() if edition == "2014" or entry != BOOKS["2014"].get(name))
    return [feature_of(entry.name, entry.values) for entry in entries]


def castings(spell):
    """The least slot with the first choice, and the ninth with each of the others."""
    ninth = " --level 9" if spell.level else ""
    others = [f'{ninth} --choice "{choice}"' for choice in spell.choices[1:MOST_CHOICES]]
    return ["", *(others or [ninth] * bool(ninth and spell.steps))]


def lines_for(spell, options):
    name = f'"{spell.name}"'
    if spell.on and spell.takes == "reaction":
        return ['cast Foe "Fire Bolt" Mage --die attack=10 --anyway', f"react Mage {name}{options}"]
    if spell.on:
        return [f"attack Mage Foe --result hit --use {name}{options}"]
    form = ' --form "Cat (2014)"' * any(isinstance(step, Transform) for step in spell.steps)
    cast = f"cast Mage {name}{'' if spell.self_ else ' Foe'}{form} --free --anyway"
    lines = [cast + options]
    if spell.inside is not None:
        lines += [f"inside Mage {name} none", f"inside Mage {name} Foe"]
    if spell.steps_again:
        lines.append(f"{cast} --again")
    return lines


@pytest.mark.parametrize("edition", BOOKS)
def test_every_spell_passes_the_checks_that_homebrew_must(edition):
    entries = list(BOOKS[edition].values())
    assert [GAME.checked_entry(SPELLS, entry, GAME.book) for entry in entries] == entries
    assert len(entries) == {"2014": 319, "2024": 339}[edition]


@pytest.mark.parametrize("level", range(10))
@pytest.mark.parametrize("edition", BOOKS)
def test_every_spell_is_cast_and_then_a_round_and_a_rest_pass(table, edition, level):
    table(f"""
        new Trial --rules 5e --seed trial
        rule edition={edition}
        add Mage hp=900 level=17 int=20 caster=int spell-attack=40 slots=9,9,9,9,9,9,9,9,9
        equip Mage Club attack=str damage=1d4[bludgeoning]
        add Foe hp=900 caster=int spell-attack=2 {FAILING} --side foes
        start Bout --die Mage=20 --die Foe=1
        next
    """)
    for spell in (each for each in spells_of(edition) if each.level == level):
        for options in castings(spell):
            lines = lines_for(spell, options)
            if any(step.statuses for step in spell.steps) or spell.inside is not None:
                lines += ["next", "next", "rest"]
            for line in lines:
                table(line)
            table(f"undo {len(lines)}")
