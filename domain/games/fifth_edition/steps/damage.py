"""The step `damage`."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from domain.engine import Expression, Pool, pools, with_pools
from domain.games.fifth_edition.features.context import Context, DamageRoll, Occasion
from domain.games.fifth_edition.features.data import one_of
from domain.games.fifth_edition.features.formulas import Dice
from domain.games.fifth_edition.features.model import Joining
from domain.games.fifth_edition.rules import damage
from domain.games.fifth_edition.steps.scaling import Scaling
from domain.games.fifth_edition.terms import ABILITIES, modifier
from domain.games.fifth_edition.typed_dice import Typed, named, summed


class Damage(Scaling, words="damage"):
    """Deals damage or, if a blow is on its way to the same target, adds to that."""

    damage: Dice = Field(description="The dice, with their types. With none, they have the type of the blow.")
    weapon: bool = Field(False, description="They are a weapon's own dice, and add its ability and its `bonus`.")
    critical_only: bool = Field(False, description="They come only with a critical hit, and are not rolled twice.")
    subdues: bool = Field(False, description="Whoever it fells is stable.")
    spares: bool = Field(False, description="It leaves its victim at least 1 hit point.")
    die: Annotated[str, one_of(("damage", "save-damage"), "a die of a move")] | None = Field(
        None, description="A move's die for it: `damage`, or `save-damage`, which is usual after a hit's save."
    )

    def joins(self, context: Context) -> Joining:
        blow = context.occasion.blow
        return "now" if blow and blow.victim == context.target else "later"

    def run(self, context: Context) -> None:
        use, occasion, blow = context.use, context.occasion, context.occasion.blow
        if not (blow and blow.open and blow.victim == context.target):
            damage.strike([self.model_copy(update=_PLAIN)], use.on(context.target, Occasion(set(use.tags), use)))
        elif not blow.final and (not self.critical_only or "critical" in occasion.tags):
            adds = occasion.move is not use
            usual = blow.rolls[0].dice[0].type if blow.rolls else next(iter(blow.parts), _type_of_move(context))
            roller = use.owner if use.feature.optional else blow.by or use.giver
            is_shared = not (adds or use.trigger) and occasion.tags.isdisjoint(("attack", "rider", "dart"))
            roll = DamageRoll(
                die=use.die(self._die(context), roller if adds else None),
                dice=tuple(self.typed(context, usual)),
                roller=roller,
                name=use.label if adds else "",
                key=id(self.damage) if is_shared or ("area" in occasion.tags and not adds) else 0,
                is_critical_only=self.critical_only,
                subdues=self.subdues,
            )
            blow.rolls.append(roll)
            occasion.tags.update([damage.SPARING] if self.spares else [])

    def dice(self, context: Context) -> Iterator[tuple[str, Expression]]:
        yield context.use.die(self._die(context)), summed(each.dice for each in self.typed(context))

    def _die(self, context: Context) -> str:
        return self.die or ("save-damage" if "rider" in context.occasion.tags else "damage")

    def typed(self, context: Context, usual: str = "") -> list[Typed]:
        typed = self.scaled(self.damage, context, usual)
        if self.weapon and not context.use.is_extra:
            typed[0] = Typed(_wielded(typed[0].dice, context), context.use.weapon_type or typed[0].type)
        return typed


_PLAIN = {"when": (), "else_": (), "to": "target"}


def _type_of_move(context: Context) -> str:
    move = context.occasion.move
    return move.damage_type if move else ""


def _wielded(dice: Expression, context: Context) -> Expression:
    """A weapon's dice in its wielder's hands.

    An attack with the off hand adds no modifier, unless that is a penalty.
    """
    use = context.use
    own = next(pools(dice), None)
    if (better := use.weapon_die) and better.count * better.sides > (own.count * own.sides if own else 0):
        dice = with_pools(dice, lambda pool: better if pool is own else pool) if own else better
    elif own:
        use.weapon_die = Pool(1, own.sides)
    ability = modifier(use.scene.character(use.owner).stat(use.ability)) if use.ability else 0
    bonuses = {ABILITIES.get(use.ability, ""): min(ability, 0) if "off-hand" in context.occasion.tags else ability}
    bonuses["magic"] = use.feature.bonus
    return summed([dice, *(named(amount, name) for name, amount in bonuses.items() if amount)])
