"""Using a move: paying for it, letting others answer it, and taking its steps on its targets."""

from collections.abc import Sequence

from domain.engine import phrase
from domain.games.fifth_edition.features import costs
from domain.games.fifth_edition.features.context import Occasion, Use, held_by
from domain.games.fifth_edition.features.firing import fire, is_countered, warn_of_unplayed
from domain.games.fifth_edition.features.model import Feature, Step
from domain.games.fifth_edition.features.testing import all_hold, first_failing, forbidding
from domain.games.fifth_edition.features.tests import spelt_out
from domain.games.fifth_edition.rules import giving, lasting
from domain.games.fifth_edition.rules.damage import strike
from domain.games.fifth_edition.state import Spell, Unaffected


def check_move(use: Use, feature: Feature, targets: Sequence[str]) -> None:
    """Refuses a move that its user cannot make now, unless the GM overrules that."""
    scene = use.scene
    user = scene.character(use.owner)
    for deed in deeds_of(use, feature) if user.statuses else ():
        if source := forbidding(scene, use.owner, deed):
            scene.refuse_unless_forced("forbidden-by-status", source.as_obstacle(user), f"cannot {deed}", source.since)
    for who in (targets or [use.owner]) if feature.needs else ():
        if unmet := first_failing(feature.needs, use.on(who)):
            obstacle = phrase('{move} needs "{test}"', move=use.label, test=spelt_out(unmet))
            scene.refuse_unless_forced("needs-unmet", obstacle, "cannot be used", None)
    held = held_by(scene, use.owner, use.label) if feature.holds else []
    if held and len(held) >= (feature.holds or 0) and not set(held).issuperset(targets):
        obstacle = phrase("{who}'s {move} holds {held}", who=user, move=use.label, held=scene.mention(held[0]))
        scene.refuse_unless_forced("holding", obstacle, "cannot reach another", None)


def deeds_of(use: Use, feature: Feature) -> list[str]:
    """What using the move takes, of the things that a status can forbid."""
    deeds = {"cast": feature.is_spell, "attack": feature.makes_attack, "concentrate": use.concentrates}
    deeds["speak"] = feature.is_spell and not feature.silent
    return [deed for deed, is_done in deeds.items() if is_done]


def use_move(
    use: Use, feature: Feature, targets: list[str], takes: str, *, free: bool = False, again: bool = False
) -> None:
    """`takes` is the part of the turn that it takes. Used `again`, it is not paid for, and takes its `again` steps."""
    scene = use.scene
    warn_of_unplayed(scene, use.label, feature)
    if not (free or again):
        costs.pay(use)
    if use.concentrates and not again:
        lasting.end_concentration(scene, use.owner, f"{use.label} takes its place")
    if takes == "reaction":
        use.tags.add(takes)
    is_stopped = not again and is_countered(use)
    if "free-action" not in use.tags:
        is_quickened = takes == "action" and "bonus-action" in use.tags
        costs.take_part_of_turn(scene, use.owner, "bonus" if is_quickened else takes)
    if is_stopped:
        return
    if not again:
        begin_lasting(use, feature, targets)
    elif targets:
        lasting.extend(scene, use.owner, use.label, targets)
    if feature.inside is not None and not again:
        giving.put_inside(use, feature.inside, targets)
    run_on_all(feature.steps_again if again else feature.do, use, _reached(use, feature, targets))
    if use.concentrates:
        lasting.end_if_idle(scene, use.owner)
    fire(scene, "used", use.owner, Occasion(use.tags, use))


def begin_lasting(use: Use, feature: Feature, targets: list[str]) -> None:
    if not (use.concentrates or feature.again or feature.is_sole or feature.inside is not None):
        return
    gives = any(step.statuses for step in feature.steps)
    lingers = bool(feature.again) or feature.inside is not None or not (gives and use.concentrates)
    rounds = use.duration(feature.lasts).in_rounds if feature.lasts and lingers else None
    spell = Spell(
        name=use.label,
        since=use.scene.action,
        level=use.slot,
        rounds=rounds,
        lingers=lingers,
        bearers=tuple(dict.fromkeys(targets)) if gives or feature.inside is not None else (),
        choice=use.choice,
    )
    lasting.begin(use.scene, use.owner, spell, use.concentrates)


def _reached(use: Use, feature: Feature, targets: list[str]) -> list[str]:
    """Those whom the move can touch, and who do not ward it off."""
    scene, missed = use.scene, set()
    for who in dict.fromkeys(targets):
        occasion = Occasion(use.tags, use)
        is_fit = bool(feature.on) or all_hold(feature.when, use.on(who, occasion))
        if is_fit and who != use.owner:
            fire(scene, "targeted", who, occasion, use.owner)
        if occasion.cancelled or not is_fit:
            missed.add(who)
            Unaffected(character=who, move=use.label).emit(scene)
    return [who for who in targets if who not in missed] if missed else targets


def run_on_all(steps: Sequence[Step], use: Use, targets: list[str]) -> None:
    """Takes a move's steps. Those between its attacks and saves are taken together on each target in turn.

    A step that is for the move's user is taken once, however many targets there are.
    """
    together: list[Step] = []

    def finish(receivers: list[str]) -> None:
        for who in dict.fromkeys(receivers) if together else ():
            strike(together, use.on(who, Occasion(set(use.tags), use)))
        together.clear()

    for step in steps:
        if step.is_for_a_group and step.to != "self":
            finish(targets)
            _run_for_group(step, use, targets)
        elif step.to == "self" and len(targets) != 1:
            finish(targets)
            together.append(step)
            finish([use.owner])
        else:
            together.append(step)
    finish(targets)


def _run_for_group(step: Step, use: Use, targets: list[str]) -> None:
    fitting = [who for who in targets if all_hold(step.when, use.on(who))] if step.when else targets
    step.run_on_group(use, fitting)
    if step.else_:
        run_on_all(step.else_, use, [who for who in targets if who not in set(fitting)])
