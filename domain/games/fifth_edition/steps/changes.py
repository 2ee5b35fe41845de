"""The steps that change what is in play: a d20, damage on its way, healing, or a whole move."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from domain.engine import Expression, Notice, Number, parts, phrase, pools, with_pools
from domain.games.fifth_edition.features.context import D20, Context, DamageRoll, Rerolling
from domain.games.fifth_edition.features.data import Listed, Name, one_of
from domain.games.fifth_edition.features.formulas import Amount, Dice
from domain.games.fifth_edition.features.model import Step
from domain.games.fifth_edition.features.moments import AFTER_A_ROLL, BEFORE_A_ROLL
from domain.games.fifth_edition.features.tests import TAGS
from domain.games.fifth_edition.rules import d20, damage
from domain.games.fifth_edition.terms import ABILITIES, DAMAGE_TYPES
from domain.games.fifth_edition.typed_dice import CHOSEN, Typed

_ANY_ROLL = BEFORE_A_ROLL | AFTER_A_ROLL


class ChangeRoll(Step):
    is_quiet = True

    def run(self, context: Context) -> None:
        trigger = context.use.trigger
        if trigger and trigger.roll:
            self.change(trigger.roll, context)

    def change(self, roll: D20, context: Context) -> None:
        raise NotImplementedError


def _source(roll: D20, context: Context) -> str:
    """The feature, as the roll's line in the log names it."""
    use = context.use
    return f"target {use.label}" if use.owner != roll.who and use.status else use.label


class Edge(ChangeRoll, words="advantage disadvantage no-advantage"):
    """Gives the roll advantage or disadvantage, or keeps it from having advantage."""

    moments = BEFORE_A_ROLL

    advantage: bool = False
    disadvantage: bool = False
    no_advantage: bool = False

    def change(self, roll: D20, context: Context) -> None:
        if self.advantage:
            roll.advantages = tuple(dict.fromkeys((*roll.advantages, _source(roll, context))))
        if self.disadvantage:
            roll.disadvantages = tuple(dict.fromkeys((*roll.disadvantages, _source(roll, context))))
        if self.no_advantage:
            roll.barred += ("advantage",)


class Verdict(ChangeRoll, words="succeed fail"):
    """Settles the roll, whatever the die shows. Before the die, none is rolled."""

    moments = _ANY_ROLL | {"failed-save"}

    succeed: bool = False
    fail: bool = False

    def change(self, roll: D20, context: Context) -> None:
        roll.forced = self.succeed, context.use.label


class Critical(ChangeRoll, words="critical no-critical"):
    """Makes the attack critical if it hits, or keeps it from being so. A critical death save counts as a 20."""

    moments = frozenset(("attack", "attacked")) | AFTER_A_ROLL

    critical: bool = False
    no_critical: bool = False

    def change(self, roll: D20, context: Context) -> None:
        use = context.use
        if self.no_critical:
            roll.barred += ("critical",)
        elif not roll.critical_by:
            roll.critical_by = f"by {use.label}" if use.owner == roll.who else f"the target is {use.label}"


class Bonus(Step, words="bonus"):
    """Adds to a d20 test, or to healing."""

    moments = _ANY_ROLL | {"healing", "being-healed"}
    is_quiet = True

    bonus: Dice = Field(description="A number or dice, with a sign.")
    least: int | None = Field(None, description="The least that a number with no dice adds.")

    def dice(self, context: Context) -> Iterator[tuple[str, Expression]]:
        dice = self.bonus.dice(context)
        if self.least is not None and not self.bonus.has_dice:
            dice = Number(max(self.bonus.number(context), self.least))
        yield context.use.die("bonus"), dice

    def run(self, context: Context) -> None:
        use, trigger = context.use, context.use.trigger
        ((die, dice),) = self.dice(context)
        if trigger and (roll := trigger.roll):
            if roll.rolled:
                roll.modifiers += d20.roll_bonus(use.scene, die, use.label, dice, use.owner)
            else:
                roll.bonuses += ((die, use.label, dice),)
        elif trigger:
            trigger.bonuses += ((die, use.label, dice),)


