"""Damage dice, in which a type goes for every term since the last type: `1d8+3 slashing + 2d6 fire`.

A type may also be written `1d8+3[slashing]` or `1d8+3:slashing`.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache, reduce
from itertools import groupby
from typing import NamedTuple

from domain.engine import Expression, Key, Number, Operation, Pool, Wrapped, parse, pools
from domain.games.fifth_edition.terms import DAMAGE_TYPES

CHOSEN = "chosen"
"""In place of a type, the one that the user of a feature chose."""
FIGURE = "$"
"""What the label of a placeholder begins with. A formula puts a figure there when it is rolled."""

_TYPES = Key("A damage type", choices=(*DAMAGE_TYPES, CHOSEN))
_BARE_TYPE = re.compile(rf"(\[[^\]]*\])|[: ]*(?<![a-z])({'|'.join(_TYPES.choices)})\b", re.IGNORECASE)


class Typed(NamedTuple):
    dice: Expression
    type: str


def bracketed(text: str) -> str:
    """The text with each type in the brackets that dice notation has for a label."""
    return _BARE_TYPE.sub(lambda found: found[1] or f"[{found[2]}]", text)


@lru_cache(maxsize=1024)
def read_typed(text: str, usual: str = "") -> tuple[Typed, ...]:
    """The terms after the last type are of the `usual` one."""
    found: list[Typed] = []
    waiting: list[Expression] = []
    for term, label in terms(parse(bracketed(text))) if text else ():
        waiting.append(term)
        if label:
            found.append(Typed(summed(waiting), str(_TYPES.read(label))))
            waiting = []
    return (*found, Typed(summed(waiting), usual)) if waiting else tuple(found)


def terms(expression: Expression, negated: bool = False) -> Iterator[tuple[Expression, str]]:
    """What is added up, each with the label that follows it."""
    match expression:
        case Operation("+" | "-" as sign, left, right):
            yield from terms(left, negated)
            yield from terms(right, negated != (sign == "-"))
        case Operation(sign, left, Wrapped(label=label) as right) if label and not label.startswith(FIGURE):
            yield from terms(Wrapped(Operation(sign, left, replace(right, label="")), label=label), negated)
        case Wrapped(inner, _, minus, label) if not label.startswith(FIGURE):
            *others, (last, own) = terms(inner, negated != minus)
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


def named(amount: int, name: str) -> Expression:
    """A number that the log names."""
    return Wrapped(Number(abs(amount)), negated=amount < 0, label=name)


def joined(typed: Iterable[Typed]) -> list[Typed]:
    """Neighbours of one type, as one roll."""
    return [Typed(summed(each.dice for each in run), kind) for kind, run in groupby(typed, lambda each: each.type)]


def dice_alone(typed: Iterable[Typed]) -> list[Typed]:
    """What a critical hit rolls again: every term that has dice, and no flat bonus."""
    each_term = ((term, each.type) for each in typed for term, _ in terms(each.dice))
    return joined(Typed(term, kind) for term, kind in each_term if any(pools(term)))


def mean(dice: Expression) -> float:
    """Roughly what the dice come to. It serves to rank two bonuses or two moves."""
    match dice:
        case Number(value):
            return value
        case Pool(count, sides):
            return count * (sides + 1) / 2
        case Operation(sign, left, right):
            first, second = mean(left), mean(right)
            return {"+": first + second, "-": first - second, "*": first * second, "/": first / (second or 1)}[sign]
        case Wrapped(inner, _, negated):
            return -mean(inner) if negated else mean(inner)


def written(dice: Expression) -> str:
    """As people write dice, without the labels of their terms."""
    match dice:
        case Operation(sign, left, right):
            return f"{written(left)}{sign}{written(right)}".replace("+-", "-")
        case Wrapped(inner, brackets, negated):
            return "-" * negated + (f"({written(inner)})" if brackets else written(inner))
        case Number(value):
            return str(value)
    return str(dice)
