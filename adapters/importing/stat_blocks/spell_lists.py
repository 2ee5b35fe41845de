"""A spellcasting trait, with its figures, its slots and its lists; and an action that casts a spell."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from adapters.importing.stat_blocks.actions import Values, limits_of, named, without_limit
from adapters.importing.stat_blocks.prose import ABILITY, plain
from adapters.importing.stat_blocks.stat_block import Feature
from domain import names
from domain.engine.books import Entry

_HEADING = r"(cantrips(?: \(at will\))?|at will|[1-9]/day(?: each)?|[1-9](?:st|nd|rd|th) level \(\d slots?\)) ?:"
_CASTS = (
    r"the [^.]{1,60}?casts? (?:the )?(?P<spells>[^.:]{1,150}?)(?: spell)?"
    r"(?:(?:,? (?:requiring|using|and its|on itself|on that|in response))[^.]{0,200})?\.(?P<more>.*)"
)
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
    opening, *lists = re.split(_HEADING, text)
    if not lists and (only := re.search(r"innately cast ([a-z ]{1,40})", opening)):
        lists = ["at will", only[1]]
    if at_will := re.search(r"can cast ([a-z, ]{1,80}) at will and has", opening):
        lists += ["at will", at_will[1].replace(" and ", ",")]
    prepared, slots, casting = [], dict[int, str](), Spellcasting(_figures(text), [], [])
    for heading, listed in zip(lists[::2], lists[1::2], strict=True):
        uses = {"uses": heading[0], "per": "long"} if "/day" in heading else limits
        known, unknown = _listed(listed.partition(";")[0], uses, spellbook)
        casting.unknown.extend(unknown)
        if "slot" in heading:
            slots[int(heading[0])] = heading.partition("(")[2][0]
        if "slot" in heading or "cantrips" in heading:
            prepared += [each.name for each in known]
        else:
            casting.innate.extend(known)
    if slots:
        casting.values["slots"] = ",".join(slots.get(level, "0") for level in range(1, max(slots) + 1))
    if prepared:
        casting.values["spells"] = ",".join(prepared)
    return casting if lists else casting._replace(unknown=["Spellcasting"])


def cast_by(action: Feature, spellbook: Mapping[str, str]) -> Spellcasting | None:
    """The spells of an action that casts one. One alone has the action's name, and several share its limit."""
    found = re.fullmatch(_CASTS, without_limit(action.text))
    if not found:
        return None
    name, limits, values = named(action.name)[0], limits_of(action), _figures(found[0])
    limits |= {"dc": values["spell-dc"]} if "spell-dc" in values else {}
    limits |= {"unplayed": "part of its effect"} if found["more"].strip() else {}
    known, unknown = _listed(re.sub(",? or ", ",", found["spells"]), limits, spellbook)
    if len(known) == 1:
        known = [Entry(name=name, values=known[0].values | {"spell": known[0].name})]
    elif "uses" in limits or "recharge" in limits:
        known = [each.but(values=each.values | {"counter": name}) for each in known]
    return Spellcasting(values, known, unknown) if known else None


def _figures(text: str) -> Values:
    return {key: found[1][:3] for key, pattern in _FIGURES.items() if (found := re.search(pattern, text))}


def _listed(text: str, limits: Values, spellbook: Mapping[str, str]) -> tuple[list[Entry], list[str]]:
    """The spells between commas, as innate moves, and the names that are not in the spellbook."""
    known, unknown = [], []
    for typed in re.sub(r"\((?!level \d version)[^)]{0,100}\)", "", text).split(","):
        name, _, level = typed.strip(" .-").partition(" (level ")
        if spell := spellbook.get(names.key(name)):
            values = {"spell": "yes", "slot": "no"} | ({"at-level": level[0]} if level else {})
            known.append(Entry(name=spell, values=values | limits))
        elif name:
            unknown.append(name)
    return known, unknown
