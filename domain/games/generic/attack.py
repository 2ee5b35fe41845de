"""Rolling to reach a number, and rolling for damage."""

from dataclasses import replace
from typing import Annotated, ClassVar

from domain.engine import (
    Aim,
    Character,
    CheckResolved,
    Expression,
    Item,
    Mod,
    Operation,
    Option,
    Part,
    Pool,
    Result,
    Scene,
    Wrapped,
    bounded,
    commands,
    find_name,
    health,
    parse,
    parts,
    phrase,
    with_pools,
)

BARE_HANDS = {"roll": "1d20", "damage": "1"}


def _twice(pool: Pool) -> Expression:
    if pool.keep:
        return Wrapped(Operation("+", pool, pool), brackets=True)
    return replace(pool, count=pool.count * 2)


class Attack(commands.Attack):
    """Roll to reach the target's defence, then roll damage."""

    dice: ClassVar[tuple[str, ...]] = ("attack", "damage")

    roll: Annotated[str | None, Option("The roll to hit: 1d20+5.", "DICE")] = None
    damage: Annotated[str | None, Option("The damage: 2d6+3.", "DICE")] = None

    def possible_dice(self, scene: Scene) -> dict[str, Expression]:
        weapon = self.wielded(scene)
        return {"attack": parse(self._notation(weapon, "roll")), "damage": parse(self._notation(weapon, "damage"))}

    def decide(self, scene: Scene) -> None:
        weapon = self.begin(scene)
        to_hit, written = parse(self._notation(weapon, "roll")), self._notation(weapon, "damage")
        damage = parse(written)
        doubled = bounded(with_pools(damage, _twice), f"{written}, doubled for a critical")
        result = self.result or self._roll_to_hit(scene, to_hit)
        self.resolved(scene, result, weapon)
        if result == "miss":
            return
        blow = self.ruled_damage(scene)
        if blow is None:
            if not (self.damage or (weapon and "damage" in weapon.values)):
                scene.warn("no-damage", "With no --damage and no weapon that has one, a hit deals 1.")
            rolled = scene.dice.roll("damage", doubled if result == "critical" else damage, self.actor)
            blow = (Part(name="damage", value=scene.record(rolled)),)
        health.deal(scene, self.target, blow, by=self.actor)

    def _notation(self, weapon: Item | None, which: str) -> str:
        return str(getattr(self, which) or (weapon.values if weapon else {}).get(which, BARE_HANDS[which]))

    def _roll_to_hit(self, scene: Scene, dice: Expression) -> Result:
        defence = scene.character(self.target).stat("defence")

        def reaches(total: int) -> bool:
            return total + self.mod >= defence

        rolled = scene.dice.roll("attack", dice, self.actor, reaches)
        scene.record(rolled, parts(("modifier", self.mod)), Aim(f"against {defence}", defence, self.target))
        if rolled.natural in (1, 20) and scene.setting("naturals") == "on":
            return "critical" if rolled.natural == 20 else "miss"
        return "hit" if reaches(rolled.total) else "miss"


class Check(commands.Check):
    """Roll outside combat, to reach a number if one is given."""

    roll: Annotated[str, Option("What to roll.", "DICE")] = "1d20"
    skill: Annotated[str | None, Option("A value from the sheet to add.", "NAME")] = None
    mod: Mod = 0
    against: Annotated[int | None, Option("The total that succeeds.", flags=("--against", "--difficulty"))] = None

    def possible_dice(self, scene: Scene) -> dict[str, Expression]:
        return {"check": parse(self.roll)}

    def prepare(self, scene: Scene, character: Character) -> None:
        self._bonuses(character)

    def attempt(self, scene: Scene, character: Character) -> None:
        who = character.id
        aim = Aim() if self.against is None else Aim(f"against {self.against}", self.against)
        rolled = scene.dice.roll(self.die(scene, "check", who), parse(self.roll), who)
        reached = scene.record(rolled, self._bonuses(character), aim)
        if self.against is not None:
            success = reached >= self.against
            scene.emit(CheckResolved(character=who, success=success, verdict="success" if success else "failure"))

    def _bonuses(self, character: Character) -> tuple[Part, ...]:
        if not self.skill:
            return parts(("modifier", self.mod))
        skills = character.sheet.skills
        skill = find_name(self.skill, {name: name for name in skills}, phrase("{who} has no skill", who=character))
        return parts((skill, skills[skill]), ("modifier", self.mod))
