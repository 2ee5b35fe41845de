"""The experience budget of an encounter, from the System Reference Document 5.2.1."""

from collections.abc import Sequence

from domain.engine import Budget, Character
from domain.games.fifth_edition.features.context import eighths

_DIFFICULTIES = ("low", "moderate", "high")
_BUDGETS = {
    1: (50, 75, 100),
    2: (100, 150, 200),
    3: (150, 225, 400),
    4: (250, 375, 500),
    5: (500, 750, 1_100),
    6: (600, 1_000, 1_400),
    7: (750, 1_300, 1_700),
    8: (1_000, 1_700, 2_100),
    9: (1_300, 2_000, 2_600),
    10: (1_600, 2_300, 3_100),
    11: (1_900, 2_900, 4_100),
    12: (2_200, 3_700, 4_700),
    13: (2_600, 4_200, 5_400),
    14: (2_900, 4_900, 6_200),
    15: (3_300, 5_400, 7_800),
    16: (3_800, 6_100, 9_800),
    17: (4_500, 7_200, 11_700),
    18: (5_000, 8_700, 14_200),
    19: (5_500, 10_700, 17_200),
    20: (6_400, 13_200, 22_000),
}
"""For one character, by level."""
_BELOW_ONE = {0: 10, 1: 25, 2: 50, 4: 100}
"""A monster's experience, by eighths of a challenge rating."""
_FROM_ONE = (
    *(200, 450, 700, 1_100, 1_800, 2_300, 2_900, 3_900, 5_000, 5_900),
    *(7_200, 8_400, 10_000, 11_500, 13_000, 15_000, 18_000, 20_000, 22_000, 25_000),
    *(33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000, 155_000),
)


def budget(fighters: Sequence[Character]) -> Budget | None:
    """There is one if the party has heroes with levels, and every foe has a challenge rating."""
    heroes = [each for each in fighters if each.sheet.side == "party" and "challenge" not in each.sheet.stats]
    foes = [each.sheet.stats for each in fighters if each.sheet.side != "party"]
    has_levels = all("level" in each.sheet.given or "class" in each.sheet.given for each in heroes)
    if not (heroes and has_levels and all("challenge" in stats for stats in foes)):
        return None
    rows = [_BUDGETS[min(max(each.stat("level"), 1), 20)] for each in heroes]
    limits = dict(zip(_DIFFICULTIES, map(sum, zip(*rows, strict=True)), strict=True))
    return Budget(sum(_experience(eighths(str(stats["challenge"]))) for stats in foes), limits)


def _experience(challenge: int) -> int:
    return _BELOW_ONE.get(challenge, 100) if challenge < 8 else _FROM_ONE[min(challenge // 8, 30) - 1]
