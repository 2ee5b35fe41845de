"""Damage dice, in which a label gives its type to every term since the last label: `1d8+3[slashing]+2d6[fire]`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache, reduce
from itertools import groupby
from typing import NamedTuple

from domain.engine import Expression, Figure, Key, Number, Operation, Scene, Wrapped, parse, pools
from domain.games.fifth_edition.terms import DAMAGE_TYPES

Amounts = dict[str, int]
"""Damage by type, in the order written. Damage of no type is under ""."""


class Typed(NamedTuple):
    dice: Expression
    type: str


class TypedDice(Key):
    def read(self, typed: str) -> Figure:
        read_typed(typed)
        return typed.strip()


def read_typed(text: str, usual: str = "") -> list[Typed]:
    """The terms after the last label are of the `usual` type."""
    return list(_read_typed(text, usual)) if text else []


@lru_cache(maxsize=1024)
def _read_typed(text: str, usual: str) -> list[Typed]:
    found: list[Typed] = []
    waiting: list[Expression] = []
    for term, label in _terms(parse(text)):
        waiting.append(term)
        if label:
            found.append(Typed(summed(waiting), str(Key("A damage type", choices=DAMAGE_TYPES).read(label))))
            waiting = []
    return [*found, Typed(summed(waiting), usual)] if waiting else found


def _terms(expression: Expression, negated: bool = False) -> Iterator[tuple[Expression, str]]:
    """What is added up, each with the label that follows it."""
    match expression:
        case Operation("+" | "-" as sign, left, right):
            yield from _terms(left, negated)
            yield from _terms(right, negated != (sign == "-"))
        case Operation(sign, left, Wrapped(label=label) as right) if label:
            yield from _terms(Wrapped(Operation(sign, left, replace(right, label="")), label=label), negated)
        case Wrapped(inner, _, minus, label):
            *others, (last, own) = _terms(inner, negated != minus)
            yield from (*others, (last, own or label))
        case _:
            yield Wrapped(expression, negated=True) if negated else expression, ""


def summed(terms: Iterable[Expression]) -> Expression:
    def added(left: Expression, right: Expression) -> Expression:
        if isinstance(right, Wrapped) and right.negated:
            return Operation("-", left, replace(right, negated=False))
        return Operation("+", left, right)

    first, *others = list(terms) or [Number(0)]
    return reduce(added, others, first)


def potency(text: str) -> int:
    """Roughly the most that a bonus or a penalty can come to, for telling which of two is the stronger."""
    terms = (term.inner if isinstance(term, Wrapped) else term for term, _ in _terms(parse(text)))
    return sum(
        term.value if isinstance(term, Number) else sum(pool.count * pool.sides for pool in pools(term))
        for term in terms
    )


def plus(dice: Expression, amount: int, name: str) -> Expression:
    """The dice and a flat bonus, which the log names."""
    return summed([dice, Wrapped(Number(abs(amount)), negated=amount < 0, label=name)]) if amount else dice


def joined(typed: Iterable[Typed]) -> list[Typed]:
    """Neighbours of one type, as one roll."""
    return [Typed(summed(each.dice for each in run), kind) for kind, run in groupby(typed, lambda each: each.type)]


def dice_alone(typed: Iterable[Typed]) -> list[Typed]:
    """What a critical hit rolls again: every term that has dice, and no flat bonus."""
    terms = ((term, each.type) for each in typed for term, _ in _terms(each.dice))
    return joined(Typed(term, kind) for term, kind in terms if any(pools(term)))


def roll_typed(scene: Scene, die: str, typed: Iterable[Typed], roller: str, called: str = "") -> Amounts:
    """`called` goes before the type in the log: `critical fire damage`."""
    amounts: Amounts = {}
    for dice, kind in typed:
        purpose = " ".join(filter(None, (called, kind, "damage")))
        amounts[kind] = amounts.get(kind, 0) + scene.record(scene.dice.roll(die, dice, roller), purpose=purpose)
    return amounts


def together(*rolled: Amounts) -> Amounts:
    return {kind: sum(other.get(kind, 0) for other in rolled) for each in rolled for kind in each}
