"""Notes and descriptions, which stand outside the story, and erasing them for good."""

import re
from dataclasses import replace

from adapters.store import scrubbing
from adapters.store.campaign import Campaign
from adapters.store.operation import WriteOperation
from domain import names
from domain.aggregates.character.harm import DamageDealt
from domain.history.journal import Redacted, Written
from domain.refusal import Forbidden, Refusal
from projections.queries import finding
from projections.reading import Reading
from projections.views import Receipt


def note(campaign: Campaign, text: str, secret: bool = False) -> Receipt:
    with campaign.writing() as operation:
        revision = _repeated(operation, text, "note", secret)
        number = (operation.as_of(revision).journal.notes) if revision else operation.journal.notes + 1
        if not revision:
            operation.write_down("note", number, text, secret=secret)
            revision = operation.commit(Written())
        return Receipt.of(f"Noted as n{number}.", revision, note=f"n{number}")


def describe(campaign: Campaign, ref: str, text: str) -> Receipt:
    with campaign.writing() as operation:
        reading = replace(operation.reading, viewer=campaign.viewer)
        take = reading.latest_take(reading.action(ref)).take
        action = take.action
        revision = _repeated(operation, text, "describe", action)
        if not revision:
            blows = _wounding_blows(reading, take.opener)
            own = any(who in reading.viewer.plays for blow in blows for who in (blow.character, blow.by))
            if not (own or reading.viewer.sees_all):
                raise Forbidden("A player describes only a wound that their character dealt or took, once it is dealt.")
            severity = next((blow.wound.severity for blow in blows if blow.wound), None)
            operation.write_down(
                "description", take.opener, text, severity=severity, by_player=not reading.viewer.sees_all
            )
            revision = operation.commit(Written())
        return Receipt.of(f"#{action}: {text}", revision, action=action)


def _wounding_blows(reading: Reading, opener: int) -> list[DamageDealt]:
    """Those that the reader may see, of an action or of either half of its exchange."""
    if not (first := reading.standing(opener)):
        return []
    halves = reading.sight.seen(finding.exchange_from(reading, first))
    events = (event for row in halves for event in row.played.events)
    return [event for event in events if isinstance(event, DamageDealt) and event.wound]


def _repeated(operation: WriteOperation, text: str, *asked: object) -> int | None:
    """The text is no part of a fingerprint, which could give it away, so it is compared where it is kept."""
    revision = operation.repeats(*asked)
    if revision:
        digest = operation.reading.entry(revision).writings[0].digest
        if operation.reading.texts([digest]).get(digest, text) != text:
            raise operation.reused()
    return revision


def redact(campaign: Campaign, ref: str, reason: str | None = None, in_forks: bool = True) -> Receipt:
    """Erases a note, or every description that an action has had, here and, with `in_forks`, wherever it is shared.

    If the store's files could not be cleared of the words, asking again tries again.
    """
    database, others = campaign.database, list[str]()
    with campaign.writing() as operation:
        what, digests = _written(operation, ref)
        revision = operation.repeats("redact", what)
        if kept := [] if revision else list(filter(operation.reading.texts(digests).__contains__, digests)):
            revision = erase(operation, what, kept, reason)
            others = _erase_copies(campaign, what, kept, reason) if in_forks else []
        if kept or (digests and scrubbing.is_due(database)):
            scrubbing.scrub_after_commit(database)
        elif not revision:
            raise Refusal("nothing-to-redact", "There is no text of {what} to erase.", what=what)
    scrubbed = not scrubbing.is_due(database)
    where = f", here and in {names.listed(others, 'and')}" if others else ""
    done = f"Erased {what}{where}." if scrubbed else f"Removed {what} from the record{where}."
    to_do = "" if scrubbed else f" To finish, run `redact {ref}` again."
    message = f"{done} {scrubbing.what_remains(database)}{to_do}"
    return Receipt.of(message, revision or operation.journal.revision, scrubbed=scrubbed, also_in=others)


def _erase_copies(campaign: Campaign, what: str, digests: list[str], reason: str | None) -> list[str]:
    """Gives the names of the other campaigns that had the text."""
    others = campaign.holders_of_texts(digests)
    for other in others:
        with other.but(author=campaign.author).writing() as operation:
            erase(operation, what, digests, reason)
    return [other.name for other in others]


def erase(operation: WriteOperation, what: str, digests: list[str], reason: str | None) -> int:
    operation.erase_texts(digests)
    return operation.commit(Redacted(digests=tuple(digests), what=what, reason=reason))


def _written(operation: WriteOperation, ref: str) -> tuple[str, list[str]]:
    reading = operation.reading
    if numbered := re.fullmatch(r"n([0-9]{1,9})", ref.strip().lower()):
        what, kind, number = numbered[0], "note", int(numbered[1])
    else:
        number = reading.latest_take(reading.action(ref)).take.opener
        what, kind = f"the description of #{number}", "description"
    return what, finding.digests_of(reading, kind, number)
