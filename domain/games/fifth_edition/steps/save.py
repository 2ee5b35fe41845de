"""The steps `save` and `check`."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated

from pydantic import Field

from domain.engine import Expression
from domain.games.fifth_edition.features.context import NO_OPTIONS, Context, Occasion, Use
from domain.games.fifth_edition.features.data import Listed, Name, one_of
from domain.games.fifth_edition.features.firing import run
from domain.games.fifth_edition.features.formulas import Amount
from domain.games.fifth_edition.features.heading import Ability
from domain.games.fifth_edition.features.model import Joining, Step, Steps, walk
from domain.games.fifth_edition.features.testing import all_hold, is_yes
from domain.games.fifth_edition.features.tests import YesOrTests
from domain.games.fifth_edition.rules import d20, damage, giving
from domain.games.fifth_edition.state import Unaffected
from domain.games.fifth_edition.steps.damage import Damage
from domain.games.fifth_edition.steps.endings import End
from domain.games.fifth_edition.steps.health import Become
from domain.games.fifth_edition.steps.statuses import Give
from domain.games.fifth_edition.terms import ABILITIES, SKILLS, slug


class Save(Step, words="save"):
    """Has the target make a saving throw. A group shares one roll of damage, and all save before any is hurt."""

    is_for_a_group = True

    save: Listed[Ability] = Field(min_length=1, description="The ability. Of several, the target's best.")
    dc: Amount | None = Field(None, description="The feature's `dc`, unless given.")
    half: bool = Field(False, description="On a success, the damage under `fail` is halved.")
    fail: Steps = Field((), description="The steps on a failure.")
    success: Steps = Field((), description="The steps on a success.")
    advantage: YesOrTests = Field(None, description="It is made with advantage: `yes`, or if these tests hold.")
    disadvantage: YesOrTests = Field(None, description="The same, for disadvantage.")
    fails: YesOrTests = Field(None, description="Tests by which it fails with no roll, as a willing target's does.")
    cover: bool = Field(True, description="With no, cover does not count.")
    once: bool = Field(False, description="Whoever succeeds is proof against this user's move for a day.")
    die: Name = Field("save", description="Another name for its die. It then has no verdict of its own.")

    @property
    def inner(self) -> tuple[Step, ...]:
        return (*self.fail, *self.success)

    @cached_property
    def _damage(self) -> tuple[Step, ...]:
        return tuple(step for step in self.fail if isinstance(step, Damage))

    @cached_property
    def _deals_damage(self) -> bool:
        return any(isinstance(step, Damage) for step in walk(self.inner))

    @cached_property
    def _against(self) -> frozenset[str]:
        """The statuses and the types of damage that a failure brings."""
        names: set[str] = set()
        for step in walk(self.fail):
            if isinstance(step, Give):
                names.update((step.give, *step.with_, *step.counts_as))
            elif isinstance(step, Damage):
                names.update(step.damage.types)
        return frozenset(f"against:{slug(name)}" for name in names)

    @cached_property
    def _needs_its_margin(self) -> bool:
        clauses = (clause for step in walk(self.inner) for test in step.when for clause in test)
        return any(side.mentions("margin") or side.mentions("natural") for each in clauses for side in each.sides)

    def joins(self, context: Context) -> Joining:
        blow = context.occasion.blow
        return "rider" if self._deals_damage and blow and blow.victim == context.target else "later"

    def dice(self, context: Context) -> Iterator[tuple[str, Expression]]:
        yield context.scene.die(self.die, context.target), d20.ONE_D20

    def run(self, context: Context) -> None:
        blow = context.occasion.blow
        is_rider = "attack" in context.occasion.tags
        if not (blow and blow.victim == context.target and (blow.open or not self._deals_damage)):
            self._on_each(context.use, [context.target], is_rider)
        elif saved := self._rolled(context.use, context.target, is_rider):
            saved.occasion.blow = blow
            halved_by = self._follow(saved)
            damage.roll_damage(saved, halved_by)
            context.occasion.tags.update(saved.occasion.tags & {"subdues"})

    def run_on_group(self, use: Use, targets: list[str]) -> None:
        self._on_each(use, list(dict.fromkeys(targets)), is_rider=False)

    def _on_each(self, use: Use, targets: list[str], is_rider: bool) -> None:
        if targets and not use.trigger:
            self._roll_damage_first(use, targets[0])
        saves = [self._rolled(use, who, is_rider) for who in targets if self.reaches(use.scene.anyone(who))]
        for context in filter(None, saves):
            if len(targets) > 1:
                context.occasion.tags.add("area")
            damage.open_blow(context)
            halved_by = self._follow(context)
            damage.roll_damage(context, halved_by)
            damage.close_blow(context)

    def _roll_damage_first(self, use: Use, target: str) -> None:
        """At the table, a blast's dice fall before anyone saves. The result waits in the use, for each target."""
        context = use.on(target, Occasion(set(use.tags), use))
        damage.open_blow(context)
        run([step for step in self._damage if not step.when and step.to == "target"], context)
        damage.roll_damage(context)

    def _rolled(self, use: Use, who: str, is_rider: bool) -> Context | None:
        """Makes the save, unless the target is proof against the move. The context has the roll."""
        scene, move = use.scene, use.move
        if self.once and giving.is_proof_against(scene, who, move, use.giver):
            Unaffected(character=who, move=use.label).emit(scene)
            return None
        context = use.on(who, Occasion(self._tags(use, who, is_rider), use))
        options = NO_OPTIONS if is_rider else use.options
        options = options._replace(cover=options.cover if self.cover else 0)
        stats = scene.character(who).sheet.stats
        ability = max(self.save, key=lambda each: int(stats[f"{each}-save"]))
        dc = self.dc.number(context) if self.dc else use.dc
        edge = {side: (use.label,) for side in ("advantage", "disadvantage") if is_yes(getattr(self, side), context)}
        if is_yes(self.fails, context):
            return context
        d20.saving_throw(
            scene, who, ability, dc, context.occasion, options, die=self.die, edge=edge, exact=self._needs_its_margin
        )
        return context

    def _tags(self, use: Use, who: str, is_rider: bool) -> set[str]:
        tags = {*use.tags, *self._against}
        if use.status:
            tags.update(f"against:{slug(name)}" for name in (use.status.name, *use.origin.words("counts-as")))
        if self.half:
            tags.add("half")
        if is_rider:
            tags.add("rider")
        if self._inflicts(use.on(who)) and not use.options.accept and use.scene.setting("legendary-resistance") == "on":
            tags.add("inflicts")
        return tags

    def _inflicts(self, context: Context) -> bool:
        """Whether a failure would give the target a status that they can have, or leave one on them."""
        for step in walk(self.fail):
            if isinstance(step, Give) and step.to != "self":
                if not giving.is_immune(context.scene, context.target, {step.give, *step.counts_as}):
                    return True
            elif isinstance(step, Become) and all_hold(step.when, context):
                return True
        return any(isinstance(step, End) for step in self.success)

    def _follow(self, context: Context) -> str:
        """Takes the steps for the save's result, and says what halves their damage, if anything does."""
        use, occasion = context.use, context.occasion
        if not (occasion.roll and occasion.roll.succeeds):
            run(self.fail, context)
            return ""
        if self.once:
            giving.make_proof_against(use.scene, context.target, use.move, use.giver)
        is_halved = "half" in occasion.tags
        run((*self._damage, *self.success) if is_halved else self.success, context)
        return "the save" if is_halved else ""


