"""Firing the features that answer a moment, and taking their steps.

At a moment, the features of the character whom it is about fire in the order that `held` has them. So does any
optional feature, of anyone's, that was chosen for the action. Each is paid for only now, so a rewind that takes its
moment away also takes away its cost.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from domain.engine import Choice, Scene, Status, statuses
from domain.games.fifth_edition.features import costs
from domain.games.fifth_edition.features.context import Context, Occasion, Use
from domain.games.fifth_edition.features.held import Source, held, status_sources
from domain.games.fifth_edition.features.model import STEPS, Feature, Step, feature_of
from domain.games.fifth_edition.features.moments import BEFORE, BEFORE_A_ROLL, OUTGOING
from domain.games.fifth_edition.features.testing import all_hold, first_failing
from domain.games.fifth_edition.features.tests import Clause, spelt_out
from domain.games.fifth_edition.state import Cancelled, MoveUsed
from domain.games.fifth_edition.terms import Values
from domain.games.fifth_edition.typed_dice import mean

DEEPEST = 8
"""How many features can be firing at once, each set off by the one before."""
MOST_SET_OFF = 500
"""How many times in one action a feature can be set off by another."""

_USED_UP_BY = BEFORE_A_ROLL | {"hit"}


def fire(scene: Scene, moment: str, who: str, occasion: Occasion, other: str | None = None) -> None:
    """A moment has come for a character. If nobody listens to it, it costs two look-ups."""
    is_chosen = scene.choices and moment in _chosen_by_moment(scene)
    if is_chosen and moment in BEFORE:
        _fire_chosen(scene, moment, who, occasion, other)
    if sources := held(scene.game, scene.anyone(who)).listening.get(moment):
        _fire_each(scene, moment, who, occasion, other, sources)
    if is_chosen and moment not in BEFORE:
        _fire_chosen(scene, moment, who, occasion, other)


def fire_for_status(scene: Scene, moment: str, who: str, status: Status) -> None:
    """A moment that only one status's own features answer, such as its end."""
    if "has" in status.values:
        sources = [source for source in status_sources(scene.game, status) if moment in source.feature.on]
        _fire_each(scene, moment, who, Occasion({"expired"} if status.rounds == 0 else set()), None, sources)


def is_listened_to(scene: Scene, moment: str, who: str) -> bool:
    is_chosen = bool(scene.choices) and moment in _chosen_by_moment(scene)
    return is_chosen or moment in held(scene.game, scene.anyone(who)).listening


def _chosen_by_moment(scene: Scene) -> dict[str, list[Choice]]:
    """The action's choices, under each moment at which one might fire. It is worked out at the action's first."""
    found: dict[str, list[Choice]] | None = scene.notes.get("chosen")
    if found is None:
        found = scene.notes["chosen"] = {}
        for choice in (choice for choice in scene.choices if scene.anyone(choice.who).present):
            for moment in {moment for source in chosen_sources(scene, choice) for moment in source.feature.on}:
                found.setdefault(moment, []).append(choice)
    return found


def run(steps: Iterable[Step], context: Context) -> None:
    """Takes steps on one target. While a blow is being gathered, those that are no part of it wait until it lands."""
    blow = context.occasion.blow
    for step in steps:
        who = context.target if step.to == "target" else context.who(step.to)
        if who is None:
            continue
        aimed = context if who == context.target else context._replace(target=who)
        joining = step.joins(aimed) if blow and blow.open else "now"
        if blow and joining != "now":
            (blow.riders if joining == "rider" else blow.later).append((step, context))
        else:
            take(step, context)


def take(step: Step, context: Context) -> None:
    """Takes one step now. Its tests are about the context's target, even if it acts on someone else."""
    if not all_hold(step.when, context):
        run(step.else_, context)
        return
    who = context.who(step.to) if step.to != "target" else context.target
    if who and (step.moments or step.reaches(context.scene.anyone(who))):
        step.run(context if who == context.target else context._replace(target=who))


def is_countered(use: Use) -> bool:
    """Announces that a move is used, and says whether a feature has stopped it."""
    occasion = Occasion(use.tags, use)
    fire(use.scene, "use", use.owner, occasion)
    if occasion.cancelled:
        Cancelled(character=use.owner, move=use.label).emit(use.scene)
    return bool(occasion.cancelled)


