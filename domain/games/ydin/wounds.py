"""The wound track, which runs down with massive damage."""

from domain.engine import Scene, health

TRACK = "wound-track"


def suffer(scene: Scene, victim: str, damage: int) -> None:
    """One wound for each whole multiple of the wound points that the damage exceeds."""
    character = scene.character(victim)
    wounds = min((damage - 1) // character.stat("wound-points"), character.track(TRACK))
    if wounds > 0:
        health.change_track(scene, victim, TRACK, -wounds)


def spare(scene: Scene, who: str) -> None:
    """Someone whose track has run out is left with one."""
    character = scene.character(who)
    if not character.track(TRACK):
        beyond = character.tracks_lost[TRACK] - character.sheet.vitality.tracks[TRACK]
        health.change_track(scene, who, TRACK, beyond + 1)
