"""Aggregates as eventsourcing's repository needs them: their ids, their projector function and their snapshots."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Table, func

from adapters.store.mapper import NO_CHANGE, DomainEvent
from domain.aggregates.streams import Restored, blank, fold
from domain.history.journal import JOURNAL, Journal
from domain.refusal import StoreFailure


class Aggregate(NamedTuple):
    """A stream's state, and the version that gives it."""

    version: int
    state: Any


def stream_id(campaign: int, stream: str) -> str:
    return f"{campaign}/{stream}"


def rows_of(campaign: int, table: Table) -> ColumnElement[bool]:
    """The condition that picks a campaign's rows, in a table that has either its id or its streams."""
    if "campaign" in table.c:
        return table.c.campaign == campaign
    prefix = stream_id(campaign, "")
    return func.substr(table.c.stream, 1, len(prefix)) == prefix


def before_any_event(stream: str) -> Aggregate:
    return Aggregate(0, Journal() if stream == JOURNAL else blank(stream))


def project_aggregate(stream: str, aggregate: Aggregate | None, events: Iterable[DomainEvent]) -> Aggregate:
    """Folds a stream's events, of which the first may be a snapshot. It refuses to fold across a missing one."""
    version, state = aggregate or before_any_event(stream)
    for _, number, event, _ in events:
        if number != version + 1 and (version or not isinstance(event, Restored)):
            raise missing_event(stream, version + 1)
        version = number
        if event is not NO_CHANGE:
            state = fold(state, event)
    return Aggregate(version, state)


def take_snapshot(campaign: int, stream: str, aggregate: Aggregate) -> DomainEvent:
    """A snapshot is a `Restored` event kept to one side, so the same projector function reads both."""
    restored = Restored(of=stream, state=aggregate.state.stored())
    return DomainEvent(stream_id(campaign, stream), aggregate.version, restored, restored.stored_json())


def missing_event(stream: str, version: int) -> StoreFailure:
    message = "Event {version} of the stream {stream} is missing from the store; put a backup in its place."
    return StoreFailure("store-damaged", message, version=version, stream=stream)
