"""Equipping, handling and handing over items."""

from typing import Annotated, ClassVar

from domain import limits, names
from domain.aggregates.character.items import ItemRepaired
from domain.aggregates.character.sheets import SheetChanged
from domain.aggregates.character.state import Character, Item, ItemState
from domain.engine import kit
from domain.engine.command import Actor, Command, Group, OwnItem
from domain.engine.keys import choice, defaults, read_values
from domain.engine.options import Option
from domain.engine.scene import Scene
from domain.notices import phrase
from domain.refusal import Refusal


def _hand_over(scene: Scene, giver: str, receiver: str, item: Item) -> None:
    if giver == receiver:
        raise Refusal("same-character", "{who} has {item} already.", who=scene.mention(giver), item=item.name)
    kit.discard(scene, giver, item)
    if item.state != "broken":
        state = "stowed" if item.kind in scene.game.worn else "ready"
        item = item.but(state=state, stuck_in=None, since=scene.action)
    kit.receive(scene, receiver, item, giver)


def _kit_item(scene: Scene, who: str, item_id: str) -> Item:
    item = scene.item(who, item_id)
    if item.kind in scene.game.innate:
        raise Refusal("item-state", "{item} is part of {who}, and no piece of kit.", item=item, who=scene.mention(who))
    return item


def _state_and_remedy(scene: Scene, item: Item) -> str:
    """An item's state, and what to type for it."""
    return "; ".join(filter(None, (item.state, scene.game.ways_out.get(item.state))))


def subdued(scene: Scene, group: tuple[str, ...], deed: str) -> list[Character]:
    """Those of a group who have fallen or surrendered."""

    def at_mercy(who: str) -> Character:
        character = scene.character(who)
        if not (character.fallen or character.status("surrendered", "captured")):
            message = "{who} has neither fallen nor surrendered, and cannot be {deed}."
            raise Refusal("not-subdued", message, who=character, deed=deed)
        return character

    return scene.filter_group([each.id for each in scene.group(group)], at_mercy, "neither fallen nor surrendered")


class Equip(Command):
    """Give someone a new item."""

    verb: ClassVar[str] = "equip"

    target: Group
    item: Annotated[str, Option("What it is called.", "ITEM", positional=True)]
    values: Annotated[dict[str, str], Option("Its type and values.", "KEY=VALUE", positional=True)] = {}
    usual: Annotated[bool, Option("Make it their usual weapon.")] = False

    def decide(self, scene: Scene) -> None:
        name = limits.checked_name("an item's name", self.item)
        typed = {names.term(key): value for key, value in self.values.items()}
        kinds = tuple(scene.game.item_keys)
        untyped, *others = ({key.name for key in keys} for keys in scene.game.item_keys.values())
        if "type" not in typed and any((typed.keys() - untyped) & other for other in others):
            message = "Say what {item} is with type=, one of {kinds}."
            raise Refusal("missing-key", message, item=name, kinds=", ".join(kinds[1:]))
        kind = choice("type", typed.pop("type", kinds[0]), kinds)
        if self.usual and kind in scene.game.worn:
            message = "--usual is for a weapon, and {item} is {kind}; leave it out."
            raise Refusal("not-a-weapon", message, item=name, kind=kind)
        keys = scene.game.item_keys[kind]
        values = defaults(keys) | read_values(typed, keys, phrase("An item of type {kind} has no", kind=kind))
        if missing := [f"{key.name}=" for key in keys if key.required and key.name not in values]:
            message = "{item}, of type {kind}, needs {keys}."
            raise Refusal("missing-key", message, item=name, kind=kind, keys=names.listed(missing))
        for character in scene.group(self.target):
            item = scene.game.made(f"i{scene.action}:{character.id}", name, kind, values)
            called = kit.receive(scene, character.id, item.but(since=scene.action))
            if self.usual:
                sheet = character.sheet.but(usual=character.sheet.usual.but(weapon=called))
                scene.emit(SheetChanged(character=character.id, sheet=sheet, changes={"usual weapon": called}))


