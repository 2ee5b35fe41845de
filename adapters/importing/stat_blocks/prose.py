"""The words that stat blocks are written in, as patterns for `plain` text, and the two sums behind their figures."""

import re

ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
SCORES = tuple(ability[:3] for ability in ABILITIES)
"""The abilities as a stat block heads their scores."""
NUMBERS = {word: n for n, word in enumerate(("one", "two", "three", "four", "five", "six", "seven", "eight"), 1)}
NUMBERS |= {"nine": 9, "ten": 10}

ABILITY = "|".join(ABILITIES)
NUMBER = "|".join(NUMBERS)
DICE = r"\d{1,3}d\d{1,3}(?:[+-]\d{1,3}(?:d\d{1,3})?){0,3}|\d{1,3}"
TYPE = "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder"
CONDITION = (
    "blinded|charmed|deafened|frightened|grappled|incapacitated|invisible|paralyzed|petrified|poisoned|prone|"
    "restrained|stunned|unconscious"
)
SIZE = "tiny|small|medium|large|huge|gargantuan"
KIND = (
    "aberration|beast|celestial|construct|dragon|elemental|elf|fey|fiend|giant|humanoid|monstrosity|ooze|plant|"
    "shapechanger|swarm|undead"
)
MONSTER = r"the [a-z'-]{1,20}(?: [a-z'-]{1,20}){0,2}?"
"""What a stat block calls its own creature: `the dragon turtle`."""

ROLL = r"\d{1,3}d\d{1,3}(?: ?(?:[+-]|plus) ?\d{1,3}(?:d\d{1,3})?){0,3}"
"""Dice as they are printed, before `closed_up`: `1d12 + 4 plus 1d8`."""

_LONGEST = 5_000
_TYPOGRAPHY = str.maketrans({"’": "'", "−": "-", "–": "-", "—": ", ", "*": None, "_": None})


def modifier(score: int) -> int:
    return (score - 10) // 2


def proficiency(level: int) -> int:
    return 2 + max(level - 1, 0) // 4


def closed_up(roll: str) -> str:
    return roll.replace(" ", "").replace("plus", "+")


def plain(text: str) -> str:
    """In lower case on one line, with dice in place of their averages: `7 (2d4 + 2)` is `2d4+2`."""
    text = " ".join(text[:_LONGEST].translate(_TYPOGRAPHY).lower().split())
    text = re.sub(rf"\b\d{{1,4}} ?\(({ROLL})\)", lambda found: closed_up(found[1]), text)
    return re.sub(r"\bft\b\.?", "feet", text).replace("paralysed", "paralyzed")
