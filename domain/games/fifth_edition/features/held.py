"""The features that a character has: from their items, their sheet and their statuses, in that order."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import NamedTuple

from domain.engine import Character, Figure, Item, Notice, Ruleset, Scene, Status, phrase
from domain.games.fifth_edition.features.context import Occasion, Use
from domain.games.fifth_edition.features.model import (
    Feature,
    feature_of,
    feature_of_status,
)
from domain.games.fifth_edition.shelf import RULES
from domain.games.fifth_edition.state import NO_REGENERATION
from domain.games.fifth_edition.terms import Values, slug

BUNDLES = ("class", "subclass", "species")
"""The types of item that only hold other features."""

IN_FORM = " (in form)"
"""It follows the name of a form's item, if its bearer has one of their own that is so called."""
UNARMED = Item(
    id="", name="Unarmed Strike", values={"attack": "str", "damage": "1 bludgeoning", "properties": "unarmed"}
)


class Source(NamedTuple):
    """A feature as one character has it. `label` is what the log calls it, and `status` or `item` is what has it."""

    feature: Feature
    label: str
    level: int
    status: Status | None = None
    item: Item | None = None
    choice: str = ""

    @property
    def name(self) -> str:
        """What people choose it by."""
        return self.feature.name or self.label

    @property
    def since(self) -> int | None:
        """The action that gave the status which has it."""
        return self.status.since if self.status else None

    def as_obstacle(self, bearer: Character) -> Notice:
        """It as the reason that its bearer cannot do something."""
        return phrase("{who} is {status}", who=bearer, status=self.status or self.label)

    @property
    def is_a_move(self) -> bool:
        """Whether `cast` or `inside` can name it."""
        feature = self.feature
        if feature.on:
            return feature.optional or (feature.inside is not None and bool(feature.name))
        does_something = (
            bool(feature.do or feature.takes or (feature.uses and not feature.spells) or feature.is_spell)
            or feature.inside is not None
        )
        return bool(feature.name) and (does_something or (self.item is not None and self.item.kind == "move"))

    def use(self, scene: Scene, owner: str, trigger: Occasion | None = None, other: str | None = None) -> Use:
        feature, status = self.feature, self.status
        slot = int(status.values.get("slot", 0)) if status else feature.at_level or feature.level or 0
        tags = set(feature.tags)
        if status:
            tags.update(tag for tag in ("spell", "magical") if status.values.get(tag) == "yes")
        choice = self.choice or (feature.choices[0] if feature.choices else "")
        use = Use(scene, feature, owner, self.label, self.level, slot, status, self.item, choice, tags=tags)
        use.trigger, use.other = trigger, other
        return use


Index = dict[str, tuple[Source, ...]]


@dataclass(slots=True)
class Held:
    """`listening` has, by moment, the features that fire by themselves, and `giving` the `standing` ones by field.

    `optional` has the names of those that must be chosen, and `incapacity` is one that forbids acting.
    """

    sources: tuple[Source, ...] = ()
    listening: Index = field(default_factory=dict)
    standing: tuple[Source, ...] = ()
    giving: Index = field(default_factory=dict)
    optional: tuple[str, ...] = ()
    incapacity: Source | None = None
    _by_name: Index = field(default_factory=dict)

    def with_more(self, sources: Iterable[Source]) -> "Held":
        more = Held(
            self.sources, dict(self.listening), self.standing, dict(self.giving), self.optional, self.incapacity
        )
        for source in sources:
            more._add(source)
        return more

    def _add(self, source: Source) -> None:
        self.sources += (source,)
        feature = source.feature
        if feature.optional:
            self.optional += () if source.name in self.optional else (source.name,)
        for moment in () if feature.optional else feature.on:
            self.listening[moment] = (*self.listening.get(moment, ()), source)
        for name in feature.standing_fields:
            self.giving[name] = (*self.giving.get(name, ()), source)
        if feature.standing_fields:
            self.standing += (source,)
            if "act" in feature.cannot and not self.incapacity:
                self.incapacity = source

    def named(self, name: str) -> tuple[Source, ...]:
        if not self._by_name:
            by_name: Index = {}
            for source in self.sources:
                by_name[slug(source.name)] = (*by_name.get(slug(source.name), ()), source)
            self._by_name = by_name
        return self._by_name.get(slug(name), ())


def held(game: Ruleset, character: Character) -> Held:
    """A state is immutable, and a blow leaves its items, sheet and statuses alone, so they are compiled only once.

    Statuses change far more often than the rest, so they are added to what was compiled without them.
    """
    if not (whole := _compiled(id(character.items), id(character.sheet), id(character.statuses))):
        if not (bare := _compiled(id(character.items), id(character.sheet))):
            bare.append((Held().with_more((*_of_kit(character), *sheet_sources(game, character))), character))
        whole.append((bare[0][0].with_more(_of_statuses(game, character)), character))
    return whole[0][0]


@lru_cache(maxsize=2048)
def _compiled(*identities: int) -> list[tuple[Held, Character]]:
    """Where the features of these parts are kept. The character is kept too, so that no identity is used again."""
    return []


