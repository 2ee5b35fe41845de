"""The steps that only lead to others: in a group, several times, by a table, by hit points, or by another move."""

from collections.abc import Iterator
from itertools import cycle, islice
from typing import Literal

from pydantic import Field

from domain.engine import Character, Expression
from domain.games.fifth_edition.features.context import Context, Occasion, Use, held_by
from domain.games.fifth_edition.features.data import Name
from domain.games.fifth_edition.features.firing import is_countered, nested, run
from domain.games.fifth_edition.features.formulas import Amount, Dice, value_of
from domain.games.fifth_edition.features.held import Source, held, unarmed
from domain.games.fifth_edition.features.model import Feature, Joining, Step, Steps, walk
from domain.games.fifth_edition.rules import damage, lasting
from domain.games.fifth_edition.rules.giving import HELD_BY
from domain.games.fifth_edition.rules.moves import begin_lasting, run_on_all
from domain.games.fifth_edition.state import Unaffected
from domain.games.fifth_edition.steps.attack import Attack
from domain.games.fifth_edition.steps.damage import Damage
from domain.games.fifth_edition.steps.save import Save
from domain.games.fifth_edition.steps.scaling import Scaling
from domain.games.fifth_edition.typed_dice import summed

MOST_SHOTS = 100


def _joining(steps: tuple[Step, ...]) -> Joining:
    """Steps that may add to the blow are looked at before it lands."""
    return "now" if any(isinstance(step, Damage) or step.moments for step in walk(steps)) else "later"


class Group(Step, words="do"):
    """Takes several steps, under one `when` or `to`."""

    is_quiet = True
    is_for_a_group = True

    do: Steps

    @property
    def inner(self) -> tuple[Step, ...]:
        return self.do

    def reaches(self, target: Character) -> bool:
        return True

    def joins(self, context: Context) -> Joining:
        return _joining(self.do)

    def run(self, context: Context) -> None:
        run(self.do, context)

    def run_on_group(self, use: Use, targets: list[str]) -> None:
        if targets:
            run_on_all(self.do, use, targets)


