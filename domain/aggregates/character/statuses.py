"""Events that give, count down and lift statuses."""

from domain.aggregates.character.state import Character, CharacterEvent, Status
from domain.aggregates.event import Namer
from domain.names import counted

MINUTE, HOUR, DAY = 10, 600, 14_400
"""In rounds, which are of six seconds."""

STATUS_SENTENCES = {
    "fled": ("has fled", "is back"),
    "surrendered": ("has surrendered", "takes back their surrender"),
}
"""How gaining and losing a status are told, where "is" does not read well. Each game adds its own."""


def _said(status: str) -> tuple[str, str]:
    return STATUS_SENTENCES.get(status, (f"is {status}", f"is no longer {status}"))


def duration(rounds: int) -> str:
    """In rounds while a fight could count them, and then in minutes, hours or days."""
    for unit, size, least in (
        ("day", DAY, 2 * DAY),
        ("hour", HOUR, HOUR - MINUTE // 2),
        ("minute", MINUTE, 2 * MINUTE),
    ):
        if rounds >= least:
            whole, minutes = divmod((rounds + MINUTE // 2) // MINUTE, size // MINUTE)
            has_minutes = unit == "hour" and minutes
            return counted(whole, unit) + (f" {counted(minutes, 'minute')}" if has_minutes else "")
    return counted(rounds, "round")


def clock(status: Status) -> str:
    """How long a status has left and what it deals, as in `2 rounds, 3 damage each`. It is empty if neither applies."""
    if status.until:
        if status.due:
            turn = "this turn" if status.turn_of else "their turn"
        else:
            turn = "its giver's next turn" if status.turn_of else "their next turn"
        left = f"until {turn} {status.until}s"
        return f"{left}, {status.bite} damage a round" if status.bite else left
    if not (status.rounds or status.days):
        return f"{status.bite} damage a round" if status.bite else ""
    if status.rounds:
        left = counted(status.rounds, "round") if status.bite else duration(status.rounds)
    else:
        days = status.days or 0
        left = duration(days * DAY - status.into_day) if status.into_day else counted(days, "day")
    return f"{left}, {status.bite} damage each" if status.bite else left


def clocks(character: Character) -> dict[str, str]:
    """The `clock` of each status that has one: that of its longest cause, and then of any other that deals damage."""
    causes: dict[str, list[Status]] = {}
    for status in sorted(character.statuses, key=_span, reverse=True):
        if status.name not in causes or status.bite:
            causes.setdefault(status.name, []).append(status)
    return {
        name: "; ".join(clock(cause) or "until lifted" for cause in shown)
        for name, shown in causes.items()
        if any(map(clock, shown))
    }


def _span(status: Status) -> tuple[bool, int, int]:
    """Sorts causes by how long they last."""
    endless = not (status.days or status.rounds or status.ends_in_a_fight)
    return endless, status.days or 0, status.rounds or 0


class StatusEvent(CharacterEvent, abstract=True):
    """`status` is the name, and `cause` the one cause of it that the event concerns."""

    status: str
    cause: Status


class StatusGained(StatusEvent):
    def apply(self, state: Character) -> Character:
        return state.but(statuses=(*state.statuses, self.cause))

    def told(self, name: Namer) -> str:
        left = clock(self.cause)
        return f"{name(self.character)} {_said(self.status)[0]}" + (f" ({left})" if left else "")


class StatusTicked(StatusEvent):
    def apply(self, state: Character) -> Character:
        ticked = (self.cause if each.same_cause(self.cause) else each for each in state.statuses)
        return state.but(statuses=tuple(ticked))


class StatusLost(StatusEvent):
    """`remains` says that another cause keeps the status in place."""

    remains: bool = False

    def apply(self, state: Character) -> Character:
        return state.but(statuses=tuple(each for each in state.statuses if not each.same_cause(self.cause)))

    def told(self, name: Namer) -> str:
        if self.remains:
            return f"{name(self.character)} is still {self.status}, for one reason fewer"
        return f"{name(self.character)} {_said(self.status)[1]}"


class StatusesTimed(CharacterEvent):
    """From now on, `bearers` are the others who have a status that ends at this character's turn."""

    bearers: tuple[str, ...] = ()

    def apply(self, state: Character) -> Character:
        return state.but(timing=self.bearers)


class BearerTimed(CharacterEvent):
    """One more character has a status that ends at this one's turn."""

    bearer: str

    def apply(self, state: Character) -> Character:
        return state.but(timing=(*state.timing, self.bearer))
