"""Options that several requests share."""

from functools import partial
from typing import Annotated, Any

from adapters.application.context import Context
from adapters.application.lines import typed_draft
from adapters.application.request import Request
from domain import limits
from domain.engine.command import Draft
from domain.engine.options import Option
from projections.queries.sessions import SESSION

LAST_NUMBER = 2**31 - 2
_PATH_LENGTH = 4096

Ref = Annotated[str, Option("An action's number or label, or last.", "REF", positional=True)]
Name = Annotated[str, Option("A character.", "NAME", positional=True, joined=True)]
At = Annotated[str | None, Option("Just after this action, as the story now stands.", "REF")]
AsOf = Annotated[int | None, Option("As it was recorded at this revision.", "REVISION", high=LAST_NUMBER)]
InSession = Annotated[str | None, SESSION]
Reason = Annotated[str | None, Option("Why, for the record. Players may read it.")]
Yes = Annotated[bool, Option("Do not ask.", flags=("--yes", "-y"))]
MarkupName = Annotated[str, Option("markdown, bbcode or mediawiki.", "MARKUP", flags=("--format", "-f"))]
Encoding = Annotated[str | None, Option("The file's encoding, if it is guessed wrong: cp1250.", "NAME")]
_passed_on = partial(Option, positional=True, verbatim=True, length=limits.LINE_LENGTH)
Words = Annotated[tuple[str, ...], _passed_on("An action, as you would type it.", "COMMAND")]
ChangeWords = Annotated[tuple[str, ...], _passed_on("What to change: --mod 1, --die attack=10.", "CHANGE")]


class Quoting(Request):
    """A request that contains an action, typed as `words`. A program may give some or all of it as `options`."""

    passes_on = True

    words: Words
    options: dict[str, Any] | None = None

    def draft(self, context: Context) -> Draft:
        if self.options is None:
            return typed_draft(context.game, self.words)
        typed = typed_draft(context.game, self.words) if self.words[1:] else Draft(self.words[0], {})
        return typed._replace(options=typed.options | self.options)


def path(purpose: str, metavar: str = "FILE", positional: bool = True) -> Option:
    return Option(purpose, metavar, positional=positional, verbatim=True, length=_PATH_LENGTH)
