"""Giving and lifting statuses, and keeping those that health gives in step with it."""

from collections.abc import Callable, Mapping
from typing import Literal

from domain.aggregates.character.state import FALLEN, Figure, Status, Until
from domain.aggregates.character.statuses import BearerTimed, StatusGained, StatusLost, StatusTicked
from domain.engine.scene import Scene

__all__ = ["follow_health", "give", "lift", "revise"]


def give(
    scene: Scene,
    who: str,
    name: str,
    *,
    lasts: Literal["removed", "health", "turn", "healed"] = "removed",
    rounds: int | None = None,
    days: int | None = None,
    until: Until | None = None,
    turn_of: str | None = None,
    due: bool = False,
    damage: int | str = 0,
    values: Mapping[str, Figure] | None = None,
) -> bool:
    """Gives a status, and says whether it did: not if the game forbids it, or the same is there without a clock.

    It lasts so many of its bearer's `rounds`, so many `days`, or `until` the start or end of the next turn of
    `turn_of`, who is the bearer unless given. One that is `due` counts the turn in hand as that turn.
    `damage` is its bite, a number or dice. `values` are the game's own.
    """
    fells = name == "dead" or name in scene.game.fallen
    status = Status(
        name=name,
        since=scene.action,
        lasts=lasts,
        rounds=rounds,
        days=days,
        damage=damage if isinstance(damage, int) else 0,
        dice=damage if isinstance(damage, str) else None,
        private_dice=scene.secret and isinstance(damage, str),
        until=until,
        turn_of=turn_of if until and turn_of != who else None,
        due=due,
        fells=None if fells == (name in FALLEN) else fells,
        values=dict(values or {}),
    )
    held = (each.but(since=scene.action, last_bite="") for each in scene.anyone(who).statuses)
    if (not (rounds or days or until) and status in held) or not scene.game.admits_status(scene, who, status):
        return False
    scene.emit(StatusGained(character=who, status=name, cause=status))
    if status.turn_of and who not in scene.anyone(status.turn_of).timing:
        scene.emit(BearerTimed(character=status.turn_of, bearer=who))
    scene.game.on_status_gained(scene, who, status)
    return True


def lift(scene: Scene, who: str, which: Callable[[Status], bool], *, expired: bool = False) -> bool:
    """Lifts every cause that fits, and says whether there was one. To the game, an `expired` one has 0 rounds left."""
    lifted = [status for status in scene.anyone(who).statuses if which(status)]
    for status in lifted:
        causes = sum(each.name == status.name for each in scene.anyone(who).statuses)
        scene.emit(StatusLost(character=who, status=status.name, cause=status, remains=causes > 1))
    for status in lifted:
        scene.game.on_status_lost(scene, who, status.but(rounds=0) if expired else status)
    return bool(lifted)


def revise(scene: Scene, who: str, status: Status, values: Mapping[str, Figure]) -> None:
    """Changes some of the game's own values on a status that the character has."""
    if status in scene.anyone(who).statuses:
        scene.emit(
            StatusTicked(character=who, status=status.name, cause=status.but(values={**status.values, **values}))
        )


def follow_health(scene: Scene, who: str) -> None:
    """Brings the statuses that health gives into step with the game's `conditions`."""
    character = scene.anyone(who)
    due = scene.game.conditions(scene, character)
    if character.statuses:
        lift(scene, who, lambda status: status.lasts == "health" and status.name not in due)
    for name in due:
        if not any(status.name == name and status.lasts == "health" for status in scene.anyone(who).statuses):
            give(scene, who, name, lasts="health")
