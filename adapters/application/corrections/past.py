"""The requests that change the past."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar

from adapters.application.context import Context
from adapters.application.corrections import rewinding
from adapters.application.corrections.previewing import Previewed, Rewinding
from adapters.application.corrections.rewinding import Correction
from adapters.application.lines import typed_request, verb_named
from adapters.application.options import ChangeWords, Encoding, Quoting, Ref, path
from adapters.application.principal import Permission
from adapters.application.request import REQUESTS, Request, Topic
from adapters.files.text import read_text
from adapters.language import words
from adapters.language.actions import action_options
from domain import limits
from domain.engine.options import Option, fields_of
from domain.history import changes as kinds
from domain.history.changes import Change
from domain.history.entering import command_type
from domain.history.take import Take
from domain.refusal import NotUnderstood, Refusal


def standing(context: Context, ref: str) -> Take:
    with context.reading() as reading:
        return reading.in_story(ref).take


class AmendAction(Previewed):
    """Change an old action, and keep everyone's later dice.

    After REF come options of the action's own command; each replaces that option, and --die only the die it
    names. What is positional there has a name here: --actor, --target, --amount, --name, --item.
    """

    verb = "amend"
    passes_on = True

    ref: Ref
    words: ChangeWords = ()
    options: dict[str, Any] = {}
    unset: Annotated[tuple[str, ...], Option("An option or key to take away.", "OPTION")] = ()

    def changes(self, context: Context) -> Sequence[Change]:
        if self.ref.startswith("--"):
            raise NotUnderstood("`amend` takes the action first: `amend REF --mod 1`.")
        take = standing(context, self.ref)
        typed = action_options(context.game, take.intent.verb, self.words, amending=True)
        return [kinds.Amend(take.action, typed | self.options, self.unset)]


class RerollDie(Rewinding):
    """Roll one of an old action's dice afresh.

    There is no preview: the new die is stored before it is shown, so that nobody can shop for a better one.
    """

    verb = "reroll"

    ref: Ref
    die: Annotated[str, Option("The die's name.", "DIE", positional=True)]

    def changes(self, context: Context) -> Sequence[Change]:
        return [kinds.Reroll(standing(context, self.ref).action, self.die)]


class StrikeActions(Previewed):
    """Take actions out of the story."""

    verb = "strike"
    kind: ClassVar[type[kinds.Strike | kinds.Reinstate]] = kinds.Strike

    refs: Annotated[tuple[str, ...], Option("Actions' numbers or labels.", "REF", positional=True)]

    def changes(self, context: Context) -> Sequence[Change]:
        refs = [ref for typed in self.refs for ref in typed.strip(",").split(",")]
        actions = (standing(context, ref).action for ref in refs)
        return [self.kind(action) for action in dict.fromkeys(actions)]


class ReinstateActions(StrikeActions):
    """Put struck actions back."""

    verb = "reinstate"
    kind = kinds.Reinstate


class InsertAction(Quoting, Previewed):
    """Put a forgotten action in its place."""

    verb = "insert"

    before: Annotated[str | None, Option("The action that it came just before.", "REF")] = None
    after: Annotated[str | None, Option("Or the one that it came just after, such as a session's last.", "REF")] = None

    def changes(self, context: Context) -> Sequence[Change]:
        draft = self.draft(context)
        if self.before and self.after and "after" in fields_of(command_type(context.game, draft.verb)):
            # In `insert --before 9 delay Ana --after Bo`, the second option is the action's own.
            draft = draft._replace(options=draft.options | {"after": self.after})
        elif bool(self.before) == bool(self.after):
            raise NotUnderstood("`insert` takes either --before or --after, to say where the action goes.")
        kind = kinds.Insert if self.before else kinds.InsertAfter
        return [kind(standing(context, self.before or self.after or "").action, draft)]


class Rewind(Previewed):
    """Strike everything after an action."""

    verb = "rewind"

    to: Annotated[str, Option("The last action to keep.", "REF")]

    def changes(self, context: Context) -> Sequence[Change]:
        return [kinds.StrikeAfter(standing(context, self.to).action)]


class Combined(Previewed):
    """Several changes as one. Each is a request or its line."""

    parts: tuple[Previewed | str, ...] = ()

    def changes(self, context: Context) -> Sequence[Change]:
        parts = (typed_change(part) if isinstance(part, str) else part for part in self.parts)
        return [change for part in parts for change in part.changes(context)]

    def correction(self, context: Context) -> Correction:
        """A change that was fine at its base, and is refused now, is refused because the story has moved."""
        try:
            return super().correction(context)
        except Refusal:
            if self.base is not None and not (self.preview or self.shown):
                with context.reading() as reading:
                    rewinding.require_revision(self.base, reading.journal.revision)
            raise


class Revise(Previewed):
    """Make a file of changes as one, with one preview and one undo.

    Each line is an amend, strike, reinstate, insert or rewind, and each REF means the story as it is now.
    """

    verb = "revise"
    needs = Permission.MACHINE

    file: Annotated[str, path("The changes, or - for standard input.")]
    encoding: Encoding = None

    def changes(self, context: Context) -> Sequence[Change]:
        asked: list[Change] = []
        for number, line in words.commands(read_text(self.file, self.encoding)):
            try:
                asked += typed_change(line).changes(context)
            except Refusal as refusal:
                raise refusal.at(f"{self.file}, line {number}") from None
        return asked


def typed_change(line: str) -> Previewed:
    typed, *rest = words.split(limits.checked_text("a line", line, limits.LINE_LENGTH)) or [""]
    kind = REQUESTS.get(verb := verb_named(typed), Request)
    if not issubclass(kind, Previewed) or kind.needs != Permission.GM or kind.topic != Topic.PAST:
        raise Refusal("not-a-change", "`{verb}` is not one of amend, strike, reinstate, insert and rewind.", verb=verb)
    change: Previewed = typed_request(kind, rest)
    return change
