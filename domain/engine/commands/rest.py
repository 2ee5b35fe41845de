"""Letting time pass, with a rest or without."""

from typing import Annotated, ClassVar

from domain import limits
from domain.aggregates.character.rolls import TimePassed
from domain.aggregates.character.state import Character
from domain.aggregates.character.statuses import DAY, HOUR, MINUTE
from domain.engine import clocks, counters, health
from domain.engine.command import Command, Group
from domain.engine.options import Option
from domain.engine.scene import Scene
from domain.refusal import Refusal


class Rest(Command):
    """Let days pass, for everyone or for those named."""

    verb: ClassVar[str] = "rest"

    target: Group = ()
    days: Annotated[int, Option("How many days.", low=1, high=limits.DAYS)] = 1

    def owned_dice(self, scene: Scene) -> list[str]:
        resting = self.target or tuple(scene.cast.names)
        return [*(die for who in resting for die in clocks.bite_dice(scene, who).values()), *scene.dice_of(resting)]

    def check_limits(self, scene: Scene) -> None:
        causes = (status for who in self.target or scene.cast.names for status in scene.anyone(who).statuses)
        limits.check_steps(sum(clocks.steps(status) * min(status.days or 1, self.days) for status in causes))

    def decide(self, scene: Scene) -> None:
        resting = self.begin(scene)
        if not scene.game.rest_heals and any(each.lost for each in resting):
            message = "{game} has no rule for healing by rest; `heal NAME [N]` restores what you rule."
            scene.warn("rest-heals-nothing", message, game=scene.game.title)
        scene.emit(TimePassed(days=self.days))
        for character in resting:
            health.revive(scene, character.id)
            clocks.rest_begins(scene, character.id)
            counters.refill(scene, character.id, *scene.game.rests)
            left = self.days
            while left and clocks.runs_by_the_day(scene, character.id):
                scene.game.on_rest(scene, character.id, 1)
                clocks.day_passes(scene, character.id)
                left -= 1
            if left and not scene.anyone(character.id).status("dead"):
                scene.game.on_rest(scene, character.id, left)

    def begin(self, scene: Scene) -> list[Character]:
        """Gives the living who rest, and warns if a fight is going on."""
        everyone = () if self.target else map(scene.anyone, scene.cast.names)
        resting = scene.group(self.target, living=True) or [each for each in everyone if not each.status("dead")]
        if scene.fight.phase:
            scene.warn("fight-going-on", "{fight} is still going on; `end` closes it.", fight=scene.fight)
        return resting


class PassTime(Command):
    """Let minutes or hours pass for everyone, with no rest."""

    verb: ClassVar[str] = "wait"

    minutes: Annotated[int, Option("How many minutes.", low=0, high=100_000)] = 0
    hours: Annotated[int, Option("How many hours.", low=0, high=24 * limits.DAYS)] = 0

    @property
    def rounds(self) -> int:
        return self.minutes * MINUTE + self.hours * HOUR

    def owned_dice(self, scene: Scene) -> list[str]:
        return Rest().owned_dice(scene)

    def check_limits(self, scene: Scene) -> None:
        steps = 0
        for status in (status for who in scene.cast.names for status in scene.anyone(who).statuses):
            ticks = min(status.days, 1 + self.rounds // DAY) if status.days else min(status.rounds or 0, self.rounds)
            steps += clocks.steps(status) * (ticks if status.bite else 1)
        limits.check_steps(steps)

    def decide(self, scene: Scene) -> None:
        if not self.rounds:
            raise Refusal("bad-options", "Say how long to wait, with --minutes or --hours.")
        living = Rest().begin(scene)
        scene.emit(TimePassed(days=0, rounds=self.rounds))
        for character in living:
            clocks.time_passes(scene, character.id, self.rounds)
