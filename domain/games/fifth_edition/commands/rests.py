"""Short and long rests. Time passes for everyone, whoever rests."""

from collections.abc import Iterator
from itertools import islice
from typing import Annotated, ClassVar, Self

from domain.engine import (
    DAY,
    HOUR,
    Character,
    Option,
    Pool,
    Refusal,
    Scene,
    TimePassed,
    clocks,
    commands,
    counters,
    health,
    parts,
)
from domain.games.fifth_edition.features.context import Occasion
from domain.games.fifth_edition.features.firing import fire
from domain.games.fifth_edition.features.held import held
from domain.games.fifth_edition.rules import time
from domain.games.fifth_edition.rules.damage import restore
from domain.games.fifth_edition.rules.upkeep import HIT_DICE
from domain.games.fifth_edition.state import ShortRestTaken
from domain.games.fifth_edition.terms import modifier

_NIGHT = 8 * HOUR


class Rest(commands.Rest):
    """Take a long rest or, with --short, an hour's: everyone, or those named.

    Rests of different characters, one straight after another, are one rest.
    """

    dice: ClassVar[tuple[str, ...]] = (HIT_DICE,)

    target: Annotated[
        tuple[str, ...],
        Option("A name, or a group: Ana,Bo.", positional=True, refers="character", keywords=("long", "short")),
    ] = ()
    short: Annotated[bool, Option("A short rest.")] = False
    hit_dice: Annotated[int, Option("With --short: the hit dice that each spends.", low=0, high=30)] = 0
    beside: tuple[str, ...] = ()
    """Those whose rest, just before, this one is part of."""
    beside_action: int = 0

    def settled(self, scene: Scene) -> Self:
        if self.target in (("long",), ("short",)):
            return self.but(target=(), short=self.short or self.target == ("short",))
        return self

    def following(self, action: int, previous: Self) -> Self:
        earlier = (*previous.beside, *previous.target)
        is_alike = (previous.short, previous.days) == (self.short, self.days)
        if is_alike and self.target and previous.target and set(earlier).isdisjoint(self.target):
            return self.but(beside=earlier, beside_action=action)
        return self

    def in_order(self) -> tuple[str, ...]:
        return self.dice if self.hit_dice and len(self.target) == 1 else ()

    def owned_dice(self, scene: Scene) -> list[str]:
        own = [self._die(scene, who) for who in self.target if self.hit_dice]
        return [*own, *commands.Rest.owned_dice(self.but(target=()), scene)]

    def decide(self, scene: Scene) -> None:
        if self.hit_dice and not (self.short and self.target):
            message = "--hit-dice is for those named in a short rest: `rest Ana --short --hit-dice 2`."
            raise Refusal("bad-options", message)
        if self.short and self.days != 1:
            raise Refusal("bad-options", "A --short rest takes an hour, and so no --days.")
        resting = {character.id for character in self.begin(scene)}
        for who in (who for who in self.target if who in resting and self.hit_dice):
            counters.spend(scene, who, HIT_DICE, self.hit_dice)
        takes_time = not (self.beside and scene.anyone(self.beside[-1]).own.get("rested") == self.beside_action)
        if takes_time:
            scene.emit(TimePassed(days=0, rounds=HOUR) if self.short else TimePassed(days=self.days))
        for who in dict.fromkeys((*self.target, *scene.cast.names)):
            if time.is_alive(scene, who):
                (self._short if self.short else self._long)(scene, who, who in resting, takes_time)

    def _short(self, scene: Scene, who: str, rests: bool, takes_time: bool) -> None:
        if takes_time:
            clocks.time_passes(scene, who, HOUR, bites=False)
        if not (rests and time.is_alive(scene, who)):
            return
        ShortRestTaken(character=who).emit(scene)
        counters.refill(scene, who, "short")
        health.revive(scene, who)
        time.forget_troubles(scene, who)
        if self.hit_dice:
            character = scene.character(who)
            rolled = scene.dice.roll(self._die(scene, who), Pool(self.hit_dice, character.stat("hit-die")), who)
            bonus = parts(("Constitution", self.hit_dice * modifier(character.stat("con"))))
            restore(scene, who, max(scene.record(rolled, bonus, purpose="hit dice"), 0))
            for ally in islice(self._listeners(scene, character), 1):
                fire(scene, "hit-dice", ally, Occasion(set()), who)
        fire(scene, "short-rest", who, Occasion(set()))

    def _listeners(self, scene: Scene, character: Character) -> Iterator[str]:
        """Those on the character's side who add to what hit dice restore. Only the first does."""
        for each in map(scene.anyone, scene.cast.names):
            is_at_hand = each.fighting and each.sheet.side == character.sheet.side
            if is_at_hand and "hit-dice" in held(scene.game, each).listening:
                yield each.id

    def _long(self, scene: Scene, who: str, rests: bool, takes_time: bool) -> None:
        """The night comes first in each day, so a status that bites by the day bites after the healing."""
        left = self.days
        while left and time.is_alive(scene, who):
            days = 1 if takes_time and clocks.runs_by_the_day(scene, who) else left
            if takes_time:
                clocks.time_passes(scene, who, _NIGHT, bites=False)
            if rests and time.is_alive(scene, who):
                health.revive(scene, who)
                clocks.rest_begins(scene, who)
                counters.refill(scene, who, *scene.game.rests)
                time.long_rest(scene, who, days)
            if takes_time:
                clocks.time_passes(scene, who, days * DAY - _NIGHT, bites=False)
            left -= days
        if rests and time.is_alive(scene, who):
            time.forget_troubles(scene, who)
            fire(scene, "long-rest", who, Occasion(set()))

    def _die(self, scene: Scene, who: str) -> str:
        return HIT_DICE if len(self.target) == 1 else scene.die(HIT_DICE, who)
