"""A character's sheet: its keys, and the figures that follow from them and from the character's features."""

from collections.abc import Mapping

from domain.engine import TURNS, Character, Figure, Key, Refusal, Scene, Sheet, Vitality, sheets
from domain.games.fifth_edition.features.costs import SLOT_LEVELS
from domain.games.fifth_edition.features.heading import Heading
from domain.games.fifth_edition.features.testing import in_force
from domain.games.fifth_edition.rules import heroes, upkeep
from domain.games.fifth_edition.rules.armour import worked_out_ac
from domain.games.fifth_edition.terms import (
    ABILITIES,
    DAMAGE_SOURCES,
    DAMAGE_TYPES,
    IMMUNITIES,
    KINDS,
    SIZES,
    Names,
    Values,
    Word,
    Words,
    is_revised,
    modifier,
    proficiency,
)

TRAITS = ("evasion", "legendary-resistance", "magic-resistance", "regrowth", "undead-fortitude")
EXHAUSTION_HALVES, EXHAUSTION_KILLS = 4, 6


class Slots(Key):
    def read(self, typed: str) -> Figure:
        counts = [] if typed.strip().lower() == "none" else typed.split(",")
        if len(counts) > len(SLOT_LEVELS):
            raise Refusal("bad-value", "Spells have nine levels, so slots takes at most nine numbers: slots=4,3,2.")
        return ",".join(str(Key(self.name, high=99).read(count)) for count in counts) or "none"


def _bonus(name: str, default: int | None = None, help: str = "") -> Key:
    return Key(name, default, help, low=-100, high=100)


SHEET_KEYS = (
    Names(
        "class",
        help="A class, or several with their levels: barbarian:3,sorcerer:2.",
        text=True,
        book=("classes", "type=class"),
        placeholder="none",
    ),
    Names(
        "subclass",
        help="Such as life or champion.",
        text=True,
        book=("classes", "type=subclass"),
        placeholder="none",
    ),
    Key(
        "species",
        help="Such as half-orc.",
        text=True,
        aliases=("race",),
        book=("classes", "type=species"),
        placeholder="none",
    ),
    Key("hp", 10, low=1, rolled=True, aliases=("hits", "health"), placeholder="by class"),
    Key("ac", 10, high=100, aliases=("defence", "armor-class"), placeholder="by kit"),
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
    Key("pact-slots", help="A warlock's slots.", high=99),
    Key("pact-level", help="The level of those slots.", low=1, high=9),
    Names("spells", help="The spells that are prepared. A player can cast no other.", text=True, book=("spells",)),
    Names("mastery", help="The weapons whose mastery they have, in the rules of 2024.", text=True),
    Words("resist", places=DAMAGE_SOURCES),
    Words("immune", places=IMMUNITIES),
    Words("vulnerable", places=DAMAGE_SOURCES),
    Key("crit", 20, "The lowest face that is a critical hit.", low=2, high=20),
    Key("death-saves", help="On for the side party, unless given.", choices=("on", "off")),
    Key("exhaustion", 0, high=EXHAUSTION_KILLS),
    Key("drained", help="What the hit point maximum has lost until a long rest."),
    Key("regeneration", 0),
    Words("stops-regeneration", help="The damage that stops it for a turn.", places=DAMAGE_TYPES),
    Words("traits", places=TRAITS),
    Key("legendary-resistance", help="Uses a day.", high=99),
    Key("legendary-actions", help="How many there are in a round.", high=9),
    Key("size", help="Medium, unless given.", choices=SIZES),
    Words("kind", help="Humanoid, unless given.", places=KINDS),
    Key("challenge", text=True),
    Names("multiattack", help="The moves of one turn in order, or how many attacks.", text=True),
    TURNS,
)


def derived(values: Mapping[str, Figure]) -> dict[str, Figure]:
    sheet, bonus = Values(values), proficiency(values["level"])
    found: dict[str, Figure] = {"initiative": modifier(values["dex"])}
    for ability in ABILITIES:
        found[f"{ability}-save"] = modifier(values[ability]) + (bonus if ability in sheet.words("saves") else 0)
    if "caster" in sheet:
        casting = modifier(values[sheet.text("caster")])
        found |= {"spell-mod": casting, "spell-attack": casting + bonus, "spell-dc": 8 + casting + bonus}
    return found


