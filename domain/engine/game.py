"""What a game tells the engine: one subclass of `Game`."""

from typing import ClassVar

from domain.engine.command import Command
from domain.engine.hooks import Hooks
from domain.engine.reactions import Reactions
from domain.engine.scene import Scene

SDK_VERSION = 2
"""Raised whenever a release adds to what a game can import."""


class Game(Hooks[Scene]):
    """A game: the declarations of `Ruleset`, the methods of `Hooks`, and its commands."""

    commands: ClassVar[tuple[type[Command], ...]]
    """`attack`, `check`, and any other command that it adds or replaces."""
    reactions: ClassVar[Reactions | None] = None
    """What `react` can choose, if the game has it."""

    def die_named(self, scene: Scene, command: Command, typed: str) -> str | None:
        """The die, from `scene.die`, that a name given to `--die` means when it is not just one of the command's."""
        return None
