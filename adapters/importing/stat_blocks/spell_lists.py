"""A spellcasting trait: its figures, its slots, and the spells that it lists."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from adapters.importing.stat_blocks.actions import Values
from adapters.importing.stat_blocks.prose import ABILITY, plain
from domain import names
from domain.engine.books import Entry

_HEADING = r"(cantrips(?: \(at will\))?|at will|[1-9]/day(?: each)?|[1-9](?:st|nd|rd|th) level \(\d slots?\)) ?:"
_FIGURES = {
    "level": r"(\d\d?)(?:st|nd|rd|th)-level spellcaster",
    "spell-dc": r"spell save dc (\d\d?)",
    "spell-attack": r"\+(\d\d?) to hit with spell attacks",
    "caster": rf"ability is ({ABILITY})",
}


class Spellcasting(NamedTuple):
    """An `innate` spell is a move with `spell=yes`, whose other figures are the spellbook's. `unknown` ones are not."""

    values: Values
    innate: list[Entry]
    unknown: list[str]


def spellcasting(prose: str, limits: Values, spellbook: Mapping[str, str]) -> Spellcasting:
    """`limits` are the whole trait's, and `spellbook` has each spell's name by its key."""
    text = plain(prose.replace("\n", " ; "))
    values = {key: found[1][:3] for key, pattern in _FIGURES.items() if (found := re.search(pattern, text))}
    opening, *lists = re.split(_HEADING, text)
    if not lists and (only := re.search(r"innately cast ([a-z ]{1,40})", opening)):
        lists = ["at will", only[1]]
    prepared, slots, casting = [], dict[int, str](), Spellcasting(values, [], [])
    for heading, listed in zip(lists[::2], lists[1::2], strict=True):
        typed = [each.strip(" .-") for each in re.sub(r"\([^)]{0,100}\)", "", listed.partition(";")[0]).split(",")]
        known = [spellbook[names.key(each)] for each in typed if names.key(each) in spellbook]
        casting.unknown.extend(each for each in typed if each and names.key(each) not in spellbook)
        if "slot" in heading:
            slots[int(heading[0])] = heading.partition("(")[2][0]
        if "slot" in heading or "cantrips" in heading:
            prepared += known
        else:
            uses = {"uses": heading[0], "per": "long"} if "/day" in heading else limits
            casting.innate.extend(Entry(name=name, values={"spell": "yes", "slot": "no"} | uses) for name in known)
    if slots:
        values["slots"] = ",".join(slots.get(level, "0") for level in range(1, max(slots) + 1))
    if prepared:
        values["spells"] = ",".join(prepared)
    return casting if lists else casting._replace(unknown=["Spellcasting"])
