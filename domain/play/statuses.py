"""Giving and lifting statuses, and keeping those that health gives in step with it."""

from collections.abc import Callable
from typing import Any

from domain.character.state import Status
from domain.character.statuses import StatusGained, StatusLost
from domain.play.scene import Scene


def give(scene: Scene, who: str, name: str, **terms: Any) -> bool:
    """Gives a status, unless that would add nothing: the same one, without a clock, is there already."""
    status = Status(name=name, since=scene.action, **terms)
    statuses = scene.anyone(who).statuses
    clocked = status.rounds or status.days
    if not clocked and any(each.but(since=scene.action, last_bite="") == status for each in statuses):
        return False
    scene.emit(StatusGained(character=who, status=name, cause=status))
    return True


def lift(scene: Scene, who: str, which: Callable[[Status], bool]) -> bool:
    """Lifts every cause that fits, and says whether there was one."""
    lifted = [status for status in scene.anyone(who).statuses if which(status)]
    for status in lifted:
        causes = sum(each.name == status.name for each in scene.anyone(who).statuses)
        scene.emit(StatusLost(character=who, status=status.name, cause=status, remains=causes > 1))
    return bool(lifted)


def follow_health(scene: Scene, who: str) -> None:
    character = scene.anyone(who)
    due = scene.game.conditions(scene, character)
    if character.statuses:
        lift(scene, who, lambda status: status.lasts == "health" and status.name not in due)
    for name in due:
        give(scene, who, name, lasts="health")
