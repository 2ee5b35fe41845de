"""What a feature is, what it costs, and what it gives all the time. Its steps are added to this in `model`."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from domain.engine import to_book_value
from domain.games.fifth_edition.features.data import ByLevel, Data, Listed, Name, check_word, one_of, reading
from domain.games.fifth_edition.features.durations import Lasts
from domain.games.fifth_edition.features.formulas import Amount
from domain.games.fifth_edition.features.moments import MOMENTS
from domain.games.fifth_edition.features.tests import Tests
from domain.games.fifth_edition.terms import ABILITIES, DAMAGE_SOURCES, IMMUNITIES, PROPERTIES, SCHOOLS
from domain.games.fifth_edition.typed_dice import CHOSEN

TYPES = ("move", "armor", "feature", "class", "subclass", "species", "form")
"""What an item can be. Only the first two can be handed over."""
TAKES = ("action", "bonus", "reaction", "attack", "legendary", "free", "time")
CANNOT = ("act", "react", "attack", "cast", "concentrate", "heal", "temp", "move", "speak", "stand")
WHOSE = ("own", "ally", "enemy", "other", "anyone")
CASTING = ("full", "half", "half-up", "third", "pact")

Ability = Annotated[str, one_of(ABILITIES, "an ability")]
Source = Annotated[str, one_of((*DAMAGE_SOURCES, CHOSEN), "a type of damage")]
Area = Annotated[dict[str, Any], BeforeValidator(lambda written: {} if written == "yes" else written)]
Takes = Annotated[str, one_of(TAKES, "a part of a turn")]
Rest = Annotated[
    ByLevel[str],
    reading(lambda written: ByLevel.read(written, lambda rest: check_word(rest, ("short", "long"), "a rest"))),
]


class Standing(Data):
    """What a feature gives for as long as its owner has it and its tests hold."""

    resist: Listed[Source] = Field((), description="The damage that is halved.")
    vulnerable: Listed[Source] = Field((), description="The damage that is doubled.")
    immune: Listed[Annotated[str, one_of((*IMMUNITIES, CHOSEN), "damage or a condition")]] = Field(
        (), description="The damage and the conditions that do nothing."
    )
    ac: Amount | None = Field(None, description="An AC that may be used in place of any other: `13 + dex`.")
    most_dex: int | None = Field(None, ge=0, description="The most of the Dexterity modifier that counts in `ac`.")
    ac_bonus: Amount | None = Field(None, description="What it adds to AC.")
    least_ac: Amount | None = Field(None, description="The least that AC can be.")
    hp_bonus: Amount | None = Field(None, description="What it adds to the hit point maximum.")
    crit: Amount | None = Field(None, description="The lowest face that is a critical hit with a weapon.")
    attacks: Amount | None = Field(None, description="How many attacks one action makes.")
    extra_actions: int = Field(0, ge=0, le=9, description="How many more actions each turn has.")
    saves: Listed[Ability] = Field((), description="The saves that add proficiency.")
    scores: dict[Ability, Annotated[int, Field(ge=1, le=30)]] = Field({}, description="Scores in place of the sheet's.")
    size_change: int = Field(0, ge=-5, le=5, description="How many sizes larger its owner is.")
    cannot: Listed[Annotated[str, one_of(CANNOT, "something that can be forbidden")]] = Field(
        (), description=f"What its owner cannot do: {', '.join(CANNOT)}."
    )
    spells: Listed[Name] = Field(
        (),
        description="Spells that are always prepared. Each casting spends one of the feature's `uses`, if it has any, "
        "and with `slot: no` no slot. `Bane@2` is then cast at level 2, and `any@6` is any spell of level 6.",
    )
    regrows: bool = Field(False, description="At 0 hit points its owner neither dies nor makes death saves.")


class Heading(Standing):
    name: Name = Field("", description="What it is called. One inside another has the other's name, unless given.")
    type: Annotated[str, one_of(TYPES, "a type")] = Field("move", description=f"One of {', '.join(TYPES[:-1])}.")
    unplayed: Listed[Name] = Field((), description="What is left to the GM. It is named when the feature is used.")

    # When it fires.
    on: Listed[Annotated[str, one_of(MOMENTS, "a moment")]] = Field(
        (), description="The moments at which it fires. With none, it is a move for `attack` or `cast`."
    )
    when: Tests = Field((), description="Tests that must all hold. For a move they say whom it can touch.")
    needs: Tests = Field((), description="Tests without which a move is refused.")
    optional: bool = Field(False, description="It fires only when chosen, with `--use` or `react`.")
    whose: Annotated[str, one_of(WHOSE, "whose moment it can be")] = Field(
        "own", description=f"Whose moments an optional feature answers: {', '.join(WHOSE)}."
    )
    to: Annotated[str, one_of(("self", "other", "subject"), "someone that a feature can act on")] | None = Field(
        None,
        description="Whom its steps and tests are about, if not the usual one: `self`, `other` or the `subject`.",
    )
    once: Annotated[str, one_of(("turn", "action"), "how often")] | None = Field(
        None, description="It fires at most once in a `turn`, or in an `action`."
    )
    of: Name = Field("", description="The class whose level is its `level`.")
    from_level: int = Field(0, ge=0, le=30, description="The level from which its owner has it.")

    # What it is.
    level: int | None = Field(None, ge=0, le=9, description="It is a spell of this level. 0 is a cantrip.")
    school: Annotated[str, one_of(SCHOOLS, "a school")] | None = Field(None, description="A spell's school.")
    magical: bool = Field(False, description="It is magical, as every spell is.")
    material: Annotated[str, one_of(("silvered", "adamantine"), "a material")] | None = Field(
        None, description="`silvered` or `adamantine`."
    )
    properties: Listed[Annotated[str, one_of(PROPERTIES, "a property")]] = Field(
        (), description="A weapon's or an armour's, such as finesse, heavy or shield."
    )
    base: Name = Field("", description="The kind of weapon that it is, for its wielder's `mastery`.")
    bonus: int = Field(0, ge=-10, le=10, description="A magic weapon's, to attack and damage.")
    dc: Amount | None = Field(None, description="The DC of its saves. The owner's `spell-dc`, unless given.")
    caster: Ability | None = Field(None, description="The ability that it is cast with, if not the owner's `caster`.")
    self_: bool = Field(False, description="It is for its user alone.")
    targets: int | None = Field(
        None, ge=0, description="How many it usually touches, for buttons and forecasts. 0 is an area."
    )
    holds: int | None = Field(None, ge=1, description="How many it can grapple, after which it can touch only them.")
    choices: Listed[Name] = Field((), description="What `--choice` can be. The first is the default.")
    choice: Name = Field("", description="The choice that its owner made when they were given it.")
    choice_of: Name = Field("", description="The feature whose `choice` it follows, and without which it is absent.")
    choose: Listed[Name] = Field(
        (), description="What its owner is told to choose from: features, `skill`, or a key such as `subclass=life`."
    )
    concentration: bool = Field(False, description="It needs concentration.")
    concentration_below: int = Field(10, ge=1, le=10, description="The level of slot from which it needs none.")
    silent: bool = Field(False, description="It is a spell with no words, which whoever cannot `speak` can cast.")
    still: bool = Field(False, description="It is a spell with no gestures.")
    dispellable: bool = Field(True, description="With no, `dispel` leaves its statuses, as for an instantaneous spell.")
    lasts: Lasts | None = Field(None, description="How long it and its statuses last.")
    area: Area | None = Field(None, description="What being inside it does, as for a status; or just `yes`.")
    aura: Area | None = Field(None, description="The same, for an area that always covers its owner.")

    # What it costs.
    takes: Takes | None = Field(None, description=f"The part of a turn that it takes: {', '.join(TAKES)}.")
    again_takes: Takes | None = Field(None, description="The same for `cast --again`, if that differs.")
    cost: dict[Name, Amount] = Field({}, description="What it spends, by counter. `slot` is the least level of slot.")
    slot: bool = Field(True, description="With no, a spell is innate and spends no slot.")
    at_level: int | None = Field(None, ge=1, le=9, description="The level at which an innate spell is cast.")
    uses: Amount | None = Field(None, description="The size of its own counter. Each use spends 1, or its `cost`.")
    per: Rest | None = Field(None, description="The rest that refills the counter: short or long.")
    recharge: int | None = Field(
        None, ge=1, le=6, description="The least face of a d6 that refills it. 1 needs no die."
    )
    counter: Name = Field("", description="The counter's name, if it is shared or is not the feature's own.")

    # For a class.
    sheet: dict[Name, Annotated[str, reading(to_book_value)]] = Field(
        {}, description="What a class or a species puts on the sheet, unless it is given: `{hit-die: 10}`."
    )
    casting: Annotated[str, one_of(CASTING, "a table of slots")] | None = Field(
        None, description=f"Its table of slots: {', '.join(CASTING)}."
    )

    @property
    def is_spell(self) -> bool:
        return self.level is not None

    @property
    def needs_casting(self) -> bool:
        """Whether its area is there only after `cast`. An aura that needs none is always there."""
        return bool(self.is_spell or self.takes or self.lasts)
