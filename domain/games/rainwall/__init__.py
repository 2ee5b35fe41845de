"""Rainwall, standard and Swift: one roll of d10s decides whether, where and how hard."""

from collections.abc import Mapping

from domain.engine import (
    TURNS,
    Aim,
    Character,
    Figure,
    Game,
    Initiative,
    Item,
    Key,
    Part,
    Pool,
    Scene,
    Vitality,
    parts,
    statuses,
)
from domain.games.rainwall import condition
from domain.games.rainwall.attack import WEAPON_TRAITS, Attack
from domain.games.rainwall.placement import LOCATIONS, covering
from domain.games.rainwall.rolls import TRAITS, Check, highest_under
from domain.games.usual import Add, Set

_WEAPON = (
    Key("damage", required=True),
    Key("bonus", 0, low=-1000),
    Key("hand", "right", choices=("right", "left", "both")),
    condition.KEY,
)
_ARMOR = (Key("armor", 0), Key("covers", "everywhere", places=LOCATIONS), condition.KEY)


class Rainwall(Game):
    name = "rainwall"
    title = "Rainwall"
    version = 3
    commands = (Add, Set, Attack, Check)
    player_options = ("aim", "trait", "skill")
    settings = (
        Key("edition", "standard", "Dice pools, or Swift's 2d10.", choices=("standard", "swift"), mark="game"),
        Key(
            "under",
            "inclusive",
            "Whether a pool's die, or initiative, may equal the number to roll under.",
            choices=("inclusive", "strict"),
            mark="game",
        ),
        Key("wear", "critical", "Which hits cost an item a step.", choices=("critical", "every-hit", "never")),
    )
    sheet_keys = (
        *(Key(trait, 5, low=1, high=10) for trait in TRAITS),
        Key("reflex"),
        Key("life", low=1, rolled=True),
        Key("difficulty"),
        TURNS,
    )
    skill_range = (0, 10)
    skills = tuple(WEAPON_TRAITS)
    item_keys = {"gear": (condition.KEY,), **dict.fromkeys(WEAPON_TRAITS, _WEAPON), "armor": _ARMOR}
    worn = ("armor",)
    statuses = ("off-guard",)
    hits_title = "Life"
    named_wounds = True

    def derived(self, values: Mapping[str, Figure]) -> dict[str, Figure]:
        aptitude, charisma, dexterity, perception, fortitude, strength = (int(values[each]) for each in TRAITS)
        return {
            "reflex": dexterity + perception,
            "life": aptitude + charisma + fortitude + strength,
            "difficulty": (aptitude + dexterity) // 2 + (perception >= 6),
        }

    def face_meant(self, sides: int, typed: int) -> int:
        """A d10 that shows 0 counts as ten."""
        return 10 if (sides, typed) == (10, 0) else typed

    def vitality(self, stats: Mapping[str, Figure]) -> Vitality:
        return Vitality(hits=int(stats["life"]))

    def conditions(self, scene: Scene, character: Character) -> tuple[str, ...]:
        return () if character.hits else ("dead",)

    def armour(self, character: Character, location: str | None) -> tuple[Part, ...]:
        return parts(*((item.name, -item.number("armor")) for item in covering(character, location)))

    def initiative(self, scene: Scene, who: str, late: bool) -> list[Initiative]:
        reflex = scene.character(who).stat("reflex")
        score = scene.record(scene.dice.roll(who, Pool(2, 10), who), aim=Aim(f"Reflex {reflex}", reflex, who))
        if score > highest_under(scene, reflex) and not late:
            statuses.give(scene, who, "off-guard", lasts="turn")
        return [Initiative((score, -reflex), score)]

    def made(self, item_id: str, name: str, kind: str, values: dict[str, Figure]) -> Item:
        steps = int(values["condition"])
        state = "broken" if steps == condition.BROKEN else "ready"
        return super().made(item_id, name, kind, values).but(condition=steps, state=state)

    def mended(self, item: Item) -> tuple[str, int] | None:
        return None if item.condition == condition.EXCELLENT else ("condition", 1)
