"""What the rules ask of dice, whoever supplies them: the table's cup, or the enumeration behind `odds`."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from domain.dice.expression import Expression, Pool, evaluate, lone_d20
from domain.dice.faces import Source

Judge = Callable[[int], Hashable]
"""All that a rule will make of a total. Totals judged alike must lead to the same harm."""


@dataclass(frozen=True)
class Bands:
    """A judge for a roll of which nothing matters, not even its natural face, but which of these totals it reaches."""

    totals: tuple[int, ...]

    def __call__(self, total: int) -> int:
        return sum(total >= each for each in self.totals)


@dataclass(frozen=True)
class JointJudge:
    """A judge for several rolls that matter only by what they add up to. `sums` names the sum that each adds to.

    With `whole`, it matters only which of its totals the one sum reaches, and which of `first`'s the first roll does.
    """

    sums: tuple[str, ...]
    first: Bands = Bands(())
    whole: Bands | None = None

    def verdict(self, totals: Sequence[int]) -> Hashable:
        """Of the rolls that have fallen so far."""
        if self.whole and len(totals) == len(self.sums):
            return self.first(totals[0]), self.whole(sum(totals))
        added = dict.fromkeys(self.sums, 0)
        for name, total in zip(self.sums, totals, strict=False):
            added[name] += total
        return self.first(totals[0]), *added.values()


class Rolled(NamedTuple):
    """Rules read `total` and `natural` (the one d20 kept, if there is one). The rest is for the record.

    `untyped` has the places in `faces` of those that nobody typed.
    """

    die: str
    roller: str | None
    total: int
    natural: int | None = None
    sides: int = 0
    faces: tuple[int, ...] = ()
    source: Source = "rolled"
    shown: str = ""
    untyped: tuple[int, ...] = ()

    def joined(self, rest: "Rolled", total: int, shown: str = "") -> "Rolled":
        """One roll that the rules had to read in two parts."""
        source = least_random(self.source, rest.source)
        untyped = (*self.untyped, *(len(self.faces) + place for place in rest.untyped))
        return self._replace(total=total, faces=self.faces + rest.faces, source=source, shown=shown, untyped=untyped)


def least_random(*sources: Source) -> Source:
    """A roll counts as a total if any of its faces is, else as amended if any is, and else as entered if any is."""
    return min(sources, key=("total", "amended", "entered", "rolled").index, default="rolled")


class Dice(Protocol):
    def roll(self, die: str, expression: Expression, roller: str | None, judge: Judge | None = None) -> Rolled:
        """Rolls the expression under the name `die`. Rolling one name again goes on to further dice."""

    def foresee(self, rolls: Sequence[tuple[str, Expression]], judge: JointJudge) -> None:
        """Says that just these dice will be rolled next, in this order. Only `odds` has a use for that."""

    def contest(
        self, first: tuple[str, str | None], second: tuple[str, str | None], sides: int, judge: Judge
    ) -> tuple[Rolled, Rolled]:
        """One die each for two (name, roller) pairs. `judge` is given the first less the second."""

    def entered(self, die: str) -> bool:
        """Whether someone typed a face for this die."""


def one_by_one(dice: Dice, die: str, expression: Expression, roller: str) -> tuple[Rolled, list[tuple[Pool, int]]]:
    """Rolls each die of the expression alone. The faces are those that rolling it whole would give."""
    singles: list[tuple[Pool, Rolled]] = []

    def draw(pool: Pool, again: bool) -> int:
        singles.append((pool, dice.roll(die, Pool(1, pool.sides, pool.fudge), roller)))
        return singles[-1][1].total

    total, shown, natural = evaluate(expression, draw)
    whole = Rolled(die, roller, total, natural if lone_d20(expression) else None)
    for _, single in singles:
        whole = whole.joined(single, total)._replace(sides=max(whole.sides, single.sides))
    is_plain = isinstance(expression, Pool) and expression.is_plain
    return whole._replace(shown="" if is_plain else shown), [(pool, single.total) for pool, single in singles]
