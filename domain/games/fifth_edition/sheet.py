"""A character's sheet, and the figures and counters that follow from it."""

from collections.abc import Mapping

from domain.engine import TURNS, Character, Figure, Key, Refusal, Scene, Vitality, counters, sheets
from domain.games.fifth_edition.conditions import CONDITIONS, EXHAUSTION_HALVES, EXHAUSTION_KILLS
from domain.games.fifth_edition.terms import (
    ABILITIES,
    DAMAGE_SOURCES,
    DAMAGE_TYPES,
    KINDS,
    SIZES,
    Names,
    Word,
    Words,
    Written,
)

TRAITS = ("evasion", "legendary-resistance", "magic-resistance", "regrowth", "undead-fortitude")
SLOT_LEVELS = range(1, 10)
HIT_DICE, LEGENDARY = "hit-dice", "legendary-resistance"

_USUAL_LEGENDARY = 3


class Slots(Key):
    def read(self, typed: str) -> Figure:
        counts = [] if typed.strip().lower() == "none" else typed.split(",")
        if len(counts) > len(SLOT_LEVELS):
            raise Refusal("bad-value", "Spells have nine levels, so slots takes at most nine numbers: slots=4,3,2.")
        return ",".join(str(Key(self.name, high=99).read(count)) for count in counts) or "none"


def _bonus(name: str, default: int | None = None, help: str = "") -> Key:
    return Key(name, default, help, low=-100, high=100)


SHEET_KEYS = (
    Key("hp", 10, low=1, rolled=True, aliases=("hits", "health")),
    Key("ac", 10, high=100, aliases=("defence", "armor-class")),
    *(Key(ability, 10, low=1, high=30, aliases=(title.lower(),)) for ability, title in ABILITIES.items()),
    *(_bonus(f"{ability}-save") for ability in ABILITIES),
    Words("saves", help="The saves that add proficiency.", places=tuple(ABILITIES)),
    _bonus("initiative"),
    Key("level", 1, low=1, high=30),
    Key("hit-die", 8, low=2, high=20),
    Word("caster", help="The spellcasting ability, from which the next three follow.", choices=tuple(ABILITIES)),
    _bonus("spell-attack", 0),
    Key("spell-dc", 10, high=100),
    _bonus("spell-mod", 0),
    Slots("slots", help="Spell slots of each level: 4,3,2.", high=4),
    Names("spells", help="The spells prepared, as a reminder.", text=True),
    Words("resist", places=DAMAGE_SOURCES),
    Words("immune", places=(*DAMAGE_SOURCES, *CONDITIONS, "exhaustion")),
    Words("vulnerable", places=DAMAGE_SOURCES),
    Key("crit", 20, "The lowest face that is a critical hit.", low=2, high=20),
    Key("death-saves", help="On for the side party, unless given.", choices=("on", "off")),
    Key("exhaustion", 0, high=EXHAUSTION_KILLS),
    Key("drained", help="What the hit point maximum has lost until a long rest."),
    Key("regeneration", 0),
    Words("stops-regeneration", help="The damage that stops it for a turn.", places=DAMAGE_TYPES),
    Words("traits", places=TRAITS),
    Key(LEGENDARY, help="Uses a day.", high=99),
    Key("size", help="Medium, unless given.", choices=SIZES),
    Words("kind", help="Humanoid, unless given.", places=KINDS),
    Key("challenge", text=True),
    Names("multiattack", help="The moves of one turn, in order.", text=True),
    TURNS,
)


def modifier(score: Figure) -> int:
    return (int(score) - 10) // 2


def proficiency(level: Figure) -> int:
    return 2 + (int(level) - 1) // 4


def derived(values: Mapping[str, Figure]) -> dict[str, Figure]:
    figures, bonus = Written(values), proficiency(values["level"])
    found: dict[str, Figure] = {"initiative": modifier(values["dex"])}
    for ability in ABILITIES:
        found[f"{ability}-save"] = modifier(values[ability]) + bonus * (ability in figures.words("saves"))
    if "caster" in figures:
        casting = modifier(values[figures.text("caster")])
        found |= {"spell-mod": casting, "spell-attack": casting + bonus, "spell-dc": 8 + casting + bonus}
    return found


def vitality(stats: Mapping[str, Figure]) -> Vitality:
    figures = Written(stats)
    most = figures.number("hp") - figures.number("drained")
    return Vitality(hits=max(most // 2 if figures.number("exhaustion") >= EXHAUSTION_HALVES else most, 1))


def figures_of(character: Character) -> Written:
    return Written(character.sheet.stats)


def has_trait(character: Character, trait: str) -> bool:
    return trait in figures_of(character).words("traits")


def kinds_of(character: Character) -> set[str]:
    kinds = set(figures_of(character).words("kind"))
    return kinds | {"humanoid"} if kinds <= {"elf"} else kinds


def makes_death_saves(character: Character) -> bool:
    return character.sheet.stats.get("death-saves", "on" if character.sheet.side == "party" else "off") == "on"


def rewrite(scene: Scene, who: str, changes: Mapping[str, Figure]) -> None:
    sheets.write(scene, who, sheets.with_values(scene.game, scene.character(who).sheet, changes))


def keep_counters(scene: Scene, who: str) -> None:
    """Gives a character the counters that their sheet now asks for. What was spent of one stays spent."""
    character = scene.character(who)
    before, after = _counted(scene.as_found(who)), _counted(character)
    for name, most in (dict.fromkeys(before, 0) | after).items():
        held = character.counter(name)
        if most == before.get(name) or most == (held.max if held else 0):
            continue
        if not most:
            counters.remove(scene, who, name)
            continue
        counters.make(scene, who, name, most, None if name == HIT_DICE else "long")
        counters.spend(scene, who, name, min(held.spent, most) if held else 0)


def _counted(character: Character) -> dict[str, int]:
    """A monster's `level` is a caster's, and gives it no hit dice."""
    if not character.present:
        return {}
    figures = figures_of(character)
    slots = {f"slot{level}": int(count) for level, count in zip(SLOT_LEVELS, figures.words("slots"), strict=False)}
    legendary = figures.values.get(LEGENDARY, _USUAL_LEGENDARY * has_trait(character, LEGENDARY))
    return slots | {LEGENDARY: int(legendary), HIT_DICE: 0 if "challenge" in figures else figures.number("level")}
