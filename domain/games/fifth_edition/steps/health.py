"""The steps that change hit points other than by damage, and those that only tell of movement."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from domain.engine import Character, Expression, Part, health, sheets, statuses, total
from domain.games.fifth_edition.features.context import Context, Occasion
from domain.games.fifth_edition.features.data import one_of
from domain.games.fifth_edition.features.firing import fire
from domain.games.fifth_edition.features.formulas import Amount, Dice, value_of
from domain.games.fifth_edition.features.model import Step
from domain.games.fifth_edition.features.testing import defences, forbidding
from domain.games.fifth_edition.rules import d20, dying, forms, sheet
from domain.games.fifth_edition.rules.damage import restore
from domain.games.fifth_edition.state import FifthState, Moved, Noted
from domain.games.fifth_edition.steps.scaling import Scaling
from domain.games.fifth_edition.terms import DAMAGE_TYPES, Values
from domain.games.fifth_edition.typed_dice import summed


def rolled_once(context: Context, kind: str, dice: Expression, purpose: str, bonuses: tuple[Part, ...] = ()) -> int:
    """All of a move's targets get the same roll. The log shows it with the first one's `bonuses`."""
    use, key = context.use, hash((kind, dice))
    if key not in use.shared:
        rolled = use.scene.dice.roll(use.die(kind), dice, use.giver)
        use.scene.record(rolled, bonuses, purpose=purpose)
        use.shared[key] = rolled.total
    return int(use.shared[key])


class Heal(Scaling, words="heal"):
    """Restores hit points."""

    heal: Dice = Field(description="How many. `target-lost` is all of them.")
    shared: bool = Field(False, description="The targets share the amount, each taking what they need in turn.")
    up_to: Amount | None = Field(None, description="The most hit points that it can bring a target to.")

    def dice(self, context: Context) -> Iterator[tuple[str, Expression]]:
        yield context.use.die("heal"), summed(each.dice for each in self.scaled(self.heal, context))

    def run(self, context: Context) -> None:
        use, who, scene = context.use, context.target, context.scene
        ((_, dice),) = self.dice(context)
        occasion = Occasion(set(use.tags), use)
        if use.trigger is None:
            fire(scene, "healing", use.owner, occasion, who)
        fire(scene, "being-healed", who, occasion, use.giver)
        if occasion.cancelled:
            return
        bonuses = tuple(part for bonus in occasion.bonuses for part in d20.roll_bonus(scene, *bonus, use.giver))
        amount = value_of(dice) if occasion.maximized else rolled_once(context, "heal", dice, "healing", bonuses)
        amount += total(bonuses) - use.shared.get(id(self), 0)
        if self.up_to:
            amount = min(amount, self.up_to.number(context) - scene.character(who).hits)
        if healed := restore(
            scene, who, max(amount, 0), use.giver if use.trigger is None or use.giver != who else None
        ):
            if self.shared:
                use.shared[id(self)] = use.shared.get(id(self), 0) + healed
            health.revive(scene, who)
            statuses.follow_health(scene, who)


class Temp(Scaling, words="temp"):
    """Gives temporary hit points. The larger amount stays, but 0 takes them away: in a status, only its own move's."""

    temp: Dice = Field(description="How many.")

    def dice(self, context: Context) -> Iterator[tuple[str, Expression]]:
        yield context.use.die("temp"), summed(each.dice for each in self.scaled(self.temp, context))

    def run(self, context: Context) -> None:
        ((_, dice),) = self.dice(context)
        use, scene, who = context.use, context.scene, context.target
        if forbidding(scene, who, "temp"):
            return
        if not self.temp.is_zero:
            if health.give_temp(scene, who, amount := rolled_once(context, "temp", dice, "temporary hit points")):
                Noted(character=who).emit(scene, temp_from=use.move, temp_given=amount)
            return
        own = FifthState.of(scene.character(who))
        if not use.status or (own.temp_from == use.move and scene.character(who).temp <= own.temp_given):
            health.lose_temp(scene, who)


class Survive(Step, words="survive"):
    """Leaves someone who is dropping to 0 with so many hit points, whatever forbids healing."""

    moments = frozenset(("dropping",))

    survive: Amount = Field(description="How many.")

    def run(self, context: Context) -> None:
        health.heal(context.scene, context.target, self.survive.number(context))


