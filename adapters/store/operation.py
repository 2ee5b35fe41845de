"""One operation on a locked campaign: what it can read, and how its entry is sealed and stored."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal

from pydantic_core import to_json
from sqlalchemy import bindparam, delete, insert, select

from adapters.store import heads, tokens
from adapters.store.tables import texts
from adapters.store.writer import Stored, Writer
from domain import limits
from domain.aggregates.cast import CAST
from domain.aggregates.settings import SETTINGS
from domain.aggregates.streams import Restored
from domain.dice.faces import Seed, commitment
from domain.history import seal
from domain.history.journal import Journal, JournalEntry, RequestKey, StoryEntry, UndoableEntry, Writing
from domain.history.take import Origin, Played
from domain.refusal import Refusal
from projections.queries.dates import stamp
from projections.reading import Reading
from projections.tables import requests

_REQUEST = select(requests.c.fingerprint, requests.c.revision).where(
    requests.c.campaign == bindparam("campaign"), requests.c.id == bindparam("id")
)


def now() -> str:
    return stamp(datetime.now(UTC))


@dataclass
class WriteOperation:
    """The work inside one transaction, which `commit` stores as an entry of the journal.

    `reading` sees the campaign as the operation found it, and `journal` is as the operation has left it.
    """

    reading: Reading
    writer: Writer
    secret: str
    author: str
    request_id: str | None
    at: str = field(default_factory=now)
    _request: RequestKey | None = None
    _writings: list[Writing] = field(default_factory=list)

    @property
    def journal(self) -> Journal:
        return self.writer.journal

    @property
    def seed(self) -> Seed:
        return Seed(self.secret, self.journal.phrase, self.journal.dice_salt)

    @property
    def origin(self) -> Origin:
        origin = Origin(at=self.at, author=self.author, session=self.journal.session)
        if self.writer.state(SETTINGS).values.get("player-dice") != "ask":
            return origin
        held = tokens.invited_or_seated(self.reading.connection, self.reading.campaign)
        return origin.but(players=tuple(sorted(held & self.writer.state(CAST).names.keys())))

    def as_of(self, revision: int) -> Reading:
        last = self.reading.journal.revision
        if not 1 <= revision <= last:
            message = "There is no revision {revision}; they run from 1 to {last}, as `history` shows."
            raise Refusal("unknown-revision", message, revision=revision, last=last)
        return self.reading.as_of(revision)

    def repeats(self, *asked: Any) -> int | None:
        """The revision that this request has already made, if it has. `asked` is all that it asks for."""
        if self.request_id is None:
            return None
        self._request = request = self.request(*asked)
        found = self.reading.connection.execute(_REQUEST, {"campaign": self.reading.campaign, "id": request.id}).first()
        if found and found.fingerprint != request.fingerprint:
            raise self.reused()
        return found.revision if found else None

    def request(self, *asked: Any) -> RequestKey:
        key = limits.checked_name("a request id", self.request_id or "")
        return RequestKey(id=key, fingerprint=seal.digest(to_json([self.author, *asked])))

    def reused(self) -> Refusal:
        message = 'The request id "{id}" was used for something else; choose a new one.'
        return Refusal("request-reused", message, id=self.request_id or "")

    def write_down(self, kind: Literal["note", "description"], number: int, text: str, **terms: Any) -> None:
        """Keeps a text beside the record. The entry will hold only its salted digest."""
        salt = secrets.token_hex(16)
        digest = seal.text_digest(salt, checked_writing(kind, text))
        row = {"campaign": self.reading.campaign, "digest": digest, "salt": salt, "body": text}
        self.reading.connection.execute(insert(texts), row)
        self._writings = [each for each in self._writings if (each.kind, each.number) != (kind, number)]
        self._writings.append(Writing(kind=kind, number=number, digest=digest, **terms))

    def erase_texts(self, digests: Sequence[str]) -> None:
        theirs = (texts.c.campaign == self.reading.campaign, texts.c.digest.in_(digests))
        self.reading.connection.execute(delete(texts).where(*theirs))

    def change_secret(self, secret: str) -> None:
        """The next entry publishes its hash."""
        self.secret = secret
        heads.keep_secret(self.reading.connection, self.reading.campaign, secret)

    def commit(self, entry: JournalEntry, restored: Sequence[Restored] = (), played: Sequence[Played] = ()) -> int:
        """Gives each event its version, chains the entry to the last, and stores it all. Gives the revision."""
        journal, versions = self.journal, dict[str, int]()
        stored: list[Stored] = []
        hashed: list[tuple[str, int, str, bytes]] = []

        def number(events: Sequence[Any]) -> tuple[tuple[str, int], ...]:
            for event in events:
                stream, state = event.stream, event.stored_json()
                versions[stream] = (versions.get(stream) or self.writer.aggregate(stream).version) + 1
                stored.append((event, state))
                hashed.append((stream, versions[stream], event.topic, state))
            return tuple(each[:2] for each in hashed[len(hashed) - len(events) :])

        if isinstance(entry, StoryEntry):
            entry = entry.but(restored=number(restored))
        if isinstance(entry, UndoableEntry):
            entry = entry.but(
                parent=journal.cursor,
                takes=tuple(each.take.but(wrote=number(each.events)) for each in played),
            )
        # A new secret, or that of a copy made without the old one, is published no later than its first die.
        promised = commitment(self.secret)
        entry = entry.but(
            at=self.at,
            author=self.author,
            salt=secrets.token_hex(12),
            events=seal.events_digest(hashed),
            request=self._request,
            seed=None if promised == journal.seed else promised,
            writings=tuple(self._writings),
        )
        content = entry.stored()
        entry = entry.but(hash=seal.entry_hash(journal.hash, entry.topic, content))
        self.writer.write(entry, to_json({"hash": entry.hash, **content}), stored)
        self.writer.flush()
        self._request, self._writings = None, []
        return self.journal.revision


def checked_writing(kind: str, text: str) -> str:
    """The text of a note or a description, if it can be kept."""
    if not limits.checked_text(f"a {kind}", text, limits.TEXT_LENGTH).strip():
        raise Refusal("empty-text", "A {kind} cannot be empty; `redact` erases one.", kind=kind)
    return text
