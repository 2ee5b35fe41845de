"""YDIN: tasks under and over, a table of defences, and blows that explode, pierce and break shields."""

from collections.abc import Mapping

from domain.engine import TURNS, Aim, Character, Figure, Game, Initiative, Item, Key, Part, Pool, Scene, Vitality, parts
from domain.games.usual import Add, Set
from domain.games.ydin import armour, blows, wounds
from domain.games.ydin.armour import BARRIER, SHIELD_COVERS
from domain.games.ydin.attack import Attack, Respond
from domain.games.ydin.cover import Cover, Grab
from domain.games.ydin.locations import LOCATIONS
from domain.games.ydin.recovery import Aid, Damage, Heal, Pull, Stand
from domain.games.ydin.tactics import YdinTactics
from domain.games.ydin.tasks import ATTRIBUTES, Check
from domain.games.ydin.wounds import TRACK

_ON_OFF = ("on", "off")


def _weapon(skill: str) -> tuple[Key, ...]:
    return (
        Key("damage", dice=True, required=True),
        Key("critical", 2, low=1, high=100),
        Key("skill", skill, text=True),
    )


class Ydin(Game):
    name = "ydin"
    title = "YDIN"
    version = 3
    commands = (Add, Set, Attack, Respond, Check, Damage, Heal, Aid, Pull, Stand, Cover, Grab)
    player_options = ("defend", "over", "attribute", "skill")
    tactics = YdinTactics
    settings = (
        Key("modifier-step", 2, "What each modifier is worth.", high=12),
        Key(
            "critical",
            "natural-1",
            "Whether a 1 is critical when rolling under.",
            choices=("natural-1", "over-only"),
        ),
        Key("fumbles", "gm", "Who says what a catastrophic attack does.", choices=("gm", "chart")),
        Key(
            "hit-location",
            "off",
            "Whether a d10 places each hit that is not aimed, and vital parts double.",
            choices=("off", "on"),
        ),
        Key("explode", "on", "A damage die's top face rolls again and adds.", choices=_ON_OFF, mark="game"),
        Key("strength-bonus", "on", "Strength adds to all but bullets.", choices=_ON_OFF, mark="game"),
        Key(
            "bullet-pierce",
            "twice",
            "A bullet pierces at twice the wound points, or as soon as it exceeds them.",
            choices=("twice", "once"),
            mark="core",
        ),
    )
    sheet_keys = (
        *(Key(attribute, 3, low=1, high=6) for attribute in ATTRIBUTES),
        Key("health", low=1, rolled=True),
        *(Key(name, low=1) for name in ("wound-points", TRACK)),
        Key("defence"),
        Key("initiative"),
        TURNS,
    )
    skill_range = (0, 4)
    skills = ("melee", "shooting", "unarmed", "dodge", "parry", "first-aid")
    item_keys = {
        "gear": (),
        "sharp": _weapon("melee"),
        "blunt": _weapon("melee"),
        "arrow": _weapon("shooting"),
        "bullet": _weapon("shooting"),
        "armor": (
            Key("armor", 0),
            Key("covers", "everywhere", places=LOCATIONS),
            Key("back", "no", choices=("no", "yes")),
        ),
        "shield": (*BARRIER, Key("covers", SHIELD_COVERS, places=LOCATIONS)),
        "cover": BARRIER,
    }
    worn = ("armor", "shield")
    defences = ("dodge", "unarmed")
    ways_out = {**Game.ways_out, "stuck": "`pull` frees it"}
    hits_title = "Health"
    spared_status = "incapacitated"

    def derived(self, values: Mapping[str, Figure]) -> dict[str, Figure]:
        strength, dexterity, stamina, _, perception, _ = (int(values[each]) for each in ATTRIBUTES)
        return {
            "health": (strength + stamina) * 4,
            "wound-points": strength + stamina,
            TRACK: (strength + stamina + 1) // 2,
            "defence": (stamina + dexterity + 1) // 2,
            "initiative": dexterity + perception,
        }

    def vitality(self, stats: Mapping[str, Figure]) -> Vitality:
        return Vitality(hits=int(stats["health"]), below_zero=True, tracks={TRACK: int(stats[TRACK])})

    def conditions(self, scene: Scene, character: Character) -> tuple[str, ...]:
        if character.hits < self.least_surviving(character) or not character.track(TRACK):
            return ("dead",)
        return ("incapacitated",) if character.hits <= 0 else ()

    def least_surviving(self, character: Character) -> int:
        return -character.stat("wound-points")

    def on_spared(self, scene: Scene, who: str) -> None:
        wounds.spare(scene, who)

    def armour(self, character: Character, location: str | None) -> tuple[Part, ...]:
        return armour.stopping(armour.in_the_way(character, location))

    def initiative(self, scene: Scene, who: str, late: bool) -> list[Initiative]:
        """A 6 rolls again, and that bare number is a second turn."""
        initiative = scene.character(who).stat("initiative")
        rolled = scene.dice.roll(who, Pool(1, 6), who)
        scores = [scene.record(rolled, parts(("initiative", initiative)))]
        if rolled.total == 6:
            scores.append(scene.record(scene.dice.roll(who, Pool(1, 6), who), aim=Aim("a second turn")))
        return [Initiative((-score, -initiative), score) for score in scores]

    def made(self, item_id: str, name: str, kind: str, values: dict[str, Figure]) -> Item:
        if kind in blows.WEAPONS:
            blows.exploding(str(values["damage"]))
        return super().made(item_id, name, kind, values).but(durability=values.get("durability"))

    def mended(self, item: Item) -> tuple[str, int] | None:
        lost = item.number("durability") - (item.durability or 0)
        return ("durability", lost) if lost else None
