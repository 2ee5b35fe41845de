"""One creature's choice of what to do now, from their plans and from how the fight stands."""

from typing import NamedTuple

from domain.engine import Battle, Character
from domain.games.fifth_edition.features.context import held_by
from domain.games.fifth_edition.features.held import Held, held
from domain.games.fifth_edition.features.testing import all_hold, forbidding
from domain.games.fifth_edition.rules import dying, lasting
from domain.games.fifth_edition.rules.moves import deeds_of
from domain.games.fifth_edition.tactics.plans import AREA, Plan, Planner
from domain.games.fifth_edition.tactics.worth import ROUNDS

LEAST_CAUGHT = 2
"""There is no map, so an area catches half of a side, and at least so many."""
_RESCUE = 15
"""What it is worth to bring round someone who is dying, beyond the turns that they get back."""


class Option(NamedTuple):
    """A plan with its targets. With no plan, it is the routine."""

    worth: float
    plan: Plan | None = None
    targets: tuple[str, ...] = ()


class Turn:
    def __init__(self, battle: Battle, planner: Planner, who: str) -> None:
        self._battle, self._planner, self._who = battle, planner, who
        self._known = planner.repertoire(battle.character(who))
        self._has_spent_a_slot = False

    def take(self) -> None:
        """A bonus action goes first, since it often helps the action, unless it has to follow one."""
        battle, plans = self._battle, self._known.plans
        character = battle.character(self._who)
        if not self._can_act():
            return
        if character.status("prone") and not self._is_forbidden("move", "stand"):
            battle.play("stand", actor=self._who)
        self.fill_areas()
        has_used_bonus = "bonus" in plans and self._take(self._first_bonus_action())
        self._act()
        if "bonus" in plans and not has_used_bonus:
            self._take(self._best("bonus"))
        for _ in range(extra := self._extra_actions()):
            self._use_on_the_first(self._known.routine[-1])  # A lasting extra action is seldom more than one attack.
        if "free" in plans and self._take(self._best("free")):
            has_acted = "action" in battle.character(self._who).own.get("used", ())
            if self._extra_actions() > extra or not has_acted:
                self._act()

    def take_legendary_action(self) -> None:
        if "legendary" in self._known.plans:
            self._take(self._best("legendary"))

    def fill_areas(self) -> None:
        """Others take the places of those who have fallen inside an aura or a lasting area."""
        for plan in self._known.areas:
            scene, feature, label = self._battle.scene(), plan.source.feature, plan.source.label
            if lasting.at_work(scene, self._who, label) or not feature.needs_casting:
                side = [each for each in self._side(plan) if each.fighting and each.id != self._who]
                inside = lasting.those_inside(scene, self._who, label)
                fitting = sorted(
                    (each.id for each in side if each.id in plan.effects), key=inside.__contains__, reverse=True
                )
                wanted = tuple(fitting[: _caught(plan, side)])
                if not set(inside).issuperset(wanted):
                    self._battle.play("inside", actor=self._who, move=plan.source.name, spell=plan.spell, target=wanted)
                self._battle.note_played(self._who, plan.source.name)

    def _enemies(self) -> list[Character]:
        """Whoever is under a status that a blow would end is left until last."""
        enemies = self._battle.enemies(self._who)
        sleepers = [each for each in enemies if each.statuses and _would_wake(each)]
        return [*(each for each in enemies if each not in sleepers), *sleepers] if sleepers else enemies

    def _held(self) -> Held:
        return held(self._planner.game, self._battle.character(self._who))

    def _extra_actions(self) -> int:
        return sum(source.feature.extra_actions for source in self._held().giving.get("extra_actions", ()))

    def _is_forbidden(self, *deeds: str) -> bool:
        scene = self._battle.scene()
        return any(forbidding(scene, self._who, deed) for deed in deeds)

    def _can_act(self) -> bool:
        character = self._battle.character(self._who)
        return not character.statuses or (character.fighting and not self._held().incapacity)

    def _act(self) -> None:
        """The best plan, unless their routine is worth more. Whoever is held fast tries to escape instead of that."""
        if self._take(self._best("action", self._worth_of_routine()) if "action" in self._known.plans else None):
            return
        character = self._battle.character(self._who)
        is_held = any(status.name == "restrained" and "escape" in status.values for status in character.statuses)
        if is_held and self._can_act() and self._battle.play("escape", actor=self._who):
            return
        for plan in self._known.routine:
            self._use_on_the_first(plan)

    def _use_on_the_first(self, plan: Plan) -> None:
        enemies = self._enemies()
        if not (enemies and self._can_act() and self._is_open(plan)):
            return
        if not plan.is_weapon:
            self._take(self._option(plan, enemies, 1))
            return
        fitting = self._fitting(plan, enemies)
        if target := next((each for each in fitting if each.id in plan.effects), fitting[0] if fitting else None):
            self._take(Option(1, plan, (target.id,)))

    def _worth_of_routine(self) -> float:
        enemies = self._enemies()
        effects = (plan.effects.get(enemy.id) for plan in self._known.routine for enemy in enemies[:1])
        return min(sum(effect.damage for effect in effects if effect), sum(each.hits for each in enemies))

    def _first_bonus_action(self) -> Option | None:
        """Only one slot is spent in a turn, so a spell here must make up for the one that the action could be."""
        bonus = self._best("bonus", max(0, *map(self._worth_if_open, self._known.plans["bonus"])))
        if not (bonus and bonus.plan and bonus.plan.level):
            return bonus
        routine = Option(self._worth_of_routine())
        action = self._best("action", routine.worth) or routine
        self._has_spent_a_slot = True
        slotless_action = self._best("action", routine.worth) or routine
        slotless_bonus = self._best("bonus") or Option(0)
        self._has_spent_a_slot = False
        return bonus if bonus.worth + slotless_action.worth >= slotless_bonus.worth + action.worth else slotless_bonus

    def _worth_if_open(self, plan: Plan) -> float:
        """Of a bonus action that is not open yet, but may be after the action."""
        is_waiting = plan.follows_an_action and self._is_open(plan)
        is_waiting = is_waiting and (plan.off_hand or not self._fitting(plan, self._side(plan)))
        return plan.most_damage - plan.price if is_waiting else 0

    def _best(self, takes: str, to_beat: float = 0) -> Option | None:
        enemies = self._enemies()
        if not (enemies and self._can_act()):
            return None
        allies, best = self._battle.allies(self._who), None
        ours = sum(self._planner.profile(each.id).deals for each in allies if each.fighting)
        share_ahead = min(sum(each.hits for each in enemies) / (ROUNDS * ours or 1), 1)
        is_anyone_hurt = any(each.hits <= each.lost for each in allies)
        for plan in self._known.plans.get(takes, ()):
            if plan.only_heals and not is_anyone_hurt:
                continue
            if plan.off_hand and "attack" not in self._battle.character(self._who).own.get("used", ()):
                continue
            option = self._is_open(plan) and self._option(plan, enemies if plan.is_hostile else allies, share_ahead)
            if option and option.worth > to_beat:
                best, to_beat = option, option.worth
        return best

    def _is_open(self, plan: Plan) -> bool:
        """Whether the character can pay for it, and nothing forbids it."""
        character, feature = self._battle.character(self._who), plan.source.feature
        if plan.again:
            is_in_place = any(each.status(*plan.statuses) for each in self._side(plan) if not plan.most_damage)
            return not is_in_place and bool(lasting.at_work(self._battle.scene(), self._who, plan.source.label))
        if plan.level and (self._has_spent_a_slot or not any(_has_left(character, name) for name in plan.slots)):
            return False
        if not all(_has_left(character, name, amount) for name, amount in plan.spends):
            return False
        if feature.concentration and "spell" in character.own:
            return False
        if feature.again and lasting.at_work(self._battle.scene(), self._who, plan.source.label):
            return False
        if "cannot" not in self._held().giving:
            return True
        return not self._is_forbidden(*deeds_of(plan.use(self._battle.scene(), self._who), feature))

    def _side(self, plan: Plan) -> list[Character]:
        return self._enemies() if plan.is_hostile else self._battle.allies(self._who)

    def _fitting(self, plan: Plan, candidates: list[Character]) -> list[Character]:
        feature = plan.source.feature
        if feature.when or feature.needs or feature.holds:
            use = plan.use(self._battle.scene(), self._who)
            holding = held_by(use.scene, self._who, use.label) if feature.holds else []
            if holding and len(holding) >= (feature.holds or 0):
                candidates = [each for each in candidates if each.id in holding]
            return [each for each in candidates if all_hold((*feature.when, *feature.needs), use.on(each.id))]
        return candidates

    def _option(self, plan: Plan, side: list[Character], share_ahead: float) -> Option | None:
        """Damage goes to the first enemies, so that a side fells one at a time. All else goes where it is worth most.

        `share_ahead` is how much of the usual few rounds the fight seems to have left.
        """
        found, caught = [], _caught(plan, side)
        for target in side:
            if effect := plan.effects.get(target.id):
                worth = min(effect.damage, target.hits)
                if effect.rest and target.fighting and not target.status(*plan.statuses):
                    worth += effect.rest * share_ahead
                if effect.healing:
                    worth += self._worth_of_healing(plan, effect.healing, target)
                if worth > 0 and self._fitting(plan, [target]):
                    found.append((worth, target.id))
                    if plan.most_damage and len(found) == caught:
                        break
        if not plan.most_damage:
            found.sort(key=lambda each: -each[0])
        found = found[:caught]
        return (
            Option(sum(worth for worth, _ in found) - plan.price, plan, tuple(who for _, who in found))
            if found
            else None
        )

    def _worth_of_healing(self, plan: Plan, healing: float, target: Character) -> float:
        """Nobody heals an ally who has more than half their hit points."""
        if plan.pool:
            healing *= self._amount(plan, target)
        if dying.is_dying(target):
            return _RESCUE + 2 * self._planner.profile(target.id).deals + min(healing, target.lost) / 4
        return min(healing, target.lost) / 2 if 0 < target.hits <= target.lost else 0

    def _amount(self, plan: Plan, target: Character) -> int:
        pool = self._battle.character(self._who).counter(plan.pool)
        return min(pool.left if pool else 0, target.lost)

    def _take(self, option: Option | None) -> bool:
        if option is None or (plan := option.plan) is None:
            return False
        battle, who, source, targets = self._battle, self._who, plan.source, option.targets
        if source.item and (item := battle.character(who).item(source.item.id)) and item.state != "ready":
            battle.play("ready", actor=who, item=item.id)
        for name in plan.names:
            battle.note_played(who, name)
        self._has_spent_a_slot |= bool(plan.level) and source.feature.is_spell
        ally_near = any(each.fighting and each.id != who for each in battle.allies(who))
        if plan.is_weapon and source.item:
            weapon = source.item.id or "none"
            return battle.play(
                "attack", actor=who, target=targets[0], weapon=weapon, off_hand=plan.off_hand, ally_near=ally_near
            )
        return battle.play(
            "cast",
            actor=who,
            move=source.name,
            spell=plan.spell,
            target=targets,
            level=plan.level if plan.level > (source.feature.level or 0) else None,
            again=plan.again,
            amount=self._amount(plan, battle.character(targets[0])) if plan.pool else None,
            ally_near=ally_near,
        )


def _would_wake(character: Character) -> bool:
    return any("damage" in str(status.values.get("ends", "")) for status in character.statuses)


def _caught(plan: Plan, side: list[Character]) -> int:
    return max(len(side) // 2, LEAST_CAUGHT) if plan.catches == AREA else plan.catches


def _has_left(character: Character, name: str, amount: int = 1) -> bool:
    counter = character.counter(name)
    return counter is not None and counter.left >= amount