def warn_of_unplayed(scene: Scene, name: str, feature: Feature) -> None:
    for part in feature.unplayed:
        scene.warn("not-played", "{move}: not played: {what}.", move=name, what=part)


def announce(use: Use, again: bool = False) -> None:
    feature = use.feature
    level = use.slot if use.paid and use.slot > (feature.level or 0) else None
    is_cast = feature.is_spell and not again
    is_named_by_its_user = feature.optional or not use.trigger
    name = feature.name if is_named_by_its_user and feature.name else use.label
    MoveUsed(character=use.owner, move=name, spell=is_cast, level=level).emit(use.scene)


@contextmanager
def nested(use: Use) -> Iterator[bool]:
    """Counts a feature among those that are firing. It gives False if that would pass a limit, or if it is already."""
    scene = use.scene
    firing: list[tuple[str, int]] = scene.notes.setdefault("firing", [])
    key = use.owner, id(use.feature)
    scene.notes["set off"] = set_off = scene.notes.get("set off", 0) + bool(firing)
    if len(firing) >= DEEPEST or (firing and set_off > MOST_SET_OFF):
        message = "Features that set each other off stop at {deepest} in a row, or {most} in one action."
        scene.warn("features-stopped", message, deepest=DEEPEST, most=MOST_SET_OFF)
        yield False
    elif key in firing:
        yield False
    else:
        firing.append(key)
        yield True
        firing.pop()


def chosen_sources(scene: Scene, choice: Choice) -> list[Source]:
    """The optional features that a choice means: its copy of a spell, or its owner's own."""
    owner = scene.anyone(choice.who)
    if choice.entry:
        return [Source(feature_of(choice.entry.name, choice.entry.values), choice.entry.name, owner.stat("level"))]
    named = held(scene.game, owner).named(choice.name)
    if choice.as_extra and not any(source.feature.on for source in named):
        return [_as_extra(source) for source in named[:1]]
    return [source for source in named if source.feature.optional]


def _as_extra(source: Source) -> Source:
    """A move that `--extra` names adds its damage to a hit, on the die `extra`, and costs what it always does."""
    steps = tuple(step for step in source.feature.steps if isinstance(step, STEPS["damage"]))[:1]
    fields: dict[str, Any] = {field: getattr(source.feature, field) for field in Feature.model_fields}
    fields |= {"on": ("hit",), "when": (), "optional": True, "takes": None, "do": steps}
    return source._replace(feature=Feature.model_construct(**fields))


def _fire_each(
    scene: Scene, moment: str, who: str, occasion: Occasion, other: str | None, sources: Sequence[Source]
) -> None:
    def context_of(source: Source) -> Context:
        return aimed(source.use(scene, who, occasion, other), moment, who)

    for source in _strongest(sources, context_of):
        status, feature = source.status, source.feature
        if status and moment != "ended" and not any(map(status.same_cause, scene.anyone(who).statuses)):
            continue
        context = context_of(source)
        if status and "area" in status.values and not scene.anyone(context.use.giver).present:
            continue
        if not all_hold(feature.when, context) or (feature.once and costs.is_spent_for_now(context.use)):
            continue
        costs.choose_slot(context.use, None)
        if not (costs.shortfall(context.use) or (feature.takes and costs.hindrance(context.use))):
            _fire(feature, context, is_told=not (status or feature.is_quiet))
            if status and moment in _USED_UP_BY and "used" in Values(status.values).words("ends"):
                scene.notes.setdefault("used up", []).append((who, status))


def aimed(use: Use, moment: str, subject: str) -> Context:
    """The context of a feature at a moment that is about `subject`."""
    to = use.feature.to or ("other" if moment in OUTGOING else "subject")
    return use.on({"self": use.owner, "other": use.other or subject, "subject": subject}[to])


def use_up(scene: Scene) -> None:
    """Ends the statuses that last for one roll, now that they have counted in one."""
    for who, status in scene.notes.pop("used up", ()):
        statuses.lift(scene, who, status.same_cause)


