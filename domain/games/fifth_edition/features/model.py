"""A feature and its steps, and reading one from the values of an item, a status or an entry of a book."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, PlainValidator, ValidationError, model_validator

from domain.engine import (
    BadEntry,
    Character,
    Expression,
    Figure,
    Notice,
    Refusal,
    Status,
    from_book_value,
    listed_names,
    name_suggestion,
    nearest_name,
    to_book_value,
)
from domain.games.fifth_edition.features.context import Context, Use
from domain.games.fifth_edition.features.data import Data, Listed, check_word, one_of
from domain.games.fifth_edition.features.formulas import Formula
from domain.games.fifth_edition.features.heading import Heading, Standing
from domain.games.fifth_edition.features.keys import SHORT_KEYS
from domain.games.fifth_edition.features.short_form import (
    ON_A_STATUS,
    KeyMistake,
    expand_feature,
    expand_status,
)
from domain.games.fifth_edition.features.tests import Tests
from domain.games.fifth_edition.terms import CONDITIONS

_VOWELS = re.compile("[aeiouy]")

STEPS: dict[str, type["Step"]] = {}
"""By the word that begins each."""

_DOING = frozenset((*ON_A_STATUS, "save"))

Joining = Literal["now", "rider", "later"]


def _read_step(written: Any) -> "Step":
    fields = {written: "yes"} if isinstance(written, str) else written
    if not isinstance(fields, dict) or not fields:
        raise ValueError("A step is a word, or a word with a value: `damage: 1d6`.")
    word = next((key for key in fields if key in STEPS and key != "do"), "do" if "do" in fields else None)
    if word is None:
        check_word(str(next((key for key in fields if key not in Step.words()), "")), STEPS, "a step")
    return STEPS[word or ""].model_validate(fields)


Steps = Listed[Annotated["Step", PlainValidator(_read_step)]]


class Step(Data):
    """One thing that a feature does. A subclass names its words, as in `class Heal(Step, words="heal")`."""

    moments: ClassVar[frozenset[str]] = frozenset()
    """If it changes what is in play, the only moments at which there is such a thing to change."""
    is_for_a_group: ClassVar[bool] = False
    """Whether a move takes it on all its targets at once, as it does a save against one roll of damage."""
    is_quiet: ClassVar[bool] = False
    """Whether it needs no line in the log to say that its feature fired."""

    when: Tests = Field((), description="Tests that must all hold.")
    else_: Steps = Field((), description="The steps to take if they do not.")
    to: Annotated[str, one_of(("self", "target", "other", "giver"), "someone that a step can act on")] = Field(
        "target", description="Whom it acts on: the `target`, the owner (`self`), the `other` party or the `giver`."
    )

    def __init_subclass__(cls, words: str = "", **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        STEPS.update(dict.fromkeys(words.split(), cls))

    @model_validator(mode="before")
    @classmethod
    def _check_fields(cls, written: Any) -> Any:
        return _without_strangers(cls, written)

    @cached_property
    def word(self) -> str:
        """The word that it was written with."""
        given = (field.rstrip("_").replace("_", "-") for field in self.model_fields_set)
        return next(word for word in given if STEPS.get(word) is type(self))

    def run(self, context: Context) -> None:
        """Takes the step on the context's target."""
        raise NotImplementedError

    def obstacle(self, context: Context) -> Notice | None:
        """Why a feature with this step cannot be chosen now, where the step is part of its price."""
        return None

    def run_on_group(self, use: Use, targets: list[str]) -> None:
        """Takes a step that `is_for_a_group` on all of a move's targets."""
        raise NotImplementedError

    def reaches(self, target: Character) -> bool:
        """Most steps pass over the dead."""
        return target.present and not target.status("dead")

    def joins(self, context: Context) -> Joining:
        """When it is taken if a blow is being gathered: at once, after the blow's own dice, or after it lands."""
        return "now" if self.moments else "later"

    @property
    def inner(self) -> tuple["Step", ...]:
        """The steps that it may lead to."""
        return ()

    def dice(self, context: Context) -> Iterator[tuple[str, Expression]]:
        """What it rolls itself, by die."""
        return iter(())

    @property
    def rolls_dice(self) -> bool:
        return any(isinstance(value, Formula) and value.has_dice for value in self.__dict__.values())

    @property
    def statuses(self) -> tuple[tuple[str, "Feature"], ...]:
        """The name of each status that it gives, with what that does."""
        return ()

    @property
    def bare_statuses(self) -> tuple[str, ...]:
        """Those that it gives by name alone, which do nothing unless they are conditions."""
        return ()


