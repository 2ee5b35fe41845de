"""Events that record dice and what was made of them. None changes a state."""

from typing import ClassVar, Literal

from domain.aggregates.character.state import CharacterEvent
from domain.aggregates.character.statuses import MINUTE, duration
from domain.aggregates.event import Event, Namer
from domain.aggregates.fight import FIGHT
from domain.arithmetic import Part, working
from domain.dice.faces import Source

Result = Literal["miss", "hit", "critical"]


class TableEvent(Event, abstract=True):
    """An event that may belong to nobody, and then goes in the fight's stream."""

    people: ClassVar[tuple[str, ...]] = ("character",)

    character: str | None = None

    @property
    def stream(self) -> str:
        return self.character or FIGHT


class RollEvent(TableEvent, abstract=True):
    """A roll's faces, kept apart from each named modifier."""

    people: ClassVar[tuple[str, ...]] = ("character", "goal_of")
    added: ClassVar[tuple[str, ...]] = ("goal", "goal_of", "purpose", "untyped")
    notation: ClassVar[tuple[str, ...]] = ("shown",)

    die: str  # Its name. An initiative die is named by its character's id.
    sides: int  # Those of the largest die, if sizes are mixed.
    faces: tuple[int, ...]
    source: Source
    total: int
    modifiers: tuple[Part, ...] = ()
    shown: str = ""  # How the faces come to a number, unless they are simply added.
    aim: str = ""  # What the total had to be, in words.
    goal: int | None = None  # The number in `aim`.
    goal_of: str | None = None  # The character from whose sheet `goal` comes.
    purpose: str | None = None  # What the roll is for, if its die's name does not say.
    untyped: tuple[int, ...] | None = None  # If only some faces were typed, the places of those that Mulligan rolled.
    bite_since: int | None = None  # For a status's damage, the action that gave the status.

    def arithmetic(self) -> str:
        text = working(self.modifiers, self.shown or " + ".join(map(str, self.faces)))
        if text != str(self.total):
            text += f" = {self.total}"
        return f"{text}, {self.aim}" if self.aim else text

    def told(self, name: Namer) -> str:
        die = self.purpose or ("initiative" if self.die == self.character else self.die.partition(":")[0])
        return f"{name(self.character) + ' ' if self.character else ''}{die}: {self.arithmetic()}"


class RollMade(RollEvent):
    """Dice were rolled."""


class RollTotalled(RollEvent):
    """A die posted in the first half of an exchange gets its modifiers in the second."""


class RollPreviewed(RollEvent):
    """What a posted die will come to if the exchange goes one way, which its `purpose` names."""

    restates: ClassVar[bool] = True


class AttackResolved(CharacterEvent):
    """How an attack ended for its attacker.

    `verdict` says it in the game's words. It begins with `critical` if the defender won critically.
    """

    people: ClassVar[tuple[str, ...]] = ("character", "target")

    target: str
    result: Result
    verdict: str = ""
    weapon: str | None = None

    def told(self, name: Namer) -> str:
        verb = {"miss": "misses", "hit": "hits", "critical": "critically hits"}[self.result]
        weapon = f" with {self.weapon}" if self.weapon else ""
        verdict = f": {self.verdict}" if self.verdict else ""
        return f"{name(self.character)} {verb} {name(self.target)}{weapon}{verdict}"


class CheckResolved(CharacterEvent):
    """`kind` is what the game calls the check. The `verdict` of a critical result begins with `critical`."""

    success: bool
    verdict: str
    kind: str = "check"

    def told(self, name: Namer) -> str:
        return f"{name(self.character)}'s {self.kind}: {self.verdict}"


class RulingMade(TableEvent):
    """The GM's last word. `about` is the character whom `detail` names, where that is not `character`."""

    people: ClassVar[tuple[str, ...]] = ("character", "about")
    added: ClassVar[tuple[str, ...]] = ("about",)

    ruling: Literal["result", "deal", "anyway", "spare"]
    detail: str
    about: str | None = None

    def told(self, name: Namer) -> str:
        return f"GM's ruling: {self.detail}"


class TimePassed(TableEvent):
    days: int
    rounds: int = 0

    def told(self, name: Namer) -> str:
        if self.rounds:
            return f"Time passes: {'1 minute' if self.rounds == MINUTE else duration(self.rounds)}"
        return "A day passes" if self.days == 1 else f"{self.days} days pass"
