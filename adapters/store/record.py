"""The eventsourcing application: it appends events and snapshots, and reads a stream back for our fold."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, cast

from eventsourcing.application import Application
from eventsourcing.persistence import EventStore, StoredEvent
from eventsourcing.utils import Environment, EnvType
from sqlalchemy import ColumnElement, Table, func

from adapters.store import tables
from adapters.store.database import Database
from adapters.store.recorder import EventRecorder, EventRow, StreamRecorder
from domain.aggregates.streams import Restored, blank, changes_state, event_from
from domain.history.journal import JOURNAL, Entry, Journal
from domain.refusal import StoreFailure

SNAPSHOT_INTERVAL = 50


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


def snapshot(campaign: int, stream: str, held: Aggregate) -> StoredEvent:
    """A snapshot is a `Restored` event kept to one side, so one fold reads both."""
    restored = Restored(of=stream, state=held.state.stored())
    return StoredEvent(stream_id(campaign, stream), held.version, restored.topic, restored.stored_json())


class Unparsed(NamedTuple):
    """An event of a stream, as stored."""

    originator_version: int
    topic: str
    state: str


class UnparsedStore(EventStore[str]):
    """Gives events as they are stored, one at a time, so that a fold reads only those that it needs."""

    recorder: StreamRecorder

    def get(self, originator_id: str, **span: Any) -> Iterator[Any]:
        return map(Unparsed._make, self.recorder.rows(originator_id, **span))


class Record(Application[str]):
    """Every stream of a store, with its snapshots.

    The library's aggregate cache stays off: a rolled-back transaction would poison it. Instead `remembered` has each
    campaign's aggregates under the head hash that they belong to. Every entry is salted, so those of a transaction that
    was rolled back match no head, and are never used.
    """

    def __init__(self, database: Database) -> None:
        self.database = database
        self.remembered: dict[int, tuple[str, dict[str, Aggregate]]] = {}
        super().__init__()

    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        """Leaves out the process's environment, which would otherwise override these settings."""
        return Environment(name, {"IS_SNAPSHOTTING_ENABLED": "y"})

    def construct_recorder(self) -> EventRecorder:
        return EventRecorder(self.database)

    def construct_event_store(self) -> UnparsedStore:
        return UnparsedStore(self.mapper, self.recorder)

    def construct_snapshot_store(self) -> UnparsedStore:
        return UnparsedStore(self.mapper, StreamRecorder(self.database, tables.snapshots))

    def load(self, campaign: int, stream: str, version: int | None = None) -> Aggregate:
        def fold(_: object, events: Iterable[Unparsed]) -> Aggregate:
            reached, state = before_any_event(stream)
            for number, topic, stored in events:
                if number != reached + 1 and (reached or topic != Restored.topic):
                    raise self._gap(stream, reached + 1)
                reached = number
                if changes_state(topic):
                    state = event_from(topic, stored).apply(state)
            return Aggregate(reached, state)

        if version == 0:
            return before_any_event(stream)
        held: Aggregate = self.repository.get(
            stream_id(campaign, stream), version=version, projector_func=cast(Any, fold)
        )
        # The library answers a version that is too high with the latest.
        if version not in (None, held.version):
            raise self._gap(stream, held.version + 1)
        return held

    def entry(self, campaign: int, revision: int) -> Entry:
        for stored in self.recorder.select_events(stream_id(campaign, JOURNAL), gt=revision - 1, lte=revision):
            return cast(Entry, event_from(stored.topic, stored.state))
        raise self._gap(JOURNAL, revision)

    def append(self, events: Sequence[StoredEvent], snapshots: Sequence[StoredEvent]) -> None:
        self.recorder.insert_events(events, numbered=False)
        if snapshots and self.snapshots:
            self.snapshots.recorder.insert_events(snapshots)

    def in_order(self, campaign: int) -> Iterator[EventRow]:
        """Every event of a campaign, as stored and in the order written."""
        return cast(EventRecorder, self.recorder).under(stream_id(campaign, ""))

    def _gap(self, stream: str, version: int) -> StoreFailure:
        message = "Event {version} of the stream {stream} is missing from {store}; put a backup in its place."
        return StoreFailure("store-damaged", message, version=version, stream=stream, store=self.database.name)
