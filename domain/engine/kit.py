"""Adding an item and changing its state, for commands and games alike."""

from itertools import count
from typing import Literal

from domain import limits, names
from domain.aggregates.character.items import (
    ItemBroken,
    ItemDropped,
    ItemEquipped,
    ItemHandedOver,
    ItemMoved,
    ItemReadied,
    ItemStowed,
    ItemWorn,
    ShieldBroken,
    WeaponStuck,
)
from domain.aggregates.character.state import Item
from domain.engine.scene import Scene

__all__ = ["discard", "lodge", "move", "receive", "wear"]

Place = Literal["ready", "stowed", "dropped", "broken"]

_MOVES: dict[Place, type[ItemMoved]] = {
    "ready": ItemReadied,
    "stowed": ItemStowed,
    "dropped": ItemDropped,
    "broken": ItemBroken,
}


def receive(scene: Scene, who: str, item: Item, giver: str | None = None, *, quiet: bool = False) -> str:
    """Adds an item to a kit, numbered if its name is taken, and gives the name it gets."""
    held = {names.key(each.name): each for each in scene.character(who).items}
    limits.check("The number of a character's items", len(held) + 1, limits.LIST_LENGTH)
    options = (item.name if number == 1 else f"{item.name} {number}" for number in count(1))
    name = next(option for option in options if names.key(option) not in held)
    if name != item.name and not giver:
        message, namesake = "{who} already has {item}, so this one is {numbered}.", held[names.key(item.name)]
        scene.warn("item-numbered", message, who=scene.mention(who), item=namesake.but(name=item.name), numbered=name)
    scene.emit(ItemEquipped(character=who, item=name, details=item.but(name=name), giver=giver, quiet=quiet))
    return name


def discard(scene: Scene, who: str, item: Item) -> None:
    """Takes an item out of a kit for good."""
    scene.emit(ItemHandedOver(character=who, item=item.name, item_id=item.id))


def move(scene: Scene, who: str, item: Item, state: Place) -> None:
    """Puts an item in a state, whatever it was in."""
    event = ShieldBroken if state == "broken" and item.durability is not None else _MOVES[state]
    scene.emit(event(character=who, item=item.name, item_id=item.id, since=scene.action))


def lodge(scene: Scene, who: str, item: Item, victim: str) -> None:
    """Leaves an item `stuck` in someone, until the game moves it."""
    scene.emit(WeaponStuck(character=who, item=item.name, item_id=item.id, victim=victim, since=scene.action))


def wear(scene: Scene, who: str, item: Item, measure: Literal["durability", "condition"], amount: int) -> None:
    """Lowers one of the two measures that `Game.made` can give an item."""
    scene.emit(ItemWorn(character=who, item=item.name, item_id=item.id, measure=measure, amount=amount))
