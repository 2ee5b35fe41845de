"""A take with its place in the story, and how one is read from its row and the record."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, cast

from pydantic import ValidationError

from domain.aggregates.event import Event
from domain.history.journal import JOURNAL, UndoableEntry
from domain.history.take import Played, Take
from domain.refusal import StoreFailure
from projections.tables import takes

TAKE_COLUMNS = (takes.c.position, takes.c.revision, takes.c.fight, takes.c.round, takes.c.take)

EventKey = tuple[str, int]
"""A stream and a version."""
EventReader = Callable[[Iterable[EventKey]], Mapping[EventKey, Event]]
"""Reads some of a campaign's events from the record."""


class Placed(NamedTuple):
    """A take, with its place in the story and the revision that made it."""

    played: Played
    position: int
    revision: int
    fight: int | None
    round: int | None

    @property
    def take(self) -> Take:
        return self.played.take


def placed(rows: Sequence[Sequence[Any]], read: EventReader) -> list[Placed]:
    """Reads rows of `TAKE_COLUMNS`, with one look at the record for their entries and another for their events."""
    entries = read([(JOURNAL, revision) for _, revision, _, _, copy in rows if copy is None])
    found: list[Take] = [
        cast(UndoableEntry, entries[JOURNAL, revision]).takes[0] if copy is None else validated(Take, copy)
        for _, revision, _, _, copy in rows
    ]
    events = read([key for take in found for key in take.wrote])
    return [
        Placed(Played(take, tuple([events[key] for key in take.wrote])), *row[:4])
        for take, row in zip(found, rows, strict=True)
    ]


def validated(model: Any, stored: str) -> Any:
    """Reads a model from a projection's JSON, or refuses and names `rebuild`."""
    try:
        return model.__pydantic_validator__.validate_json(stored)
    except ValidationError:
        raise StoreFailure("store-damaged", "A projection cannot be read; `rebuild` makes them all again.") from None
