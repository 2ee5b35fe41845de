"""Where a hit lands, and what is there."""

from typing import Literal, get_args

from domain.engine import Character, Item

Location = Literal[
    "head",  # 1 on the off-coloured die
    "torso",  # 2
    "right-arm",  # 3
    "left-arm",  # 4
    "right-leg",  # 5
    "left-leg",  # 6
    "right-hand",  # 7
    "left-hand",  # 8
    "right-foot",  # 9
    "left-foot",  # 0, which is ten
]
LOCATIONS: tuple[Location, ...] = get_args(Location)


def covering(character: Character, location: str | None) -> list[Item]:
    """Ready armour and apparel. A hit with no place, such as a ruled one, counts as one on the torso."""
    return [item for item in character.ready("armor") if item.covers(location or "torso")]


def held_at(character: Character, location: str | None) -> Item | None:
    """The first ready weapon in the hand that was hit."""
    side, _, limb = (location or "").partition("-")
    held = (item for item in character.items if item.state == "ready" and item.values.get("hand") in (side, "both"))
    return next(held, None) if limb == "hand" else None