def vitality(stats: Mapping[str, Figure]) -> Vitality:
    sheet = Values(stats)
    return Vitality(hits=max(sheet.number("hp") - sheet.number("drained"), 1))


def is_changed_by(feature: Heading) -> bool:
    """Whether a sheet must be worked out again when a status with this feature comes or goes."""
    return bool(feature.hp_bonus or feature.saves or feature.scores or feature.size_change)


def worked_out(scene: Scene, character: Character) -> Sheet:
    """The sheet with all that the character's class, features and form put on it. What was given wins over a class."""
    sheet, who = character.sheet, character.id
    form = next((item.values for item in character.items if item.kind == "form"), None)

    def stage(values: dict[str, Figure]) -> Scene:
        staged = sheets.with_values(scene.game, sheet.but(given=values), {}).but(given=sheet.given)
        return scene.imagining(character.but(sheet=staged))

    values = heroes.figures(character) | sheet.given
    if form:
        own = stage(values).character(who).sheet.stats
        values = _in_form(own, Values(form))
    imagined = stage(values)
    for source, _ in in_force(imagined, who, "scores"):
        values |= source.feature.scores
    if saves := [save for source, _ in in_force(imagined, who, "saves") for save in source.feature.saves]:
        values["saves"] = ",".join(dict.fromkeys((*Values(values).words("saves"), *saves)))
    if growth := sum({source.feature.size_change for source, _ in in_force(imagined, who, "size_change")}):
        size = SIZES.index(str(values.get("size", "medium"))) + growth
        values["size"] = SIZES[min(max(size, 0), len(SIZES) - 1)]
    hp_is_fixed = "hp" in (form or {}) or "hp" in sheet.given
    bonuses: dict[str, int] = {}
    for source, context in in_force(imagined, who, "hp_bonus"):
        if source.feature.hp_bonus and (source.status or not hp_is_fixed):
            bonuses[source.label] = max(bonuses.get(source.label, 0), source.feature.hp_bonus.number(context))
    if bonuses:
        values["hp"] = imagined.character(who).stat("hp") + sum(bonuses.values())
    if (ac := worked_out_ac(stage(values), who)) is not None:
        values["ac"] = ac
    sheet = stage(values).character(who).sheet
    if Values(sheet.stats).number("exhaustion") >= EXHAUSTION_HALVES and not is_revised(scene):
        return sheet.but(vitality=Vitality(hits=max(sheet.vitality.hits // 2, 1)))
    return sheet


_KEPT_IN_ANY_FORM = (
    *("class", "subclass", "species", "level", "hit-die", "slots", "pact-slots", "pact-level", "spells"),
    *("spell-attack", "spell-dc", "spell-mod", "death-saves", "exhaustion", "turns", "challenge"),
)


def _in_form(own: Mapping[str, Figure], form: Values) -> dict[str, Figure]:
    """The form's figures, and of the character's own those that it `keeps`."""
    keeps = form.words("keeps")
    kept = [*_KEPT_IN_ANY_FORM, *keeps, *(f"{ability}-save" for ability in keeps)]
    if keeps:
        kept.append("saves")
    if "hp" not in form:
        kept += ["hp", "drained", "kind"]
    theirs = {key: value for key, value in form.values.items() if key not in ("keeps", "skills", *kept)}
    return theirs | {key: own[key] for key in kept if key in own}


def refresh(scene: Scene, who: str) -> None:
    """Brings the sheet and the counters into step with the character's features."""
    character = scene.character(who)
    if (sheet := worked_out(scene, character)) != character.sheet:
        sheets.write(scene, who, sheet)
    upkeep.keep_counters(scene, who)


def rewrite(scene: Scene, who: str, changes: Mapping[str, Figure], *, heals: bool = True) -> None:
    """Unless it `heals`, a maximum that rises brings no hit points with it."""
    character = scene.character(who)
    changed = character.but(sheet=sheets.with_values(scene.game, character.sheet, changes))
    sheet = worked_out(scene, changed)
    risen = sheet.vitality.hits - character.sheet.vitality.hits
    sheets.write(scene, who, sheet, None if heals or risen <= 0 else character.lost + risen)
