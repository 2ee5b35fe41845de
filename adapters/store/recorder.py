"""eventsourcing's recorders, on SQLAlchemy Core. They work inside the caller's transaction, if it has one."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any
from uuid import UUID

from eventsourcing.persistence import (
    AggregateRecorder,
    ApplicationRecorder,
    IntegrityError,
    Notification,
    StoredEvent,
    Subscription,
)
from sqlalchemy import ClauseElement, Insert, Integer, Table, Text, bindparam, exc, func, insert, select

from adapters.store import prepared, tables
from adapters.store.database import Database

EventRow = tuple[str, int, str, bytes]
"""An event's stream, version, topic and state."""

_LAST = 2**31 - 1
_BEFORE_ANY_ID = -(2**63)
_PAGE = 2000
_EVENTS = tables.events.c
_HIGHEST_ID = select(func.max(_EVENTS.id))
_IN_ORDER = select(_EVENTS.stream, _EVENTS.version, _EVENTS.topic, _EVENTS.state, _EVENTS.id).order_by(_EVENTS.id)
_PAGE_UNDER = _IN_ORDER.where(
    _EVENTS.id > bindparam("after"),
    func.substr(_EVENTS.stream, 1, bindparam("length", type_=Integer)) == bindparam("prefix", type_=Text),
).limit(_PAGE)


def as_bytes(state: str | bytes) -> bytes:
    return state.encode() if isinstance(state, str) else state


@cache
def _plain_insert(table: Table) -> Insert:
    """It returns no id."""
    return insert(table).inline()


@cache
def _span(table: Table, descending: bool) -> ClauseElement:
    """One stream's events between two versions."""
    query = select(table.c.version, table.c.topic, table.c.state).where(
        table.c.stream == bindparam("stream"),
        table.c.version > bindparam("gt"),
        table.c.version <= bindparam("lte"),
    )
    return query.order_by(table.c.version.desc() if descending else table.c.version).limit(bindparam("limit"))


class StreamRecorder(AggregateRecorder):
    def __init__(self, database: Database, table: Table) -> None:
        self.database = database
        self._table = table

    def insert_events(self, stored_events: Sequence[StoredEvent], **kwargs: Any) -> Sequence[int] | None:
        self._write(stored_events, numbered=False)
        return None

    def _write(self, stored_events: Sequence[StoredEvent], numbered: bool) -> list[int]:
        rows = [
            {
                "stream": str(each.originator_id),
                "version": each.originator_version,
                "topic": each.topic,
                "state": each.state.decode(),
            }
            for each in stored_events
        ]
        if not rows:
            return []
        with self.database.writing() as connection:
            try:
                if numbered:
                    return sorted(connection.scalars(insert(self._table).returning(_EVENTS.id), rows))
                prepared.write(connection, _plain_insert(self._table), rows)
            except (exc.IntegrityError, connection.dialect.loaded_dbapi.IntegrityError) as error:
                raise IntegrityError(str(getattr(error, "orig", error))) from error
        return []

    def select_events(
        self,
        originator_id: UUID | str,
        *,
        gt: int | None = None,
        lte: int | None = None,
        desc: bool = False,
        limit: int | None = None,
    ) -> Sequence[StoredEvent]:
        bounds = {"gt": -1 if gt is None else gt, "lte": _LAST if lte is None else lte, "limit": limit or _LAST}
        rows = self._fetch(_span(self._table, desc), {"stream": str(originator_id), **bounds})
        return [StoredEvent(originator_id, version, topic, as_bytes(state)) for version, topic, state in rows]

    def _fetch(self, query: ClauseElement, values: prepared.Values) -> Sequence[Any]:
        with self.database.reading() as connection:
            return prepared.read(connection, query, values)


class EventRecorder(StreamRecorder, ApplicationRecorder):
    """Records events, with ids in the order written.

    Ids have gaps while PostgreSQL writers race, so a campaign is followed by its revision, never by them.
    """

    def __init__(self, database: Database) -> None:
        super().__init__(database, tables.events)

    def insert_events(self, stored_events: Sequence[StoredEvent], **kwargs: Any) -> Sequence[int] | None:
        """With `numbered=False` it spares the cost of returning ids."""
        return self._write(stored_events, kwargs.get("numbered", True))

    def select_notifications(
        self,
        start: int | None,
        limit: int,
        stop: int | None = None,
        topics: Sequence[str] = (),
        *,
        inclusive_of_start: bool = True,
    ) -> Sequence[Notification]:
        query = _IN_ORDER.limit(limit)
        if start is not None:
            query = query.where(_EVENTS.id >= start if inclusive_of_start else _EVENTS.id > start)
        if stop is not None:
            query = query.where(_EVENTS.id <= stop)
        if topics:
            query = query.where(_EVENTS.topic.in_(topics))
        with self.database.reading() as connection:
            rows = connection.execute(query).all()
        return [
            Notification(stream, version, topic, as_bytes(state), id_) for stream, version, topic, state, id_ in rows
        ]

    def under(self, prefix: str) -> Iterator[EventRow]:
        """The events of the streams whose names begin so, in the order written and with those names less the prefix."""
        after, cut = _BEFORE_ANY_ID, len(prefix)
        while page := self._fetch(_PAGE_UNDER, {"after": after, "length": cut, "prefix": prefix}):
            yield from [(stream[cut:], version, topic, as_bytes(state)) for stream, version, topic, state, _ in page]
            after = page[-1][-1]

    def latest_versions(self, stream: str, topic: str, most: int) -> list[int]:
        query = select(_EVENTS.version).where(_EVENTS.stream == stream, _EVENTS.topic == topic)
        with self.database.reading() as connection:
            return list(connection.scalars(query.order_by(_EVENTS.version.desc()).limit(most)))

    def max_notification_id(self) -> int | None:
        with self.database.reading() as connection:
            highest: int | None = connection.scalar(_HIGHEST_ID)
        return highest

    def subscribe(self, gt: int | None = None, topics: Sequence[str] = ()) -> Subscription[ApplicationRecorder]:
        raise NotImplementedError("Projections are written with their events, so nothing subscribes.")
