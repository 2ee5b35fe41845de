"""A campaign in a store, as one person uses it: the transactions that every command and query runs in."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from sqlalchemy import Connection, bindparam, exc, insert, select

from adapters.games.registry import game_called
from adapters.store import heads, prepared
from adapters.store.database import Database
from adapters.store.operation import WriteOperation
from adapters.store.record import Record
from adapters.store.tables import MISSING, SOUND, campaigns, texts
from adapters.store.writer import Writer
from domain import limits, names
from domain.engine.game import Game
from domain.history.journal import Journal
from domain.notices import OptionNamer
from domain.refusal import Refusal, StoreFailure
from projections.reading import Reading, pages
from projections.viewer import GM, Viewer

_FOUND_BY = {
    key: select(campaigns.c.id, campaigns.c.name, campaigns.c.game).where(campaigns.c[key] == bindparam("value"))
    for key in ("id", "name_key")
}
_TEXTS = select(texts.c.digest, texts.c.body).where(
    texts.c.campaign == bindparam("campaign"), texts.c.digest.in_(bindparam("digests"))
)


def name_taken(name: str) -> Refusal:
    message = "There is already a campaign called {name}; choose another name, or `use` that one."
    return Refusal("name-taken", message, name=name)


@dataclass(frozen=True)
class Campaign:
    """A handle that begins transactions. `request_id`, if any, is the key of the next operation."""

    record: Record
    id: int
    name: str
    game: Game
    author: str = "GM"
    viewer: Viewer = GM
    request_id: str | None = None
    option_name: OptionNamer = str

    @classmethod
    def find(cls, record: Record, column: str, value: int | str) -> "Campaign | None":
        with record.database.reading() as connection:
            for number, name, game in prepared.read(connection, _FOUND_BY[column], {"value": value}):
                return cls(record, number, name, game_called(game))
        return None

    @classmethod
    def reserve(cls, record: Record, name: str, game: Game, secret: str) -> "Campaign":
        """Makes a campaign's row, for the caller's transaction to write its first entry under."""
        name = limits.checked_name("a campaign's name", name)
        row = {"name": name, "name_key": names.key(name), "game": game.name, "revision": 0, "hash": ""}
        try:
            made: Any = record.database.connection.execute(insert(campaigns).values(**row, secret=secret))
        except exc.IntegrityError:
            raise name_taken(name) from None
        return cls(record, made.inserted_primary_key[0], name, game)

    @property
    def database(self) -> Database:
        return self.record.database

    def but(self, **changes: Any) -> "Campaign":
        return replace(self, **changes)

    @contextmanager
    def reading(self, as_of: int | None = None) -> Iterator[Reading]:
        """For showing, never for deciding: it goes on with projections that another program has altered."""
        with self._operation(writing=False, deciding=False) as operation:
            yield operation.reading if as_of is None else operation.as_of(as_of)

    def planning(self) -> AbstractContextManager[WriteOperation]:
        """An operation that only reads, and so holds up nobody."""
        return self._operation(writing=False, deciding=True)

    def writing(self) -> AbstractContextManager[WriteOperation]:
        """Lock the campaign, read, decide, write, commit."""
        return self._operation(writing=True, deciding=True)

    def head(self, connection: Connection, *, lock: bool = False) -> heads.Head:
        if row := heads.read(connection, self.id, lock=lock):
            return row
        raise Refusal("unknown-campaign", "The campaign {name} is no longer in the store.", name=self.name)

    @contextmanager
    def _operation(self, *, writing: bool, deciding: bool) -> Iterator[WriteOperation]:
        with self.database.writing() if writing else self.database.reading() as connection:
            head = self.head(connection, lock=writing)
            sound = head.projections == SOUND
            if head.projections == MISSING or (deciding and not sound):
                raise self.untrusted(head.projections)
            try:
                operation = self._begin(connection, head)
                yield operation
            except Exception as error:
                if sound:
                    raise
                raise self.untrusted(head.projections) from error
            if sound:
                self.record.remembered[self.id] = (operation.journal.hash, operation.writer.held)

    def _begin(self, connection: Connection, head: heads.Head) -> WriteOperation:
        known_at, known = self.record.remembered.get(self.id, ("", {}))
        writer = Writer(self.record, connection, self.id, dict(known) if known_at == head.hash else {})
        if writer.journal.hash != head.hash:
            message = "The journal of {name} does not end where it should; `verify` says more."
            raise StoreFailure("store-damaged", message, name=self.name)
        reading = self.reading_of(connection, writer.journal)
        return WriteOperation(reading, writer, head.secret, self.author, self.request_id)

    def untrusted(self, projections: str) -> StoreFailure:
        message = (
            "The record of {name} could not be read when the store was updated; `rebuild` tries again, and says why."
            if projections == MISSING
            else "Another program has changed the tables made from the record of {name}; `rebuild` makes them again."
        )
        return StoreFailure("store-damaged", message, name=self.name)

    def reading_of(self, connection: Connection, journal: Journal) -> Reading:
        record = self.record
        return Reading(
            connection,
            self.id,
            self.name,
            self.game,
            journal,
            load=lambda stream, version: record.load(self.id, stream, version).state,
            entry=partial(record.entry, self.id),
            events=partial(record.read, self.id),
            texts=partial(self._texts, connection),
            viewer=self.viewer,
            option_name=self.option_name,
        )

    def holders_of_texts(self, digests: Sequence[str]) -> list["Campaign"]:
        """The campaigns that have any of these texts, as forks of one another do."""
        holders = select(texts.c.campaign).where(texts.c.digest.in_(digests)).distinct().order_by(texts.c.campaign)
        numbers = self.database.connection.scalars(holders).all()
        return [found for number in numbers if (found := self.find(self.record, "id", number))]

    def _texts(self, connection: Connection, digests: Sequence[str]) -> dict[str, str]:
        found = (connection.execute(_TEXTS, {"campaign": self.id, "digests": page}) for page in pages(digests))
        return {digest: body for rows in found for digest, body in rows}
