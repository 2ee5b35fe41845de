"""What each fighter can do, and what it is worth against each other one. It is worked out once for a forecast."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from domain.engine import Battle, Books, Character, Entry, Scene, Status, name_key
from domain.games.fifth_edition.features import costs
from domain.games.fifth_edition.features.context import Use
from domain.games.fifth_edition.features.firing import chosen_sources
from domain.games.fifth_edition.features.held import Source, held, status_sources, unarmed
from domain.games.fifth_edition.features.model import status_values
from domain.games.fifth_edition.offers import is_a_weapon, repertoire
from domain.games.fifth_edition.outline import outline
from domain.games.fifth_edition.reactions import FifthReactions
from domain.games.fifth_edition.rules import giving
from domain.games.fifth_edition.shelf import SPELLS, entry_called
from domain.games.fifth_edition.steps.flow import Another
from domain.games.fifth_edition.steps.health import Heal
from domain.games.fifth_edition.steps.statuses import Transform
from domain.games.fifth_edition.tactics.worth import Profile, Profiles, Worth, rounds_of

AREA = 0
"""In place of a number of targets."""
_PRICE_OF_A_LEVEL, _PRICE_OF_A_USE = 1.5, 1
"""In hit points. They are low, since people spend what they have in a fight that they could lose."""


class Effect(NamedTuple):
    """A move's worth on one target, in the three parts that `Worth` has."""

    damage: float
    healing: float
    rest: float


@dataclass
class Plan:
    """One way to use a move: with a slot of one `level`, or `again`. `effects` has those on whom it is worth using.

    It `catches` so many, and gives the `statuses`, which nobody needs twice. `pool` is the counter of its `--amount`.
    It needs one of the counters in `slots`, and all that it `spends`.
    """

    source: Source
    takes: str
    level: int = 0
    again: bool = False
    off_hand: bool = False
    spell: Entry | None = None
    price: float = 0
    slots: tuple[str, ...] = ()
    spends: tuple[tuple[str, int], ...] = ()
    catches: int = 1
    statuses: tuple[str, ...] = ()
    pool: str = ""
    effects: dict[str, Effect] = field(default_factory=dict)
    is_hostile: bool = True

    @cached_property
    def is_weapon(self) -> bool:
        return is_a_weapon(self.source) or (self.source.item is not None and not self.source.item.id)

    @cached_property
    def names(self) -> list[str]:
        """Its own, and those of the moves that it uses."""
        return [self.source.name, *(step.use for step in self.source.feature.steps if isinstance(step, Another))]

    @property
    def follows_an_action(self) -> bool:
        """Whether it may be open only once its user has acted."""
        return self.off_hand or bool(self.source.feature.needs)

    @cached_property
    def only_heals(self) -> bool:
        return not any(effect.damage or effect.rest for effect in self.effects.values())

    @cached_property
    def most_damage(self) -> float:
        return max((effect.damage for effect in self.effects.values()), default=0)

    def use(self, scene: Scene, who: str) -> Use:
        use = self.source.use(scene, who)
        use.slot = self.level or use.slot
        use.options = use.options._replace(off_hand=self.off_hand, amount=int(bool(self.pool)))
        return use


class Repertoire(NamedTuple):
    """`routine` has the moves of their usual action, and `plans` the rest, by the part of a turn that each takes.

    `areas` are the plans and auras that others can be inside.
    """

    routine: list[Plan]
    plans: dict[str, list[Plan]]
    areas: list[Plan]


def price_of(use: Use) -> float:
    """Of a slot and of uses. What comes back within the fight is free."""
    is_renewed = use.feature.recharge or use.feature.takes == "legendary"
    uses = 0 if is_renewed else sum(amount for _, amount in costs.prices(use))
    return _PRICE_OF_A_LEVEL * use.slot * bool(costs.least_slot(use)) + _PRICE_OF_A_USE * uses


