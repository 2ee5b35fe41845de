"""`equip`, which gives a weapon, armour, a move or a feature, by hand or from the books."""

import re
from typing import Annotated, Self

from domain.engine import (
    Books,
    Character,
    Entry,
    Option,
    Refusal,
    Scene,
    commands,
    counters,
    kit,
    listed_names,
    nearest_name,
    term,
)
from domain.games.fifth_edition.features.firing import warn_of_unplayed
from domain.games.fifth_edition.features.held import held
from domain.games.fifth_edition.features.item_keys import read_item
from domain.games.fifth_edition.features.keys import PASSIVE_KEYS
from domain.games.fifth_edition.features.model import Feature, feature_of, read_feature
from domain.games.fifth_edition.shelf import (
    FEATURES,
    SPELLS,
    WEAPONS,
    entry_called,
    is_copy_of,
    model_named,
    without_qualifier,
)
from domain.games.fifth_edition.terms import slug


class Equip(commands.Equip):
    """Give someone a weapon, armour, a feature, or any other move.

    One that is in the books needs no keys, and a key that is given replaces only that key. Someone's first attack
    becomes their usual one.
    """

    item: Annotated[
        str,
        Option(
            "What it is called.",
            "MOVE",
            positional=True,
            book=WEAPONS.name,
        ),
    ]
    from_: Annotated[
        str | None,
        Option(
            "Start from this weapon, feature or spell of the books.",
            "MOVE",
            flags=("--from",),
            book=WEAPONS.name,
        ),
    ] = None
    remove: Annotated[bool, Option("Take it away for good.")] = False
    model: Entry | None = None

    def looked_up(self, scene: Scene, books: Books) -> Self:
        if self.remove:
            return self.but(model=None)
        if self.from_:
            is_kept = is_copy_of(self.model, self.from_)
            model = self.model if is_kept else model_named(self.from_, books, FEATURES, WEAPONS, SPELLS)
            return self.but(from_=model and model.name, model=model)
        if is_copy_of(self.model, self.item):
            return self
        typed = {term(key): value for key, value in self.values.items()}
        model = entry_called(self.item, books, WEAPONS) or entry_called(f"{self.item} Armor", books, WEAPONS)
        if model and "attack" not in model.values and typed.keys() & _EFFECTS:
            model = None
        if not model and typed.keys().isdisjoint((*_EFFECTS, "do", "has")):
            model = entry_called(self.item, books, FEATURES)
            if model and typed.keys() & {key.name for key in PASSIVE_KEYS} - model.values.keys():
                model = None  # `equip Tam Archery attack-bonus=2` writes it by hand, and must not count twice.
        if not (model or typed):
            model = _otherwise_written(self.item, books)
        if not (model or typed) and (near := nearest_name(self.item, (*books(WEAPONS), *books(FEATURES)), 0.8)):
            scene.warn("near-name", 'The books have no "{item}"; did you mean {near}?', item=self.item, near=near)
        return self.but(model=model)

    @property
    def _values(self) -> dict[str, str]:
        copied = dict(self.model.values) if self.model else {}
        typed = {term(key): value for key, value in self.values.items()}
        if "damage" in typed and "two-handed-damage" not in typed:
            copied.pop("two-handed-damage", None)
        if typed.keys() & {"rounds", "days", "until"}:
            copied = {key: value for key, value in copied.items() if key not in ("rounds", "days", "until", "lasts")}
        return copied | typed

    def check_limits(self, scene: Scene) -> None:
        """On entry, a mistake in the feature is refused, and so is a key that would do nothing."""
        if self.remove and (self.values or self.from_ or self.usual):
            raise Refusal("bad-options", "--remove takes only the item's name.")
        feature = read_feature(self.item, read_item(self._values))
        for typed, near in feature.misspelt_conditions():
            message = '"{typed}" means nothing to the rules; did you mean {near}?'
            scene.warn("near-status", message, typed=typed, near=near)
        if feature.choices and not (feature.choice or feature.do or feature.inside is not None):
            raise Refusal(
                "missing-option",
                "{item} needs a choice: add choice={choices}.",
                item=self.item,
                choices=listed_names(feature.choices, "or"),
            )
        if feature.choice and slug(feature.choice) not in map(slug, feature.choices):
            message = "{item} has no choice {choice}; it has {choices}."
            raise Refusal(
                "bad-value",
                message,
                item=self.item,
                choice=feature.choice,
                choices=", ".join(feature.choices) or "none",
            )

    def decide(self, scene: Scene) -> None:
        if self.remove:
            return self._take_away(scene)
        values = self._values
        is_the_books = self.model is not None and not self.from_
        name = (
            without_qualifier(self.model.name)
            if is_the_books and self.model and values.get("type") == "feature"
            else self.item
        )
        feature = feature_of(name, read_item(values))
        for character in scene.group(self.target):
            self._make_room(scene, character, name, values.get("type", "move"))
        unarmed = not any(scene.anyone(who).sheet.usual.weapon for who in self.target)
        usual = self.usual or (
            unarmed and feature.makes_attack and not feature.on and values.get("type", "move") == "move"
        )
        commands.Equip.decide(self.but(item=name, values=values, usual=usual), scene)
        for character in scene.group(self.target):
            if feature.uses and not feature.per and values.get("type") == "feature" and character.counter(name):
                counters.regain(scene, character.id, name)  # No rest refills it, so being given it again does.
            self._warn(scene, character, feature, bool(values))
        return None

    def _make_room(self, scene: Scene, character: Character, name: str, kind: str) -> None:
        """A feature replaces one of its name. Armour that is put on takes the place of what was worn."""
        if kind in scene.game.innate and (old := character.item_named(name)) and old.kind == kind:
            kit.discard(scene, character.id, old)
        elif kind == "feature" and held(scene.game, character).named(name):
            raise Refusal("already-so", "{who} already has {feature}.", who=character, feature=name)
        is_body_armour = kind == "armor" and "ac" in self._values
        for item in character.ready("armor") if is_body_armour else ():
            if "ac" in item.values:
                kit.move(scene, character.id, item, "stowed")

    def _warn(self, scene: Scene, character: Character, feature: Feature, has_figures: bool) -> None:
        if not has_figures:
            message = (
                "{item} has no figures, and is only carried; give some, such as heal=2d4+2, "
                "or take a weapon's or a spell's with --from. `homebrew` adds a feat that the books lack."
            )
            scene.warn("no-figures", message, item=self.item)
        if "ac" in character.sheet.given and any(each.ac or each.ac_bonus for each in feature.family()):
            message = "{who}'s AC was given as a figure, so {item} does not change it; `set` a new one."
            scene.warn("ac-given", message, who=character, item=feature.name)
        if feature.from_level and not held(scene.game, character).named(feature.name):
            message = "{item} gives {who} nothing until level {level}."
            scene.warn("too-early", message, item=feature.name, who=character, level=feature.from_level)
        if self._values.get("type") == "feature" and (feature.on or not feature.do):
            warn_of_unplayed(scene, feature.name, feature)

    def _take_away(self, scene: Scene) -> None:
        for character in scene.group(self.target):
            item = character.item_named(self.item)
            if item is None or item.kind not in ("move", "armor", "feature"):
                raise Refusal("no-such-item", "{who} has no {item} to take away.", who=character, item=self.item)
            kit.discard(scene, character.id, item)


def _otherwise_written(typed: str, books: Books) -> Entry | None:
    """The entry that character sheets call `Crossbow, light`, `Fighting Style: Defense` or `Longsword +1`."""
    magic = re.search(r"\+([1-3])\b", typed)
    words = slug(typed.replace(magic[0], "") if magic else typed.rpartition(":")[2]).split("-")
    for book in (WEAPONS,) if magic else (WEAPONS, FEATURES):
        for name in books(book):
            if slug(name) and set(slug(name).split("-")) - {"armor"} == set(words) - {"armor"}:
                entry = books(book)[name]
                return entry.but(values=entry.values | {"bonus": magic[1]}) if magic else entry
    return None


_EFFECTS = {"attack", "damage", "save", "heal", "temp", "inflicts"}
"""A move that is given one of these is written by hand, unless it is named for a weapon."""
