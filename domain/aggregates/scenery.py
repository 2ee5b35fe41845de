"""The scenery aggregate: items that belong to nobody, such as a table to hide behind."""

from typing import ClassVar

from domain.aggregates.character.state import Item
from domain.aggregates.event import Event, Namer, Stream
from domain.names import key
from domain.values import Value

SCENERY: Stream["Scenery"] = Stream("scenery")


class Scenery(Value):
    """No two `items` share a name."""

    items: tuple[Item, ...] = ()

    def item(self, name: str) -> Item | None:
        return next((item for item in self.items if key(item.name) == key(name)), None)


class SceneryEvent(Event, abstract=True):
    stream: ClassVar[str] = SCENERY

    item: str  # Its name.
    since: int  # The action that placed it.


class SceneryPlaced(SceneryEvent):
    details: Item

    def apply(self, state: Scenery) -> Scenery:
        return state.but(items=(*state.items, self.details))

    def told(self, name: Namer) -> str:
        return f"{self.item} is at hand"


class SceneryWorn(SceneryEvent):
    """It loses so much durability, and is `broken` if that was all."""

    amount: int
    broken: bool = False

    def apply(self, state: Scenery) -> Scenery:
        def worn(item: Item) -> Item:
            return item.but(durability=(item.durability or 0) - self.amount, state="broken" if self.broken else "ready")

        return state.but(items=tuple(worn(each) if each.name == self.item else each for each in state.items))

    def told(self, name: Namer) -> str:
        return f"{self.item} loses {self.amount} durability" + (", and breaks" if self.broken else "")


class SceneryRemoved(SceneryEvent):
    def apply(self, state: Scenery) -> Scenery:
        return state.but(items=tuple(each for each in state.items if each.name != self.item))

    def told(self, name: Namer) -> str:
        return f"{self.item} is no longer at hand"
