"""Characters as the `add` and `equip` lines that would make them."""

from collections.abc import Iterator

from domain.aggregates.character.state import Character, Counter, Item
from domain.engine.ruleset import Ruleset
from domain.history.spelling import command_words, flagged, line
from projections.reading import Reading


def cast(reading: Reading) -> Iterator[str]:
    """Everyone present, unhurt and with their kit as new."""
    for character in reading.cast(reading.world()):
        yield add_line(character)
        yield from (equip_line(character, item) for item in kit_of(reading.game, character))
        yield from (counter_line(character, counter) for counter in character.counters)


def kit_of(game: Ruleset, character: Character) -> list[Item]:
    """The items that `equip` must give. One whose type is a key of the sheet, such as a class, comes with that key."""
    return [item for item in character.items if item.kind not in character.sheet.given and item.kind in game.item_keys]


def add_line(character: Character) -> str:
    sheet = character.sheet
    options = [
        *flagged("--skill", (f"{skill}={level}" for skill, level in sheet.skills.items())),
        *flagged("--ability", sheet.abilities),
        *flagged("--temporary", sheet.temporary),
        *flagged("--flaw", sheet.flaws),
    ]
    for what, value in sheet.usual.chosen().items():
        options += flagged("--with" if what == "weapon" else f"--{what}", [value])
    options += flagged("--side", [sheet.side]) * (sheet.side != "party") + ["--hidden"] * sheet.hidden
    return line(command_words("add", [sheet.name, *(f"{key}={value}" for key, value in sheet.given.items())], options))


def equip_line(character: Character, item: Item) -> str:
    values = {"type": item.kind, **item.values}
    return line(command_words("equip", [character.name, item.name, *(f"{k}={v}" for k, v in values.items())], []))


def counter_line(character: Character, counter: Counter) -> str:
    values = [f"max={counter.max}", *[f"per={counter.per}"] * bool(counter.per)]
    return line(command_words("counter", [character.name, counter.name, *values], []))
