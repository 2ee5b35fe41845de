"""The eventsourcing application, written as the library's examples with immutable aggregates are.

`save` records a campaign's new events, with their projections and snapshots, in the caller's transaction.
`repository.get` gives an aggregate at any version, from its latest snapshot and the events after that.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any, cast

from eventsourcing.application import Application, ProcessingEvent
from eventsourcing.persistence import EventStore, Recording
from eventsourcing.utils import Environment, EnvType

from adapters.store import heads, tables
from adapters.store.aggregates import Aggregate, before_any_event, missing_event, project_aggregate, stream_id
from adapters.store.database import Database
from adapters.store.mapper import DomainEvent, PydanticMapper, read_event
from adapters.store.recorder import EventRecorder, EventRow, StreamRecorder
from domain.aggregates.event import Event
from domain.history.journal import JOURNAL, JournalEntry
from projections.placed import EventKey
from projections.projector import Projector

_NEAR = 16
"""Versions of a stream that are this close are fetched by one query, along with those between them."""


@dataclass
class PendingChanges:
    """All that is pending for a campaign, which brings its journal to this `version` and `hash`.

    They are saved as one, rather than aggregate by aggregate, because the order of events across streams is hashed.
    """

    campaign: int
    projector: Projector
    version: int = 0
    hash: str = ""
    events: list[DomainEvent] = field(default_factory=list)
    snapshots: list[DomainEvent] = field(default_factory=list)

    @property
    def id(self) -> str:
        return stream_id(self.campaign, JOURNAL)

    def collect_events(self) -> list[DomainEvent]:
        events, self.events = self.events, []
        return events

    def collect_snapshots(self) -> list[DomainEvent]:
        snapshots, self.snapshots = self.snapshots, []
        return snapshots


class Record(Application[str]):
    """Every stream of a store, with its snapshots.

    The library's aggregate cache stays off: a rolled-back transaction would poison it. Instead `remembered` has each
    campaign's aggregates under the head hash that they belong to. Every entry is salted, so those of a transaction that
    was rolled back match no head, and are never used.
    """

    recorder: EventRecorder
    snapshots: EventStore[str]

    def __init__(self, database: Database) -> None:
        self.database = database
        self.remembered: dict[int, tuple[str, dict[str, Aggregate]]] = {}
        super().__init__()

    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        """Leaves out the process's environment, which would otherwise override these settings."""
        return Environment(name, {"IS_SNAPSHOTTING_ENABLED": "y"})

    def construct_mapper(self) -> PydanticMapper:
        return PydanticMapper()

    def construct_recorder(self) -> EventRecorder:
        return EventRecorder(self.database)

    def construct_snapshot_store(self) -> EventStore[str]:
        return EventStore(self.mapper, StreamRecorder(self.database, tables.snapshots))

    def _record(self, processing_event: ProcessingEvent[str]) -> list[Recording[str]]:
        """The next command decides from the projections, so they are written with the events and never lag.

        The snapshots were taken as the events were folded: `take_snapshot` would read each stream back. The head goes
        last, because moving it is what vouches for the rows before it.
        """
        recordings = super()._record(processing_event)
        for changes in cast(Iterable[PendingChanges], processing_event.aggregates.values()):
            if snapshots := changes.collect_snapshots():
                self.snapshots.put(snapshots)
            changes.projector.flush()
            heads.advance(self.database.connection, changes.campaign, changes.version, changes.hash)
        return recordings

    def load(self, campaign: int, stream: str, version: int | None = None) -> Aggregate:
        if version == 0:
            return before_any_event(stream)
        projector: Any = partial(project_aggregate, stream)
        held: Aggregate = self.repository.get(stream_id(campaign, stream), version=version, projector_func=projector)
        # The library answers a version that is too high with the latest.
        if version not in (None, held.version):
            raise missing_event(stream, held.version + 1)
        return held

    def entry(self, campaign: int, revision: int) -> JournalEntry:
        for found in self.events.get(stream_id(campaign, JOURNAL), gt=revision - 1, lte=revision):
            return cast(JournalEntry, cast(DomainEvent, found).event)
        raise missing_event(JOURNAL, revision)

    def read(self, campaign: int, keys: Iterable[EventKey]) -> dict[EventKey, Event]:
        """Some events in full, rolls included, by their stream and version."""
        wanted: dict[str, set[int]] = defaultdict(set)
        for stream, version in keys:
            wanted[stream].add(version)
        found = {}
        for stream, versions in wanted.items():
            for first, last in _runs(versions):
                for stored in self.recorder.select_events(stream_id(campaign, stream), gt=first - 1, lte=last):
                    if stored.originator_version in versions:
                        versions.remove(stored.originator_version)
                        found[stream, stored.originator_version] = read_event(stored.topic, stored.state)
            if versions:
                raise missing_event(stream, min(versions))
        return found

    def latest_revisions(self, campaign: int, topic: str, most: int) -> list[int]:
        """Those whose entry is of one type, newest first."""
        return self.recorder.latest_versions(stream_id(campaign, JOURNAL), topic, most)

    def in_order(self, campaign: int) -> Iterator[EventRow]:
        """Every event of a campaign, as stored and in the order written."""
        return self.recorder.under(stream_id(campaign, ""))


def _runs(versions: Iterable[int]) -> list[list[int]]:
    """The first and last of each run of versions that are near one another."""
    runs: list[list[int]] = []
    for version in sorted(versions):
        if runs and version - runs[-1][1] <= _NEAR:
            runs[-1][1] = version
        else:
            runs.append([version, version])
    return runs
