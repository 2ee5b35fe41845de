"""Optional features that someone has chosen for an action: with the action itself, or afterwards as a reaction.

A choice is part of the action's intent. Each time that the action is decided, the rules find out afresh whether the
choice's moment comes. If it does not, the choice costs nothing and does nothing.
"""

from collections.abc import Callable, Iterable
from typing import Any

from domain.engine.books import Entry
from domain.notices import Notice
from domain.values import Value


class Choice(Value):
    """A character's feature, by name. `level` is that of the slot to spend, and `entry` a copy of it from a book.

    A move that is chosen `as_extra` only adds its damage to a hit.
    """

    who: str
    name: str
    level: int | None = None
    entry: Entry | None = None
    as_extra: bool = False

    @property
    def spelt(self) -> str:
        """As `--react` takes it."""
        return f"{self.name}@{self.level}" if self.level else self.name


class Choices(list[Choice]):
    """The choices of the action that is being decided, and what has become of each.

    A reaction fires once, at its first chance. A standing choice fires at every chance. A probe never fires: it is
    there to find out whether it could.
    """

    is_wanted: Callable[[Any], bool] | None = None
    """In a forecast, says whether a choice is to fire now. It is given whatever the game knows of the moment."""

    def __init__(self, reactions: Iterable[Choice] = ()) -> None:
        super().__init__(reactions)
        self.taken: list[Choice] = []
        self.hindered: list[tuple[Choice, Notice]] = []
        self._standing: list[Choice] = []
        self._probes: list[Choice] = []

    def add_standing(self, choice: Choice) -> None:
        self.insert(len(self._standing), choice)
        self._standing.append(choice)

    def add_probe(self, choice: Choice) -> None:
        self.append(choice)
        self._probes.append(choice)

    def is_waiting(self, choice: Choice) -> bool:
        return not self.was_taken(choice) or _is_among(choice, self._standing)

    def take(self, choice: Choice) -> bool:
        """Its moment has come and it can be paid for. Says whether the rules are now to play it."""
        self.taken.append(choice)
        return not _is_among(choice, self._probes)

    def hinder(self, choice: Choice, obstacle: Notice) -> None:
        """Its moment has come, but its owner cannot use it."""
        self.hindered.append((choice, obstacle))

    def was_taken(self, choice: Choice) -> bool:
        return _is_among(choice, self.taken)

    def obstacle_to(self, choice: Choice) -> Notice | None:
        """Why a choice whose moment came was never taken."""
        obstacles = (obstacle for each, obstacle in self.hindered if each is choice)
        return None if self.was_taken(choice) else next(obstacles, None)


def _is_among(choice: Choice, choices: list[Choice]) -> bool:
    """By identity, since someone may choose one feature twice."""
    return any(choice is each for each in choices)
