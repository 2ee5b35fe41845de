"""A take with its place in the story, and how one is read from its row."""

from collections.abc import Sequence
from itertools import starmap
from typing import Any, NamedTuple

from pydantic import ValidationError

from domain.aggregates.streams import event_from
from domain.history.take import Played, Take
from domain.refusal import StoreFailure
from projections.tables import takes

TAKE_COLUMNS = (takes.c.position, takes.c.revision, takes.c.fight, takes.c.round, takes.c.take, takes.c.events)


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


def placed(row: Sequence[Any]) -> Placed:
    """Reads a row of `TAKE_COLUMNS`."""
    position, revision, fight, round_, take, lines = row
    events = tuple(starmap(event_from, stored_events(lines)))
    return Placed(Played(validated(Take, take), events), position, revision, fight, round_)


def stored_events(lines: str) -> list[list[str]]:
    """The topic and state of each event in a take's `events`."""
    return [line.split(" ", 1) for line in lines.split("\n") if line]


def validated(model: Any, stored: str) -> Any:
    """Reads a model from a projection's JSON, or refuses and names `rebuild`."""
    try:
        return model.__pydantic_validator__.validate_json(stored)
    except ValidationError:
        raise StoreFailure("store-damaged", "A projection cannot be read; `rebuild` makes them all again.") from None