class Handle(Command):
    """Takes an item from one of the states `accepts` to another."""

    accepts: ClassVar[tuple[ItemState, ...]]
    becomes: ClassVar[kit.Place]
    takes_effort: ClassVar[bool] = True

    actor: Actor
    item: OwnItem

    def decide(self, scene: Scene) -> None:
        item = _kit_item(scene, self.actor, self.item)
        if item.state not in self.accepts:
            state = f"already {item.state}" if item.state == self.becomes else _state_and_remedy(scene, item)
            message, who = "{who}'s {item} is {state}.", scene.mention(self.actor)
            raise Refusal("item-state", message, blame=item.since, who=who, item=item.name, state=state)
        if self.takes_effort:
            scene.able(self.actor)
        kit.move(scene, self.actor, item, self.becomes)


class Ready(Handle):
    """Take up a dropped or stowed item."""

    verb = "ready"
    accepts = ("stowed", "dropped")
    becomes = "ready"


class Stow(Handle):
    """Put an item away."""

    verb = "stow"
    accepts = ("ready", "dropped")
    becomes = "stowed"


class Drop(Handle):
    """Let an item fall."""

    verb = "drop"
    accepts = ("ready", "stowed")
    becomes = "dropped"
    takes_effort = False


class Repair(Command):
    """Mend a worn or broken item."""

    verb: ClassVar[str] = "repair"

    actor: Actor
    item: OwnItem

    def decide(self, scene: Scene) -> None:
        item = scene.item(self.actor, self.item)
        mended = scene.game.mended(item)
        if mended is None:
            message = "{who}'s {item} needs no repair."
            raise Refusal("item-state", message, who=scene.mention(self.actor), item=item.name)
        measure, amount = mended
        scene.emit(ItemRepaired(character=self.actor, item=item.name, item_id=item.id, measure=measure, amount=amount))
        if item.state == "broken":
            kit.move(scene, self.actor, item, "ready")


class Give(Command):
    """Hand an item to someone else."""

    verb: ClassVar[str] = "give"

    actor: Annotated[str, Option("Who gives it.", "FROM", positional=True, refers="character")]
    target: Annotated[str, Option("Who gets it.", "TO", positional=True, refers="character")]
    item: OwnItem

    def decide(self, scene: Scene) -> None:
        item = _kit_item(scene, self.actor, self.item)
        if item.state == "stuck":
            state = _state_and_remedy(scene, item)
            raise Refusal("item-state", "{item} is {state}.", blame=item.since, item=item.name, state=state)
        scene.able(self.actor)
        _hand_over(scene, self.actor, self.target, item)


class Loot(Command):
    """Take items from those who have fallen or surrendered."""

    verb: ClassVar[str] = "loot"

    target: Annotated[tuple[str, ...], Option("Who is looted.", "FROM", positional=True, refers="character")]
    actor: Annotated[str, Option("Who takes it.", "TO", positional=True, refers="character")]
    items: Annotated[
        tuple[str, ...],
        Option("What is taken: everything, unless named.", positional=True, refers="item", of="target"),
    ] = ()

    def decide(self, scene: Scene) -> None:
        scene.able(self.actor)
        victims, innate = subdued(scene, self.target, "looted"), scene.game.innate
        found = [(victim.id, item) for victim in victims for item in victim.items if item.kind not in innate]
        if gone := [item for item in self.items if item not in {each.id for _, each in found}]:
            message = "{item} is not there to be taken."
            raise Refusal("no-such-item", message, item=scene.names.get(gone[0], "That item"))
        if not found:
            scene.warn("nothing-to-take", "There is nothing to take.")
        for owner, item in found:
            if item.id in self.items or not self.items:
                _hand_over(scene, owner, self.actor, item)
