"""The defence table: what each way of defending does against each kind of attack."""

from enum import Flag, auto
from typing import NamedTuple

from domain.engine import Item, Refusal, Scene, kit, name_key, statuses, turns
from domain.games.ydin import tasks


class Effect(Flag):
    HIT = auto()
    AVOIDED = auto()
    PARRIED = auto()
    ON_HANDS = auto()
    CRITICAL = auto()
    DEFENDER_ACTS = auto()
    ATTACKER_ACTS = auto()
    DEFENDER_DROPS = auto()
    ATTACKER_DROPS = auto()
    PRONE = auto()


(
    HIT,
    AVOIDED,
    PARRIED,
    ON_HANDS,
    CRITICAL,
    DEFENDER_ACTS,
    ATTACKER_ACTS,
    DEFENDER_DROPS,
    ATTACKER_DROPS,
    PRONE,
) = Effect


class DefenceRow(NamedTuple):
    defences: str
    against: str
    critical: Effect
    success: Effect
    failure: Effect
    catastrophe: Effect
    steps: int = 0


# fmt: off
TABLE = (
    #   Defence          Against                    Critical                         Success         Failure  Catastrophe
    DefenceRow("dodge",         "hands sharp blunt arrow", AVOIDED | DEFENDER_ACTS,         AVOIDED,        HIT,     HIT | ATTACKER_ACTS),
    DefenceRow("dodge",         "bullet",                  AVOIDED | PRONE,                 HIT,            HIT,     HIT | ATTACKER_ACTS),
    DefenceRow("unarmed",       "hands",                   AVOIDED | DEFENDER_ACTS,         AVOIDED,        HIT,     HIT | ATTACKER_ACTS),
    DefenceRow("unarmed",       "blunt",                   AVOIDED | ATTACKER_DROPS,        AVOIDED,        HIT,     HIT | ON_HANDS | CRITICAL),
    DefenceRow("unarmed",       "sharp",                   HIT | ON_HANDS | ATTACKER_DROPS, HIT | ON_HANDS, HIT,     HIT | ON_HANDS | CRITICAL),
    DefenceRow("weapon shield", "sharp blunt",             PARRIED | ATTACKER_DROPS,        PARRIED,        HIT,     HIT | DEFENDER_DROPS),
    DefenceRow("weapon shield", "hands",                   PARRIED | DEFENDER_ACTS,         PARRIED,        HIT,     HIT | DEFENDER_DROPS),
    DefenceRow("shield",        "arrow",                   PARRIED,                         PARRIED,        HIT,     HIT | DEFENDER_DROPS, steps=-1),
)
# fmt: on


class Defence(NamedTuple):
    row: DefenceRow
    way: str
    item: Item | None

    @property
    def skill(self) -> str:
        return "dodge" if self.way == "dodge" else "parry"


def choose(scene: Scene, defender: str, named: str | None, weapon: Item) -> Defence | None:
    """The defence named, which must be allowed, or else the defender's usual one, if that is."""
    if named:
        return None if named == "none" else _allowed(scene, defender, named, weapon)
    character = scene.character(defender)
    ready = {name_key(item.name): item.id for item in character.items if item.state == "ready"}
    for usual in () if character.fallen else character.sheet.usual.defend:
        way = usual if usual in scene.game.defences else ready.get(name_key(usual))
        if way and (defence := _from_table(way, character.item(way), weapon)):
            return defence
    return None


def _allowed(scene: Scene, defender: str, way: str, weapon: Item) -> Defence:
    item = None if way in scene.game.defences else scene.item(defender, way)
    defence = _from_table(way, item, weapon)
    if defence is None:
        kind = "" if weapon.kind == "hands" else f" ({weapon.kind})"
        message = "{defence} cannot parry {weapon}; try --defend dodge."
        raise Refusal(
            "forbidden-parry", message, defence=item.name if item else "Bare hands", weapon=weapon.name + kind
        )
    scene.able(defender)
    if item:
        scene.ready_item(defender, item.id)
    return defence


def _from_table(way: str, item: Item | None, weapon: Item) -> Defence | None:
    if item:
        way = "weapon" if item.kind in ("sharp", "blunt") else item.kind
    rows = (row for row in TABLE if way in row.defences.split() and weapon.kind in row.against.split())
    return next((Defence(row, way, item) for row in rows), None)


def roll(scene: Scene, defender: str, defence: Defence, mod: int, over: bool) -> Effect:
    """A defence is a reaction, and costs the defender their next unspent turn."""
    steps = {"arrow": defence.row.steps, "modifier": mod}
    grade = tasks.attempt(scene, "defence", defender, "defence", defence.skill, steps, over)
    effect: Effect = getattr(defence.row, grade)
    turns.spend_turn(scene, defender)
    return effect


def side_effects(scene: Scene, effect: Effect, attacker: str, weapon: Item, defender: str, defence: Defence) -> None:
    """Everything in a cell of the table but the hit itself."""
    for who, gains in ((defender, DEFENDER_ACTS), (attacker, ATTACKER_ACTS)):
        if gains in effect:
            turns.give_extra_action(scene, who)
    for who, drops, item in ((defender, DEFENDER_DROPS, defence.item), (attacker, ATTACKER_DROPS, weapon)):
        if drops in effect and item:
            disarm(scene, who, item)
    if PRONE in effect:
        statuses.give(scene, defender, "prone")


def disarm(scene: Scene, who: str, item: Item) -> None:
    held = scene.character(who).item(item.id)
    if held and held.state == "ready":
        kit.move(scene, who, held, "dropped")
