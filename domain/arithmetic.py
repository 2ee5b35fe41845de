"""Sums that can show their working."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from domain.values import Value


class Part(Value):
    """A named step of a sum: added to what stands before it or, with `times`, multiplying it."""

    name: str
    value: int
    times: bool = False


def parts(*named: tuple[str, int]) -> tuple[Part, ...]:
    """Added parts, leaving out those worth nothing."""
    return tuple([_part(name, value) for name, value in named if value])


@lru_cache(maxsize=4096)
def _part(name: str, value: int) -> Part:
    return Part(name=name, value=value)


def total(steps: Iterable[Part], start: int = 0) -> int:
    for step in steps:
        start = start * step.value if step.times else start + step.value
    return start


def working(steps: Sequence[Part], start: str = "") -> str:
    """`13 + 7 Crack Shot + 3 Steady Hands`, or `(5 Club + 2 Strength) × 2 critical - 2 Mail`."""
    text, is_sum = start, False
    for step in steps:
        if not text:
            text = f"{step.value} {step.name}"
        elif step.times:
            text, is_sum = f"{f'({text})' if is_sum else text} × {step.value} {step.name}", False
        else:
            text, is_sum = f"{text} {'-' if step.value < 0 else '+'} {abs(step.value)} {step.name}", True
    return text
