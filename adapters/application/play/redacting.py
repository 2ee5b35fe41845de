"""Erasing a note or a description for good."""

import re
from typing import Annotated

from adapters.application.context import Context
from adapters.application.options import Reason
from adapters.application.request import Request, Topic
from adapters.store import scrubbing
from adapters.store.campaign import Campaign
from adapters.store.operation import WriteOperation
from domain import names
from domain.engine.options import Option
from domain.history.journal import Redacted
from domain.refusal import Refusal
from projections.queries import finding
from projections.reading import Reading
from projections.views import Receipt


class Redact(Request):
    """Erase a note or a description for good.

    This cannot be undone. The record keeps that something was erased, and by whom.
    """

    verb = "redact"
    topic = Topic.NOTES

    ref: Annotated[str, Option("A note (n1), or the action whose descriptions to erase.", "REF", positional=True)]
    reason: Reason = None
    yes: Annotated[bool, Option("Changes nothing: `redact` does not ask.", flags=("--yes", "-y"))] = False

    def handle(self, context: Context) -> Receipt:
        """The host also erases it from forks. If the store's files could not be cleared, asking again retries."""
        campaign, database, others = context.campaign, context.store.database, list[str]()
        with campaign.writing() as operation:
            what, digests = _texts_meant(operation.reading, self.ref)
            revision = operation.repeats("redact", what)
            texts = {} if revision else operation.reading.texts(digests)
            if kept := [digest for digest in digests if digest in texts]:
                revision = erase(operation, what, kept, self.reason)
                others = _erase_copies(campaign, what, kept, self.reason) if context.principal.campaign is None else []
            if kept or (digests and scrubbing.is_due(database)):
                scrubbing.scrub_after_commit(database)
            elif not revision:
                raise Refusal("nothing-to-redact", "There is no text of {what} to erase.", what=what)
        scrubbed = not scrubbing.is_due(database)
        where = f", here and in {names.listed(others, 'and')}" if others else ""
        done = f"Erased {what}{where}." if scrubbed else f"Removed {what} from the record{where}."
        to_do = "" if scrubbed else f" To finish, run `redact {self.ref}` again."
        message = f"{done} {scrubbing.what_remains(database)}{to_do}"
        return Receipt.of(message, revision or operation.journal.revision, scrubbed=scrubbed, also_in=others)


def _erase_copies(campaign: Campaign, what: str, digests: list[str], reason: str | None) -> list[str]:
    """Erases the texts from every other campaign that has them, and returns those campaigns' names."""
    others = campaign.holders_of_texts(digests)
    for other in others:
        with other.but(author=campaign.author).writing() as operation:
            erase(operation, what, digests, reason)
    return [other.name for other in others]


def erase(operation: WriteOperation, what: str, digests: list[str], reason: str | None) -> int:
    operation.erase_texts(digests)
    return operation.commit(Redacted(digests=tuple(digests), what=what, reason=reason))


def _texts_meant(reading: Reading, ref: str) -> tuple[str, list[str]]:
    if numbered := re.fullmatch(r"n([0-9]{1,9})", ref.strip().lower()):
        what, kind, number = numbered[0], "note", int(numbered[1])
    else:
        number = reading.latest_take(reading.action(ref)).take.opener
        what, kind = f"the description of #{number}", "description"
    return what, finding.digests_of(reading, kind, number)
