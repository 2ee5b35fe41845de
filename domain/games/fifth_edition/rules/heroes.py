"""What a class, a subclass and a species put on a hero's sheet. Each is an item that holds its features."""

from math import ceil

from domain.engine import Character, Figure
from domain.games.fifth_edition.features.held import BUNDLES, class_levels
from domain.games.fifth_edition.features.model import Feature, feature_of
from domain.games.fifth_edition.terms import modifier, slug

SLOTS = (
    *("2", "3", "4,2", "4,3", "4,3,2", "4,3,3", "4,3,3,1", "4,3,3,2", "4,3,3,3,1", "4,3,3,3,2"),
    *("4,3,3,3,2,1", "4,3,3,3,2,1", "4,3,3,3,2,1,1", "4,3,3,3,2,1,1", "4,3,3,3,2,1,1,1", "4,3,3,3,2,1,1,1"),
    *("4,3,3,3,2,1,1,1,1", "4,3,3,3,3,1,1,1,1", "4,3,3,3,3,2,1,1,1", "4,3,3,3,3,2,2,1,1"),
)
"""The multiclass table, by the level of a full caster from 1."""
PACT_SLOTS = {17: 4, 11: 3, 2: 2, 1: 1}
"""From each level of the class."""

_LEVELS_FOR_ONE = {"full": 1, "half": 2, "half-up": 2, "third": 3}


def figures(character: Character) -> dict[str, Figure]:
    """The values that the sheet has unless they are given.

    Those of the first class win over a later one's, but the casting ability is that of the highest casting class.
    """
    bundles = [feature_of(item.name, item.values) for kind in BUNDLES for item in character.items if item.kind == kind]
    found: dict[str, Figure] = {}
    for bundle in reversed(bundles):
        found |= {key: int(value) if value.isdecimal() else value for key, value in bundle.sheet.items()}
    given = {"level": 1, "con": 10} | character.sheet.given
    levels = class_levels(given)
    classes = [(each, levels[slug(each.name)]) for each in bundles if slug(each.of) == slug(each.name) in levels]
    if classes:
        casters = [(each.casting, levels.get(slug(each.of or each.name), 0)) for each in bundles if each.casting]
        found |= {"hp": _hit_points(classes, modifier(given["con"]))} | _slots(casters)
        casting = {level: each.sheet["caster"] for each, level in reversed(classes) if "caster" in each.sheet}
        found |= {"caster": casting[max(casting)]} if casting else {}
    return found


def _hit_points(classes: list[tuple[Feature, int]], constitution: int) -> int:
    """The whole hit die at level 1, and its average rounded up at each later one."""
    first, *later = (int(each.sheet.get("hit-die", 8)) for each, level in classes for _ in range(level))
    return sum(max(gain + constitution, 1) for gain in (first, *(die // 2 + 1 for die in later)))


def _slots(casters: list[tuple[str, int]]) -> dict[str, Figure]:
    """Someone with one casting class rounds its levels up, once it casts at all. With several they are rounded down."""
    found: dict[str, Figure] = {}
    for level in (level for casting, level in casters if casting == "pact" and level):
        count = next(count for least, count in PACT_SLOTS.items() if level >= least)
        found = {"pact-slots": count, "pact-level": min(ceil(level / 2), 5)}
    shares = [
        (casting, level / _LEVELS_FOR_ONE[casting])
        for casting, level in casters
        if casting != "pact" and (casting == "half-up" or level >= _LEVELS_FOR_ONE[casting])
    ]
    level = sum(ceil(share) if len(shares) == 1 or casting == "half-up" else int(share) for casting, share in shares)
    return found | ({"slots": SLOTS[min(level, len(SLOTS)) - 1]} if level else {})