def walk(steps: tuple[Step, ...]) -> Iterator[Step]:
    """These steps and all that they may lead to, in the order written."""
    for step in steps:
        yield step
        yield from walk((*step.inner, *step.else_))


class Feature(Heading):
    do: Steps = Field((), description="Its steps.")
    again: Steps = Field((), description="While it lasts, `cast --again` takes these steps, or with `yes` its own.")
    has: Listed["Feature"] = Field((), description="More features that come with it.")

    @classmethod
    def expanded(cls, written: dict[str, Any]) -> dict[str, Any]:
        feature = expand_feature(_without_strangers(cls, written, *SHORT_KEYS))
        if isinstance(again := feature.get("again"), str) and again in ("yes", "no"):
            return feature | {"again": feature.get("do", ()) if again == "yes" else ()}
        return dict(feature)

    @model_validator(mode="after")
    def _check_that_all_is_used(self) -> Self:
        for step in walk(self.do):
            if step.moments and step.moments.isdisjoint(self.on):
                raise KeyMistake("do", f"{step.word} works only on {listed_names(sorted(step.moments), 'or')}.")
        for field, is_idle, why in (
            (
                "on",
                self.on and not (self.do or self.cost or self.uses or self.takes),
                "has no steps to take there; add `do`",
            ),
            ("optional", self.optional and not self.on, "needs `on`, the moment at which it can be chosen"),
            ("whose", self.whose != "own" and not self.optional, "needs `optional: yes`; or make it an aura"),
            ("once", self.once and not self.on, "needs `on`"),
            ("per", self.per and not (self.uses or self.recharge), "needs `uses`"),
            ("has", self.has and self.is_spell, "belongs on the status that a spell gives, under `give`"),
            ("at-level", self.at_level and self.slot, "needs `slot: no`"),
            ("most-dex", self.most_dex is not None and not self.ac, "needs `ac`"),
        ):
            if is_idle:
                raise KeyMistake(field, f"{field} {why}.")
        if self.inside:
            status_feature(status_values(self.inside))
        return self

    @cached_property
    def standing_fields(self) -> tuple[str, ...]:
        """Those that it has of the fields that count all the time."""
        return tuple(field for field in Standing.model_fields if getattr(self, field))

    @property
    def inside(self) -> dict[str, Any] | None:
        """What being inside its area or aura does, if it has one."""
        return self.aura if self.area is None else self.area

    @cached_property
    def within(self) -> "Feature":
        """The same, as a feature of whoever is inside."""
        return status_feature(status_values(self.inside or {}))

    @cached_property
    def steps_again(self) -> tuple[Step, ...]:
        """What `cast --again` takes. For an area with no such steps, it is what the area does by itself."""
        of_the_area = (each.do for each in self.within.family() if each.on and not each.is_quiet)
        return self.again or next(of_the_area, ())

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """All that it may take, however deep."""
        return tuple(walk(self.do))

    def mentions(self, figure: str) -> bool:
        return any(formula.mentions(figure) for formula in self._formulas)

    @cached_property
    def _formulas(self) -> tuple[Formula, ...]:
        values = (*self.cost.values(), *(value for step in self.steps for value in step.__dict__.values()))
        return tuple(value for value in values if isinstance(value, Formula))

    @cached_property
    def is_large(self) -> bool:
        """Whether it has shots or so many dice that one use could pass a limit."""
        return (
            any(isinstance(step, STEPS["shots"]) for step in self.steps)
            or sum(each.most_dice for each in self._formulas) > 100
        )

    @cached_property
    def is_sole(self) -> bool:
        """Whether it gives a status that only one at a time can have from it."""
        return any(getattr(step, "sole", False) for step in self.steps)

    @cached_property
    def raises_the_dead(self) -> bool:
        return any(getattr(step, "become", "") == "alive" for step in self.steps)

    @cached_property
    def is_quiet(self) -> bool:
        return all(step.is_quiet for step in self.steps)

    @cached_property
    def deals_damage(self) -> bool:
        return any(isinstance(step, STEPS["damage"]) for step in self.steps)

    @cached_property
    def makes_attack(self) -> bool:
        return any(isinstance(step, (STEPS["attack"], STEPS["use"])) for step in self.steps)

    @cached_property
    def is_harmful(self) -> bool:
        kinds = (STEPS["attack"], STEPS["save"], STEPS["damage"], STEPS["overcomes"], STEPS["use"], STEPS["check"])
        return any(isinstance(step, kinds) and step.to in ("target", "other") for step in self.steps)

    @cached_property
    def tags(self) -> frozenset[str]:
        """The tests that are true of any use of it."""
        later = self.steps_again if self.inside else self.again
        facts = {
            "spell": self.is_spell,
            "cantrip": self.level == 0,
            "magical": self.is_spell or self.magical or self.bonus > 0,
            "harmful": self.is_harmful,
            "damaging": self.deals_damage,
            "calls-for-save": any(isinstance(step, STEPS["save"]) for step in walk((*self.do, *later))),
            "still": self.still,
            "area-effect": self.targets == 0,
            "reaction": self.takes == "reaction",
            "bonus-action": self.takes == "bonus",
        }
        words = (*self.properties, self.school, self.material)
        return frozenset((*(tag for tag, is_true in facts.items() if is_true), *filter(None, words)))

    @cached_property
    def _descendants(self) -> tuple["Feature", ...]:
        return tuple(member for each in self.has for member in each.family())

    def misspelt_conditions(self) -> Iterator[tuple[str, str]]:
        """Each status that it gives which does nothing, with the condition that it looks like a slip for.

        Another word, such as `charred`, differs from it in a consonant and in over a tenth of its letters.
        """
        steps = (step for each in self.family() for step in walk((*each.do, *each.again)))
        for status in dict.fromkeys(name for step in steps for name in step.bare_statuses):
            near = None if status in CONDITIONS else nearest_name(status, CONDITIONS, 0.8)
            if near and (nearest_name(status, [near], 0.9) or _VOWELS.sub("", status) == _VOWELS.sub("", near)):
                yield status, near

    def family(self) -> tuple["Feature", ...]:
        """It, and all that comes with it."""
        return (self, *self._descendants)


