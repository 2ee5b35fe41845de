"""Placing, finding and wearing down the items that belong to nobody."""

from domain import limits
from domain.aggregates.character.state import Item
from domain.aggregates.scenery import SCENERY, SceneryPlaced, SceneryRemoved, SceneryWorn
from domain.engine.scene import Scene
from domain.refusal import Refusal

__all__ = ["find", "held", "place", "remove", "wear"]


def place(scene: Scene, item: Item) -> None:
    """An option that `refers` to `scenery` can then name it."""
    item = item.but(name=limits.checked_name("an item's name", item.name), since=scene.action)
    if namesake := find(scene, item.name):
        raise Refusal("name-taken", "{item} is at hand already; choose another name.", item=namesake)
    limits.check("The number of items that are nobody's", len(scene.state(SCENERY).items) + 1, limits.LIST_LENGTH)
    scene.emit(SceneryPlaced(item=item.name, since=item.since, details=item))


def find(scene: Scene, name: str) -> Item | None:
    return scene.state(SCENERY).item(name)


def held(scene: Scene, name: str) -> Item:
    """The item of that name, or a refusal."""
    if item := find(scene, name):
        return item
    raise Refusal("no-such-item", "{item} is not at hand at this point.", item=name)


def wear(scene: Scene, item: Item, amount: int) -> None:
    """Lowers its durability. With none left it is broken."""
    scene.emit(SceneryWorn(item=item.name, since=item.since, amount=amount, broken=amount >= (item.durability or 0)))


def remove(scene: Scene, item: Item) -> None:
    scene.emit(SceneryRemoved(item=item.name, since=item.since))
