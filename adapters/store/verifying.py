"""Checking a stored campaign: its projections are made afresh in a scratch store, and the two compared."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, zip_longest
from typing import Any

from sqlalchemy import Connection, Table, func, select

from adapters.store import tampering
from adapters.store.aggregates import rows_of, stream_id
from adapters.store.campaign import Campaign
from adapters.store.copying import Transcriber
from adapters.store.sealed import Progress, operations, quietly
from adapters.store.store import scratch_store
from adapters.store.tables import REBUILDABLE, SOUND, snapshots
from adapters.store.writer import Stored
from domain.aggregates.streams import Overlay, blank, changes_state
from domain.history.audit import Audit, Unsound
from domain.history.journal import JournalEntry, UndoableEntry
from projections.placed import validated
from projections.reading import stands
from projections.tables import states, story
from projections.views import View


class VerifyView(View):
    """`kept_at` is the revision of the hash that was asked about. Unchecked dice await their seed."""

    ok: bool = True
    revision: int
    hash: str
    dice_checked: int
    dice_unchecked: int
    kept_at: int | None

    @classmethod
    def of(cls, audit: Audit) -> "VerifyView":
        return cls(
            revision=audit.revision,
            hash=audit.hash,
            dice_checked=audit.checked,
            dice_unchecked=audit.unchecked,
            kept_at=audit.kept_at,
        )


def verify(campaign: Campaign, kept: str | None = None, progress: Progress = quietly) -> VerifyView:
    with campaign.database.reading() as connection, scratch_store() as scratch, scratch.database.writing():
        head = campaign.head(connection)
        copy = Campaign.reserve(scratch.record, campaign.name, campaign.game, "")
        transcriber = Transcriber(copy, audit := Audit(kept), already_stored=True, searchable=False)
        played = _StoryFold(connection, campaign.id)
        with tampering.unwatched(scratch.database.connection):
            for revision, sealed in enumerate(operations(campaign.record, campaign.id, progress), start=1):
                played.follow(revision, *transcriber.take(sealed))
            transcriber.writer.flush()
        transcriber.checker.finish(head.hash)
        audit.finish(head.secret)
        for table in REBUILDABLE:
            _compare(table, campaign, copy)
        if head.projections != SOUND:
            raise campaign.untrusted(head.projections)
        played.check()
    return VerifyView.of(audit)


def _compare(table: Table, campaign: Campaign, copy: Campaign) -> None:
    for found, due in zip_longest(_rows(campaign, table), _rows(copy, table)):
        if found != due:
            key = (found or due)[: len(table.primary_key) - (table is not snapshots)]
            message = "The table {table} differs from a fresh fold, at {key}; `rebuild` mends that."
            raise Unsound(message, table=table.name, key=", ".join(map(str, key)))


class _StoryFold:
    """However many rewinds restored them, the aggregates must be what the events of the standing takes fold to.

    Those takes come in the order of their revisions, so one pass over the record meets them all in turn.
    """

    def __init__(self, connection: Connection, campaign: int) -> None:
        self._connection = connection
        self._campaign = campaign
        self._folded = Overlay(blank)
        standing = select(story.c.revision, func.count()).where(stands(campaign, None)).group_by(story.c.revision)
        self._standing = dict(connection.execute(standing).all())

    def follow(self, revision: int, entry: JournalEntry, events: Sequence[Stored]) -> None:
        if isinstance(entry, UndoableEntry) and revision in self._standing:
            first = len(entry.restored)
            last = first + sum(len(take.wrote) for take in entry.takes[: self._standing[revision]])
            # A damaged `story` can put events where they make no sense. That table is then named before `check` runs.
            with suppress(AttributeError, LookupError, TypeError, ValueError):
                self._folded.evolve(event for event, _ in events[first:last] if changes_state(event.topic))

    def check(self) -> None:
        due = self._folded.written
        query = select(states.c.stream, states.c.state).where(states.c.campaign == self._campaign)
        held = ((stream, validated(type(blank(stream)), state)) for stream, state in self._connection.execute(query))
        wrong = [stream for stream, state in held if state != due.pop(stream, blank(stream))]
        for stream in wrong + [stream for stream, state in due.items() if state != blank(stream)]:
            message = "The stream {stream} is not as the story leaves it: a rewind restored it wrongly."
            raise Unsound(message, stream=stream)


def _rows(campaign: Campaign, table: Table) -> Iterator[Any]:
    """A campaign's rows, without its id, in an order that both databases agree on."""
    columns: list[Any] = [column for column in table.c if column.name != "campaign" and "worded" not in column.info]
    keys = [column for column in table.primary_key if column.name != "campaign"]
    if table is snapshots:
        columns[0] = func.substr(snapshots.c.stream, len(stream_id(campaign.id, "")) + 1)
    bytewise = "BINARY" if campaign.database.path else "C"
    order = [key.collate(bytewise) if key.type.python_type is str else key for key in keys]
    query = select(*columns).where(rows_of(campaign.id, table)).order_by(*order).execution_options(yield_per=1000)
    with campaign.database.reading() as connection, connection.execute(query) as rows:
        yield from map(tuple, chain.from_iterable(rows.partitions()))