class Become(Step, words="become"):
    """Kills, fells, steadies or raises the target, with no damage."""

    become: Annotated[str, one_of(("dead", "down", "stable", "alive"), "a state of health")] = Field(
        description="`dead`; `down`, at 0 hit points; `stable`, if dying; or `alive` with 1 hit point, if dead."
    )

    def reaches(self, target: Character) -> bool:
        return target.present and bool(target.status("dead")) == (self.become == "alive")

    def run(self, context: Context) -> None:
        scene, who = context.scene, context.target
        if self.become == "dead":
            fire(scene, "gaining", who, coming := Occasion({"status:dead"}, context.use), context.use.giver)
            if not coming.cancelled:
                dying.kill(scene, who, context.use.label)
        elif self.become == "alive":
            dying.spare(scene, who)
            statuses.lift(scene, who, lambda status: status.name == "dead" and status.lasts != "health")
            health.heal(scene, who, 1 - scene.character(who).hits, by=context.use.giver)
            dying.steady(scene, who)
        elif self.become == "down" and (character := scene.character(who)).hits:
            sheets.write(scene, who, character.sheet, character.sheet.vitality.hits)
            if forms.break_form(scene, who, 0) is not None:
                dying.at_zero(scene, who, Occasion(set()), fell=True, excess=0)
        elif self.become == "stable" and dying.is_dying(scene.character(who)):
            dying.steady(scene, who)
        statuses.follow_health(scene, who)


class Drain(Step, words="drain"):
    """Lowers the hit point maximum, until a long rest, by the damage that has just been dealt."""

    drain: Annotated[str, one_of(("all", *DAMAGE_TYPES), "a type of damage")] = Field(description="`all`, or one type.")
    heals: bool = Field(False, description="The feature's owner regains as much.")
    spares: bool = Field(False, description="It leaves a maximum of at least 1.")

    def run(self, context: Context) -> None:
        scene, who, blow = context.scene, context.target, context.occasion.blow
        dealt = blow.dealt if blow else {}
        drained = sum(amount for kind, amount in dealt.items() if self.drain in ("all", kind))
        drained = min(drained, context.number("target-hp") - 1) if self.spares else drained
        if drained and "drained" not in defences(scene, who, "immune"):
            sheet.rewrite(scene, who, {"drained": Values(scene.character(who).sheet.stats).number("drained") + drained})
            statuses.follow_health(scene, who)
            if self.heals and self.reaches(scene.anyone(context.use.giver)):
                restore(scene, context.use.giver, drained, context.use.giver)


class Adjust(Step, words="adjust"):
    """Adds to the target's level of exhaustion, or to what their hit point maximum has lost."""

    adjust: Annotated[str, one_of(("exhaustion", "drained"), "a figure that can be adjusted")] = Field(
        description="`exhaustion` or `drained`."
    )
    by: Dice = Field(description="How much. It may be negative.")

    def dice(self, context: Context) -> Iterator[tuple[str, Expression]]:
        yield context.use.die("roll"), self.by.dice(context)

    def run(self, context: Context) -> None:
        scene, who = context.scene, context.target
        amount = rolled_once(context, "roll", self.by.dice(context), self.adjust)
        before = Values(scene.character(who).sheet.stats).number(self.adjust)
        after = max(before + amount, 0)
        if self.adjust == "exhaustion":
            is_immune = "exhaustion" in defences(scene, who, "immune")
            after = min(after, before if is_immune else sheet.EXHAUSTION_KILLS)
        if after != before:
            sheet.rewrite(scene, who, {self.adjust: after}, heals=False)
            statuses.follow_health(scene, who)


class Shove(Step, words="push pull"):
    """Tells that the target is moved. There is no map."""

    push: int | None = Field(None, ge=1, description="How many feet away.")
    pull: int | None = Field(None, ge=1, description="How many feet nearer.")

    def run(self, context: Context) -> None:
        feet = self.push or self.pull or 0
        Moved(character=context.target, way="pushed" if self.push else "pulled", feet=feet).emit(context.scene)