def _without_strangers(model: type[Data], written: Any, *also: str) -> Any:
    """Refuses a field that the model does not have, and names the nearest that it does."""
    if isinstance(written, dict) and model.model_config.get("extra") == "forbid":
        known = (*model.words(), *also)
        for key in (key for key in written if key not in known):
            raise KeyMistake(str(key), f'"{key}" is not a field here{name_suggestion(str(key), known)}')
    return written


def status_values(written: Mapping[str, Any], *neighbours: str) -> dict[str, Figure]:
    """What a status does, as it is stored on the status. A mistaken key may have been meant for its `neighbours`."""
    values: dict[str, Figure] = {}
    for key, value in written.items():
        if key not in ON_A_STATUS:
            hint = name_suggestion(key, (*ON_A_STATUS, *neighbours))
            raise KeyMistake(key, f'"{key}" is not a field of a status{hint}')
        values[key] = value if isinstance(value, int) else to_book_value(value)
    return values


def status_feature(values: Mapping[str, Figure], days: int | None = None) -> Feature:
    """What a status does. A mistake in it raises pydantic's error, so it is for a status that is being written."""
    return Feature.model_validate(expand_status(values, days))


def feature_of_status(status: Status) -> Feature:
    doing = tuple([pair for pair in status.values.items() if pair[0] in _DOING])
    return _stored_feature("", doing, is_status=True, days=status.days if "worsens" in status.values else None)


def feature_of(name: str, values: Mapping[str, Figure]) -> Feature:
    """The feature of an item or of an entry."""
    return _stored_feature(name, tuple(values.items()))


@lru_cache(maxsize=4096)
def _stored_feature(
    name: str, pairs: tuple[tuple[str, Figure], ...], is_status: bool = False, days: int | None = None
) -> Feature:
    """What is stored is always read. A key that an earlier release accepted, and this one would refuse, is left out."""
    values = dict(pairs)
    while True:
        try:
            return status_feature(values, days) if is_status else read_feature(name, values)
        except (Refusal, ValueError) as mistake:
            blamed = mistake.path[0] if isinstance(mistake, BadEntry) and mistake.path else None
            del values[str(blamed) if blamed in values else next(reversed(values))]


def read_feature(name: str, values: Mapping[str, Figure]) -> Feature:
    """The feature of something that is being entered. A mistake in it is refused, with the path to where it is."""
    try:
        return Feature.model_validate(
            {"name": name} | {key: from_book_value(str(each)) for key, each in values.items()}
        )
    except ValidationError as error:
        mistake = error.errors()[0]
        cause = mistake.get("ctx", {}).get("error")
        path = (*mistake["loc"], cause.key) if isinstance(cause, KeyMistake) else mistake["loc"]
        field = next((each for each in reversed(path) if isinstance(each, str)), name)
        why = str(cause) if cause else f"{field}: {mistake['msg']}."
        if mistake["type"] == "int_parsing":
            about = Feature.model_fields.get(field.replace("-", "_"))
            why = f'{field} takes a whole number, not "{mistake["input"]}". {about.description if about else ""}'
        raise BadEntry(name, why.strip(), path) from None
