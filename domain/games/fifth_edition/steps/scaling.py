"""How a step grows with the slot that is spent, or with a cantrip's caster."""

from dataclasses import replace

from pydantic import Field

from domain.engine import with_pools
from domain.games.fifth_edition.features.context import Context
from domain.games.fifth_edition.features.formulas import Amount, Dice, Formula
from domain.games.fifth_edition.features.model import Step
from domain.games.fifth_edition.typed_dice import Typed, joined

CANTRIP_GROWS_AT = (5, 11, 17)
_MOST_TIMES = 100


class Scaling(Step):
    upcast: Dice | None = Field(None, description="What is added for each level of slot above the least.")
    upcast_every: int = Field(1, ge=1, le=9, description="How many levels each `upcast` takes.")
    grows: bool = Field(False, description="It grows at levels 5, 11 and 17, as a cantrip does.")
    times: Amount | None = Field(None, description="How many times its dice are rolled.")

    def growth(self, context: Context) -> int:
        return sum(context.use.level >= level for level in CANTRIP_GROWS_AT) if self.grows else 0

    def scaled(self, formula: Formula, context: Context, usual: str = "") -> list[Typed]:
        """Its dice, with upcast dice last. Terms that name no type have the last that is named, or else `usual`."""
        typed = list(formula.typed(context))
        times = min(max(self.times.number(context), 1), _MOST_TIMES) if self.times else 1 + self.growth(context)
        if times > 1:
            grown = with_pools(typed[0].dice, lambda pool: replace(pool, count=pool.count * times))
            typed[0] = Typed(grown, typed[0].type)
        if self.upcast:
            typed += self.upcast.typed(context) * (context.use.upcasts // self.upcast_every)
        for place, each in enumerate(typed):
            if not each.type:
                typed[place] = Typed(each.dice, typed[place - 1].type if place else usual)
        return joined(typed) if len(typed) > 1 else typed