class AddDamage(ChangeRoll, words="add-damage"):
    """Adds to the damage of the attack that is about to be rolled, if it hits."""

    moments = frozenset(("attack",))

    add_damage: Dice = Field(description="A number or dice. With no type, it has the attack's.")

    def dice(self, context: Context) -> Iterator[tuple[str, Expression]]:
        yield context.use.die("damage"), self.add_damage.dice(context)

    def change(self, roll: D20, context: Context) -> None:
        use = context.use
        roll.added_damage += (DamageRoll(use.die("damage"), self.add_damage.typed(context), use.owner, use.label),)


class RaiseAc(ChangeRoll, words="raise-ac"):
    """Adds to the AC that one attack must reach."""

    moments = frozenset(("attack", "attacked")) | AFTER_A_ROLL

    raise_ac: Dice = Field(description="A number or dice, with a sign.")

    def dice(self, context: Context) -> Iterator[tuple[str, Expression]]:
        yield context.use.die("bonus"), self.raise_ac.dice(context)

    def change(self, roll: D20, context: Context) -> None:
        use = context.use
        ((die, dice),) = self.dice(context)
        roll.ac_bonuses += d20.roll_bonus(use.scene, die, use.label, dice, use.owner)


class AtLeast(ChangeRoll, words="least-face least-total"):
    """Counts a low face, or a low total, as a higher one. On `damage`, it is each face of the move's own dice."""

    moments = AFTER_A_ROLL | {"damage"}

    least_face: Amount | None = None
    least_total: Amount | None = None

    def run(self, context: Context) -> None:
        if not (blow := context.occasion.blow):
            super().run(context)
        elif self.least_face:
            blow.rerolls.append(Rerolling("", context.use.label, self.least_face.number(context)))

    def change(self, roll: D20, context: Context) -> None:
        if self.least_face:
            roll.modifiers += parts((context.use.label, max(self.least_face.number(context) - roll.natural, 0)))
        if self.least_total:
            roll.modifiers += parts((context.use.label, max(self.least_total.number(context) - roll.total, 0)))


class Reroll(Step, words="reroll reroll-low"):
    """Rolls a d20 test again, or the low dice of a test or of a move's own damage. The new faces stand."""

    moments = AFTER_A_ROLL | {"damage"}
    is_quiet = True

    reroll: bool = Field(False, description="The whole d20 test.")
    reroll_low: int = Field(0, ge=1, description="One d20, or each damage die, that shows this or less.")
    advantage: bool = Field(False, description="The new d20 test has advantage.")
    better: bool = Field(False, description="The new damage dice stand only if they come to more.")
    most: Amount | None = Field(
        None, description="Of the damage dice only so many, the lowest, and none above average."
    )

    @property
    def rolls_dice(self) -> bool:
        return True

    def run(self, context: Context) -> None:
        use, trigger = context.use, context.use.trigger
        if trigger and trigger.blow:
            most = max(self.most.number(context), 1) if self.most else None
            trigger.blow.rerolls.append(
                Rerolling(use.die("reroll"), use.label, self.reroll_low or _EVERY_FACE, most, self.better)
            )
        elif trigger and (roll := trigger.roll) and (self.reroll or min(roll.faces) <= self.reroll_low):
            d20.reroll(use.scene, roll, use.die("reroll"), use.label, not self.reroll, self.advantage)


_EVERY_FACE = 1000


