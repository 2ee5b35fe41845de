"""How fifth edition's creatures fight in a forecast."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from domain.engine import Battle, Character, Expression, Item, Number, Operation, Pool, Tactics, Wrapped, name_key
from domain.games.fifth_edition import costs, riders
from domain.games.fifth_edition.books import SPELLS
from domain.games.fifth_edition.conditions import incapacitated
from domain.games.fifth_edition.moves import Move, read_move
from domain.games.fifth_edition.sheet import SLOT_LEVELS, figures_of
from domain.games.fifth_edition.state import Own

AREA = 2
"""How many enemies an area catches, there being no map."""

_ONE_TARGET = ("Blight", "Finger of Death", "Harm")
"""A save halves them, as it does the spells that fill an area."""
_NOT_AN_ACTION = ("Contact Other Plane", "Dream", "Hellish Rebuke", "Prayer of Healing", "Regenerate")


class Choice(NamedTuple):
    """A move, with the item that it is unless it comes from the spellbook, and the types of its damage.

    A `weapon` is used with `attack`, and anything else with `cast`.
    """

    move: Move
    item: Item | None
    types: frozenset[str]
    weapon: bool
    free: bool


class Repertoire(NamedTuple):
    """What someone with these `items` can do. `better` beat their `routine`, the best first. `cures` go by price."""

    items: tuple[Item, ...]
    routine: list[Choice]
    better: list[Choice]
    cures: list[Choice]


class FifthTactics(Tactics):
    plays = (
        "Each stands up, and heals a dying ally if they can. Otherwise they use a charged breath, their most damaging "
        f"spell while slots last, or their multiattack or usual weapon. An area catches {AREA} enemies."
    )
    leaves_out = (
        *("movement, range and cover", "flight and surrender", "reactions, bonus actions and legendary actions"),
        *("spells that last or only hinder", "traits that are left to the GM, such as Pack Tactics"),
        "death saves and regrowth once one side is down",
    )
    turn_verbs = ("attack", "cast", "dodge", "escape")

    def __init__(self) -> None:
        self._repertoires: dict[str, Repertoire] = {}

    def take_turn(self, battle: Battle, who: str) -> None:
        character = battle.character(who)
        if character.statuses:
            if incapacitated(character):
                return
            if character.status("prone") and not character.status("grappled", "restrained"):
                battle.play("stand", actor=who)
        repertoire = self._repertoire(battle, character)
        if repertoire.cures:
            dying = [each for each in battle.allies(who) if each.status("dying") and not each.status("dead")]
            if dying and any(_use(battle, who, cure, dying) for cure in repertoire.cures):
                return
        if repertoire.better:
            enemies = battle.enemies(who)
            if any(_use(battle, who, each, _open_to(each, enemies)) for each in repertoire.better):
                return
        if not repertoire.routine:
            super().take_turn(battle, who)
        for choice in repertoire.routine:
            _use(battle, who, choice, battle.enemies(who))

    def weapon(self, character: Character) -> Item | None:
        usual = super().weapon(character) if character.sheet.usual.weapon else None
        at_hand = (item for item in character.items if item.state in ("ready", "dropped"))
        return usual or next((item for item in at_hand if "attack" in item.values and not _costs(item)), None)

    def unplayed(self, battle: Battle, who: str) -> Iterable[str]:
        character = battle.character(who)
        _, *used = self._repertoire(battle, character)
        played = {name_key(choice.move.name) for choices in used for choice in choices}
        known = (*(item.name for item in character.items if item.values), *figures_of(character).words("spells"))
        return [name for name in dict.fromkeys(known) if name_key(name) not in played]

    def _repertoire(self, battle: Battle, character: Character) -> Repertoire:
        """It is worked out for the character unhurt, so that it is the same whichever run first asks."""
        known = self._repertoires.get(character.id)
        if known is None or known.items != character.items:
            known = self._repertoires[character.id] = self._worked_out(battle, character.but(lost=0))
        return known

    def _worked_out(self, battle: Battle, character: Character) -> Repertoire:
        own = {name_key(item.name): item for item in character.items if item.state != "broken"}
        named = [own.get(name_key(name)) for name in figures_of(character).words("multiattack")]
        items = list(filter(None, named)) or filter(None, [self.weapon(character)])
        routine = [_choice(Move(item.values, item.name, character, item.number("level")), item) for item in items]
        others = list(_spent_moves(battle, character))
        usual = sum(_worth(choice.move) for choice in routine)
        better = [each for each in others if each.types and ("recharge" in each.move or _worth(each.move) > usual)]
        cures = [each for each in others if "heal" in each.move and not each.move.says("self")]
        return Repertoire(
            character.items,
            routine,
            sorted(better, key=lambda each: ("recharge" not in each.move, -_worth(each.move), each.move.level)),
            sorted(cures, key=lambda each: (each.move.level, -_mean_of(each.move, "heal"))),
        )


def _costs(item: Item) -> bool:
    return bool(item.number("level")) or "uses" in item.values or "recharge" in item.values


def _choice(move: Move, item: Item | None) -> Choice:
    types = frozenset(each.type for key in ("damage", "save-damage") for each in move.dice(key))
    weapon = "attack" in move and not move.is_spell and not move.shots
    return Choice(move, item, types, weapon, free=not (move.level or "uses" in move or "recharge" in move))


def _spent_moves(battle: Battle, character: Character) -> Iterator[Choice]:
    """Their spells at each level that they have slots of, their cures, and their moves that have uses or recharge."""
    own = {name_key(item.name) for item in character.items}
    prepared = {name_key(name) for name in figures_of(character).words("spells")} - own
    spells = [entry for name, entry in battle.book(SPELLS).items() if name_key(name) in prepared] if prepared else []
    special = (item for item in character.ready("move") if _costs(item) or {"level", "heal"} & item.values.keys())
    for name, values, item in (
        *((item.name, item.values, item) for item in special),
        *((entry.name, read_move(entry.values), None) for entry in spells),
    ):
        move = Move(values, name, character, int(values.get("level", 0)))
        if name in _NOT_AN_ACTION or move.says("again") or move.says("self"):
            continue
        slots = [level for level in SLOT_LEVELS if level >= move.level and character.counter(f"slot{level}")]
        for level in slots if move.level and move.text("slot") != "no" else [move.level]:
            yield _choice(Move(values, name, character, level), item)


def _open_to(choice: Choice, enemies: list[Character]) -> list[Character]:
    return [each for each in enemies if not choice.types.issubset(figures_of(each).words("immune"))]


def _use(battle: Battle, who: str, choice: Choice, candidates: list[Character]) -> bool:
    """Uses it on the first of the candidates that it can touch, if the character can pay for it."""
    move, item, _, weapon, free = choice
    if not (candidates and (free or costs.can_pay(battle.character(who), move))):
        return False
    if item and item.state != "ready" and item in battle.character(who).items:
        battle.play("ready", actor=who, item=item.id)
    if item and weapon:
        if "holds" in move.values:
            holding = Own.of(battle.character(who)).holding
            candidates = [each for each in candidates if each.id in holding and each.status("grappled")] or candidates
        return battle.play("attack", actor=who, target=candidates[0].id, weapon=item.id)
    targets = tuple(each.id for each in candidates if riders.reaches(move, each))[: _caught(move)]
    level = move.level if move.level > move.number("level") else None
    return bool(targets) and battle.play("cast", actor=who, move=move.name, target=targets, level=level)


def _caught(move: Move) -> int:
    fills_an_area = move.says("half") or (not move.is_spell and ("recharge" in move or move.says("once")))
    return AREA if "save" in move and "attack" not in move and fills_an_area and move.name not in _ONE_TARGET else 1


def _worth(move: Move) -> float:
    """The mean of its damage if it all lands."""
    return (_mean_of(move, "damage") + _mean_of(move, "save-damage")) * (move.shots or 1) * _caught(move)


def _mean_of(move: Move, key: str) -> float:
    return sum(_mean(each.dice) for each in move.dice(key))


def _mean(dice: Expression) -> float:
    """Roughly: it only ranks moves."""
    match dice:
        case Number(value):
            return value
        case Pool(count, sides):
            return count * (sides + 1) / 2
        case Operation(sign, left, right):
            first, second = _mean(left), _mean(right)
            return {"+": first + second, "-": first - second, "*": first * second, "/": first / (second or 1)}[sign]
        case Wrapped(inner, _, negated):
            return -_mean(inner) if negated else _mean(inner)
