"""Which dice of an action come from the seed that is never revealed.

The seed is chosen before each die is rolled. If the choice depended on the action's result, it would bias the dice.
"""

from collections.abc import Callable
from functools import cached_property

from domain.aggregates.character.holdings import holdings
from domain.aggregates.character.state import Character
from domain.engine.command import Command
from domain.engine.scene import Scene
from domain.history.take import Played, Take


class SecretDice:
    """Judges the dice of one take. `earlier` gives the take of an earlier action."""

    def __init__(self, take: Take, scene: Scene, command: Command, earlier: Callable[[int], Played | None]) -> None:
        self._take = take
        self._scene = scene
        self._command = command
        self._earlier = earlier
        self._kinds: dict[str, bool] = {}

    def is_secret(self, die: str, roller: str) -> bool:
        if self._is_named_after_a_secret(die):
            # A proof would publish the die's name.
            self._scene.private.append(die)
        return self._all_are_secret or die in self._scene.private or self._is_hidden(roller)

    @cached_property
    def _all_are_secret(self) -> bool:
        """An action that was once veiled stays so for its dice, even if an amendment has brought it into the open."""
        take = self._take
        if take.intent.secret or take.veiled or any(map(self._is_hidden, self._command.named())):
            return True
        return self._was_secret(take.opener)

    def _is_hidden(self, who: str) -> bool:
        return bool(who) and self._scene.anyone(who).sheet.hidden

    def _is_named_after_a_secret(self, die: str) -> bool:
        """Whether it is a die such as `bless:Ana`, named after a status or an item that was given in secret."""
        kind, owned, _ = die.casefold().partition(":")
        if owned and kind not in self._kinds:
            cast = (state for state in self._scene.states.values() if isinstance(state, Character))
            givers = {held.since for each in cast for held in holdings(each) if _names(held.name, kind)}
            self._kinds[kind] = any(map(self._was_secret, givers))
        return bool(owned) and self._kinds[kind]

    def _was_secret(self, action: int) -> bool:
        played = None if action == self._take.action else self._earlier(action)
        return played is not None and played.take.intent.secret


def _names(name: str, kind: str) -> bool:
    return f" {name.casefold()} " in f" {kind} "