class Forgo(Step, words="forgo"):
    """Gives up some of the dice that another feature has added to the hit."""

    moments = frozenset(("hit",))

    forgo: int = Field(ge=1, description="How many dice.")
    of: Name = Field(description="The feature.")

    def obstacle(self, context: Context) -> Notice | None:
        rolls = context.occasion.blow.rolls if context.occasion.blow else []
        theirs = (roll.dice[0].dice for roll in rolls if roll.name == self.of and roll.dice)
        left = sum(pool.count for dice in theirs for pool in pools(dice))
        return phrase("{move} has too few dice left", move=self.of) if left < self.forgo else None

    def run(self, context: Context) -> None:
        rolls = context.occasion.blow.rolls if context.occasion.blow else []
        for place, roll in enumerate(rolls):
            if roll.name == self.of and roll.dice:
                (dice, kind), *others = roll.dice
                fewer = with_pools(dice, lambda pool: replace(pool, count=pool.count - self.forgo))
                kept = [Typed(fewer, kind)] if all(pool.count > 0 for pool in pools(fewer)) else []
                rolls[place] = roll._replace(dice=(*kept, *others))


class Maximize(Step, words="maximize"):
    """Counts every die of the damage or the healing at its highest."""

    moments = frozenset(("damage", "healing", "being-healed"))

    maximize: bool

    def run(self, context: Context) -> None:
        if trigger := context.use.trigger:
            trigger.maximized = True


class Lessen(Step, words="halve reduce"):
    """Halves the blow that is on its way, or takes so much off it. Resistances count afterwards."""

    moments = frozenset(("dealing", "taking-damage"))
    is_quiet = True

    halve: bool = False
    reduce: Dice | None = None
    least: int = Field(0, ge=0, description="The least that `reduce` leaves.")

    def dice(self, context: Context) -> Iterator[tuple[str, Expression]]:
        if self.reduce:
            yield context.use.die("reduce"), self.reduce.dice(context)

    def run(self, context: Context) -> None:
        use = context.use
        if use.trigger and (blow := use.trigger.blow):
            for die, dice in self.dice(context):
                amount = use.scene.record(use.scene.dice.roll(die, dice, use.owner), purpose=use.label)
                damage.lessen(blow, max(min(amount, blow.amount - self.least), 0), use.label)
            if self.halve:
                damage.halve(blow, use.label)


class Cancel(Step, words="cancel"):
    """Stops the move, the attack, the damage, the healing or the status that is on its way."""

    moments = frozenset(
        ("use", "targeted", "attack", "attacked", "save-against", "dealing", "taking-damage", "being-healed", "gaining")
    )

    cancel: bool

    def run(self, context: Context) -> None:
        if trigger := context.use.trigger:
            trigger.cancelled = context.use.label


class CountsAs(Step, words="counts-as"):
    """Makes tests true of what is in play: `magical`, `half` for a move's saves, `bonus-action` or `proficient`."""

    moments = frozenset(("use", "check"))
    is_quiet = True

    counts_as: Listed[Annotated[str, one_of(TAGS, "a test")]]
    instead_of: Listed[Annotated[str, one_of(TAGS, "a test")]] = Field((), description="Tests that it makes false.")

    def run(self, context: Context) -> None:
        context.occasion.tags.difference_update(self.instead_of)
        context.occasion.tags.update(self.counts_as)


class Wield(Step, words="wield"):
    """Lets the weapon in play use another ability, and roll another die, wherever that is better than its own."""

    moments = frozenset(("use",))
    is_quiet = True

    wield: Annotated[str, one_of((*ABILITIES, "spell"), "an ability")] = Field(
        description="The ability, or `spell` for the spellcasting ability."
    )
    die: Dice | None = Field(None, description="The damage die.")
    deals: Annotated[str, one_of((*DAMAGE_TYPES, CHOSEN), "a type of damage")] | None = Field(
        None, description="The type of damage that it deals in place of its own."
    )

    @property
    def rolls_dice(self) -> bool:
        return False

    def run(self, context: Context) -> None:
        trigger = context.use.trigger
        if trigger and (move := trigger.move):
            stats = context.scene.character(move.owner).sheet.stats
            move.ability = str(stats.get("caster", "str")) if self.wield == "spell" else self.wield
            move.weapon_type = context.choice if self.deals == CHOSEN else self.deals or move.weapon_type
            dice = [*pools(self.die.dice(context))] if self.die else []
            move.weapon_die = max([*dice, *filter(None, [move.weapon_die])], key=lambda pool: pool.sides, default=None)
