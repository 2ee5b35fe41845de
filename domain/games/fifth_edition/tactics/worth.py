"""What a feature's steps are likely to be worth to one side, in hit points.

This is a player's rough sum, and decides nothing: damage times the chance that it lands, a status by what it adds to
or takes from its bearer's damage for a few rounds. It reads only what features declare, so homebrew is weighed too.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from domain.engine import Status, total
from domain.games.fifth_edition.features.context import D20, Context, Occasion, Use
from domain.games.fifth_edition.features.durations import Lasts
from domain.games.fifth_edition.features.firing import aimed
from domain.games.fifth_edition.features.formulas import Formula
from domain.games.fifth_edition.features.held import Source, held, status_sources
from domain.games.fifth_edition.features.model import Feature, Step
from domain.games.fifth_edition.features.testing import all_hold, defences
from domain.games.fifth_edition.outline import wield
from domain.games.fifth_edition.rules import giving
from domain.games.fifth_edition.rules.damage import sources_of
from domain.games.fifth_edition.steps import changes
from domain.games.fifth_edition.steps.attack import Attack
from domain.games.fifth_edition.steps.counters import Regain
from domain.games.fifth_edition.steps.damage import Damage
from domain.games.fifth_edition.steps.flow import Another, Overcomes, Shots, Table
from domain.games.fifth_edition.steps.health import Become, Heal, Survive, Temp
from domain.games.fifth_edition.steps.save import Check, Save
from domain.games.fifth_edition.steps.statuses import Give
from domain.games.fifth_edition.typed_dice import mean

ROUNDS = 3
"""How far ahead anyone looks."""
USUAL_CHANCE = 0.6
"""That a d20 test succeeds, where its figures are not known."""

_FACE, _ADVANTAGE = 0.05, 0.2
"""What +1, and advantage, add to the chance of a d20 test."""
_SAVES_A_ROUND = 0.4
_DEEPEST = 3


class Profile(NamedTuple):
    """A fighter's usual round: the damage that they deal and take, and their `attacks`, with the tests true of those.

    `foe` is a typical enemy.
    """

    deals: float = 0
    takes: float = 0
    attacks: int = 1
    tags: frozenset[str] = frozenset()
    foe: str | None = None


Profiles = Callable[[str], Profile]


@dataclass
class Worth:
    """Adds up steps. What is good for the `side` counts above 0.

    `damage` and `healing` are kept apart from the `rest`, since the target's hit points limit them. `stake` is what it
    is worth that the d20 in play succeeds, and `chance` how likely that is.
    """

    profile: Profiles
    side: str
    stake: float = 0
    chance: float = USUAL_CHANCE
    depth: int = 0
    damage: float = 0
    healing: float = 0
    rest: float = 0

    @property
    def whole(self) -> float:
        return self.damage + self.healing / 2 + self.rest

    def add(self, steps: Iterable[Step], context: Context, weight: float = 1) -> "Worth":
        """`weight` is how often the steps are taken."""
        for step in steps:
            if not all_hold(step.when, context):
                self.add(step.else_, context, weight)
            elif who := context.who(step.to):
                self._add(step, context._replace(target=who), weight)
        return self

    def _favour(self, context: Context, who: str | None = None) -> int:
        return 1 if context.scene.anyone(who or context.target).sheet.side == self.side else -1

    def _add(self, step: Step, context: Context, weight: float) -> None:
        use, favour = context.use, self._favour(context)
        match step:
            case Attack():
                self._attack(step, context, weight)
            case Save():
                self._save(step, context, weight)
            case Damage():
                self.damage -= favour * weight * _felt(step, context)
            case Heal():
                self.healing += favour * weight * _rolled(step, context)
            case Temp():
                self.rest += favour * weight * _rolled(step, context) / 2
            case Survive():
                self.rest += favour * weight * ROUNDS * self.profile(context.target).deals
            case Become() if step.become in ("dead", "down"):
                self.damage -= favour * weight * context.scene.anyone(context.target).hits
            case Give():
                self._give(step, context, weight)
            case Regain() if step.regain == "action":
                self.rest += favour * weight * self.profile(context.target).deals
            case Shots():
                self.add(step.do, context, weight * step.count(context))
            case Overcomes():
                is_covered = context.scene.anyone(context.target).hits <= _rolled(step, context) * USUAL_CHANCE
                self.add(step.do, context, weight * is_covered)
            case Table():
                self.add(step.inner, context, weight / len(step.results))
            case Check():
                self.add(step.inner, context, weight / 2)
            case Another() if self.depth < _DEEPEST and (source := step.source(use)):
                self.depth += 1
                self.add(source.feature.do, step.inner_use(use, source).on(context.target), weight)
                self.depth -= 1
            case _ if step.moments:
                self.rest += weight * self._change(step, context)
            case _:
                self.add(step.inner, context, weight)

    def _attack(self, step: Attack, context: Context, weight: float) -> None:
        """With the damage that its user's features add unasked."""
        use, scene, target = context.use, context.scene, context.target
        wield(use)
        occasion = Occasion(step.prepare(use) | {"attack", "ally-near"}, use)
        context = Context(use, target, occasion)
        chance = min(max(_chance(total(step.to_hit(context)), scene.anyone(target).stat("ac")), _FACE), 1 - _FACE)
        self.add(step.hit, context, weight * chance).add(step.miss, context, weight * (1 - chance))
        for source in held(scene.game, scene.anyone(use.owner)).listening.get("hit", ()):
            rider = source.use(scene, use.owner, occasion, target).on(target)
            if all_hold(source.feature.when, rider):
                self.add((each for each in source.feature.do if isinstance(each, Damage)), rider, weight * chance)

    def _save(self, step: Save, context: Context, weight: float) -> None:
        target, dc = context.scene.anyone(context.target), step.dc.number(context) if step.dc else context.use.dc
        saves = _chance(max(target.stat(f"{ability}-save") for ability in step.save), dc)
        rest, chance, self.chance = self.rest, self.chance, saves
        self.add(step.fail, context, weight * (1 - saves))
        if (resistance := target.counter("legendary-resistance")) and resistance.left:
            self.rest = rest + (self.rest - rest) / (1 + resistance.left)
        self.chance = chance
        halved = [each for each in step.fail if isinstance(each, Damage)] if step.half else []
        self.add(halved, context, weight * saves / 2).add(step.success, context, weight * saves)

    def _give(self, step: Give, context: Context, weight: float) -> None:
        scene, who, roll = context.scene, context.target, context.occasion.roll
        if self.depth >= _DEEPEST or giving.is_immune(scene, who, {step.give, *step.counts_as}):
            return
        values = step.values | giving.origin_of(context.use, does_something=True)
        borne = [Status(name=step.give, since=0, values=values), *(Status(name=name, since=0) for name in step.with_)]
        sources = [source for status in borne for source in status_sources(scene.game, status)]
        if roll and roll.rolled and not context.occasion.blow:
            raised = sum(each.feature.ac_bonus.number(context) for each in sources if each.feature.ac_bonus)
            self.rest += weight * self._shift(-raised, roll)
        else:
            self.rest += weight * self._rounds(step, context) * self.each_round(sources, context)

    def _rounds(self, step: Give, context: Context) -> float:
        """How long the status is likely to count. `chance` is that of the save that would end it.

        One that is given by another status is counted anew in each of that one's rounds.
        """
        ends = str(step.values.get("ends", ""))
        if step.give == "prone" or "used" in ends or "attack" in ends:
            return 0.4
        rounds = 1 if context.use.status else rounds_of(step.lasts or context.use.feature.lasts, context)
        if step.repeat != "no" or "escape" in step.values:
            return sum((1 - self.chance) ** passed for passed in range(rounds))
        return rounds / 2 if "damage" in ends or "harm" in ends else rounds

    def each_round(self, sources: Iterable[Source], context: Context) -> float:
        """What it is worth that the context's target has these features for a round."""
        scene, who, favour = context.scene, context.target, self._favour(context)
        bearer = self.profile(who)
        foe = context.use.giver if favour < 0 else bearer.foe
        attacker = self.profile(foe) if foe else Profile()
        takes = bearer.takes / 2 if "slashing" in defences(scene, who, "resist") else bearer.takes
        # For each moment: how often it comes, the stake of its d20, and the tests that are true then.
        moments: dict[str, tuple[float, float, Iterable[str]]] = {
            "attack": (1, favour * bearer.deals / USUAL_CHANCE, bearer.tags),
            "attacked": (1, -favour * takes / USUAL_CHANCE, attacker.tags),
            "save": (_SAVES_A_ROUND, favour * takes, ("save", "dex", "con", "wis")),
            "hit": (bearer.attacks * USUAL_CHANCE, 0, bearer.tags),
            "was-hit": (attacker.attacks * USUAL_CHANCE, 0, attacker.tags),
            "turn-start": (1, 0, ()),
            "turn-end": (1, 0, ()),
        }
        worth, is_helpless = 0.0, False
        for source in sources:
            feature = source.feature
            is_helpless |= "act" in feature.cannot or "attack" in feature.cannot
            if feature.standing_fields and all_hold(feature.when, own := source.use(scene, who).on(who)):
                worth += favour * _standing(feature, own, bearer)
            for moment in feature.on:
                times, stake, tags = moments.get("attack" if moment == "rolled" else moment, (0, 0, ()))
                fired = aimed(source.use(scene, who, Occasion(set(tags)), foe), moment, who)
                if times and all_hold(feature.when, fired):
                    inner = Worth(self.profile, self.side, stake, depth=self.depth + 1)
                    worth += inner.add(feature.do, fired, times / (ROUNDS if feature.optional else 1)).whole
        return worth - favour * bearer.deals * is_helpless

    def _change(self, step: Step, context: Context) -> float:
        """Of a step that changes the roll, the blow or the move that is in play."""
        occasion = context.occasion
        roll, blow, move = occasion.roll, occasion.blow, occasion.move
        match step:
            case changes.Lessen() | changes.Cancel() if blow:
                spared = min(_rolled(step, context), blow.amount) or blow.amount / (2 if step.word == "halve" else 1)
                return self._favour(context, blow.victim) * spared
            case changes.Cancel() if move:
                return -self._favour(context, move.giver) * self.profile(move.giver).deals * move.slot / 2
            case changes.Bonus():
                return self._shift(_rolled(step, context), roll)
            case changes.RaiseAc():
                return self._shift(-_rolled(step, context), roll)
            case changes.Edge():
                added = step.advantage - step.disadvantage
                return 0 if roll and roll.edge == added else added * _ADVANTAGE * self.stake
            case changes.Verdict():
                return (step.succeed - self.chance) * self.stake
            case changes.Reroll() if not blow:
                fresh = _chance(total(roll.modifiers), roll.goal) if roll and roll.goal is not None else USUAL_CHANCE
                return (fresh - self.chance) * self.stake
            case changes.Critical():
                return (step.critical - step.no_critical) * self.chance * self.stake / 2
            case changes.AddDamage():
                return -self._favour(context) * self.chance * _rolled(step, context)
        return 0

    def _shift(self, amount: float, roll: D20 | None) -> float:
        """Of adding so much to the d20. Once it has fallen, that is worth all of the stake or nothing."""
        before = self.chance
        if roll and roll.rolled and roll.goal is not None:
            self.chance = replace(roll, goal=roll.goal - round(amount)).succeeds
        else:
            self.chance = min(max(before + amount * _FACE, 0), 1)
        return (self.chance - before) * self.stake