def class_levels(stats: dict[str, Figure]) -> dict[str, int]:
    """From `class=barbarian:3,sorcerer:2`, or from `class=paladin` and the sheet's level."""
    pairs = (word.partition(":") for word in Values(stats).words("class"))
    return {slug(name): int(level or stats["level"]) for name, _, level in pairs}


def item_sources(character: Character, item: Item) -> Iterator[Source]:
    """An item's features, less those that its owner's level does not yet give."""
    stats = character.sheet.stats
    levels = class_levels(stats) if "class" in stats else {}
    name = item.name.removesuffix(IN_FORM)

    def unfolded(feature: Feature, label: str, of: str, choice: str) -> Iterator[Source]:
        of, choice = feature.of or of, feature.choice or choice
        if feature.choice_of and (deciding := character.item_named(feature.choice_of)):
            choice = str(deciding.values.get("choice", ""))
        level = levels.get(slug(of), character.stat("level"))
        if level >= feature.from_level and (choice or not feature.choice_of):
            label = feature.name or label
            yield Source(feature, label if item.kind in BUNDLES else name, level, None, item, choice)
            for each in feature.has:
                yield from unfolded(each, label, of, choice)
            if feature.aura and not feature.is_spell:
                yield from (Source(each, label, level, None, item, choice) for each in feature.within.family())

    is_a_feature = item.values and item.kind != "form"
    return unfolded(feature_of(name, item.values), name, "", "") if is_a_feature else iter(())


def unarmed(character: Character) -> Source:
    return next(item_sources(character, UNARMED))


def general_moves(game: Ruleset, character: Character) -> dict[str, Source]:
    """What anyone can do, such as shove. Among the rules, theirs are the names that begin with a capital."""
    rules = game.book(RULES)
    names = (name for name in rules if name[0].isupper())
    return {name: Source(feature_of(name, rules[name].values), name, character.stat("level")) for name in names}


def _of_kit(character: Character) -> Iterator[Source]:
    """In another creature's form, a character's gear is put away.

    So are their features, unless the form `keeps` some.
    """
    ready = [item for item in character.items if item.state == "ready" and item.kind != "form"]
    if form := next((item for item in character.items if item.kind == "form"), None):
        kept = ("feature", *BUNDLES) if form.values.get("keeps") else ()
        ready = [item for item in ready if item.id.startswith(form.id) or item.kind in kept]
    for item in ready:
        yield from item_sources(character, item)


def sheet_sources(game: Ruleset, character: Character) -> Iterator[Source]:
    """Each key of the sheet that stands for a feature has an entry of that name among the rules."""
    stats = Values(character.sheet.stats)
    keys = (
        key for key in ("exhaustion", "legendary-resistance", "legendary-actions", "mastery") if stats.values.get(key)
    )
    for name in dict.fromkeys((*stats.words("traits"), *keys)):
        label = f"exhaustion {stats.number(name)}" if name == "exhaustion" else name.replace("-", " ")
        rule = feature_of("", game.book(RULES)[name].values)
        yield from (Source(each, each.name or label, stats.number("level")) for each in rule.family())
    if stats.number("regeneration"):
        yield from (Source(each, "regeneration", stats.number("level")) for each in _regeneration(stats))


def _regeneration(stats: Values) -> Iterator[Feature]:
    """The keys `regeneration` and `stops-regeneration`, as steps. The trait `regrowth` has the rest of a troll's."""
    tests = ["lost > 0", f"not self remembers {NO_REGENERATION}"]
    if "regrowth" not in stats.words("traits"):
        tests.append("not self down")
    amount = stats.number("regeneration")
    yield feature_of("", {"on": "turn-start", "when": ",".join(tests), "heal": amount})
    yield feature_of("", {"on": "time", "when": ",".join(tests), "heal": f"{amount} * rounds"})
    if stopping := " or ".join(stats.words("stops-regeneration")):
        yield feature_of("", {"on": "damaged", "when": stopping, "do": f'{{"remember":"{NO_REGENERATION}"}}'})
        yield feature_of("", {"on": "turn-start,time", "do": f'{{"forget":"{NO_REGENERATION}"}}'})


def _of_statuses(game: Ruleset, character: Character) -> Iterator[Source]:
    """A status that makes its bearer immune to a condition suspends one that they already have."""
    level = character.stat("level") if character.sheet.stats else 0
    suspended = {
        name for status in character.statuses if "immune" in status.values for name in feature_of_status(status).immune
    }
    for status in character.statuses:
        yield from status_sources(game, status, level, status.name in suspended)


@cache
def _condition(game: Ruleset, name: str) -> Feature | None:
    entry = game.book(RULES).get(name)
    return feature_of("", entry.values) if entry else None


def status_sources(game: Ruleset, status: Status, level: int = 0, is_suspended: bool = False) -> Iterator[Source]:
    """What a status does: by its name, if it is a condition, and by its own values."""
    features = []
    if status.name in game.statuses and not is_suspended and (condition := _condition(game, status.name)):
        features.append(condition)
    if status.values:
        features.append(feature_of_status(status))
    level, choice = int(status.values.get("level", level)), str(status.values.get("choice", ""))
    return (Source(each, status.name, level, status, None, choice) for whole in features for each in whole.family())
