"""A trait that the features book has, such as Pack Tactics, with the figures that this stat block gives it."""

import re
from collections.abc import Mapping, Sequence

from adapters.importing.stat_blocks.actions import Values, named, read_clauses, read_reach
from adapters.importing.stat_blocks.clauses import SAVE
from adapters.importing.stat_blocks.prose import DICE, TYPE, plain
from adapters.importing.stat_blocks.stat_block import Feature
from domain import names
from domain.engine.books import Entry, entries_with

_FIGURES = {
    "damage": rf"({DICE})(?: ({TYPE}))? damage",
    "threshold": r"(\d{1,4}) (?:damage or less|hit points or fewer)",
    "ac-bonus": r"adds (\d\d?) to its ac",
    "dc": r"dc (\d\d?)",
}
"""Where a trait's text has each figure that an entry may leave to the monster."""


def shared_traits(features: Mapping[str, Entry]) -> dict[str, Entry]:
    """By the key of each name, without the remark that tells `Brave (monster)` from a hero's."""
    traits = (each for each in entries_with(features, "monster") if each.values.get("of") == "monster")
    return {names.key(named(each.name)[0]): each for each in traits}


def shared_trait(trait: Feature, book: Mapping[str, Entry], attacks: Sequence[str]) -> Entry | None:
    """None if the book has no such trait, or the text lacks one of its figures. `attacks` are those that it follows."""
    (name, limit), text = named(trait.name), plain(trait.text)
    if (entry := book.get(names.key(name))) is None:
        return None
    values, steps = {"feature": "yes" if entry.name == name else entry.name}, str(entry.values)
    for key in (key for key in _FIGURES if f"${key}" in steps or (key == "dc" and key in entry.values)):
        if not (found := re.search(_FIGURES[key], text)):
            return None
        values[key] = " ".join(filter(None, found.groups()))
    if "$effect" in steps and (save := re.search(SAVE, text)):
        effect = Values()
        read_reach(text[: save.start()], effect)
        values |= read_clauses(text[save.start() :], effect)
    elif "save" in entry.values:
        return None
    return Entry(name=name, values=values | limit | ({"when": f"move {attacks[0]}"} if attacks else {}))
