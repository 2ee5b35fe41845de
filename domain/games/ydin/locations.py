"""Where a hit lands."""

from collections.abc import Callable, Hashable
from typing import Literal, get_args

from domain.engine import Part, Pool, Scene

Location = Literal[
    "head", "heart", "torso", "left-arm", "right-arm", "left-hand", "right-hand", "left-leg", "right-leg"
]
LOCATIONS: tuple[Location, ...] = get_args(Location)
HANDS = "hands"
VITAL = ("head", "heart")

CHART: dict[int, Location] = {
    1: "head",
    2: "heart",
    3: "torso",
    4: "torso",
    5: "left-arm",
    6: "right-arm",
    7: "left-hand",
    8: "right-hand",
    9: "left-leg",
    10: "right-leg",
}


def roll(scene: Scene, attacker: str, protection: Callable[[Location], Hashable]) -> Location | None:
    """Places that are alike in being vital, and in their `protection`, take the same harm."""
    if scene.setting("hit-location") == "off":
        return None
    rolled = scene.dice.roll(
        "location", Pool(1, 10), attacker, lambda face: (CHART[face] in VITAL, protection(CHART[face]))
    )
    return CHART[scene.record(rolled)]


def doubling(scene: Scene, location: str | None) -> tuple[Part, ...]:
    """Vital parts double the blow, but only at a table that uses the chart."""
    if location in VITAL and scene.setting("hit-location") == "on":
        return (Part(name=location, value=2, times=True),)
    return ()


def between_hands(amount: int) -> dict[str, int]:
    return {"right-hand": amount - amount // 2, "left-hand": amount // 2}