def worth_of_firing(use: Use, context: Context, profile: Profiles) -> float:
    """What an optional feature is worth at the moment that has come. It knows only the dice that have fallen."""
    scene, roll, blow = use.scene, context.occasion.roll, context.occasion.blow
    worth = Worth(profile, scene.anyone(use.owner).sheet.side)
    if roll:
        roller, tags = profile(roll.who), context.occasion.tags
        stake = roller.deals / roller.attacks / USUAL_CHANCE if "attack" in tags else roller.deals * ("save" in tags)
        worth.stake = stake if scene.anyone(roll.who).sheet.side == worth.side else -stake
        if roll.rolled or roll.forced:
            worth.chance = roll.succeeds
        elif "attack" in tags and use.other:
            victim = use.other if use.owner == roll.who else use.owner
            worth.chance = _chance(total(roll.modifiers), scene.anyone(victim).stat("ac")) + roll.edge * _ADVANTAGE
    assert isinstance(use.feature, Feature)
    worth.add(use.feature.do, context)
    if blow and blow.open and blow.victim == context.target:
        coming = sum(mean(each.dice) for rolled in blow.rolls for each in rolled.dice)
        worth.damage = min(worth.damage, max(scene.anyone(blow.victim).hits - coming, 0))
    return worth.whole