class Planner:
    """It looks only at the fight as it begins, so that its plans are the same whichever run first asks for them.

    `onlookers` have features that answer others' moments, and `answering_spells` are prepared reactions.
    """

    def __init__(self, battle: Battle) -> None:
        start = battle.at_the_start()
        self._scene: Scene = start.scene()
        self._books: Books = start.book
        self._fighters: list[Character] = [start.character(who) for who in self._scene.fight.members]
        self._repertoires: dict[tuple[str, str], Repertoire] = {}
        self._profiles = self._worked_out_profiles()
        self.game = self._scene.game
        known = {each.id: self.repertoire(each) for each in self._fighters}
        self.with_areas = [who for who in known if known[who].areas]
        self.legendary = [who for who in known if "legendary" in known[who].plans]
        choices = [choice for who in known for choice in FifthReactions().open_to(self._scene, who, self._books)]
        self.answering_spells = {who: [each for each in choices if each.entry and each.who == who] for who in known}
        self.onlookers = [
            choice.who
            for choice in choices
            if any(source.feature.whose != "own" for source in chosen_sources(self._scene, choice))
        ]

    def profile(self, who: str) -> Profile:
        return self._profiles.get(who) or Profile()

    def repertoire(self, character: Character) -> Repertoire:
        key = character.id, _form(character)
        if key not in self._repertoires:
            at_first = self._scene.anyone(character.id)
            same = at_first if _form(at_first) == key[1] else character.but(lost=0, statuses=())
            self._repertoires[key] = self._worked_out(same, self.profile)
        return self._repertoires[key]

    def _worked_out_profiles(self) -> dict[str, Profile]:
        """The worth of a status depends on these, so they count damage alone."""
        dealers = {}
        for each in self._fighters:
            known = self._worked_out(each, None)
            best = max((plan.most_damage for plan in known.plans.get("action", ())), default=0)
            usual = sum(plan.most_damage for plan in known.routine)
            first = known.routine[-1]
            tags = outline(first.source.feature.do, first.use(self._scene, each.id), each.id).attack_tags
            dealers[each.id] = Profile(max(usual, (usual + best) / 2), 0, len(known.routine), frozenset(tags))
        profiles = {}
        for each in self._fighters:
            foes = [other.id for other in self._fighters if other.sheet.side != each.sheet.side]
            takes = sum(dealers[foe].deals for foe in foes) / (len(self._fighters) - len(foes))
            strongest = max(foes, key=lambda foe: dealers[foe].deals, default=None)
            profiles[each.id] = dealers[each.id]._replace(takes=takes, foe=strongest)
        return profiles

    def _worked_out(self, character: Character, profile: Profiles | None) -> Repertoire:
        character = character.but(
            items=tuple(item.but(state="ready") if item.state == "dropped" else item for item in character.items),
            counters=tuple(counter.but(spent=0) for counter in character.counters),
        )
        scene = self._scene.imagining(character)
        moves = repertoire(scene, character, self._books)
        auras = [each for each in held(scene.game, character).sources if each.feature.aura and each not in moves]
        plans = [plan for source in (*moves, *auras) for plan in self._plans(scene, character, source)]
        fists = Plan(unarmed(character), "action")
        for plan in (*plans, fists):
            self._appraise(plan, scene, character, profile)
        routine = _routine(scene, character, plans, fists)
        for plan in _off_hand(plans, routine):
            self._appraise(plan, scene, character, profile)
            plans.append(plan)
        by_part: dict[str, list[Plan]] = {}
        for plan in plans:
            is_usual = plan.takes == "action" and plan.is_weapon and not plan.price and not plan.source.feature.recharge
            if plan.effects and plan.source not in auras and not is_usual:
                by_part.setdefault(plan.takes, []).append(plan)
        areas = {plan.source.name: plan for plan in plans if plan.effects and plan.source.feature.inside}
        return Repertoire(routine, by_part, list(areas.values()))

    def _plans(self, scene: Scene, character: Character, source: Source) -> Iterator[Plan]:
        """The move at each level that its user has slots of, and its use again. Nobody picks a form to take."""
        feature, use = source.feature, source.use(scene, character.id)
        if any(isinstance(step, Transform) for step in feature.steps):
            return
        least, found = costs.least_slot(use), outline(feature.do, use, character.id)
        pool = costs.counter_of(feature, source.label) if feature.mentions("amount") else ""
        if feature.mentions("amount") and not (pool and any(isinstance(step, Heal) for step in feature.steps)):
            return
        is_blast = found.save and found.to_hit is None and (found.half or feature.recharge or not feature.is_spell)
        catches = AREA if is_blast or feature.inside is not None else 1
        takes = "action" if feature.takes in (None, "attack") else feature.takes
        plan = Plan(
            source,
            takes or "",
            spell=None if source.item or source.status else entry_called(source.name, self._books, SPELLS),
            catches=catches if feature.targets is None else feature.targets,
            statuses=(giving.proof_against(source.label), *(name for name, _ in found.statuses[:1])),
            pool=pool,
        )
        slots = costs.slots_left(character, least)
        for level in dict.fromkeys(level for level, _ in slots) if least else [0]:
            each = replace(plan, level=level, slots=tuple(name for at, name in slots if at == level), effects={})
            paid = each.use(scene, character.id)
            each.price, each.spends = price_of(paid), tuple(costs.prices(paid))
            yield each
        if feature.again and feature.again_takes != "free":
            yield replace(plan, takes=feature.again_takes or plan.takes, again=True, effects={})

    def _appraise(self, plan: Plan, scene: Scene, user: Character, profile: Profiles | None) -> None:
        """Fills in its `effects`: on enemies or, if it is worth nothing against them, on allies."""
        feature, side = plan.source.feature, user.sheet.side
        enemies = [each for each in self._fighters if each.sheet.side != side and not feature.self_]
        allies = [user] if feature.self_ else [each for each in self._fighters if each.sheet.side == side]
        for plan.is_hostile, targets in ((True, enemies), (False, allies if profile else [])):
            alike: dict[object, Effect] = {}
            for target in targets:
                kin = target.id.partition(".")[0], target.sheet.stats.get("ac"), bool(target.statuses) and target.id
                if kin not in alike:
                    alike[kin] = _effect(plan, plan.use(scene, user.id), target.id, profile)
                if sum(alike[kin]) > 0:
                    plan.effects[target.id] = alike[kin]
            if plan.effects or (feature.is_harmful and not feature.self_):
                return


