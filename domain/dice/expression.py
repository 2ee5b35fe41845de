"""Dice expressions as trees, and how faces turn one into a total."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}


@dataclass(frozen=True)
class Number:
    value: int


@dataclass(frozen=True)
class Pool:
    """`count` dice of one size. In order: reroll once, explode, keep, then add or count successes.

    `explosions` is the most times that one die may roll again. Each further face is a die of its own, unless
    the pool is `compound`: then a die and its further faces are one sum.
    """

    count: int
    sides: int
    fudge: bool = False
    reroll: int | None = None
    explosions: int = 0
    keep: tuple[Literal["kh", "kl", "dh", "dl"], int] | None = None
    success: tuple[Literal[">=", "<="], int] | None = None
    compound: bool = False

    @property
    def faces(self) -> range:
        return range(-1, 2) if self.fudge else range(1, self.sides + 1)

    @property
    def is_plain(self) -> bool:
        """Whether its faces are just added up."""
        return self.reroll is None and not (self.explosions or self.keep or self.success)

    def kept(self, rolled: int) -> slice:
        """Which of so many dice count, once sorted from lowest to highest."""
        if self.keep is None:
            return slice(0, rolled)
        rule, number = self.keep
        return {
            "kh": slice(max(rolled - number, 0), rolled),
            "kl": slice(0, min(number, rolled)),
            "dh": slice(0, max(rolled - number, 0)),
            "dl": slice(min(number, rolled), rolled),
        }[rule]

    def worth(self, face: int) -> int:
        if self.success is None:
            return face
        rule, number = self.success
        return int(face >= number if rule == ">=" else face <= number)

    def __str__(self) -> str:
        dice = f"{self.count}d{'F' if self.fudge else self.sides}"
        if self.is_plain:
            return dice
        reroll = "" if self.reroll is None else f"ro{self.reroll}"
        rules = "".join(f"{rule}{number}" for rule, number in filter(None, (self.keep, self.success)))
        explodes = "!" * (1 + self.compound) if self.explosions else ""
        return f"{dice}{reroll}{explodes}{rules}"


@dataclass(frozen=True)
class Operation:
    operator: str
    left: "Expression"
    right: "Expression"


@dataclass(frozen=True)
class Wrapped:
    """An expression in brackets, negated or labelled."""

    inner: "Expression"
    brackets: bool = False
    negated: bool = False
    label: str = ""


Expression = Number | Pool | Operation | Wrapped
Draw = Callable[[Pool, bool], int]
"""Gives the face of the pool's next die or, if the flag is set, a further face for the die before."""


def pools(expression: Expression) -> Iterator[Pool]:
    match expression:
        case Pool():
            yield expression
        case Operation(_, left, right):
            yield from pools(left)
            yield from pools(right)
        case Wrapped(inner):
            yield from pools(inner)


def count_dice(expression: Expression) -> int:
    """How many dice it rolls, before any explode."""
    return sum(pool.count for pool in pools(expression))


def with_pools(expression: Expression, change: Callable[[Pool], Expression]) -> Expression:
    match expression:
        case Pool():
            return change(expression)
        case Operation(sign, left, right):
            return Operation(sign, with_pools(left, change), with_pools(right, change))
        case Wrapped(inner):
            return replace(expression, inner=with_pools(inner, change))
    return expression


def lone_d20(expression: Expression) -> Pool | None:
    """The pool whose face is the natural roll, if the expression keeps exactly one d20."""
    d20s = [pool for pool in pools(expression) if pool.sides == 20]
    if len(d20s) != 1 or d20s[0].explosions or d20s[0].success:
        return None
    kept = d20s[0].kept(d20s[0].count)
    return d20s[0] if kept.stop - kept.start == 1 else None


class Evaluated(NamedTuple):
    total: int
    shown: str
    natural: int | None = None


def evaluate(expression: Expression, draw: Draw) -> Evaluated:
    """The total, its working, and the total of the expression's first pool of d20s."""
    match expression:
        case Pool():
            return _rolled(expression, draw)
        case Operation(sign, left, right):
            first, second = evaluate(left, draw), evaluate(right, draw)
            total = OPERATORS[sign](first.total, second.total)
            return Evaluated(total, f"{first.shown} {sign} {second.shown}", first.natural or second.natural)
        case Wrapped(inner, brackets, negated, label):
            total, shown, natural = evaluate(inner, draw)
            shown = f"{'-' * negated}{f'({shown})' if brackets else shown} {label}".rstrip()
            return Evaluated(-total if negated else total, shown, natural)
    return Evaluated(expression.value, str(expression.value))


def _rolled(pool: Pool, draw: Draw) -> Evaluated:
    if pool.is_plain:
        faces = [draw(pool, False) for _ in range(pool.count)]
        total = sum(faces)
        return Evaluated(total, f"{pool} ({', '.join(map(str, faces))})", total if pool.sides == 20 else None)
    faces = []
    shown: list[str] = []
    for _ in range(pool.count):
        face, replaced = draw(pool, False), ""
        if face == pool.reroll:
            face, replaced = draw(pool, True), f"{face}→"
        chain = [face]
        while len(chain) <= pool.explosions and chain[-1] == pool.faces[-1]:
            chain.append(draw(pool, True))
        written = [*(f"{each}!" for each in chain[:-1]), str(chain[-1])]
        written[0] = replaced + written[0]
        faces += [sum(chain)] if pool.compound else chain
        shown += [" + ".join(written)] if pool.compound else written
    kept = set(sorted(range(len(faces)), key=faces.__getitem__)[pool.kept(len(faces))])
    total = sum(pool.worth(faces[place]) for place in kept)
    listing = ", ".join(text if place in kept else f"{text} dropped" for place, text in enumerate(shown))
    return Evaluated(total, f"{pool} ({listing})", total if pool.sides == 20 else None)
