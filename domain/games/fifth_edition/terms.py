"""The game's closed lists of words, and reading the figures that are written in them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from domain.engine import Figure, Key, Refusal, Scene

ABILITIES = {
    "str": "Strength",
    "dex": "Dexterity",
    "con": "Constitution",
    "int": "Intelligence",
    "wis": "Wisdom",
    "cha": "Charisma",
}
SKILLS = {
    **dict.fromkeys(("athletics",), "str"),
    **dict.fromkeys(("acrobatics", "sleight of hand", "stealth"), "dex"),
    **dict.fromkeys(("arcana", "history", "investigation", "nature", "religion"), "int"),
    **dict.fromkeys(("animal handling", "insight", "medicine", "perception", "survival"), "wis"),
    **dict.fromkeys(("deception", "intimidation", "performance", "persuasion"), "cha"),
}
PHYSICAL = ("bludgeoning", "piercing", "slashing")
DAMAGE_TYPES = (
    *PHYSICAL,
    *("acid", "cold", "fire", "force", "lightning", "necrotic", "poison", "psychic", "radiant", "thunder"),
)
DAMAGE_SOURCES = (*DAMAGE_TYPES, "nonmagical", "nonsilvered", "nonadamantine", "spells", "all")
"""What can be resisted."""
SIZES = ("tiny", "small", "medium", "large", "huge", "gargantuan")
KINDS = (
    *("aberration", "beast", "celestial", "construct", "dragon", "elemental", "elf", "fey", "fiend", "giant"),
    *("humanoid", "monstrosity", "ooze", "plant", "shapechanger", "swarm", "undead"),
)
CONDITIONS = (
    *("blinded", "charmed", "deafened", "dodging", "frightened", "grappled", "incapacitated", "invisible"),
    *("paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned", "surprised", "unconscious"),
)
PARTS_OF_A_TURN = {"action": "action", "bonus": "bonus action", "reaction": "reaction"}
EDITIONS = ("2014", "2024")
IMMUNITIES = (*DAMAGE_SOURCES, *CONDITIONS, "exhaustion", "asleep", "cursed", "diseased", "drained")
SCHOOLS = (
    *("abjuration", "conjuration", "divination", "enchantment"),
    *("evocation", "illusion", "necromancy", "transmutation"),
)
MASTERIES = ("cleave", "graze", "nick", "push", "sap", "slow", "topple", "vex")
PROPERTIES = (
    *("simple", "martial", "unarmed", "finesse", "light", "heavy", "reach", "thrown", "two-handed", "versatile"),
    *("ammunition", "loading", "monk", "light-armor", "medium-armor", "heavy-armor", "shield"),
    *MASTERIES,
)
"""What a weapon or a piece of armour can be."""
ROLLS = (
    *("attack", "attacked", "save", "check", "death-save"),
    *(f"{ability}-{roll}" for ability in ABILITIES for roll in ("save", "check")),
)
"""What a status can give advantage or disadvantage on. `attacked` is any attack on its bearer."""

_LONGEST_LIST = 2000
_SPELLINGS = {title.lower(): ability for ability, title in ABILITIES.items()} | {"paralysed": "paralyzed"}


def spelt(word: str) -> str:
    """A condition, an ability or another of the game's words, as the rules look for it."""
    word = " ".join(word.lower().split())
    return _SPELLINGS.get(word, word)


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """A name as dice and tests have it: `hunters-mark` for Hunter's Mark."""
    return "-".join(re.findall(r"\w+", re.sub("['’]", "", name.casefold())))


def modifier(score: Figure) -> int:
    return (int(score) - 10) // 2


def is_revised(scene: Scene) -> bool:
    """Whether the campaign plays the rules of 2024."""
    return scene.setting("edition") == EDITIONS[1]


def proficiency(level: Figure) -> int:
    return 2 + (int(level) - 1) // 4


@dataclass(slots=True)
class Values:
    """Reads the values of a sheet, a move or a status. One that is missing is empty, 0 or no."""

    values: Mapping[str, Figure]

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def text(self, key: str) -> str:
        return str(self.values.get(key, ""))

    def number(self, key: str) -> int:
        return int(self.values.get(key, 0))

    def is_yes(self, key: str) -> bool:
        return self.values.get(key) == "yes"

    def words(self, key: str) -> list[str]:
        if key not in self.values:
            return []
        return [word for word in self.text(key).split(",") if word and word != "none"]


def yes_or_no(name: str, help: str) -> Key:
    return Key(name, help=help, choices=("yes", "no"))


class Words(Key):
    """Any of `places`, between commas, or `none`."""

    def read(self, typed: str) -> Figure:
        one = Key(self.name, choices=(*self.places, "none"))
        return ",".join(dict.fromkeys(str(one.read(spelt(word))) for word in typed.split(",")))


class Names(Key):
    """Any names, between commas."""

    def read(self, typed: str) -> Figure:
        if len(typed) > _LONGEST_LIST:
            raise Refusal("over-limit", "{key} is limited to {most:,} characters.", key=self.name, most=_LONGEST_LIST)
        return ",".join(str(Key(self.name, text=True).read(name)) for name in typed.split(","))


class NumberOrWord(Key):
    """A whole number, or one of `choices`."""

    def read(self, typed: str) -> Figure:
        if typed.strip()[:1].isalpha():
            return super().read(spelt(typed))
        return Key(self.name, low=self.low, high=self.high).read(typed)


class Word(Key):
    """One of `choices`. An ability may be written in full."""

    def read(self, typed: str) -> Figure:
        return super().read(spelt(typed))
