"""Notes and descriptions. They are recorded beside the story, so no undo or rewind loses them."""

from typing import Annotated

from adapters.application.context import Context
from adapters.application.options import Ref
from adapters.application.principal import Permission
from adapters.application.request import Request, Topic
from adapters.store.operation import WriteOperation
from domain import limits
from domain.aggregates.character.harm import DamageDealt
from domain.engine.options import Option
from domain.history.journal import Written
from domain.refusal import Forbidden
from projections.queries import finding
from projections.reading import Reading
from projections.views import Receipt

Text = Annotated[str, Option("Your words.", positional=True, joined=True, length=limits.TEXT_LENGTH)]


class Describe(Request):
    """Put an action, or its wound, in your own words.

    A player may describe a wound that their character dealt or took, once its size is known.
    """

    verb = "describe"
    needs = Permission.PLAY
    topic = Topic.NOTES

    ref: Ref
    text: Text

    def handle(self, context: Context) -> Receipt:
        with context.campaign.writing() as operation:
            reading = operation.reading
            take = reading.latest_take(reading.action(self.ref)).take
            action = take.action
            revision = _repeated(operation, self.text, "describe", action)
            if not revision:
                blows = _wounding_blows(reading, take.opener)
                own = any(who in reading.viewer.plays for blow in blows for who in (blow.character, blow.by))
                if not (own or reading.viewer.sees_all):
                    message = "A player describes only a wound that their character dealt or took, once it is dealt."
                    raise Forbidden(message)
                severity = next((blow.wound.severity for blow in blows if blow.wound), None)
                operation.write_down(
                    "description", take.opener, self.text, severity=severity, by_player=not reading.viewer.sees_all
                )
                revision = operation.commit(Written())
            return Receipt.of(f"#{action}: {self.text}", revision, action=action)


class Note(Request):
    """Write a note in the log."""

    verb = "note"
    topic = Topic.NOTES

    text: Text
    secret: Annotated[bool, Option("Hide it from players.")] = False

    def handle(self, context: Context) -> Receipt:
        with context.campaign.writing() as operation:
            revision = _repeated(operation, self.text, "note", self.secret)
            number = operation.as_of(revision).journal.notes if revision else operation.journal.notes + 1
            if not revision:
                operation.write_down("note", number, self.text, secret=self.secret)
                revision = operation.commit(Written())
            return Receipt.of(f"Noted as n{number}.", revision, note=f"n{number}")


def _wounding_blows(reading: Reading, opener: int) -> list[DamageDealt]:
    """The blows in sight that left a wound, in an action or in the response to it."""
    if not (first := reading.standing(opener)):
        return []
    halves = reading.sight.seen(finding.exchange_from(reading, first))
    events = (event for row in halves for event in row.played.events)
    return [event for event in events if isinstance(event, DamageDealt) and event.wound]


def _repeated(operation: WriteOperation, text: str, *asked: object) -> int | None:
    """Like `operation.repeats`. A fingerprint could give away erased text, so the stored text is compared instead."""
    revision = operation.repeats(*asked)
    if revision:
        digest = operation.reading.entry(revision).writings[0].digest
        if operation.reading.texts([digest]).get(digest, text) != text:
            raise operation.reused()
    return revision
