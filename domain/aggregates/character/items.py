"""Events that give a character an item, take it away, or change its state."""

from typing import Any, ClassVar

from domain.aggregates.character.state import Character, CharacterEvent, Item, ItemState
from domain.aggregates.event import Namer

_TOLD_WITH_THEIR_KIND = ("class", "subclass", "species", "form")


class ItemEquipped(CharacterEvent):
    """An item arrives: new, or from the character `giver`. The log leaves out a `quiet` one."""

    people: ClassVar[tuple[str, ...]] = ("character", "giver")

    item: str
    details: Item
    giver: str | None = None
    quiet: bool = False

    def apply(self, state: Character) -> Character:
        return state.but(items=(*state.items, self.details))

    def told(self, name: Namer) -> str:
        if self.quiet:
            return ""
        what = f"the {self.details.kind} {self.item}" if self.details.kind in _TOLD_WITH_THEIR_KIND else self.item
        how = f"gets {what} from {name(self.giver)}" if self.giver else f"has {what}"
        return f"{name(self.character)} {how}" + ("" if self.details.state == "ready" else f" ({self.details.state})")


class ItemEvent(CharacterEvent, abstract=True):
    item: str
    item_id: str

    def changed(self, state: Character, /, **changes: Any) -> Character:
        items = (each.but(**changes) if each.id == self.item_id else each for each in state.items)
        return state.but(items=tuple(items))


class ItemHandedOver(ItemEvent):
    def apply(self, state: Character) -> Character:
        return state.but(items=tuple(each for each in state.items if each.id != self.item_id))


class ItemMoved(ItemEvent, abstract=True):
    """The item takes the state `becomes`."""

    becomes: ClassVar[ItemState]
    sentence: ClassVar[str]

    since: int

    def apply(self, state: Character) -> Character:
        return self.changed(state, state=self.becomes, since=self.since, stuck_in=None)

    def told(self, name: Namer) -> str:
        return self.sentence.format(who=name(self.character), item=self.item)


class ItemReadied(ItemMoved):
    becomes = "ready"
    sentence = "{who} has {item} ready"


class ItemStowed(ItemMoved):
    becomes = "stowed"
    sentence = "{who} stows {item}"


class ItemDropped(ItemMoved):
    becomes = "dropped"
    sentence = "{who} drops {item}"


class ItemBroken(ItemMoved):
    becomes = "broken"
    sentence = "{who}'s {item} breaks"


class ShieldBroken(ItemBroken):
    """A shield or cover has no durability left."""


class WeaponStuck(ItemEvent):
    """The item is lodged in `victim`. Only a game's own command can free it."""

    people: ClassVar[tuple[str, ...]] = ("character", "victim")

    victim: str
    since: int

    def apply(self, state: Character) -> Character:
        return self.changed(state, state="stuck", stuck_in=self.victim, since=self.since)

    def told(self, name: Namer) -> str:
        return f"{name(self.character)}'s {self.item} is stuck in {name(self.victim)}"


class ItemWorn(ItemEvent):
    """The item's `measure` falls by `amount`."""

    sign: ClassVar[int] = -1

    measure: str
    amount: int

    def apply(self, state: Character) -> Character:
        before = getattr(state.item(self.item_id), self.measure)
        return self.changed(state, **{self.measure: before + self.sign * self.amount})

    def told(self, name: Namer) -> str:
        way = "loses" if self.sign < 0 else "regains"
        return f"{name(self.character)}'s {self.item} {way} {self.amount} {self.measure}"


class ItemRepaired(ItemWorn):
    sign = 1
