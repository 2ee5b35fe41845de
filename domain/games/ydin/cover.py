"""Cover that belongs to nobody: a table to hide behind, or to snatch up as a shield."""

from typing import Annotated, ClassVar

from domain.engine import Actor, Command, Item, Key, Option, Refusal, Ruleset, Scene, kit, read_values, scenery
from domain.games.ydin.armour import BARRIER, SHIELD_COVERS


class Cover(Command):
    """Place cover that belongs to nobody: `armor=N durability=N`. `attack --cover` goes through it."""

    verb: ClassVar[str] = "cover"

    item: Annotated[str, Option("What it is called.", "ITEM", positional=True)]
    values: Annotated[dict[str, str], Option("Its armor and durability.", "KEY=VALUE", positional=True)] = {}
    remove: Annotated[bool, Option("Take it away.")] = False

    @classmethod
    def pair_keys(cls, game: Ruleset) -> tuple[Key, ...]:
        return BARRIER

    def check_limits(self, scene: Scene) -> None:
        if self.remove and self.values:
            raise Refusal("bad-options", "--remove takes the cover away, so leave out its figures.")

    def decide(self, scene: Scene) -> None:
        if self.remove:
            scenery.remove(scene, scenery.held(scene, self.item))
            return
        values = {"armor": 0, **read_values(self.values, BARRIER, "Cover has no")}
        if "durability" not in values:
            raise Refusal("missing-key", "Say how much {item} can take with durability=.", item=self.item)
        scenery.place(scene, scene.game.made(f"i{scene.action}", self.item, "cover", values))


class Grab(Command):
    """Snatch up cover that belongs to nobody, as a shield."""

    verb: ClassVar[str] = "grab"

    actor: Actor
    item: Annotated[str, Option("The cover.", positional=True, refers="scenery")]

    def decide(self, scene: Scene) -> None:
        scene.able(self.actor)
        cover = scenery.held(scene, self.item)
        scenery.remove(scene, cover)
        values = {**cover.values, "covers": SHIELD_COVERS}
        kit.receive(scene, self.actor, cover.but(kind="shield", values=values, since=scene.action))


def standing(scene: Scene, named: tuple[str, ...]) -> list[Item]:
    """The cover of these names that is still there and whole. The rest stops nothing."""
    found = {name: scenery.find(scene, name) for name in named}
    for name in (name for name, item in found.items() if not item or item.state != "ready"):
        scene.warn("cover-gone", "{item} is broken or gone, and stops nothing.", item=name)
    return [item for item in found.values() if item and item.state == "ready"]
