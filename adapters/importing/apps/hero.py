"""A fifth-edition player's character, whatever program it came from. It holds only what the game needs."""

from dataclasses import dataclass, field
from typing import NamedTuple

SKILLS = {
    "athletics": "str",
    **dict.fromkeys(("acrobatics", "sleight of hand", "stealth"), "dex"),
    **dict.fromkeys(("arcana", "history", "investigation", "nature", "religion"), "int"),
    **dict.fromkeys(("animal handling", "insight", "medicine", "perception", "survival"), "wis"),
    **dict.fromkeys(("deception", "intimidation", "performance", "persuasion"), "cha"),
}


class HeroClass(NamedTuple):
    """`casting` is full, half, half-up, third or pact, and `caster` the spellcasting ability."""

    name: str
    level: int
    hit_die: int
    subclass: str
    casting: str
    caster: str


class Bonus(NamedTuple):
    """What a feature or an item adds to a skill, a key such as `dex-save`, `melee-attack` or `longbow-damage`."""

    source: str
    figure: str
    amount: int


class Weapon(NamedTuple):
    """`base` is the ordinary weapon that it is a kind of. `ability` is empty for the usual one, and may be `none`.

    `properties` include `magical` and its material. `to_hit` is added, and `fixed_to_hit` is the whole bonus.
    """

    name: str
    base: str
    dice: str
    damage_type: str
    properties: list[str]
    ranged: bool
    proficient: bool
    ability: str
    to_hit: int
    fixed_to_hit: int | None
    more_damage: list[str]
    magic: int = 0
    takes: str = ""


class Armour(NamedTuple):
    """`weight` is light, medium, heavy or shield."""

    name: str
    weight: str
    ac: int
    magic: int
    is_noisy: bool = False


class HeroSpell(NamedTuple):
    """`dice` are its damage, its healing or nothing. `upcast` is what a higher slot adds."""

    name: str
    level: int
    caster: str
    attacks: bool
    ranged: bool
    save: str
    half: bool
    dice: str
    heals: bool
    adds_modifier: bool
    upcast: str
    takes: str
    concentration: bool


@dataclass
class Hero:
    """`hp` and `ac` are final. `skills` has how many times the proficiency bonus counts.

    The first class is first. `feats` are among the `features`, and `magic_items` are those that the hero is using.
    `totals` are the skills and saves whose whole bonus the player has typed.
    A file says of a counter, such as `slot1` or `Ki Points`, either how much is `spent` or how much is `left`.
    """

    classes: list[HeroClass]
    species: str
    scores: dict[str, int]
    hp: int
    lost: int
    temporary: int
    exhaustion: int
    spent: dict[str, int]
    ac: int
    saves: list[str]
    skills: dict[str, float]
    bonuses: list[Bonus]
    defences: dict[str, list[str]]
    weapons: list[Weapon]
    armour: list[Armour]
    spells: list[HeroSpell]
    features: list[str]
    feats: list[str]
    magic_items: list[str]
    masteries: list[str]
    size: str
    edition: str
    totals: dict[str, int] = field(default_factory=dict)
    left: dict[str, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def worn_ac(armour: Armour, dexterity: int, most_in_medium: int = 2) -> int:
    """What body armour gives someone with this Dexterity modifier."""
    counted = {"light": dexterity, "medium": min(dexterity, most_in_medium)}
    return armour.ac + armour.magic + counted.get(armour.weight, 0)
