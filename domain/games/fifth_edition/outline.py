"""What a move would do, read off its steps with no die rolled: for buttons, forecasts and checks of typed faces."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from domain.engine import Expression, pools, total
from domain.games.fifth_edition.features.context import Context, Occasion, Use
from domain.games.fifth_edition.features.firing import run
from domain.games.fifth_edition.features.held import held
from domain.games.fifth_edition.features.model import Feature, Step
from domain.games.fifth_edition.features.testing import all_hold
from domain.games.fifth_edition.steps.attack import Attack
from domain.games.fifth_edition.steps.changes import CountsAs, Wield
from domain.games.fifth_edition.steps.damage import Damage
from domain.games.fifth_edition.steps.flow import Another, Shots
from domain.games.fifth_edition.steps.health import Heal
from domain.games.fifth_edition.steps.save import Save
from domain.games.fifth_edition.typed_dice import Typed, summed

_DEEPEST_USE = 3


@dataclass
class Outline:
    """`to_hit` and `save` are those of its first attack and its first save. `dice` has what each die rolls once.

    `damage` and `healing` are those of one shot that lands in full. `times` is how many shots it has.
    """

    to_hit: int | None = None
    attack_tags: set[str] = field(default_factory=set)
    save: tuple[str, int] | None = None
    half: bool = False
    times: int = 1
    damage: list[Typed] = field(default_factory=list)
    healing: list[Expression] = field(default_factory=list)
    statuses: list[tuple[str, Feature]] = field(default_factory=list)
    dice: dict[str, list[Expression]] = field(default_factory=dict)

    @property
    def rolls(self) -> dict[str, Expression]:
        return {die: summed(each) for die, each in self.dice.items()}

    @property
    def dice_count(self) -> int:
        return self.times * sum(pool.count for each in self.rolls.values() for pool in pools(each))


def outline(steps: tuple[Step, ...], use: Use, target: str) -> Outline:
    found = Outline()
    if not use.trigger:
        wield(use)
    _add(found, steps, use.on(target, use.trigger or Occasion(set(use.tags), use)), 0)
    return found


def wield(use: Use) -> None:
    """Lets the user's features change the weapon's ability and die, as they would when it is used."""
    for source in held(use.scene.game, use.scene.anyone(use.owner)).listening.get("use", ()):
        context = source.use(use.scene, use.owner, Occasion(use.tags, use)).on(use.owner)
        if all_hold(source.feature.when, context):
            run((step for step in source.feature.do if isinstance(step, Wield | CountsAs)), context)


def _add(found: Outline, steps: tuple[Step, ...], context: Context, depth: int) -> None:
    for step in _likely(steps, context):
        inner = context
        for die, dice in step.dice(context):
            found.dice.setdefault(die, []).append(dice)
        found.statuses += step.statuses
        match step:
            case Attack():
                tags = step.prepare(context.use) | {"attack"}
                inner = context._replace(occasion=Occasion(tags, context.use))
                if found.to_hit is None:
                    found.to_hit, found.attack_tags = total(step.to_hit(context)), tags
                _add(found, step.hit, inner, depth)
                continue
            case Save():
                found.save = found.save or (step.save[0], step.dc.number(context) if step.dc else context.use.dc)
                found.half |= step.half
                is_rider = "attack" in context.occasion.tags
                inner = context._replace(occasion=Occasion({"rider"} if is_rider else set(), context.use))
            case Shots():
                found.times *= step.count(context)
            case Damage() if step.to != "self":
                found.damage += step.typed(context, found.damage[0].type if found.damage else "")
            case Heal():
                found.healing += (dice for _, dice in step.dice(context))
            case Another() if depth < _DEEPEST_USE and (source := step.source(context.use)):
                use = step.inner_use(context.use, source)
                wield(use)
                _add(found, source.feature.do, use.on(context.target, Occasion(set(use.tags), use)), depth + 1)
        _add(found, step.inner, inner, depth)


def _likely(steps: tuple[Step, ...], context: Context) -> Iterator[Step]:
    """Of a step and its `else`, whichever would be taken now. One with only tests may be, and so is counted."""
    for step in steps:
        is_a_choice = any(clause.word == "chose" for test in step.when for clause in test)
        if (step.else_ or is_a_choice) and not all_hold(step.when, context):
            yield from _likely(step.else_, context)
        else:
            yield step
