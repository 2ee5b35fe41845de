"""Armour, shields and cover."""

from collections.abc import Iterable

from domain.engine import Character, Item, Key, Part, Scene, kit, parts, scenery
from domain.games.ydin.locations import HANDS

BARRIER = (Key("armor", 0), Key("durability", low=1, required=True))
SHIELD_COVERS = "left-arm,left-hand"


def in_the_way(character: Character, location: str | None) -> list[Item]:
    """For armour, no location counts as the torso. A shield needs a known one. The hands are the left hand."""
    place = "left-hand" if location == HANDS else location
    kinds = ("armor", "shield") if place else ("armor",)
    return [item for item in character.ready(*kinds) if item.covers(place or "torso")]


def stopping(items: Iterable[Item]) -> tuple[Part, ...]:
    return parts(*((item.name, -item.number("armor")) for item in items))


def batter(scene: Scene, bearer: str | None, items: Iterable[Item], blow: int) -> None:
    """Each shield or cover loses the blow, less its own armour. What has no `bearer` is scenery."""
    for item in items:
        loss = min(blow - item.number("armor"), item.durability or 0)
        if loss > 0 and bearer is None:
            scenery.wear(scene, item, loss)
        elif loss > 0 and bearer:
            kit.wear(scene, bearer, item, "durability", loss)
            if loss == item.durability:
                kit.move(scene, bearer, item, "broken")
