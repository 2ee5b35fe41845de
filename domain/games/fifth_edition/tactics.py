"""How fifth edition's creatures fight in a forecast."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from domain.engine import Battle, Character, Item, Scene, Tactics, name_key
from domain.games.fifth_edition.features import costs
from domain.games.fifth_edition.features.held import Source, held
from domain.games.fifth_edition.features.testing import all_hold
from domain.games.fifth_edition.offers import is_a_weapon, repertoire
from domain.games.fifth_edition.outline import outline
from domain.games.fifth_edition.terms import Values
from domain.games.fifth_edition.typed_dice import mean

AREA = 2
"""How many enemies an area catches, there being no map."""


class Plan(NamedTuple):
    """A move at one `level` of slot: the types of its damage, how many it catches, and its mean damage or healing."""

    source: Source
    level: int
    types: frozenset[str]
    caught: int
    worth: float
    healing: float
    is_free: bool


class Repertoire(NamedTuple):
    """What someone with these `items` can do. `better` beat their `routine`, the best first. `cures` go by price."""

    items: tuple[Item, ...]
    routine: list[Plan]
    better: list[Plan]
    cures: list[Plan]


class FifthTactics(Tactics):
    plays = (
        "Each stands up, and heals a dying ally if they can. Otherwise they use a charged breath, their most damaging "
        f"spell while slots last, or all their attacks. An area catches {AREA} enemies."
    )
    leaves_out = (
        *("movement, range and cover", "flight and surrender", "reactions, bonus actions and legendary actions"),
        *("spells that last or only hinder", "features that must be chosen"),
        "death saves and regrowth once one side is down",
    )
    turn_verbs = ("attack", "cast", "dodge", "escape")

    def __init__(self) -> None:
        self._repertoires: dict[str, Repertoire] = {}

    def take_turn(self, battle: Battle, who: str) -> None:
        character = battle.character(who)
        if character.statuses:
            if held(battle.scene().game, character).incapacity:
                return
            if character.status("prone") and not character.status("grappled", "restrained"):
                battle.play("stand", actor=who)
        known = self._repertoire(battle, character)
        if known.cures:
            dying = [each for each in battle.allies(who) if each.status("dying") and not each.status("dead")]
            if dying and any(_use(battle, who, cure, dying) for cure in known.cures):
                return
        if known.better:
            enemies = battle.enemies(who)
            if any(_use(battle, who, each, _open_to(each, enemies)) for each in known.better):
                return
        if not known.routine:
            super().take_turn(battle, who)
        for plan in known.routine:
            _use(battle, who, plan, battle.enemies(who))

    def weapon(self, character: Character) -> Item | None:
        usual = super().weapon(character) if character.sheet.usual.weapon else None
        at_hand = (item for item in character.items if item.state in ("ready", "dropped"))
        free = (item for item in at_hand if item.values.keys().isdisjoint(("level", "uses", "recharge", "legendary")))
        return usual or next((item for item in free if "attack" in item.values), None)

    def unplayed(self, battle: Battle, who: str) -> Iterable[str]:
        character = battle.character(who)
        _, *used = self._repertoire(battle, character)
        played = {plan.source.name for plans in used for plan in plans}
        chosen = (source.name for source in held(battle.scene().game, character).sources if source.feature.optional)
        known = (*(source.name for source in repertoire(battle.scene(), character, battle.book)), *chosen)
        return [name for name in dict.fromkeys(known) if name not in played]

    def _repertoire(self, battle: Battle, character: Character) -> Repertoire:
        """It is worked out for the character unhurt, so that it is the same whichever run first asks."""
        known = self._repertoires.get(character.id)
        if known is None or known.items != character.items:
            fresh = character.but(lost=0, statuses=(), items=tuple(map(_in_hand, character.items)))
            known = self._worked_out(battle.scene().imagining(fresh), battle, fresh)._replace(items=character.items)
            self._repertoires[character.id] = known
        return known

    def _worked_out(self, scene: Scene, battle: Battle, character: Character) -> Repertoire:
        plans = [
            plan for source in repertoire(scene, character, battle.book) for plan in _plans(scene, character, source)
        ]
        by_name = {name_key(plan.source.name): plan for plan in reversed(plans)}
        names = [name for name in Values(character.sheet.stats).words("multiattack") if name_key(name) in by_name]
        if not names and (weapon := self.weapon(character)) and name_key(weapon.name) in by_name:
            names = [weapon.name] * costs.attacks_in_an_action(scene, character.id)
        routine = [by_name[name_key(name)] for name in names]
        others = [
            each
            for each in plans
            if _is_an_action(each) and (not each.is_free or each.source.feature.is_spell or each.healing)
        ]
        usual = sum(plan.worth for plan in routine)
        better = [each for each in others if each.types and (each.source.feature.recharge or each.worth > usual)]
        return Repertoire(
            character.items,
            routine,
            sorted(better, key=lambda each: (not each.source.feature.recharge, -each.worth, each.level)),
            sorted(
                (each for each in others if each.healing and not each.types),
                key=lambda each: (each.level, -each.healing),
            ),
        )


def _in_hand(item: Item) -> Item:
    return item.but(state="ready") if item.state == "dropped" else item


def _is_an_action(plan: Plan) -> bool:
    feature = plan.source.feature
    lasts = feature.again or feature.inside is not None
    return feature.takes in (None, "action", "bonus") and not (
        lasts or feature.self_ or feature.needs or feature.mentions("amount")
    )


def _plans(scene: Scene, character: Character, source: Source) -> Iterator[Plan]:
    """The move at each level that its user has slots of."""
    feature, least = source.feature, costs.least_slot(source.use(scene, character.id))
    full = character.but(counters=tuple(counter.but(spent=0) for counter in character.counters))
    for level in dict.fromkeys(level for level, _ in costs.slots_left(full, least)) if least else [0]:
        use = source.use(scene, character.id)
        use.slot = level or use.slot
        found = outline(feature.do, use, character.id)
        fills_an_area = found.save and found.to_hit is None and (found.half or feature.recharge or not feature.is_spell)
        caught = min(feature.targets or AREA, AREA) if feature.targets is not None or fills_an_area else 1
        worth = sum(mean(each.dice) for each in found.damage) * found.times * caught
        is_free = not (least or any(costs.prices(use)))
        yield Plan(
            source,
            level,
            frozenset(each.type for each in found.damage),
            caught,
            worth,
            sum(map(mean, found.healing)),
            is_free,
        )


def _open_to(plan: Plan, enemies: list[Character]) -> list[Character]:
    return [each for each in enemies if not plan.types.issubset(Values(each.sheet.stats).words("immune"))]


def _use(battle: Battle, who: str, plan: Plan, candidates: list[Character]) -> bool:
    """Uses it on the first of the candidates that it can touch, if the character can pay for it."""
    source, feature = plan.source, plan.source.feature
    if not candidates:
        return False
    if not plan.is_free or feature.when:
        use = source.use(battle.scene(), who)
        costs.choose_slot(use, plan.level or None)
        candidates = (
            [] if costs.shortfall(use) else [each for each in candidates if all_hold(feature.when, use.on(each.id))]
        )
    if candidates and source.item and (item := battle.character(who).item(source.item.id)) and item.state != "ready":
        battle.play("ready", actor=who, item=item.id)
    if candidates and source.item and is_a_weapon(source):
        if feature.holds:
            holding = battle.character(who).own.get("holding", ())
            candidates = [each for each in candidates if each.id in holding and each.status("grappled")] or candidates
        return battle.play("attack", actor=who, target=candidates[0].id, weapon=source.item.id)
    targets = tuple(each.id for each in candidates[: plan.caught])
    level = plan.level if plan.level > (feature.level or 0) else None
    return bool(targets) and battle.play("cast", actor=who, move=source.name, target=targets, level=level)
