"""`Refusal`, the one exception that people and programs are shown, and its kinds."""

from collections.abc import Iterator
from contextlib import contextmanager

from domain.notices import Fact, Notice, notice


class Refusal(Exception):
    """Something was not done, and nothing was stored.

    `code` is for programs and never changes. `message` says what happened and what to do about it: it is given as a
    notice's template, with its `facts`. `blame` is the action that brought the obstacle about, where the rules know it.
    """

    def __init__(self, code: str, message: str, *, blame: int | None = None, **facts: Fact) -> None:
        self.code = code
        self.notice: Notice = notice(code, message, **facts)
        self.message = self.notice.worded()
        self.blame = blame
        super().__init__(self.message)

    def __str__(self) -> str:
        return self.message

    def __reduce__(self) -> tuple[object, ...]:
        """Lets a refusal cross from one process to another, whatever its class's constructor takes."""
        return _blank, (type(self),), vars(self)

    def at(self, place: str) -> "Refusal":
        """The same refusal, saying where in a file it arose."""
        place = "Standard input" + place[1:] if place.startswith("-,") else place
        kind = StoreFailure if isinstance(self, StoreFailure) else Refusal
        return kind(self.code, "{place}: {refusal}", place=place, refusal=self.notice)


def _blank(kind: type[Refusal]) -> Refusal:
    return kind.__new__(kind)


class NotUnderstood(Refusal):
    """The words do not make a command."""

    def __init__(self, message: str, **facts: Fact) -> None:
        super().__init__("not-understood", message, blame=None, **facts)


class Forbidden(Refusal):
    """Whoever asked may not do it."""

    def __init__(self, message: str, **facts: Fact) -> None:
        super().__init__("forbidden", message, blame=None, **facts)


class Waivable(Refusal):
    """A refusal that the GM may overrule with `--anyway`."""


class MissingDie(Refusal):
    """The table rolls its own dice, and this one has not been entered."""

    def __init__(self, die: str, wanted: str) -> None:
        message = 'This table rolls its own dice: roll {wanted} for {die} and add --die "{die}=FACES".'
        super().__init__("missing-die", message, wanted=wanted, die=die)
        self.notice = self.notice.but(
            untyped="This table rolls its own dice: roll {wanted} for {die}, and give it as --die."
        )
        self.die = die
        self.wanted = wanted


class StoreFailure(Refusal):
    """The store is at fault, and not the command. Code that catches a refusal and goes on must raise this again."""


@contextmanager
def ignoring_refusals() -> Iterator[None]:
    """Like `suppress(Refusal)`, except that a `StoreFailure` is still raised."""
    try:
        yield
    except Refusal as refusal:
        if isinstance(refusal, StoreFailure):
            raise
