"""Every way an action can go, found by running its real rules once for each; or a sample, if there are too many.

The dice here fork where the table's would roll. A run follows a path of choices made earlier, takes the first way
at each new fork, and leaves the others for later runs. Totals that a rule judges alike are one way, and rolls that it
foresees together are one fork: a critical hit's 1d6, 3d6 and 4d6 fork 41 ways, rather than 2,016.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache, partial
from itertools import accumulate
from math import lcm
from typing import NamedTuple

from domain import limits
from domain.aggregates.streams import World
from domain.dice.chances import ChanceCalculator
from domain.dice.cup import Cup
from domain.dice.expression import Expression, Pool, pools
from domain.dice.faces import Address
from domain.dice.rolling import Bands, Dice, JointJudge, Judge, Rolled
from domain.engine.game import Game
from domain.engine.scene import Scene
from domain.history.take import Intent
from domain.history.trials import trial_dice, try_action

TAIL = Fraction(1, 10**9)
"""The most probability that one roll of exploding dice leaves uncounted."""


Thrown = tuple[int, int | None]
"""A total, and the natural face if there is one."""


class Way(NamedTuple):
    """One way that a fork's rolls can fall. A `cut` one stands for all the totals too rare to count one by one."""

    thrown: tuple[Thrown, ...]
    chance: Fraction
    cut: bool = False


class Branch(NamedTuple):
    scene: Scene
    chance: Fraction
    cut: bool


class TooManyWays(Exception):
    """Counting every way would keep someone waiting."""


Path = tuple[Way, ...]
Choose = Callable[[Path, Sequence[Way]], Way]
"""Picks one of the ways of a fork that a run has come to by this path."""


class Outcomes:
    """The ways that actions can go in one world. It keeps what it works out about their dice."""

    def __init__(self, game: Game, world: World, action: int) -> None:
        self._game, self._world, self._action = game, world, action
        self._ways = cache(partial(_ways, ChanceCalculator()))

    def all(self, intent: Intent) -> Iterator[Branch]:
        """Their chances add up to exactly 1. As soon as it is known that there are too many, that is raised."""
        paths: deque[Path] = deque([()])
        found = 1

        def first(path: Path, ways: Sequence[Way]) -> Way:
            nonlocal found
            found += len(ways) - 1
            if found > limits.ODDS_OUTCOMES:
                raise TooManyWays
            paths.extend((*path, way) for way in ways[1:])
            return ways[0]

        while paths:
            scene, path = self._run(intent, paths.popleft(), first)
            numerator = denominator = 1
            for way in path:
                numerator, denominator = numerator * way.chance.numerator, denominator * way.chance.denominator
            yield Branch(scene, Fraction(numerator, denominator), any(way.cut for way in path))

    def sample(self, intent: Intent, size: int, chance: Callable[[], float]) -> Iterator[Branch]:
        """`chance` gives numbers evenly from 0 up to 1."""

        def any_one(_: Path, ways: Sequence[Way]) -> Way:
            drawn, so_far = chance(), accumulate(way.chance.numerator / way.chance.denominator for way in ways)
            return next((way for way, upto in zip(ways, so_far, strict=True) if drawn < upto), ways[-1])

        for _ in range(size):
            scene, path = self._run(intent, (), any_one)
            yield Branch(scene, Fraction(1, size), any(way.cut for way in path))

    def _run(self, intent: Intent, path: Path, choose: Choose) -> tuple[Scene, Path]:
        dice = _ForkingDice(path, choose, self._ways, self._game, intent)
        return try_action(self._game, self._world, self._action, intent, dice).accepted(), dice.path


Ways = Callable[[tuple[Expression, ...], Judge | JointJudge | None], list[Way]]


