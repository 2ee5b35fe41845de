"""`attack`: one attack roll, with a weapon or any other move that makes one."""

from typing import Annotated, ClassVar

from domain.engine import Item, Option, Refusal, Scene, commands
from domain.games.fifth_edition.conditions import able_to_act
from domain.games.fifth_edition.moves import Move
from domain.games.fifth_edition.using import DICE, Use, Using

UNARMED = Item(id="", name="Unarmed Strike", values={"attack": "str", "damage": "1[bludgeoning]"})


class Attack(Using, commands.Attack):
    """Roll to hit the target's AC, then damage and any rider."""

    dice: ClassVar[tuple[str, ...]] = DICE[:-1]

    two_handed: Annotated[bool, Option("Use a versatile weapon with both hands.")] = False

    def use(self, scene: Scene) -> Use:
        item = self.wielded(scene) or UNARMED
        if "attack" not in item.values:
            message = "{item} makes no attack roll; `cast` uses it, or `equip` it with attack=N."
            raise Refusal("not-an-attack", message, item=item)
        if self.two_handed and "two-handed-damage" not in item.values:
            raise Refusal("bad-options", "{item} has no two-handed-damage, so leave out --two-handed.", item=item)
        values = item.values | ({"damage": item.values["two-handed-damage"]} if self.two_handed else {})
        move = self.at_level(Move(values, item.name, scene.character(self.actor)))
        return Use(scene, self, move, [self.target])

    def decide(self, scene: Scene) -> None:
        self.begin(scene)
        able_to_act(scene, self.actor)
        use = self.use(scene)
        use.begin()
        self.ruled_damage(scene)
        self.warn_of_unused_deal(scene, use.attack(self.target, self.result, self.deal))
        use.finish()