def _strongest(sources: Sequence[Source], context_of: Callable[[Source], Context]) -> Sequence[Source]:
    """Of the bonuses that statuses of one name give, only the most potent counts."""
    if len(sources) < 2:
        return sources
    rivals: dict[str, list[Source]] = {}
    for source in sources:
        first = next(iter(source.feature.do), None)
        if isinstance(first, (STEPS["bonus"], STEPS["raise-ac"], STEPS["damage"])):
            name = source.label.removeprefix("in ").casefold()
            rivals.setdefault(f"{name}/{type(first).__name__}", []).append(source)
    weaker: list[Source] = []
    for group in (group for group in rivals.values() if len({id(each.status) for each in group}) > 1):
        fitting = [each for each in group if all_hold(each.feature.when, context_of(each))]
        best = max(fitting, key=lambda each: _potency(each, context_of(each)), default=None)
        weaker += [each for each in fitting if best and each.status is not best.status]
    return [source for source in sources if not any(source is each for each in weaker)] if weaker else sources


def _potency(source: Source, context: Context) -> float:
    return sum(abs(mean(dice)) for _, dice in source.feature.do[0].dice(context))


def _fire_chosen(scene: Scene, moment: str, who: str, occasion: Occasion, other: str | None) -> None:
    """Several choices of one feature fire at one chance each, and never together."""
    fired: set[tuple[str, str]] = set()
    for choice in filter(scene.choices.is_waiting, _chosen_by_moment(scene)[moment]):
        if (choice.who, choice.name) in fired or not scene.anyone(choice.who).present:
            continue
        for source in chosen_sources(scene, choice):
            if moment in source.feature.on and _concerns(scene, source.feature.whose, choice.who, who):
                use = source.use(scene, choice.who, occasion, other)
                use.is_extra = choice.as_extra
                if _fire_choice(choice, source.feature, aimed(use, moment, who)):
                    fired.add((choice.who, choice.name))


def _concerns(scene: Scene, whose: str, owner: str, subject: str) -> bool:
    if whose == "anyone" or owner == subject:
        return whose in ("own", "anyone")
    allied = scene.anyone(owner).sheet.side == scene.anyone(subject).sheet.side
    return whose in ("other", "ally" if allied else "enemy")


def _fire_choice(choice: Choice, feature: Feature, context: Context) -> bool:
    use, choices = context.use, context.scene.choices
    costs.choose_slot(use, choice.level)
    if unmet := first_failing(feature.when, context):
        _warn_if_not_by_chance(choice, unmet, use)
        return False
    if feature.once and costs.is_spent_for_now(use):
        return False
    unpaid = next(filter(None, (step.obstacle(context) for step in feature.do)), None)
    if obstacle := costs.hindrance(use) or costs.shortfall(use) or unpaid:
        choices.hinder(choice, obstacle)
        return False
    if choices.is_wanted and not choices.is_wanted(context):
        return False
    if choices.take(choice):
        _fire(feature, context, is_told=True)
    return True


def _warn_if_not_by_chance(choice: Choice, unmet: tuple[Clause, ...], use: Use) -> None:
    """Says why a choice does nothing, if the reason is its owner or a rival feature, and so no die would change it."""
    is_about_the_owner = all(clause.role == "self" or clause.word == "own-turn" for clause in unmet)
    has_a_rival = any(clause.word == "fired" and clause.negated for clause in unmet)
    if (is_about_the_owner or has_a_rival) and not use.scene.choices.was_taken(choice):
        use.scene.warn(
            "cannot-fire", '{move} does nothing: it needs "{test}".', move=choice.name, test=spelt_out(unmet)
        )


def _fire(feature: Feature, context: Context, is_told: bool) -> None:
    use = context.use
    with nested(use) as is_allowed:
        if not is_allowed:
            return
        if is_told:
            announce(use)
        if feature.optional:
            warn_of_unplayed(use.scene, use.label, feature)
        costs.pay(use)
        context.occasion.tags.add(f"fired:{use.die_kind}")
        if feature.takes:
            costs.take_part_of_turn(use.scene, use.owner, feature.takes)
        if feature.once:
            costs.spend_for_now(use)
        if not (feature.is_spell and not use.is_extra and is_countered(use)):
            run(_concentrating(feature.do) if use.concentrates else feature.do, context)


def _concentrating(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """The steps of a feature that fires at a moment and needs concentration, as a smite may."""
    begin, settle = (STEPS["concentrate"].model_validate({"concentrate": each}) for each in ("begin", "settle"))
    return (begin, *steps, settle)
