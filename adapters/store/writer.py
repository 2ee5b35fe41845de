"""Folding a campaign's new operations into its aggregates, and gathering all that they change for one `save`."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import Any

from sqlalchemy import Connection

from adapters.store.aggregates import Aggregate, before_any_event, stream_id, take_snapshot
from adapters.store.mapper import DomainEvent, read_event
from adapters.store.record import PendingChanges, Record
from adapters.store.row_writer import RowWriter
from adapters.store.sealed import Sealed
from domain.aggregates.event import Event
from domain.history.journal import JOURNAL, Journal, JournalEntry
from projections.projector import Folded, Projector

Stored = tuple[Event, bytes]
"""An event with the bytes that it is stored as."""

SNAPSHOT_INTERVAL = 50
_BULKY = 20_000
"""The bytes of a journal entry that is worth a snapshot, so that loading the journal need not read it."""
_MOST_HELD = 2_000
_BATCH = 500


class Writer:
    """Holds a campaign's aggregates as its operations leave them, and saves the changes on `flush`.

    Its caller has locked the campaign, and has either seen that the projections are sound or emptied them.
    `held` has those already known. A writer that starts `afresh` folds every stream from nothing, and reads no record.
    """

    def __init__(
        self,
        record: Record,
        connection: Connection,
        campaign: int,
        held: dict[str, Aggregate],
        *,
        afresh: bool = False,
        searchable: bool = True,
    ) -> None:
        self.held = held
        self._record = record
        self._campaign = campaign
        self._afresh = afresh
        self._packed: dict[str, tuple[int, bytes]] = {}
        self._changes = PendingChanges(campaign, Projector(RowWriter(connection, campaign), campaign, searchable))

    def aggregate(self, stream: str) -> Aggregate:
        if stream not in self.held:
            self.held[stream] = self._unpacked(stream) if self._afresh else self._record.load(self._campaign, stream)
        return self.held[stream]

    def state(self, stream: str) -> Any:
        return (self.held.get(stream) or self.aggregate(stream)).state

    @property
    def journal(self) -> Journal:
        journal: Journal = self.state(JOURNAL)
        return journal

    def write(
        self, entry: JournalEntry, state: bytes, events: Sequence[Stored], *, already_stored: bool = False
    ) -> None:
        """The entry goes last, so that it closes its operation in the order written."""
        changes = self._changes
        after: dict[str, tuple[int, Any]] = {}
        folded: list[Folded] = []
        for event, stored in (*events, (entry, state)):
            stream = event.stream
            version, held = after.get(stream) or self.aggregate(stream)
            version, held = after[stream] = version + 1, event.apply(held)
            folded.append((event, stored, stream, held))
            if not already_stored:
                changes.events.append(DomainEvent(stream_id(self._campaign, stream), version, event, stored))
            if version % SNAPSHOT_INTERVAL == 0 or (event is entry and len(stored) > _BULKY):
                changes.snapshots.append(take_snapshot(self._campaign, stream, Aggregate(version, held)))
        changes.projector.project(entry, folded, self.journal, self.state)
        self.held.update(zip(after, map(Aggregate._make, after.values()), strict=True))

    def write_sealed(self, entry: JournalEntry, sealed: Sealed, *, already_stored: bool) -> list[Stored]:
        """One of a long run of operations, which are flushed a batch at a time. Gives its events."""
        events = [(self._read(topic, state), state) for _, _, topic, state in sealed.events]
        self.write(entry, sealed.state, events, already_stored=already_stored)
        if self.journal.revision % _BATCH == 0:
            self.flush()
        return events

    @cached_property
    def _read(self) -> Callable[[str, bytes], Event]:
        """About two events in five are the same as a recent one."""
        return lru_cache(maxsize=4096)(read_event)

    def flush(self) -> None:
        self._changes.version, self._changes.hash = self.journal.revision, self.journal.hash
        self._record.save(self._changes, numbered=False)
        if len(self.held) > _MOST_HELD:
            if self._afresh:
                self._packed |= {stream: (held.version, held.state.stored_json()) for stream, held in self.held.items()}
            self.held = {JOURNAL: self.held[JOURNAL]}

    def _unpacked(self, stream: str) -> Aggregate:
        """A long run puts aggregates by as JSON, which takes a fraction of the memory."""
        start = before_any_event(stream)
        if stream not in self._packed:
            return start
        version, state = self._packed.pop(stream)
        return Aggregate(version, start.state.model_validate_json(state))
