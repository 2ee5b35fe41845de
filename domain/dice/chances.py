"""The exact chance of each total of a dice expression."""

from collections import Counter
from fractions import Fraction
from functools import cache
from math import ceil, log

from icepool import Die  # type: ignore[import-untyped]

from domain import limits
from domain.dice.expression import OPERATORS, Expression, Number, Operation, Pool, Wrapped, lone_d20, with_pools
from domain.refusal import Refusal

Chances = dict[tuple[int, int | None], Fraction]
"""By total and natural roll. Where dice explode they add up to a little less than 1."""

Chain = tuple[int, ...]
"""The faces that one die of a pool ends up with: itself and each explosion or, in a compound pool, their sum."""

_RAREST = 1e-12
"""A run of explosions less likely than this is not followed."""


class ChanceCalculator:
    """Works out each expression once, and refuses before it starts on more than a second or two of work."""

    def __init__(self) -> None:
        self._die = cache(self._worked_out)
        self._steps = 0

    def chances(self, expression: Expression) -> Chances:
        d20 = lone_d20(expression)
        if d20 is None:
            return {(total, None): chance for total, chance in self._totals(expression).items()}
        chances: Chances = {}
        for natural, chance in self._totals(d20).items():

            def fixed(pool: Pool, natural: int = natural) -> Expression:
                return Number(natural) if pool == d20 else pool

            rest = self._totals(with_pools(expression, fixed))
            chances |= {(total, natural): chance * each for total, each in rest.items()}
        return chances

    def _totals(self, expression: Expression) -> dict[int, Fraction]:
        die, followed = self._die(expression)
        unit = followed / die.denominator()
        return {total: unit * ways for total, ways in die.items() if ways}

    def spend(self, steps: int) -> None:
        """Counts work that is about to be done."""
        self._steps += steps
        if self._steps > limits.ODDS_STEPS:
            raise Refusal("over-limit", "These dice have too many outcomes to count; ask about fewer or smaller ones.")

    def _worked_out(self, expression: Expression) -> tuple[Die[int], Fraction]:
        """The totals given that every explosion was followed to its end, and the chance that it was."""
        match expression:
            case Pool():
                return self._pool(expression)
            case Operation(sign, left, right):
                (first, one), (second, other) = self._die(left), self._die(right)
                self.spend(len(first) * len(second) * 10)
                return first.binary_operator(second, OPERATORS[sign]), one * other
            case Wrapped(inner, _, negated):
                die, followed = self._die(inner)
                return -die if negated else die, followed
        return Die([expression.value]), Fraction(1)

    def _pool(self, pool: Pool) -> tuple[Die[int], Fraction]:
        kept = pool.kept(pool.count)
        if not pool.count or (kept.start == kept.stop and not pool.explosions):
            return Die([0]), Fraction(1)
        chains, followed = _chains(pool)
        if pool.keep and pool.explosions and not pool.compound:
            return self._kept_among_explosions(pool, chains), followed**pool.count
        if pool.keep:
            self.spend((pool.count * len(chains)) ** 2 * (kept.stop - kept.start) // 4)
            faces: Die[int] = Die({chain[0]: ways for chain, ways in chains.items()})
            counted = [int(kept.start <= place < kept.stop) for place in range(pool.count)]
            return faces.pool(counted).sum(pool.worth), followed**pool.count
        worths: Counter[int] = Counter()
        for chain, ways in chains.items():
            worths[sum(map(pool.worth, chain))] += ways
        self.spend((pool.count - 1) * pool.count * len(worths) ** 2 * (1 + pool.count // 50) // 2)
        return pool.count @ Die(worths), followed**pool.count

    def _kept_among_explosions(self, pool: Pool, chains: dict[Chain, int]) -> Die[int]:
        """Adds one die at a time, tracking only the faces to keep or drop so far and the worth of the others."""
        rule, number = pool.keep or ("dl", 0)
        keeping, highest = rule[0] == "k", rule[1] == "h"
        states: Counter[tuple[Chain, int]] = Counter({((), 0): 1})
        for _ in range(pool.count):
            self.spend(len(states) * len(chains) * 5)
            before, states = states, Counter()
            for (ends, rest), so_far in before.items():
                for chain, ways in chains.items():
                    faces = sorted(ends + chain, reverse=highest)
                    worth = 0 if keeping else rest + sum(map(pool.worth, faces[number:]))
                    states[tuple(faces[:number]), worth] += so_far * ways
        totals: Counter[int] = Counter()
        for (ends, rest), ways in states.items():
            totals[sum(map(pool.worth, ends)) if keeping else rest] += ways
        return Die(totals)


def _chains(pool: Pool) -> tuple[dict[Chain, int], Fraction]:
    """The ways to roll each chain that is followed, and the chance of rolling one of those."""
    sides, top = pool.sides, pool.faces[-1]
    depth = pool.explosions and min(pool.explosions, ceil(-log(_RAREST, sides)))
    rerolls = pool.reroll in pool.faces
    ways = {face: sides * (face != pool.reroll) + 1 if rerolls else 1 for face in pool.faces}
    everything = sum(ways.values()) * sides**depth
    chains: dict[Chain, int] = {(face,): each * sides**depth for face, each in ways.items() if face != top or not depth}
    for run in range(1, depth + 1):
        ends = pool.faces if run == pool.explosions else pool.faces[:-1]
        chains |= {(*(top,) * run, face): ways[top] * sides ** (depth - run) for face in ends}
    if pool.compound:
        sums: Counter[Chain] = Counter()
        for chain, each in chains.items():
            sums[sum(chain),] += each
        chains = sums
    return chains, Fraction(sum(chains.values()), everything)
