"""The steps that give statuses, and those that count or remember something between moments."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any

from pydantic import ConfigDict, Field, model_validator

from domain.engine import Character, Entry, Expression, Figure, Refusal, phrase, statuses
from domain.games.fifth_edition.features import costs
from domain.games.fifth_edition.features.context import Context, eighths
from domain.games.fifth_edition.features.data import ByLevel, Listed, Name, as_text, one_of, reading
from domain.games.fifth_edition.features.durations import Duration, Lasts
from domain.games.fifth_edition.features.formulas import Amount, Dice
from domain.games.fifth_edition.features.heading import Ability
from domain.games.fifth_edition.features.keys import SHORT_KEYS
from domain.games.fifth_edition.features.model import Feature, Joining, Step, status_feature, status_values
from domain.games.fifth_edition.rules import forms, giving, lasting
from domain.games.fifth_edition.rules.giving import DURING, HELD_BY
from domain.games.fifth_edition.rules.lasting import SUSTAINED_BY
from domain.games.fifth_edition.state import Unaffected
from domain.games.fifth_edition.steps.health import rolled_once
from domain.games.fifth_edition.terms import ABILITIES, KINDS, Values, slug, spelt

StatusName = Annotated[str, reading(lambda written: spelt(as_text(written)))]


class Give(Step, words="give"):
    """Gives a status. What it does is written beside it: the keys of a status, and features under `has`."""

    model_config = ConfigDict(extra="allow")

    give: StatusName = Field(description="Its name, which should read well after “is”.")
    lasts: Lasts | None = Field(None, description="The feature's `lasts`, unless given. `prone` lasts until `stand`.")
    with_: Listed[StatusName] = Field((), description="More statuses, which last as long as it does.")
    during: StatusName = Field("", description="It lasts as long as this status, which an earlier step gave.")
    repeat: Annotated[str, one_of(("yes", "no", *ABILITIES), "yes, no or an ability")] = Field(
        "no", description="The save comes again at the end of each turn: `yes`, or the ability if there was no save."
    )
    bite: Annotated[Figure, reading(lambda written: SHORT_KEYS["bite"].read(as_text(written)))] = Field(
        0, description="Damage at the start of each turn."
    )
    counts_as: Listed[StatusName] = Field((), description="Conditions that it is, for immunities, saves and cures.")
    outlasts: bool = Field(False, description="It does not end with the spell's concentration.")
    held: bool = Field(False, description="The giver holds its bearer, as with `grappled`. It ends if the giver dies.")
    sole: bool = Field(False, description="Only one has it at a time, and it ends when the spell ends or is cast anew.")
    count: Dice | None = Field(None, description="A number that it keeps, for the step and the figure `count`.")

    @model_validator(mode="after")
    def _check_what_it_does(self) -> "Give":
        status_feature(status_values(self.model_extra or {}, *self.words()))
        return self

    @property
    def values(self) -> dict[str, Figure]:
        """What the status does, as it is stored."""
        return status_values(self.model_extra or {})

    @cached_property
    def statuses(self) -> tuple[tuple[str, Feature], ...]:
        return ((self.give, status_feature(self.values)),)

    @property
    def bare_statuses(self) -> tuple[str, ...]:
        is_bare = self.values.keys() <= {"ends", "escape"} and not (self.bite or self.count or self.counts_as)
        return (self.give, *self.with_) if is_bare else self.with_

    def dice(self, context: Context) -> Iterator[tuple[str, Expression]]:
        if self.count and self.count.has_dice:
            yield context.use.die("roll"), self.count.dice(context)

    def run(self, context: Context) -> None:
        if not self._given(context, {}):
            Unaffected(character=context.target, move=context.use.label).emit(context.scene)

    def _given(self, context: Context, more: dict[str, Figure]) -> bool:
        """Says whether the target has the status afterwards."""
        use, who, scene = context.use, context.target, context.scene
        borne = scene.character(who).statuses
        if any((each.name, each.since) == (self.give, scene.action) and each.lasts == "removed" for each in borne):
            return True
        if self.give == "prone" and not self.lasts:
            return statuses.give(scene, who, "prone") or bool(scene.character(who).status("prone"))
        if self.during and not any(each.name.casefold() == self.during for each in borne):
            return True
        values = self._stored(context) | more
        if caster := None if self.outlasts or self.during else giving.sustainer(use):
            if not (spell := lasting.concentration_of(scene, caster)):
                return False
            values[SUSTAINED_BY] = caster
            lasting.extend(scene, caster, spell.name, [] if who in spell.bearers else [who])
        if self.sole:
            self._take_from_others(context)
            lasting.extend(scene, use.giver, use.move, [who])
        lasts = self.lasts or (None if self.during else use.feature.lasts)
        clock = giving.clock(use, use.duration(lasts) if lasts else Duration())
        if not statuses.give(scene, who, self.give, values=values, damage=self.bite, **clock):
            return bool(scene.character(who).status(self.give))
        if HELD_BY in values:
            holding = scene.character(use.giver).own.get("holding", [])
            costs.note(scene, use.giver, "holding", list(dict.fromkeys((*holding, who))))
        for name in self.with_ if scene.character(who).status(self.give) else ():
            statuses.give(scene, who, name, values={} if name == "prone" else {DURING: self.give})
        return True

    def _stored(self, context: Context) -> dict[str, Figure]:
        values, save = self.values, context.occasion.save
        if self.repeat != "no" and (save or self.repeat != "yes"):
            values["save"] = save[0] if save and self.repeat == "yes" else self.repeat
        if self.counts_as:
            values["counts-as"] = ",".join(self.counts_as)
        if self.sole:
            values["sole"] = "yes"
        if self.count:
            values["count"] = rolled_once(context, "roll", self.count.dice(context), self.give)
        if self.during:
            values[DURING] = self.during
        if self.held or self.give == "grappled":
            values[HELD_BY] = context.use.giver
        does_something = bool(self.model_extra) or "save" in values
        return values | giving.origin_of(context.use, does_something, save[1] if save else None)

    def _take_from_others(self, context: Context) -> None:
        use, scene = context.use, context.scene
        spell = lasting.at_work(scene, use.giver, use.label)
        for who in (each for each in (spell.bearers if spell else ()) if scene.anyone(each).present):
            statuses.lift(scene, who, lambda each: each.name == self.give and each.values.get("giver") == use.giver)


class Transform(Give, words="transform"):
    """Gives a status whose bearer has the form of the monster named with `--form`, until it has no hit points left."""

    give: StatusName = Field(alias="transform", description="The name of the status.")
    keeps: Listed[Ability] = Field((), description="The scores that stay. With any, so do the bearer's features.")
    hits: Annotated[str, one_of(("form", "own", "temporary"), "whose hit points")] = Field(
        "form", description="With `own`, the bearer keeps their hit points and kind. `temporary` adds the form's."
    )
    kinds: Listed[Annotated[str, one_of(KINDS, "a kind of creature")]] = Field((), description="What the form can be.")
    challenge: Annotated[ByLevel[str], reading(lambda written: ByLevel.read(written, str))] | None = Field(
        None, description="The highest challenge rating of the form, or `target` for the target's own or their level."
    )

    @property
    def word(self) -> str:
        return "transform"

    @classmethod
    def words(cls) -> list[str]:
        return ["transform", *(word for word in super().words() if word != "give")]

    def check_form(self, context: Context, form: Entry | None) -> None:
        """Refuses a form that the feature does not allow. It runs before any die is rolled."""
        use = context.use
        if form is None:
            raise Refusal("missing-option", "{move} needs a form: add --form, such as --form Wolf.", move=use.label)
        monster = Values(form.values)
        if self.kinds and set(self.kinds).isdisjoint(monster.words("kind")):
            obstacle = phrase("{form} is not a {kind}", form=form.name, kind=" or a ".join(self.kinds))
            use.scene.refuse_unless_forced("bad-form", obstacle, "cannot be its form", None)
        most = self.challenge.at(context.table_level) if self.challenge else ""
        limit = context.number("target-challenge") if most == "target" else eighths(most)
        if most and eighths(monster.text("challenge")) > limit:
            obstacle = phrase("{form} has too high a challenge rating for {move}", form=form.name, move=use.label)
            use.scene.refuse_unless_forced("bad-form", obstacle, "cannot be its form", None)

    def run(self, context: Context) -> None:
        scene, who, form = context.scene, context.target, context.use.options.form
        if form and scene.character(who).hits:
            statuses.lift(scene, who, lambda status: "form" in status.values)
            if self._given(context, forms.form_values(scene, who, self.hits)):
                forms.take_form(scene, who, form, self.keeps, self.hits)
                return
        Unaffected(character=who, move=context.use.label).emit(scene)


class Count(Step, words="count"):
    """Adds to a number that a status keeps: the one that has this feature, or that this move gave its own user."""

    is_quiet = True

    count: Amount = Field(description="How much. It may be negative. The status must have been given with a `count`.")
    of: Annotated[str, one_of(("count", "successes", "failures"), "a count")] = Field(
        "count", description="`successes` or `failures`, in place of its `count`."
    )

    def reaches(self, target: Character) -> bool:
        return True

    def run(self, context: Context) -> None:
        if counted := context.use.counted():
            who, status = counted
            statuses.revise(context.scene, who, status, {self.of: context.number(self.of) + self.count.number(context)})


class Remember(Step, words="remember forget"):
    """Notes a word on the target, or forgets it, for the test `remembers`. A rest or a fight's end forgets all."""

    is_quiet = True

    remember: Name = Field("", description="The word to note.")
    forget: Name = Field("", description="The word to forget.")

    def joins(self, context: Context) -> Joining:
        return "now"

    def run(self, context: Context) -> None:
        memory: list[Any] = context.scene.character(context.target).own.get("memory", [])
        kept = [word for word in memory if word != slug(self.forget)]
        noted = [slug(self.remember)] if self.remember and slug(self.remember) not in kept else []
        costs.note(context.scene, context.target, "memory", kept + noted)
