"""What is recorded beside the story: no undo or rewind loses it."""

from typing import Annotated, Literal

from adapters.application.context import Context
from adapters.application.options import Reason, Ref
from adapters.application.play import sessions, writings
from adapters.application.principal import Permission
from adapters.application.request import Request, Topic
from domain import limits
from domain.engine.options import Option
from domain.refusal import NotUnderstood
from projections.views import (
    Receipt,
)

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
        return writings.describe(context.campaign, self.ref, self.text)


class Note(Request):
    """Write a note in the log."""

    verb = "note"
    topic = Topic.NOTES

    text: Text
    secret: Annotated[bool, Option("Hide it from players.")] = False

    def handle(self, context: Context) -> Receipt:
        return writings.note(context.campaign, self.text, self.secret)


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
        return writings.redact(context.campaign, self.ref, self.reason, in_forks=context.principal.campaign is None)


class Session(Request):
    """Start a session, end it and reveal its seed, or mark one after the fact.

    `session mark` takes the evening just played, unless given --from or --to. `session unmark` takes the latest mark
    back, or that of the session whose number follows.
    """

    verb = "session"
    topic = Topic.NOTES

    step: Annotated[Literal["start", "end", "mark", "unmark"], Option("Which.", positional=True)]
    words: Annotated[
        str,
        Option(
            "The players' phrase, to mix into the dice. With unmark: the session.",
            "PHRASE",
            positional=True,
            joined=True,
        ),
    ] = ""
    phrase: Annotated[str, Option("The same, as an option.")] = ""
    from_: Annotated[str | None, Option("The session's first action, already played.", "REF", flags=("--from",))] = None
    to: Annotated[str | None, Option("With mark: its last action.", "REF")] = None

    def handle(self, context: Context) -> Receipt:
        if (self.to and self.step != "mark") or (self.from_ and self.step in ("end", "unmark")):
            raise NotUnderstood("`session mark` takes --from and --to, and `session start` only --from.")
        if self.step == "start":
            return sessions.start_session(context.campaign, self.phrase or self.words, self.from_)
        if self.step == "unmark" and not self.phrase:
            return sessions.unmark_session(context.campaign, self.words)
        if self.phrase or self.words:
            raise NotUnderstood("Only `session start` takes a phrase.")
        if self.step == "mark":
            return sessions.mark_session(context.campaign, self.from_, self.to)
        return sessions.end_session(context.campaign)