Tested = Annotated[str, one_of((*ABILITIES, *SKILLS), "an ability or a skill")]


class Check(Step, words="check"):
    """Has the feature's owner make an ability check, against a DC or in a contest with the target."""

    check: Listed[Annotated[str, one_of((*ABILITIES, *SKILLS, "spell"), "an ability or a skill")]] = Field(
        min_length=1,
        description="An ability or a skill, or `spell` for the spellcasting ability. Of several, the best.",
    )
    dc: Amount | None = Field(None, description="The feature's `dc`, unless given.")
    against: Listed[Tested] = Field((), description="For a contest, the target's skill. Of several, their best.")
    fail: Steps = Field((), description="The steps if the owner fails.")
    success: Steps = Field((), description="The steps if the owner succeeds.")

    @property
    def inner(self) -> tuple[Step, ...]:
        return (*self.success, *self.fail)

    @property
    def rolls_dice(self) -> bool:
        return True

    def dice(self, context: Context) -> Iterator[tuple[str, Expression]]:
        yield context.use.die("check"), d20.ONE_D20

    def run(self, context: Context) -> None:
        use, scene = context.use, context.scene
        if self.against:
            skill = max(self.against, key=lambda each: d20.check_bonus(scene, context.target, each))
            dc = d20.ability_check(scene, context.target, skill, scene.die("check", context.target), None).total + 1
        else:
            dc = self.dc.number(context) if self.dc else use.dc
        ways = [use.caster if each == "spell" else each for each in self.check]
        tested = max(ways, key=lambda each: d20.check_bonus(scene, use.owner, each))
        roll = d20.ability_check(scene, use.owner, tested, use.die("check"), dc, use.options, told=not use.trigger)
        run(self.success if roll.succeeds else self.fail, context)
