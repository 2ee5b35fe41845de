"""The moments at which the engine calls a game while a command is being decided."""

from typing import Generic, NamedTuple, TypeVar

from domain.aggregates.character.harm import DamageDealt
from domain.aggregates.character.state import Character, Status
from domain.arithmetic import Part
from domain.engine.ruleset import Ruleset

SceneT = TypeVar("SceneT")
"""Always `Scene`. It is a parameter because a scene holds its game's hooks, so this module cannot import it."""


class Initiative(NamedTuple):
    """One turn a round. The lowest `rank` goes first, and the order of joining breaks ties."""

    rank: tuple[int, ...] = ()
    score: int | None = None


class Harm(NamedTuple):
    """Damage on its way to `victim`: what the `parts` come to. `tags` are for the game's hooks, and are not stored."""

    victim: str
    parts: tuple[Part, ...]
    by: str | None = None
    location: str | None = None
    cause: str | None = None
    damage_type: str | None = None
    tags: tuple[str, ...] = ()


class Hooks(Ruleset, Generic[SceneT]):
    """The part of a `Game` that is given the scene. Each method may read from it and emit events into it."""

    def conditions(self, scene: SceneT, character: Character) -> tuple[str, ...]:
        """The statuses that the character's health gives them."""
        raise NotImplementedError

    def initiative(self, scene: SceneT, who: str, late: bool) -> list[Initiative]:
        """Rolls for a character's turns, with their id as the die's name. `late` is a `join`."""
        return [Initiative()]

    def on_sheet_written(self, scene: SceneT, who: str) -> None:
        """`add` or `set` has written a character's sheet."""

    def on_kit_changed(self, scene: SceneT, who: str) -> None:
        """A command is over, and has left a character with other items, or with one in another state."""

    def on_turn_start(self, scene: SceneT, who: str) -> None:
        """A turn begins, after its statuses have bitten: even if idle or passed over. A held one begins once."""

    def on_turn_end(self, scene: SceneT, who: str) -> None:
        """A turn ends, before the statuses that last until then do."""

    def on_fight_end(self, scene: SceneT, who: str) -> None:
        """`end` closes a fight that this character is in."""

    def before_damage(self, scene: SceneT, harm: Harm) -> Harm:
        """Damage of any origin is about to land. It gives what does land."""
        return harm

    def after_damage(self, scene: SceneT, harm: Harm, dealt: DamageDealt) -> None:
        """Damage has landed. Health's statuses follow when the command ends, or at `statuses.follow_health`."""

    def admits_status(self, scene: SceneT, who: str, status: Status) -> bool:
        """Whether a character can be given a status: not if they are immune."""
        return True

    def on_status_gained(self, scene: SceneT, who: str, status: Status) -> None:
        """A character has one more cause of a status."""

    def on_status_lost(self, scene: SceneT, who: str, status: Status) -> None:
        """One cause of a status has gone, for whatever reason."""

    def on_time_passed(self, scene: SceneT, who: str, rounds: int) -> None:
        """So many rounds pass for a character outside the turns of a fight, before their statuses run out."""

    def on_rest(self, scene: SceneT, who: str, days: int) -> None:
        """So many days pass for a living character. While a status runs by the day, they come one at a time."""

    def on_spared(self, scene: SceneT, who: str) -> None:
        """`spare` has given back the least hits that survive. Whatever else would kill them is mended here."""
