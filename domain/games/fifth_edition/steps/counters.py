"""The steps that spend from a counter, or give some back."""

from pydantic import Field

from domain.engine import counters, phrase
from domain.games.fifth_edition.features import costs
from domain.games.fifth_edition.features.context import Context, turn_in_hand
from domain.games.fifth_edition.features.data import Name
from domain.games.fifth_edition.features.formulas import Amount
from domain.games.fifth_edition.features.model import Step
from domain.games.fifth_edition.state import Noted
from domain.games.fifth_edition.terms import PARTS_OF_A_TURN


class Spend(Step, words="spend"):
    """Spends what there is of one of the target's counters, up to an amount, or a part of their turn."""

    is_quiet = True

    spend: Name = Field(description="The counter; or `action`, `bonus` or `reaction`.")
    amount: Amount | None = Field(None, description="1, unless given.")

    def run(self, context: Context) -> None:
        scene, who = context.scene, context.target
        if self.spend in PARTS_OF_A_TURN:
            costs.take_part_of_turn(scene, who, self.spend)
        elif counter := scene.character(who).counter(self.spend):
            amount = self.amount.number(context) if self.amount else 1
            counters.spend(scene, who, counter.name, min(max(amount, 0), counter.left))


class Tally(Step, words="tally"):
    """Adds to the owner's figure `tally`, which is 0 again when the turn ends."""

    is_quiet = True

    tally: Amount = Field(description="How much.")

    def run(self, context: Context) -> None:
        amount = context.number("tally") + self.tally.number(context)
        Noted(character=context.use.owner).emit(context.scene, tally=f"{turn_in_hand(context.scene)}={amount}")


class Regain(Step, words="regain"):
    """Gives back some of one of the target's counters, or a part of their turn."""

    is_quiet = True

    regain: Name = Field(
        description="The counter; `action`, `bonus` or `reaction`; `slot`, for the one that the move in play spent; "
        "or `slots`, for the highest that are spent, of `amount` levels in all."
    )
    amount: Amount | None = Field(None, description="All, unless given.")
    up_to: Amount | None = Field(None, description="With `slots`, the highest level.")
    down_to: Amount | None = Field(None, description="With `slots`, the lowest level.")

    def run(self, context: Context) -> None:
        scene, who, trigger = context.scene, context.target, context.use.trigger
        amount = max(self.amount.number(context), 0) if self.amount else None
        if self.regain in PARTS_OF_A_TURN:
            gone = (self.regain, "attack") if self.regain == "action" else (self.regain,)
            costs.note(
                scene, who, "used", [each for each in scene.character(who).own.get("used", ()) if each not in gone]
            )
        elif self.regain == "slot":
            if trigger and trigger.move and trigger.move.paid:
                counters.regain(scene, trigger.move.owner, trigger.move.paid, 1)
        elif self.regain == "slots":
            self._recover_slots(context, amount or 0)
        elif scene.character(who).counter(self.regain):
            counters.regain(scene, who, self.regain, amount)

    def _recover_slots(self, context: Context, levels: int) -> None:
        """A move that would bring no slot back is refused, so that nothing is spent on it."""
        scene, owner, left = context.scene, context.scene.character(context.target), levels
        highest = min(self.up_to.number(context), 9) if self.up_to else 9
        lowest = max(self.down_to.number(context), 1) if self.down_to else 1
        for level in range(highest, lowest - 1, -1):
            if owner.counter(f"slot{level}"):
                left -= level * counters.regain(scene, owner.id, f"slot{level}", left // level)
        if left == levels and not context.use.trigger:
            obstacle = phrase("{who} has spent no such slot", who=owner)
            scene.refuse_unless_forced("needs-unmet", obstacle, "cannot regain one", None)
