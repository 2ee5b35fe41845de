"""Dice that give totals alone, and keep nothing for a record."""

from collections.abc import Callable
from functools import lru_cache

from domain.dice.cup import Cup
from domain.dice.expression import Expression, Number, Operation, Pool, Wrapped, evaluate, lone_d20, pools
from domain.dice.rolling import Judge, Rolled
from domain.engine.game import Game
from domain.history.take import Intent
from domain.history.trials import trial_dice

Chance = Callable[[], float]
"""Gives one number after another, evenly from 0 up to 1."""
Luck = Callable[[str], Chance]
"""Gives a run's numbers for one purpose."""
Thrown = tuple[int, int | None]
"""A total, and the natural face if there is one."""


class FreshDice(dict[tuple[str, str | None], Chance]):
    """Each die of each roller has numbers of its own, so that two forecasts that differ still roll alike."""

    def __init__(self, luck: Luck) -> None:
        self._luck = luck

    def __missing__(self, key: tuple[str, str | None]) -> Chance:
        self[key] = self._luck(f"{key[0]}/{key[1]}")
        return self[key]

    def roll(self, die: str, expression: Expression, roller: str | None, judge: Judge | None = None) -> Rolled:
        total, natural = thrower(expression)(self[die, roller])
        return Rolled(die, roller, total, natural)

    def foresee(self, rolls: object, judge: object) -> None:
        """Each die falls when it is rolled."""

    def contest(
        self, first: tuple[str, str | None], second: tuple[str, str | None], sides: int, judge: Judge
    ) -> tuple[Rolled, Rolled]:
        die = Pool(1, sides)
        return self.roll(first[0], die, first[1]), self.roll(second[0], die, second[1])

    def entered(self, die: str) -> bool:
        return False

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

    if not _only_adds(expression):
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


def _only_adds(expression: Expression) -> bool:
    match expression:
        case Pool(count, sides):
            return expression == Pool(count, sides)
        case Operation("+", left, right):
            return _only_adds(left) and _only_adds(right)
        case Operation("-", left, right):
            return _only_adds(left) and not any(pools(right))
        case Wrapped(inner, negated=False):
            return _only_adds(inner)
    return isinstance(expression, Number)
