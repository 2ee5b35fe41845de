"""What a game tells the engine about its reactions. Its rules play them, from the scene's `choices`."""

from domain.engine.books import Books
from domain.engine.choices import Choice
from domain.engine.offers import Menu
from domain.engine.scene import Scene


class Reactions:
    """A game that has `react` names an instance of a subclass as its `reactions`."""

    def open_to(self, scene: Scene, who: str, books: Books, afterwards: bool = True) -> list[Choice]:
        """All that a character could choose if its moment came. Those whose moment has come are offered as buttons.

        For asking `afterwards`, it leaves out what is chosen before any die falls, since that is offered with the move.
        """
        raise NotImplementedError

    def named(self, scene: Scene, who: str, typed: str, books: Books) -> Choice:
        """The choice that a character means by a name, or a refusal."""
        raise NotImplementedError

    def variants(self, scene: Scene, choice: Choice) -> list[Choice]:
        """The other uses of the same feature, which `react` tries on an action that does not call for this one."""
        return []

    def afforded(self, scene: Scene, choice: Choice, by_player: bool) -> Choice:
        """The choice with its cost settled, or a refusal if its owner could not pay for it in this scene."""
        raise NotImplementedError

    def levels(self, scene: Scene, choice: Choice) -> Menu | None:
        """The levels to offer beside its button, if a higher one would make a difference."""
        return None
