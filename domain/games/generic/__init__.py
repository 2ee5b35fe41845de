"""Generic hit points, so that any other game's table gets the record and the rewind too."""

from collections.abc import Mapping

from domain.engine import TURNS, Character, Figure, Game, Initiative, Key, Scene, Vitality, parse
from domain.games.generic.attack import Attack, Check
from domain.games.usual import Add, Set


class Generic(Game):
    name = "generic"
    title = "Generic"
    version = 3
    commands = (Add, Set, Attack, Check)
    player_options = ("roll", "damage", "skill")
    settings = (
        Key(
            "naturals",
            "on",
            "A lone d20's 20 always hits and doubles the dice; its 1 misses.",
            choices=("on", "off"),
        ),
    )
    sheet_keys = (
        Key("hp", 10, low=1, rolled=True, aliases=("hits", "health")),
        Key("defence", 10, low=-1000, aliases=("ac",)),
        Key("initiative", "1d20", dice=True, bonus_to="1d20"),
        TURNS,
    )
    item_keys = dict.fromkeys(("gear", "weapon"), (Key("roll", dice=True), Key("damage", dice=True))) | {
        "armor": (),
        "shield": (),
    }
    worn = ("armor", "shield")
    hits_title = "HP"
    spared_status = "down"

    def vitality(self, stats: Mapping[str, Figure]) -> Vitality:
        return Vitality(hits=int(stats["hp"]))

    def conditions(self, scene: Scene, character: Character) -> tuple[str, ...]:
        return () if character.hits else ("down",)

    def least_surviving(self, character: Character) -> int:
        return 0

    def initiative(self, scene: Scene, who: str, late: bool) -> list[Initiative]:
        dice = parse(str(scene.character(who).sheet.stats["initiative"]))
        score = scene.record(scene.dice.roll(who, dice, who))
        return [Initiative((-score,), score)]
