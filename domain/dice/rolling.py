"""The interface through which rules roll. The record's `Cup`, `odds` and forecasts each have their own `Dice`."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from domain.dice.expression import Expression, Pool, evaluate, lone_d20
from domain.dice.faces import Source

Judge = Callable[[int], Hashable]
"""Sorts totals into groups that have the same consequences, so that `odds` need try only one total from each."""


@dataclass(frozen=True)
class Bands:
    """The judge for a roll where all that matters is which of these `totals` it reaches, and not its natural face."""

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
        """The group that these totals belong to. They may be those of only the first few rolls."""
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
        """Combines two rolls into one for the record, where the rules had to read the first part by itself."""
        source = least_random(self.source, rest.source)
        untyped = (*self.untyped, *(len(self.faces) + place for place in rest.untyped))
        return self._replace(total=total, faces=self.faces + rest.faces, source=source, shown=shown, untyped=untyped)


def least_random(*sources: Source) -> Source:
    """A roll counts as a total if any of its faces is, else as amended if any is, and else as entered if any is."""
    return min(sources, key=("total", "amended", "entered", "rolled").index, default="rolled")


class Dice:
    """A source of rolls. A subclass need only define `roll`."""

    def roll(self, die: str, expression: Expression, roller: str | None, judge: Judge | None = None) -> Rolled:
        """Rolls the expression under the name `die`. Rolling one name again goes on to further dice."""
        raise NotImplementedError

    def foresee(self, rolls: Sequence[tuple[str, Expression]], judge: JointJudge) -> None:
        """Says that just these dice will be rolled next, in this order. Only `odds` has a use for that."""

    def contest(
        self, first: tuple[str, str | None], second: tuple[str, str | None], sides: int, judge: Judge
    ) -> tuple[Rolled, Rolled]:
        """One die each for two (name, roller) pairs. `judge` is given the first less the second."""
        die = Pool(1, sides)
        return self.roll(first[0], die, first[1]), self.roll(second[0], die, second[1])

    def roll_one_by_one(self, die: str, expression: Expression, roller: str) -> tuple[Rolled, list[tuple[Pool, int]]]:
        """Rolls dice whose single faces matter to the rules, and also returns each face with its pool."""
        singles: list[tuple[Pool, int]] = []

        def draw(pool: Pool, again: bool) -> int:
            singles.append((pool, self.roll(die, Pool(1, pool.sides, pool.fudge), roller).total))
            return singles[-1][1]

        total, _, natural = evaluate(expression, draw)
        return Rolled(die, roller, total, natural if lone_d20(expression) else None), singles

    def begin_section(self, section: int) -> None:
        """The dice from here on are those of a further attack, which no change to an earlier one can move."""

    def entered(self, die: str) -> bool:
        """Whether someone typed a face for this die."""
        return False
