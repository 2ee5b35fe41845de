"""Options that several requests share."""

from typing import Annotated

from domain import limits
from domain.play.options import Option

_PATH_LENGTH = 4096

Ref = Annotated[str, Option("An action's number or label, or last.", "REF", positional=True)]
Name = Annotated[str, Option("A character.", "NAME", positional=True, joined=True)]
At = Annotated[str | None, Option("Just after this action, as the story now stands.", "REF")]
AsOf = Annotated[int | None, Option("As it was recorded at this revision.", "REVISION", high=2**31 - 2)]
Reason = Annotated[str | None, Option("Why, for the record.")]
Words = Annotated[
    tuple[str, ...],
    Option(
        "An action, as you would type it.",
        "COMMAND",
        positional=True,
        verbatim=True,
        length=limits.LINE_LENGTH,
    ),
]


def path(purpose: str, metavar: str = "FILE", positional: bool = True) -> Option:
    return Option(purpose, metavar, positional=positional, verbatim=True, length=_PATH_LENGTH)
