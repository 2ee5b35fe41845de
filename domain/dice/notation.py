"""Reading dice notation, within limits that keep any text quick to answer or refuse.

sum     = product (("+" | "-") product)*
product = factor (("*" | "/") factor)*
factor  = ("+" | "-")* (pool | number | "(" sum ")") label?
pool    = number? "d" (number | "%" | "F") ("ro" N | "!" | "!!" | ("kh" | "kl" | "dh" | "dl") N? | (">=" | "<=") N)*
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any, NoReturn

from domain import limits
from domain.dice.expression import OPERATORS, Expression, Number, Operation, Pool, Wrapped, count_dice
from domain.notices import Fact, Notice, notice, phrase
from domain.refusal import Refusal

_TOKEN = re.compile(r"\[[^\[\]]*\]|[0-9]+|kh|kl|dh|dl|ro|!!|>=|<=|\S", re.IGNORECASE | re.ASCII)
_TYPOGRAPHY = str.maketrans({"−": "-", "–": "-", "×": "*", "÷": "/", "≥": ">=", "≤": "<="})
_AMBIGUOUS = {
    "k": "write kh to keep the highest or kl to keep the lowest",
    "d": "write dl to drop the lowest or dh to drop the highest",
    "r": "write ro to reroll once",
    ">": "write >= and the lowest face that succeeds",
    "<": "write <= and the highest face that succeeds",
}


@lru_cache(maxsize=1024)
def parse(text: str) -> Expression:
    limits.check("The length of a dice expression", len(text), limits.NOTATION_LENGTH)
    reader = _Reader(text)
    expression = reader.sum(depth=0)
    if reader.peek():
        reader.refuse('"{token}" is out of place', token=reader.peek())
    limits.check("The number of dice in one roll", count_dice(expression), limits.DICE)
    bounded(expression, text)
    limits.check("An amount", _largest_fixed_amount(expression, text), limits.AMOUNT)
    return expression


def bounded(expression: Expression, text: str) -> Expression:
    """The expression, if no faces can make it fail. A rule that doubles or explodes dice must ask again."""
    _bounds(expression, text)
    return expression


def readings(expression: Expression, operand: bool = False) -> Iterator[Notice]:
    """How each part was read that other dice rollers take differently. An `operand` stands in a sum or product."""
    match expression:
        case Pool(success=(rule, number)):
            if expression.explosions:
                template = "In {dice} only a {top} explodes; {rule} counts successes."
                top = expression.faces[-1]
                yield notice("read-as", template, dice=str(expression), top=top, rule=f"{rule}{number}")
            if operand:
                template = "{dice} counts its own dice that succeed, and compares no total; brackets say so."
                yield notice("read-as", template, dice=str(expression))
        case Operation(_, left, right):
            yield from readings(left, operand=True)
            yield from readings(right, operand=True)
        case Wrapped(inner, brackets):
            yield from readings(inner, operand and not brackets)


def _refuse(text: str, why: str, **facts: Fact) -> NoReturn:
    raise Refusal("bad-dice", 'Cannot roll "{dice}": {why}.', dice=text, why=phrase(why, **facts))


def _bounds(expression: Expression, text: str) -> tuple[int, int]:
    """The least and the most that it can come to."""
    match expression:
        case Number(value):
            ends = [value]
        case Wrapped(inner, _, negated):
            ends = [-end if negated else end for end in _bounds(inner, text)]
        case Pool(is_plain=True, fudge=False):
            ends = [expression.count, expression.count * expression.sides]
        case Pool(compound=True, success=None):
            kept = expression.kept(expression.count)
            worths = (expression.faces[0], expression.faces[-1] * (1 + expression.explosions))
            ends = [(kept.stop - kept.start) * worth for worth in worths]
        case Pool():
            sizes = [expression.kept(expression.count * n) for n in (1, 1 + expression.explosions)]
            worths = (0, 1) if expression.success else (expression.faces[0], expression.faces[-1])
            ends = [(size.stop - size.start) * worth for size in sizes for worth in worths]
        case Operation(sign, left, right):
            lefts, rights = _bounds(left, text), _bounds(right, text)
            if sign == "/" and rights[0] <= 0 <= rights[1]:
                _refuse(text, "it could divide by zero")
            ends = [OPERATORS[sign](first, second) for first in lefts for second in rights]
    if max(map(abs, ends)) > limits.DICE_TOTAL:
        _refuse(text, "it could come to more than {most:,}", most=limits.DICE_TOTAL)
    return min(ends), max(ends)


def _largest_fixed_amount(expression: Expression, text: str) -> int:
    """How far from 0 the expression, or any part of it, is sure to be whatever the dice show."""
    least, most = _bounds(expression, text)
    match expression:
        case Operation(_, left, right):
            inside: tuple[Expression, ...] = (left, right)
        case Wrapped(inner):
            inside = (inner,)
        case _:
            inside = ()
    return max(least, -most, 0, *(_largest_fixed_amount(part, text) for part in inside))


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = _TOKEN.findall(" ".join(text.translate(_TYPOGRAPHY).split()))[::-1]

    def refuse(self, why: str, **facts: Fact) -> NoReturn:
        _refuse(self.text, why, **facts)

    def peek(self) -> str:
        return str(self.tokens[-1]).lower() if self.tokens else ""

    def take(self, *wanted: str) -> str:
        return str(self.tokens.pop()).lower() if self.peek() in wanted else ""

    def number(self) -> int | None:
        if not (self.peek().isascii() and self.peek().isdigit()):
            return None
        return int(self.tokens.pop())

    def needed_number(self, after: str) -> int:
        number = self.number()
        return self.refuse('"{token}" needs a number after it', token=after) if number is None else number

    def sum(self, depth: int) -> Expression:
        expression = self.product(depth)
        while sign := self.take("+", "-"):
            expression = Operation(sign, expression, self.product(depth))
        return expression

    def product(self, depth: int) -> Expression:
        expression = self.factor(depth)
        while sign := self.take("*", "/"):
            expression = Operation(sign, expression, self.factor(depth))
        return expression

    def factor(self, depth: int) -> Expression:
        negated = False
        while sign := self.take("+", "-"):
            negated ^= sign == "-"
        if brackets := bool(self.take("(")):
            limits.check("The nesting of brackets", depth + 1, limits.NOTATION_DEPTH)
            inner = self.sum(depth + 1)
            if not self.take(")"):
                self.refuse("a bracket is never closed")
        else:
            inner = self.term()
        label = self.tokens.pop()[1:-1].strip() if self.peek()[:1] == "[" and len(self.peek()) > 1 else ""
        return Wrapped(inner, brackets, negated, label) if brackets or negated or label else inner

    def term(self) -> Expression:
        number = self.number()
        if self.take("d"):
            return self.pool(1 if number is None else number)
        if number is None:
            found = f'"{self.peek()}"' if self.peek() else "nothing"
            self.refuse("found {found} where a number or dice such as 2d6 should be", found=found)
        return Number(number)

    def pool(self, count: int) -> Pool:
        if self.take("f"):
            pool = Pool(count, 3, fudge=True)
        else:
            pool = Pool(count, 100 if self.take("%") else self.needed_number("d"))
        if not pool.sides:
            self.refuse("a die needs at least one side")
        limits.check("The number of sides on a die", pool.sides, limits.SIDES)
        ruled: list[str] = []
        while rule := self.take("ro", "!", "!!", "kh", "kl", "dh", "dl", ">=", "<="):
            field, value = self.rule(rule)
            if field in ruled:
                self.refuse('"{token}" comes after another rule of its kind', token=rule)
            ruled.append(field)
            pool = replace(pool, compound=pool.compound or rule == "!!", **{field: value})
        if self.peek() in _AMBIGUOUS:
            why = 'dice rollers disagree about a bare "{token}", so {way_out}'
            self.refuse(why, token=self.peek(), way_out=_AMBIGUOUS[self.peek()])
        if pool.explosions and pool.sides == 1:
            self.refuse("a one-sided die would explode for ever")
        return pool

    def rule(self, rule: str) -> tuple[str, Any]:
        if rule in ("!", "!!"):
            return "explosions", limits.EXPLOSIONS
        if rule == "ro":
            return "reroll", self.needed_number(rule)
        if rule in (">=", "<="):
            return "success", (rule, self.needed_number(rule))
        number = self.number()
        return "keep", (rule, 1 if number is None else number)