class _ForkingDice(Dice):
    """A roll with entered faces goes through a real cup, which forks face by face for whatever else it needs."""

    def __init__(self, path: Path, choose: Choose, ways: Ways, game: Game, intent: Intent) -> None:
        self.path = path
        self._choose = choose
        self._ways = ways
        self._forks = 0
        self._foreseen: deque[Thrown] = deque()
        self._cup = trial_dice(game, intent, self._face) if intent.faces else None

    def foresee(self, rolls: Sequence[tuple[str, Expression]], judge: JointJudge) -> None:
        dice, expressions = zip(*rolls, strict=True)
        if not (self._holding(*dice) or any(map(_explodes, expressions))):
            self._foreseen += self._fork(lambda: self._ways(expressions, judge))

    def roll(self, die: str, expression: Expression, roller: str | None, judge: Judge | None = None) -> Rolled:
        if self._foreseen:
            return Rolled(die, roller, *self._foreseen.popleft())
        if cup := self._holding(die):
            return cup.roll(die, expression, roller)
        return Rolled(die, roller, *self._fork(lambda: self._ways((expression,), judge))[0])

    def contest(
        self, first: tuple[str, str | None], second: tuple[str, str | None], sides: int, judge: Judge
    ) -> tuple[Rolled, Rolled]:
        if cup := self._holding(first[0], second[0]):
            return cup.contest(first, second, sides, judge)
        gaps = (Way(((gap, None),), Fraction(sides - abs(gap), sides * sides)) for gap in range(1 - sides, sides))
        ((gap, _),) = self._fork(lambda: _merged(gaps, judge))
        return Rolled(*first, 1 + max(gap, 0)), Rolled(*second, 1 + max(-gap, 0))

    def roll_one_by_one(self, die: str, expression: Expression, roller: str) -> tuple[Rolled, list[tuple[Pool, int]]]:
        if cup := self._holding(die):
            return cup.roll_one_by_one(die, expression, roller)
        return super().roll_one_by_one(die, expression, roller)

    def entered(self, die: str) -> bool:
        return bool(self._cup and self._cup.entered(die))

    def _holding(self, *dice: str) -> Cup | None:
        """The cup, if it still has a typed face that one of these dice could take."""
        return self._cup if self._cup and any(face.die in ("", *dice) for face in self._cup.surplus()) else None

    def _face(self, address: Address, pool: Pool) -> int:
        chance = Fraction(1, pool.sides)
        ((face, _),) = self._fork(lambda: [Way(((face, None),), chance) for face in range(1, pool.sides + 1)])
        return face

    def _fork(self, ways: Callable[[], list[Way]]) -> tuple[Thrown, ...]:
        if self._forks == len(self.path):
            self.path = (*self.path, self._choose(self.path, ways()))
        self._forks += 1
        return self.path[self._forks - 1].thrown


def _ways(calculator: ChanceCalculator, rolls: tuple[Expression, ...], judge: Judge | JointJudge | None) -> list[Way]:
    if isinstance(judge, JointJudge):
        return _joint_ways(calculator, rolls, judge)
    ways = _merged((Way((thrown,), chance) for thrown, chance in calculator.chances(rolls[0]).items()), judge)
    return _without_the_tail(ways) if _explodes(rolls[0]) else ways


def _explodes(expression: Expression) -> bool:
    return any(pool.explosions for pool in pools(expression))


def _joint_ways(calculator: ChanceCalculator, rolls: tuple[Expression, ...], judge: JointJudge) -> list[Way]:
    """Adds one roll at a time, and keeps one example of each verdict. Whole numbers add far faster than fractions."""
    counts: dict[tuple[Thrown, ...], int] = {(): 1}
    whole = 1
    for expression in rolls:
        chances = calculator.chances(expression)
        calculator.spend(len(counts) * len(chances) * 10)
        denominator = lcm(*(chance.denominator for chance in chances.values()))
        weights = [(thrown, int(chance * denominator)) for thrown, chance in chances.items()]
        examples: dict[Hashable, tuple[Thrown, ...]] = {}
        before, counts, whole = counts, {}, whole * denominator
        for so_far, count in before.items():
            totals = [total for total, _ in so_far]
            for thrown, weight in weights:
                example = examples.setdefault(judge.verdict([*totals, thrown[0]]), (*so_far, thrown))
                counts[example] = counts.get(example, 0) + count * weight
    return [Way(example, Fraction(count, whole)) for example, count in counts.items()]


def _merged(ways: Iterable[Way], judge: Judge | None) -> list[Way]:
    if judge is None:
        return list(ways)
    alike: dict[Hashable, Way] = {}
    for way in ways:
        ((total, natural),) = way.thrown
        verdict = (judge(total), None if isinstance(judge, Bands) else natural)
        alike[verdict] = way._replace(chance=way.chance + alike[verdict].chance) if verdict in alike else way
    return list(alike.values())


def _without_the_tail(ways: list[Way]) -> list[Way]:
    """The highest totals become one way, played as the lowest of them."""
    ways = sorted(ways, key=lambda way: way.thrown[0][0])
    left, lowest = 1 - sum((way.chance for way in ways), Fraction()), ways[-1]
    while left + ways[-1].chance <= TAIL:
        lowest = ways.pop()
        left += lowest.chance
    return [*ways, lowest._replace(chance=left, cut=True)] if left else ways
