"""The ways of saying no."""


class Refusal(Exception):
    """Something was not done, and nothing was stored.

    `code` is for programs and never changes. `message` says what happened and what to do about it.
    `blame` is the action that brought the obstacle about, where the rules know it.
    """

    def __init__(self, code: str, message: str, *, blame: int | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.blame = blame

    def at(self, place: str, consequence: str = "") -> "Refusal":
        """The same refusal, saying where in a file it arose."""
        place = "Standard input" + place[1:] if place.startswith("-,") else place
        return Refusal(self.code, f"{place}: {self.message} {consequence}".rstrip())


class NotUnderstood(Refusal):
    """The words do not make a command."""

    def __init__(self, message: str) -> None:
        super().__init__("not-understood", message)


class Waivable(Refusal):
    """A refusal that the GM may overrule with `--anyway`."""


class MissingDie(Refusal):
    """The table rolls its own dice, and this one has not been entered."""

    def __init__(self, die: str, wanted: str, action: int) -> None:
        super().__init__(
            "missing-die",
            f'This table rolls its own dice: roll {wanted} for {die} and add --die "{die}=FACES".',
        )
        self.die = die
        self.wanted = wanted
        self.action = action


class StoreFailure(Refusal):
    """The store, and not the command, is at fault. Whatever makes something of a refusal lets this one rise."""
