"""Writing sealed operations into a campaign: a copy of another's record, or its own again to remake its projections."""

from collections.abc import Iterable
from contextlib import nullcontext

from sqlalchemy import Connection, delete, func, insert, select

from adapters.store import heads, sqlite, tampering
from adapters.store.aggregates import rows_of
from adapters.store.campaign import Campaign
from adapters.store.sealed import Progress, SealChecker, Sealed, check_head, operations, quietly
from adapters.store.tables import REBUILDABLE, campaigns, texts
from adapters.store.writer import Stored, Writer
from domain.history.audit import Audit, Unsound
from domain.history.journal import JournalEntry, UndoableEntry


class Transcriber:
    """Writes sealed operations into a campaign from its start, refusing the first that is not sound.

    With `already_stored` the events are kept already, here or elsewhere, and only snapshots and projections are made.
    """

    def __init__(
        self,
        campaign: Campaign,
        audit: Audit | None = None,
        *,
        already_stored: bool = False,
        whole_chain: bool = True,
        searchable: bool = True,
    ) -> None:
        self.checker = SealChecker(audit, whole_chain)
        self._campaign = campaign
        self._connection = campaign.database.connection
        self._already_stored = already_stored
        heads.read(self._connection, campaign.id, lock=True)
        self.writer = Writer(campaign.record, self._connection, campaign.id, {}, afresh=True, searchable=searchable)

    def take(self, sealed: Sealed) -> tuple[JournalEntry, list[Stored]]:
        """Gives the operation's entry and events."""
        entry = self.checker.follow(sealed)
        if self.checker.audit:
            self._check_ledger(entry)
        if not self._already_stored:
            for digest, (salt, body) in sealed.texts.items():
                row = {"campaign": self._campaign.id, "digest": digest, "salt": salt, "body": body}
                self._connection.execute(insert(texts), row)
        return entry, self.writer.write_sealed(entry, sealed, already_stored=self._already_stored)

    def take_all(self, record: Iterable[Sealed]) -> None:
        for sealed in record:
            self.take(sealed)
        self.writer.flush()

    def _check_ledger(self, entry: JournalEntry) -> None:
        """An address has one derived face for ever: it is drawn once, and is the same wherever it comes again."""
        takes = entry.takes if isinstance(entry, UndoableEntry) else ()
        old = [take.action for take in takes if take.action <= self.writer.journal.actions]
        if old:
            self.writer.flush()
        ledgers = self._campaign.reading_of(self._connection, self.writer.journal).ledgers(old) if old else {}
        for take in takes:
            drawn, ledger = set(take.drawn), ledgers.get(take.action)
            for place, face in enumerate(take.dice):
                due = None if place in drawn else face.face
                if face.source == "rolled" and (ledger.get(face.address) if ledger else None) != due:
                    message = "At revision {revision}, die {die} of #{action} is not the one first derived."
                    raise Unsound(message, revision=self.checker.revision, die=face.die, action=take.action)


def _empty(campaign: Campaign, connection: Connection) -> None:
    """Deletes all that can be made again. SQLite empties a whole table at once, so it does when there is no other's."""
    alone = campaign.database.path and connection.scalar(select(func.count()).select_from(campaigns)) == 1
    with sqlite.not_overwriting(connection) if campaign.database.path else nullcontext():
        for table in REBUILDABLE:
            connection.execute(delete(table) if alone else delete(table).where(rows_of(campaign.id, table)))


def rebuild(campaign: Campaign, progress: Progress = quietly) -> int:
    """Makes the projections and snapshots again from the events alone, and gives the revision.

    It leaves the chain of hashes and the dice for `verify` to check.
    """
    with campaign.database.writing() as connection, tampering.unwatched(connection):
        head = campaign.head(connection, lock=True).hash
        _empty(campaign, connection)
        transcriber = Transcriber(campaign, already_stored=True, whole_chain=False)
        transcriber.take_all(operations(campaign.record, campaign.id, progress))
        check_head(transcriber.checker.hash, head)
    campaign.record.remembered.pop(campaign.id, None)
    return transcriber.checker.revision
