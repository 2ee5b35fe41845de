"""Short and long rests."""

from typing import Annotated, ClassVar

from domain.engine import Option, Pool, Refusal, Scene, commands, counters, health, parts, statuses
from domain.games.fifth_edition import concentration
from domain.games.fifth_edition.damage import restore
from domain.games.fifth_edition.sheet import HIT_DICE, figures_of, modifier, rewrite
from domain.games.fifth_edition.state import Noted, Own, ShortRestTaken

HOUR = 600
"""In rounds."""


def long_rest(scene: Scene, who: str, days: int) -> None:
    """All hit points, half the hit dice, and a level of exhaustion, for each day. The engine refills the counters."""
    character = scene.character(who)
    figures = figures_of(character)
    concentration.end(scene, who, "a long rest")
    _forget(scene, who)
    if character.status("dying"):
        scene.warn("still-dying", "{who} is dying, and regains no hit points; `stabilize` them first.", who=character)
        return
    eased = {"exhaustion": max(figures.number("exhaustion") - days, 0), "drained": 0}
    if changes := {key: value for key, value in eased.items() if value != figures.number(key)}:
        rewrite(scene, who, changes)
    health.lose_temp(scene, who)
    if scene.character(who).lost:
        restore(scene, who, None)
    if dice := character.counter(HIT_DICE):
        counters.regain(scene, who, HIT_DICE, max(dice.max // 2, 1) * days)


def _forget(scene: Scene, who: str) -> None:
    own = Own.of(scene.character(who))
    if own.lost_spell or own.seared:
        Noted(character=who).emit(scene, lost_spell=None, seared=False)


class Rest(commands.Rest):
    """Take a long rest or, with --short, an hour's: everyone, or those named."""

    dice: ClassVar[tuple[str, ...]] = (HIT_DICE,)

    short: Annotated[bool, Option("A short rest.")] = False
    hit_dice: Annotated[int, Option("With --short: the hit dice that each spends.", low=0, high=30)] = 0

    def in_order(self) -> tuple[str, ...]:
        return self.dice if self.hit_dice and len(self.target) == 1 else ()

    def owned_dice(self, scene: Scene) -> list[str]:
        return [*(self._die(scene, who) for who in self.target if self.hit_dice), *super().owned_dice(scene)]

    def decide(self, scene: Scene) -> None:
        if self.hit_dice and not (self.short and self.target):
            message = "--hit-dice is for those named in a short rest: `rest Ana --short --hit-dice 2`."
            raise Refusal("bad-options", message)
        if not self.short:
            return super().decide(scene)
        if self.days != 1:
            raise Refusal("bad-options", "A --short rest takes an hour, and so no --days.")
        resting = self.begin(scene)
        for character in resting:
            ShortRestTaken(character=character.id).emit(scene)
            if self.hit_dice and character.status("dying"):
                raise Refusal("still-dying", "{who} is dying; `stabilize` them first.", who=character)
            if self.hit_dice:
                counters.spend(scene, character.id, HIT_DICE, self.hit_dice)
        for character in resting:
            self._pass_an_hour(scene, character.id)
        return None

    def _pass_an_hour(self, scene: Scene, who: str) -> None:
        statuses.lift(scene, who, lambda status: status.ends_in_a_fight or 0 < (status.rounds or 0) <= HOUR)
        concentration.pass_rounds(scene, who, HOUR)
        counters.refill(scene, who, "short")
        health.revive(scene, who)
        _forget(scene, who)
        if self.hit_dice:
            character = scene.character(who)
            rolled = scene.dice.roll(self._die(scene, who), Pool(self.hit_dice, character.stat("hit-die")), who)
            bonus = parts(("Constitution", self.hit_dice * modifier(character.stat("con"))))
            restore(scene, who, max(scene.record(rolled, bonus, purpose="hit dice"), 0))

    def _die(self, scene: Scene, who: str) -> str:
        return HIT_DICE if len(self.target) == 1 else scene.die(HIT_DICE, who)