def rounds_of(lasts: Lasts | None, context: Context) -> int:
    """As far as anyone looks ahead."""
    duration = lasts.at(context.table_level) if lasts else None
    return 1 if duration and duration.until else min((duration and duration.in_rounds) or ROUNDS, ROUNDS)


def _chance(bonus: int, goal: int) -> float:
    return min(max((21 + bonus - goal) * _FACE, 0), 1)


def _rolled(step: Step, context: Context) -> float:
    return sum(mean(dice) for _, dice in step.dice(context))


def _felt(step: Damage, context: Context) -> float:
    """Its mean damage, after the target's defences."""
    shares = {"immune": 0, "resist": 0.5, "vulnerable": 2}
    words = {field: defences(context.scene, context.target, field) for field in shares}
    felt = 0.0
    for dice, kind in step.typed(context):
        sources = sources_of(kind, context.occasion.tags)
        felt += mean(dice) * next((share for field, share in shares.items() if sources & words[field]), 1)
    return felt * (1 + ("critical" in context.occasion.tags))


def _standing(feature: Feature, context: Context, bearer: Profile) -> float:
    """What a round of its fields that count all the time is worth to its bearer."""

    def number(formula: Formula | None) -> int:
        return formula.number(context) if formula else 0

    ac = context.scene.anyone(context.target).stat("ac")
    raised = number(feature.ac_bonus) + max(number(feature.ac) - ac, number(feature.least_ac) - ac, 0)
    resists = not {"all", "slashing", "nonmagical"}.isdisjoint(feature.resist)
    spared = bearer.takes * (raised * _FACE / USUAL_CHANCE + resists / 2)
    return spared + feature.extra_actions * bearer.deals / bearer.attacks + number(feature.hp_bonus) / ROUNDS
