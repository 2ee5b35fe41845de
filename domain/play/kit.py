"""Changing an item's state, for commands and games alike."""

from domain.character.items import ItemMoved, ItemWorn
from domain.character.state import Item
from domain.play.scene import Scene


def move(scene: Scene, who: str, item: Item, event: type[ItemMoved]) -> None:
    scene.emit(event(character=who, item=item.name, item_id=item.id, since=scene.action))


def wear(scene: Scene, who: str, item: Item, measure: str, amount: int) -> None:
    scene.emit(ItemWorn(character=who, item=item.name, item_id=item.id, measure=measure, amount=amount))
