"""An attack: the increment multiplies the weapon's damage, and the off-coloured die places it."""

from typing import Annotated, ClassVar

from domain.engine import (
    DamageStopped,
    Expression,
    GameEvent,
    Item,
    Namer,
    Option,
    Part,
    Pool,
    Refusal,
    Scene,
    commands,
    health,
    parts,
)
from domain.games.rainwall import condition, placement, rolls

WEAPON_TRAITS = {
    "unarmed": "fortitude",
    "blunt": "strength",
    "edged": "dexterity",
    "archery": "charisma",
    "explosives": "fortitude",
    "firearms": "perception",
}
STRENGTH_COUNTS = ("unarmed", "blunt", "edged")
STRENGTH_BONUS = {8: 1, 9: 3, 10: 5}
BARE_HANDS = Item(id="", name="bare hands", kind="unarmed", values={"damage": 1})
RULED_INCREMENTS = {"miss": 0, "hit": 1, "critical": rolls.CRITICAL}


class WeaponStruck(GameEvent, game="rainwall"):
    item: str
    item_id: str

    def told(self, name: Namer) -> str:
        return f"The hit also strikes {name(self.character)}'s {self.item}"


class Attack(commands.Attack):
    """One roll says whether it hits, where, and how hard."""

    dice: ClassVar[tuple[str, ...]] = ("attack",)

    difficulty: rolls.Difficulty = None
    aim: Annotated[placement.Location | None, Option("Where it lands, whatever the die says.", "LOCATION")] = None
    bonus: Annotated[int, Option("Damage added to this one hit, after multiplying.")] = 0
    opening: Annotated[bool, Option("An ambush: it hurts only someone off-guard.")] = False

    def possible_dice(self, scene: Scene) -> dict[str, Expression]:
        return {"attack": Pool(1, 10)}

    def take_turn(self, scene: Scene) -> None:
        """An ambush comes before the first turn, and is not out of it."""
        if not (self.opening and scene.fight.phase == "initiative"):
            super().take_turn(scene)

    def decide(self, scene: Scene) -> None:
        held = self.begin(scene)
        weapon = held or BARE_HANDS
        if weapon.kind not in WEAPON_TRAITS:
            message = "{item} is {kind}, not a weapon; name another with --with."
            raise Refusal("not-a-weapon", message, item=weapon.name, kind=weapon.kind)
        increment, location = self._roll(scene, weapon)
        critical = increment >= rolls.CRITICAL
        verdict = f"increment {increment}" if increment else ""
        self.resolved(scene, "critical" if critical else "hit" if increment else "miss", held, verdict)
        if not increment:
            return
        target = scene.character(self.target)
        if self.opening and not target.status("off-guard") and self.deal is None:
            cause = "an ambush they saw coming"
            scene.emit(DamageStopped(character=self.target, by=self.actor, location=location, cause=cause))
            return
        armour = scene.game.armour(target, location)
        damage = self.ruled_damage(scene) or self._damage(scene, weapon, increment) + armour
        health.deal(scene, self.target, damage, by=self.actor, location=location)
        in_the_way = placement.covering(target, location)
        if struck := placement.held_at(target, location):
            scene.emit(WeaponStruck(character=self.target, item=struck.name, item_id=struck.id))
            in_the_way.append(struck)
        condition.wear(scene, self.target, in_the_way, critical)

    def _roll(self, scene: Scene, weapon: Item) -> tuple[int, str | None]:
        if self.result:
            return RULED_INCREMENTS[self.result], self.aim
        difficulty = rolls.needed(scene, self.difficulty, scene.character(self.target).stat("difficulty"))
        trait, set_by = WEAPON_TRAITS[weapon.kind], None if self.difficulty else self.target
        outcome = rolls.roll(scene, "attack", self.actor, trait, weapon.kind, self.mod, difficulty, set_by)
        return outcome.increment, self.aim or placement.LOCATIONS[outcome.off_coloured - 1]

    def _damage(self, scene: Scene, weapon: Item, increment: int) -> tuple[Part, ...]:
        """Bonuses are added after multiplying."""
        strength = scene.character(self.actor).stat("strength") if weapon.kind in STRENGTH_COUNTS else 0
        return (
            Part(name=weapon.name, value=weapon.number("damage")),
            Part(name="increment", value=increment, times=True),
            *parts(
                ("bonus", weapon.number("bonus")),
                ("this attack", self.bonus),
                ("Strength", STRENGTH_BONUS.get(strength, 0)),
            ),
        )
