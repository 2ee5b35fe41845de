"""A campaign's record as a stream of sealed operations: reading it out, and checking it against its hashes."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from pydantic_core import from_json
from sqlalchemy import select

from adapters.store.mapper import read_event
from adapters.store.record import Record
from adapters.store.recorder import EventRow
from adapters.store.tables import campaigns, texts
from domain.history import seal
from domain.history.audit import Audit, Unsound
from domain.history.journal import (
    JOURNAL,
    CampaignStarted,
    Journal,
    JournalEntry,
    Redacted,
    SessionEnded,
    UndoableEntry,
)

Progress = Callable[[int, int], None]
"""Is told how much is done, and of how much (0 if that is not known)."""


def quietly(done: int, total: int) -> None:
    """A `Progress` that shows nothing."""


class Sealed(NamedTuple):
    """One operation as stored: its entry, its events, and (salt, text) by digest."""

    topic: str
    state: bytes
    events: list[EventRow]
    texts: dict[str, tuple[str, str]]


def operations(record: Record, campaign: int, progress: Progress = quietly) -> Iterator[Sealed]:
    """The record from its start, within the caller's transaction. Nothing is interpreted, so damage shows."""
    with record.database.reading() as connection:
        total = connection.scalar(select(campaigns.c.revision).where(campaigns.c.id == campaign)) or 0
        events: list[EventRow] = []
        revision = 0
        for row in record.in_order(campaign):
            if row[0] != JOURNAL:
                events.append(row)
                continue
            _, version, topic, state = row
            revision += 1
            if version != revision:
                raise Unsound("Revision {revision} is missing from the journal.", revision=revision)
            kept = {}
            if b'"writings":' in state:
                digests = [writing.get("digest") for writing in _content(state, revision).get("writings", ())]
                query = select(texts.c.digest, texts.c.salt, texts.c.body).order_by(texts.c.digest)
                query = query.where(texts.c.campaign == campaign, texts.c.digest.in_(digests))
                kept = {digest: (salt, body) for digest, salt, body in connection.execute(query)}
            yield Sealed(topic, state, events, kept)
            events = []
            progress(revision, total)
    if events or revision != total:
        raise Unsound("The journal ends at revision {last}, and the campaign goes on beyond it.", last=revision)


def _content(state: bytes, revision: int) -> dict[str, Any]:
    try:
        content = from_json(state)
    except ValueError:
        content = None
    if not isinstance(content, dict):
        raise Unsound("The entry of revision {revision} cannot be read.", revision=revision)
    return content


class SealChecker:
    """Follows sealed operations from a campaign's start, and refuses the first that its hashes do not vouch for.

    Without `whole_chain` it checks each entry's events and texts, but neither the chain of entries nor their dice.
    """

    def __init__(self, audit: Audit | None = None, whole_chain: bool = True) -> None:
        self.audit = (audit or Audit()) if whole_chain else None
        self.revision = 0
        self.hash = ""
        self.missing_texts: set[str] = set()
        self._versions: dict[str, int] = {}
        self._salted_by = Journal()

    def follow(self, sealed: Sealed) -> JournalEntry:
        revision = self.revision + 1
        entry = read_event(sealed.topic, sealed.state)
        if not isinstance(entry, JournalEntry) or (type(entry) is CampaignStarted) != (revision == 1):
            raise Unsound("Revision {revision} cannot be a {type}.", revision=revision, type=sealed.topic)
        if self.audit:
            self._check_chain(self.audit, entry, sealed, revision)
        self.revision, self.hash = revision, entry.hash
        self._check_events(entry, sealed, revision)
        if entry.writings or sealed.texts:
            self._check_texts(entry, sealed, revision)
        if isinstance(entry, Redacted):
            self.missing_texts -= set(entry.digests)
        return entry

    def _check_chain(self, audit: Audit, entry: JournalEntry, sealed: Sealed, revision: int) -> None:
        content = _content(sealed.state, revision)
        try:
            audit.follow(seal.public_part(sealed.topic, content), seal.private_digest(content), entry.hash)
            if any(take.get("veiled") for take in content.get("takes", ())):
                audit.expect(seal.derived_dice(content, veiled=True))
                audit.expect(seal.derived_dice(content, veiled=True, salted=True), self._salted_by.dice_salt)
        except IndexError:
            raise Unsound("Revision {revision} names a die that it does not have.", revision=revision) from None
        if type(entry) in (CampaignStarted, SessionEnded):
            self._salted_by = entry.advance(self._salted_by)

    def finish(self, head: str | None = None) -> None:
        """`head` is the hash at which a stored campaign's record should end."""
        if head is not None:
            check_head(self.hash, head)
        if self.missing_texts:
            raise Unsound("A note or description is missing, and no `redact` on the record accounts for it.")

    def _check_events(self, entry: JournalEntry, sealed: Sealed, revision: int) -> None:
        for stream, version, _, _ in sealed.events:
            due = self._versions[stream] = self._versions.get(stream, 0) + 1
            if version != due:
                message = "At revision {revision}, event {version} of the stream {stream} is missing."
                raise Unsound(message, revision=revision, version=due, stream=stream)
        if seal.events_digest(sealed.events) != entry.events or [each[:2] for each in sealed.events] != entry.written():
            actions = (
                ", ".join(f"#{take.action}" for take in entry.takes[:5]) if isinstance(entry, UndoableEntry) else ""
            )
            message = "The events of revision {revision}{actions} do not match its hash: one was altered or removed."
            raise Unsound(message, revision=revision, actions=actions and f" ({actions})")

    def _check_texts(self, entry: JournalEntry, sealed: Sealed, revision: int) -> None:
        digests = {writing.digest for writing in entry.writings}
        for digest, (salt, body) in sealed.texts.items():
            if digest not in digests or seal.text_digest(salt, body) != digest:
                message = "The text written at revision {revision} does not match its hash: it was altered."
                raise Unsound(message, revision=revision)
        self.missing_texts |= digests - sealed.texts.keys()


def check_head(reached: str, head: str) -> None:
    if reached != head:
        raise Unsound("The journal does not end at the campaign's head hash: its last entries were replaced.")
