"""A roll of which only the total was typed. Its dice get stand-in faces, so that a rewind treats it like any other."""

import re
from bisect import bisect_left
from collections.abc import Sequence

from domain.dice.expression import Expression, Operation, Pool, Wrapped, evaluate, pools
from domain.refusal import Refusal

_LISTED_FACES = re.compile(r"(?<=[0-9F!]) \([^()]*\)")


def spelt(dice: Sequence[Pool]) -> str:
    return " + ".join(map(str, dice))


def sum_of(dice: Sequence[Pool], faces: Sequence[int]) -> int:
    """What the dice come to with these faces, without any bonus."""
    left = iter(faces)
    return sum(evaluate(pool, lambda pool, again: next(left)).total for pool in dice)


def stand_ins(total: int, dice: Sequence[Pool]) -> list[int]:
    """Faces that come to the total, as even as they can be."""
    if any(pool.explosions or pool.reroll is not None or pool.success for pool in dice):
        raise needs_faces(dice)
    each_die = [pool.faces for pool in dice for _ in range(pool.count)]

    def faces_after(steps: int) -> list[int]:
        """Each step raises the next die by one, so the sum never skips a number."""
        rounds, further = divmod(steps, len(each_die))
        return [faces[min(rounds + (place < further), len(faces) - 1)] for place, faces in enumerate(each_die)]

    most = len(each_die) * max(map(len, each_die))
    low, high = (sum_of(dice, faces_after(steps)) for steps in (0, most))
    if not low <= total <= high:
        message = "{dice} cannot come to {total}; enter from {low} to {high}, without any bonus."
        raise Refusal("bad-face", message, dice=spelt(dice), total=total, low=low, high=high)
    return faces_after(bisect_left(range(most), total, key=lambda steps: sum_of(dice, faces_after(steps))))


def needs_faces(dice: Sequence[Pool]) -> Refusal:
    return Refusal("bad-face", "A total cannot stand for {dice} here; enter each face.", dice=spelt(dice))


def only_adds_dice(expression: Expression) -> bool:
    """Whether the sum of its dice is all that it needs to know of them."""
    if len(list(pools(expression))) < 2:
        return True
    match expression:
        case Wrapped(inner):
            return only_adds_dice(inner)
        case Operation(sign, left, right):
            sides = [side for side in (left, right) if any(pools(side))]
            return only_adds_dice(sides[0]) if len(sides) == 1 else sign == "+" and all(map(is_a_sum, sides))
    return False


def is_a_sum(expression: Expression) -> bool:
    """Whether it only adds pools and numbers, and subtracts numbers."""
    match expression:
        case Wrapped(inner, negated=negated):
            return not negated and is_a_sum(inner)
        case Operation(sign, left, right):
            return (sign == "+" or (sign == "-" and not any(pools(right)))) and is_a_sum(left) and is_a_sum(right)
    return True


def shown_as_total(working: str, total: int) -> str:
    """A roll's working, without the faces that stood in."""
    without_faces, listings = _LISTED_FACES.subn("", working)
    if listings == 1:
        return _LISTED_FACES.sub(f" (total {total})", working)
    return f"{without_faces} (dice total {total})"
