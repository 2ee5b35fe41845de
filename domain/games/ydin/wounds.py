"""The wound track, which runs down with massive damage."""

from domain.character.harm import TrackChanged
from domain.play.scene import Scene

TRACK = "wound-track"


def suffer(scene: Scene, victim: str, damage: int) -> None:
    """One wound for each whole multiple of the wound points that the damage exceeds."""
    character = scene.character(victim)
    wounds = min((damage - 1) // character.stat("wound-points"), character.track(TRACK))
    if wounds > 0:
        scene.emit(TrackChanged(character=victim, track=TRACK, amount=-wounds))