def _effect(plan: Plan, use: Use, target: str, profile: Profiles | None) -> Effect:
    """With no `profile`, statuses count for nothing."""
    feature, scene, context = plan.source.feature, use.scene, use.on(target)
    side = scene.anyone(use.owner).sheet.side
    worth = Worth(profile or (lambda _: Profile()), side).add(feature.again if plan.again else feature.do, context)
    if profile and not plan.again:
        rounds = rounds_of(feature.lasts, context)
        if feature.inside:
            values = status_values(feature.inside) | giving.origin_of(use, does_something=True)
            inside = status_sources(scene.game, Status(name=f"in {use.label}", since=0, values=values))
            worth.rest += rounds * worth.each_round(inside, context)
        elif feature.again and feature.again_takes != "free":
            forgone = profile(use.owner).deals / 2 if (feature.again_takes or plan.takes) == "action" else 0
            worth.rest += (rounds - 1) * max(Worth(profile, side).add(feature.again, context).damage - forgone, 0)
    return Effect(worth.damage, worth.healing, worth.rest)


def _routine(scene: Scene, character: Character, plans: list[Plan], fists: Plan) -> list[Plan]:
    """Their multiattack; or else all their attacks with their usual weapon, or with their best."""
    by_name = {name_key(plan.source.name): plan for plan in reversed(plans)}
    names = map(name_key, costs.routine_of(character))
    if multiattack := [by_name[name] for name in names if name in by_name]:
        return multiattack
    free = (plan for plan in plans if plan.takes == "action" and not (plan.price or plan.source.feature.recharge))
    best = max((*(plan for plan in free if plan.is_weapon), fists), key=lambda plan: plan.most_damage)
    usual = by_name.get(name_key(character.sheet.usual.weapon or ""), best)
    return [usual] * costs.attacks_in_an_action(scene, character.id)


def _off_hand(plans: list[Plan], routine: list[Plan]) -> list[Plan]:
    """A hero whose usual weapon is light attacks with a second light one too."""
    light = [plan for plan in plans if plan.is_weapon and "light" in plan.source.feature.properties]
    others = [plan for plan in light if plan is not routine[0]]
    return [Plan(others[0].source, "bonus", off_hand=True)] if 0 < len(others) < len(light) else []


def _form(character: Character) -> str:
    for item in character.items:
        if item.kind == "form":
            return item.name
    return ""
