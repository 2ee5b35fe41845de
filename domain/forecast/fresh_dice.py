"""Dice that give totals alone, and keep nothing for a record."""

from collections.abc import Callable
from functools import lru_cache

from domain.dice.cup import Cup
from domain.dice.expression import Expression, evaluate, lone_d20, pools
from domain.dice.rolling import Dice, Judge, Rolled
from domain.dice.totals import is_a_sum
from domain.engine.game import Game
from domain.history.take import Intent
from domain.history.trials import trial_dice

Chance = Callable[[], float]
"""Gives one number after another, evenly from 0 up to 1."""
Luck = Callable[[str], Chance]
"""Gives a run's numbers for one purpose."""
Thrown = tuple[int, int | None]
"""A total, and the natural face if there is one."""


class FreshDice(dict[tuple[str, str | None], Chance], Dice):
    """Each die of each roller has numbers of its own, so that two forecasts that differ still roll alike."""

    def __init__(self, luck: Luck) -> None:
        self._luck = luck

    def __missing__(self, key: tuple[str, str | None]) -> Chance:
        self[key] = self._luck(f"{key[0]}/{key[1]}")
        return self[key]

    def roll(self, die: str, expression: Expression, roller: str | None, judge: Judge | None = None) -> Rolled:
        total, natural = thrower(expression)(self[die, roller])
        return Rolled(die, roller, total, natural)

    def cup(self, game: Game, intent: Intent) -> Cup:
        """Dice that honour the faces typed for an action."""
        chance = self["typed", intent.verb]
        return trial_dice(game, intent, lambda _, pool: 1 + int(chance() * pool.sides))


@lru_cache(maxsize=1024)
def thrower(expression: Expression) -> Callable[[Chance], Thrown]:
    """A function that rolls the expression. One that only adds up plain dice is spared the writing of its working."""
    has_natural = bool(lone_d20(expression))

    def in_full(chance: Chance) -> Thrown:
        total, _, natural = evaluate(expression, lambda pool, _: pool.faces[int(chance() * pool.sides)])
        return total, natural if has_natural else None

    if not (is_a_sum(expression) and all(pool.is_plain and not pool.fudge for pool in pools(expression))):
        return in_full
    dice = [pool.sides for pool in pools(expression) for _ in range(pool.count)]
    least = evaluate(expression, lambda *_: 1).total

    def added(chance: Chance) -> Thrown:
        total, natural = least, None
        for sides in dice:
            above = int(chance() * sides)
            total += above
            if has_natural and sides == 20:
                natural = above + 1
        return total, natural

    return added
