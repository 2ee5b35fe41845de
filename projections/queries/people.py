"""Everyone who was ever in the story, for reports that must name thousands without loading each."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sqlalchemy import or_, select

from domain import names
from domain.aggregates.character.state import Character, Sheet
from projections.reading import Reading, pages
from projections.tables import STANDING, character_effects, same_take, states, story

MOST_RETIRED = 12
_LISTED = 2_000


class ReportRow(NamedTuple):
    """One row of a report: a character, or several retired ones."""

    name: str
    members: list[Character]


def people(reading: Reading, wanted: Iterable[str]) -> dict[str, Character]:
    """The characters with these ids whom the viewer may see. Each has only a name, a side, `present` and `hidden`."""
    wanted = set(wanted)
    columns = (states.c.stream, states.c.name, states.c.side, states.c.present, states.c.hidden)
    query = select(*columns).where(states.c.campaign == reading.campaign, states.c.name.is_not(None))
    queries = [query] if len(wanted) > _LISTED else [query.where(states.c.stream.in_(p)) for p in pages(list(wanted))]
    nobody, blank = Character(), Sheet()
    found = {
        who: nobody.but(id=who, present=present, sheet=blank.but(name=name, side=side, hidden=hidden))
        for each in queries
        for who, name, side, present, hidden in reading.connection.execute(each)
        if who in wanted
    }
    if not reading.latest:
        world = reading.world()
        found |= {who: world(who) for who in wanted & _changed_since(reading)}
    return {who: each for who, each in found.items() if each.id and reading.sight.sees(each)}


def _changed_since(reading: Reading) -> set[str]:
    """The streams of every take that has entered or left the story after the revision being read."""
    revision = reading.journal.revision
    moved = or_(story.c.since > revision, story.c.until.between(revision + 1, STANDING - 1))
    query = select(character_effects.c.stream).join(story, same_take(character_effects, story))
    return set(reading.connection.scalars(query.where(story.c.campaign == reading.campaign, moved).distinct()))


def report_rows(cast: Iterable[Character], weights: Mapping[str, int]) -> list[ReportRow]:
    """A row for each character present, and one for each series of retired ones, such as Guard 1 and Guard 2.

    If there are too many series, those with the least `weights` share the last row.
    """
    kept: list[ReportRow] = []
    stems: dict[str, list[Character]] = defaultdict(list)
    for character in sorted(cast, key=lambda each: in_order(each.name)):
        if character.present:
            kept.append(ReportRow(character.name, [character]))
        else:
            stems[in_order(character.name)[0]].append(character)
    retired = sorted(stems.values(), key=lambda members: -sum(weights[each.id] for each in members))
    named = retired if len(retired) <= MOST_RETIRED else retired[: MOST_RETIRED - 1]
    kept += [ReportRow(_shared_name(members), members) for members in named]
    if others := [each for members in retired[len(named) :] for each in members]:
        kept.append(ReportRow(f"Others ×{len(others)}", others))
    return kept


def in_order(name: str) -> tuple[str, int]:
    """Sorts Guard 2 before Guard 10."""
    return names.numbered(name) or (names.key(name), 0)


def _shared_name(members: list[Character]) -> str:
    name = members[0].name
    if len(members) == 1:
        return name
    return f"{name.rpartition(' ')[0] if names.numbered(name) else name} ×{len(members)}"
