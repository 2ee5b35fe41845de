"""Every way an action can go, found by running its real rules once for each.

The dice here fork where the table's would roll. A run follows a path of choices made earlier, takes the first way
at each new fork, and leaves the others for later runs. Totals that a rule judges alike are one way.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from fractions import Fraction
from functools import cache, partial
from typing import NamedTuple

from domain import limits
from domain.aggregates.streams import World
from domain.dice.chances import ChanceCalculator, too_many_outcomes
from domain.dice.cup import Cup
from domain.dice.expression import Expression, Pool, pools
from domain.dice.faces import Address
from domain.dice.rolling import Bands, Judge, Rolled
from domain.engine.game import Game
from domain.engine.scene import Scene
from domain.history.take import Intent
from domain.history.trials import trial_dice, try_action

TAIL = Fraction(1, 10**9)
"""The most probability that one roll of exploding dice leaves uncounted."""


class Way(NamedTuple):
    """One way that a roll can fall. A `cut` one stands for all the totals too rare to count one by one."""

    total: int
    natural: int | None
    chance: Fraction
    cut: bool = False


class Branch(NamedTuple):
    scene: Scene
    chance: Fraction
    cut: bool


Path = tuple[Way, ...]
Ways = Callable[[Expression, Judge | None], list[Way]]


def branches(game: Game, world: World, action: int, intent: Intent) -> Iterator[Branch]:
    """Their chances add up to exactly 1."""
    ways = cache(partial(_ways, ChanceCalculator()))
    paths: deque[Path] = deque([()])
    runs = 0
    while paths:
        dice = _ForkingDice(paths.popleft(), paths, ways, game, intent)
        scene = try_action(game, world, action, intent, dice).accepted()
        runs += 1
        if runs + len(paths) > limits.ODDS_OUTCOMES:
            raise too_many_outcomes("enter all of a roll's faces, or none") if intent.faces else too_many_outcomes()
        numerator = denominator = 1
        for way in dice.path:
            numerator, denominator = numerator * way.chance.numerator, denominator * way.chance.denominator
        yield Branch(scene, Fraction(numerator, denominator), any(way.cut for way in dice.path))


class _ForkingDice:
    """A roll with entered faces goes through a real cup, which forks face by face for whatever else it needs."""

    def __init__(self, path: Path, later: deque[Path], ways: Ways, game: Game, intent: Intent) -> None:
        self.path = path
        self._later = later
        self._ways = ways
        self._forks = 0
        self._cup = trial_dice(game, intent, self._face) if intent.faces else None

    def roll(self, die: str, expression: Expression, roller: str | None, judge: Judge | None = None) -> Rolled:
        if cup := self._holding(die):
            return cup.roll(die, expression, roller)
        way = self._fork(lambda: self._ways(expression, judge))
        return Rolled(die, roller, way.total, way.natural)

    def contest(
        self, first: tuple[str, str | None], second: tuple[str, str | None], sides: int, judge: Judge
    ) -> tuple[Rolled, Rolled]:
        if cup := self._holding(first[0], second[0]):
            return cup.contest(first, second, sides, judge)
        gaps = (Way(gap, None, Fraction(sides - abs(gap), sides * sides)) for gap in range(1 - sides, sides))
        gap = self._fork(lambda: _merged(gaps, judge)).total
        return Rolled(*first, 1 + max(gap, 0)), Rolled(*second, 1 + max(-gap, 0))

    def entered(self, die: str) -> bool:
        return bool(self._cup and self._cup.entered(die))

    def _holding(self, *dice: str) -> Cup | None:
        return self._cup if self._cup and any(face.die in ("", *dice) for face in self._cup.surplus()) else None

    def _face(self, address: Address, pool: Pool) -> int:
        chance = Fraction(1, pool.sides)
        return self._fork(lambda: [Way(face, None, chance) for face in range(1, pool.sides + 1)]).total

    def _fork(self, ways: Callable[[], list[Way]]) -> Way:
        if self._forks == len(self.path):
            first, *others = ways()
            self._later.extend((*self.path, way) for way in others)
            self.path = (*self.path, first)
        self._forks += 1
        return self.path[self._forks - 1]


def _ways(calculator: ChanceCalculator, expression: Expression, judge: Judge | None) -> list[Way]:
    ways = _merged((Way(*roll, chance) for roll, chance in calculator.chances(expression).items()), judge)
    return _without_the_tail(ways) if any(pool.explosions for pool in pools(expression)) else ways


def _merged(ways: Iterator[Way], judge: Judge | None) -> list[Way]:
    if judge is None:
        return list(ways)
    alike: dict[Hashable, Way] = {}
    for way in ways:
        verdict = (judge(way.total), None if isinstance(judge, Bands) else way.natural)
        alike[verdict] = way._replace(chance=way.chance + alike[verdict].chance) if verdict in alike else way
    return list(alike.values())


def _without_the_tail(ways: list[Way]) -> list[Way]:
    """The highest totals become one way, played as the lowest of them."""
    ways = sorted(ways, key=lambda way: way.total)
    left, lowest = 1 - sum((way.chance for way in ways), Fraction()), ways[-1]
    while left + ways[-1].chance <= TAIL:
        lowest = ways.pop()
        left += lowest.chance
    return [*ways, lowest._replace(chance=left, cut=True)] if left else ways