class Shots(Scaling, words="shots"):
    """Takes steps several times, on each target in turn. The darts that need no roll reach one target as one blow."""

    is_for_a_group = True

    shots: Amount = Field(description="How many times.")
    do: Steps

    @property
    def inner(self) -> tuple[Step, ...]:
        return self.do

    def count(self, context: Context) -> int:
        more = value_of(self.upcast.dice(context)) * (context.use.upcasts // self.upcast_every) if self.upcast else 0
        return min(max(self.shots.number(context) + more + self.growth(context), 0), MOST_SHOTS)

    def run(self, context: Context) -> None:
        self.run_on_group(context.use, [context.target])

    def run_on_group(self, use: Use, targets: list[str]) -> None:
        shots = list(islice(cycle(targets), self.count(use.on(use.owner))))
        if any(isinstance(step, Attack | Save | Another) for step in walk(self.do)):
            for who in shots:
                use.shared.clear()
                run_on_all(self.do, use, [who])
        else:
            for who in dict.fromkeys(shots):
                damage.strike(self.do * shots.count(who), use.on(who, Occasion({*use.tags, "dart"}, use)))


class Table(Step, words="roll"):
    """Rolls dice for the target, and takes the steps of the row that the total reaches."""

    roll: Dice
    results: dict[int, Steps] = Field(min_length=1, description="By the lowest total of each row.")

    @property
    def inner(self) -> tuple[Step, ...]:
        return tuple(step for steps in self.results.values() for step in steps)

    def joins(self, context: Context) -> Joining:
        return _joining(self.inner)

    def dice(self, context: Context) -> Iterator[tuple[str, Expression]]:
        use = context.use
        yield use.die("roll") if use.trigger else use.scene.die("roll", context.target), self.roll.dice(context)

    def run(self, context: Context) -> None:
        use = context.use
        ((die, dice),) = self.dice(context)
        total = use.scene.record(use.scene.dice.roll(die, dice, use.owner), purpose=use.label)
        if reached := [least for least in self.results if least <= total]:
            run(self.results[max(reached)], context)


class Overcomes(Scaling, words="overcomes"):
    """Rolls a pool of hit points, and takes steps on the targets that it covers: the weakest first, and none asleep."""

    is_for_a_group = True

    overcomes: Dice
    do: Steps

    @property
    def inner(self) -> tuple[Step, ...]:
        return self.do

    def dice(self, context: Context) -> Iterator[tuple[str, Expression]]:
        yield context.use.die("overcomes"), summed(each.dice for each in self.scaled(self.overcomes, context))

    def run(self, context: Context) -> None:
        self.run_on_group(context.use, [context.target])

    def run_on_group(self, use: Use, targets: list[str]) -> None:
        scene = use.scene
        ((die, dice),) = self.dice(use.on(use.owner))
        left = scene.record(scene.dice.roll(die, dice, use.owner), purpose="hit points overcome")
        overcome = set()
        for each in sorted(map(scene.character, dict.fromkeys(targets)), key=lambda each: each.hits):
            if each.hits <= left and not each.status("unconscious"):
                left -= each.hits
                overcome.add(each.id)
            else:
                Unaffected(character=each.id, move=use.label).emit(scene)
        run_on_all(self.do, use, [who for who in targets if who in overcome])


class Inside(Step, words="inside holding holders"):
    """Takes steps on those inside the feature's area, those whom its owner is holding, or those who hold them."""

    inside: Steps = ()
    holding: Steps = ()
    holders: Steps = ()

    @property
    def inner(self) -> tuple[Step, ...]:
        return self.inside or self.holding or self.holders

    def reaches(self, target: Character) -> bool:
        return True

    def run(self, context: Context) -> None:
        use = context.use
        if self.inside:
            targets = lasting.those_inside(use.scene, use.giver, use.move)
        elif self.holding:
            targets = held_by(use.scene, use.owner)
        else:
            borne = use.scene.character(use.owner).statuses
            targets = [str(each.values[HELD_BY]) for each in borne if HELD_BY in each.values]
        if targets:
            run_on_all(self.inner, use, targets)


class Concentrate(Step, words="concentrate"):
    """A feature with both `on` and `concentration` takes this before and after its own steps, unasked."""

    concentrate: Literal["begin", "settle"] = Field(description="`begin`; or `settle`, to stop if nobody is under it.")

    def reaches(self, target: Character) -> bool:
        return True

    def joins(self, context: Context) -> Joining:
        return "now" if self.concentrate == "begin" else "later"

    def run(self, context: Context) -> None:
        use = context.use
        if self.concentrate == "settle":
            lasting.end_if_idle(use.scene, use.owner)
        elif isinstance(use.feature, Feature):
            lasting.end_concentration(use.scene, use.owner, f"{use.label} takes its place")
            begin_lasting(use, use.feature, [])


class Another(Step, words="use"):
    """Takes the steps of another of the owner's moves, without its cost."""

    is_for_a_group = True

    use: Name = Field(
        description="Its name; or `weapon`, `melee` or `ranged`, for their usual one or the first such; or `unarmed`."
    )

    @property
    def rolls_dice(self) -> bool:
        return True

    def source(self, use: Use) -> Source | None:
        owner = use.scene.character(use.owner)
        own = held(use.scene.game, owner)
        if self.use not in ("weapon", "melee", "ranged", "unarmed"):
            return next((each for each in own.named(self.use) if not each.feature.on), None)
        for source in () if self.use == "unarmed" else (*own.named(owner.sheet.usual.weapon or ""), *own.sources):
            first = None if source.feature.on or source.feature.is_spell else next(iter(source.feature.do), None)
            is_an_item = source.item and source.item.kind == "move"
            if (
                is_an_item
                and isinstance(first, Attack)
                and self.use in ("weapon", "ranged" if first.ranged else "melee")
            ):
                return source
        return None if self.use == "ranged" else unarmed(owner)

    def inner_use(self, use: Use, source: Source) -> Use:
        inner = source.use(use.scene, use.owner, use.trigger, use.other)
        inner.options, inner.dice_of = use.options, use.die_kind
        inner.tags.add(f"fired:{use.die_kind}")
        return inner

    def run(self, context: Context) -> None:
        self.run_on_group(context.use, [context.target])

    def run_on_group(self, use: Use, targets: list[str]) -> None:
        if (source := self.source(use)) is None:
            message = "{who} has no {move} ready for {feature} to use."
            use.scene.warn(
                "no-such-item", message, who=use.scene.character(use.owner), move=self.use, feature=use.label
            )
            return
        inner = self.inner_use(use, source)
        with nested(inner) as is_allowed:
            if is_allowed and not is_countered(inner):
                run_on_all(source.feature.do, inner, targets)
