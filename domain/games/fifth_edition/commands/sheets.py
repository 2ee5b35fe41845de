"""`add` and `set`, which copy a monster, a class or a species from the books."""

from collections.abc import Iterator
from typing import Annotated, Self

from domain.engine import (
    Book,
    Books,
    Character,
    Entry,
    Item,
    Option,
    Refusal,
    Rolled,
    Scene,
    Sheet,
    commands,
    kit,
    listed_names,
    matching_names,
    term,
)
from domain.games.fifth_edition.classes import KEYS, bundle_named, spelt_classes
from domain.games.fifth_edition.features.held import Source, class_levels, item_sources
from domain.games.fifth_edition.rules import forms, sheet
from domain.games.fifth_edition.shelf import (
    BESTIARY,
    SPELLS,
    WEAPONS,
    entry_called,
    entry_named,
    is_copy_of,
    monster_named,
)
from domain.games.fifth_edition.terms import MASTERIES, Values, slug

LEFT_TO_THE_GM = {
    "by-adv": "{who}: not played: {what}; use --adv.",
    "by-dis": "{who}: not played: {what}; use --dis.",
    "by-extra": "{who}: not played: {what}; use --extra.",
    "by-cast": "{who}: not played by itself: {what}; use `cast` when it happens.",
    "unplayed": "{who}: not played: {what}.",
}
"""The lists on a bestiary entry that name what is not played, by what to do instead."""


class Writing(commands.SheetCommand):
    """`bundles` has a copy of each class, subclass and species that the command gives, with all its features."""

    bundles: tuple[Entry, ...] = ()

    def looked_up(self, scene: Scene, books: Books) -> Self:
        values = {"species" if term(key) == "race" else term(key): value for key, value in self.values.items()}
        if values.keys().isdisjoint((*KEYS, "spells", "mastery")):
            return self.but(bundles=()) if self.bundles else self
        for key, book in (("spells", SPELLS), ("mastery", WEAPONS)):
            if key in values:
                typed = Values(values).words(key)
                values[key] = ",".join(self._move_named(scene, name, books, book) for name in typed) or "none"
        copied = {(entry.values["type"], slug(entry.name)): entry for entry in self.bundles}
        bundles = []
        for key in (key for key in KEYS if key in values):
            names = [word.partition(":")[0].strip() for word in Values(values).words(key)]
            found = [copied.get((key, slug(name))) or bundle_named(key, name, books) for name in names]
            values |= (
                spelt_classes(values, found)
                if key == "class"
                else {key: ",".join(slug(each.name) for each in found) or "none"}
            )
            bundles += found
        return self.but(values=values, bundles=tuple(bundles))

    def _move_named(self, scene: Scene, typed: str, books: Books, book: Book) -> str:
        """A name in `spells` or `mastery` is that of a move that the character has, or of one in the book."""
        own = filter(None, (scene.anyone(who).item_named(typed.strip()) for who in self.named()))
        move = next(own, None) or entry_named(typed.strip(), books, book)
        if book == WEAPONS and set(MASTERIES).isdisjoint(Values(move.values).words("properties")):
            message = "{weapon} has no mastery. The weapons of the 2024 rules do: `rule edition=2024`."
            raise Refusal("bad-value", message, weapon=move.name)
        return move.name

    def items_after(self, scene: Scene, who: str, before: tuple[Item, ...]) -> tuple[Item, ...]:
        """The character's items once the command has given its own."""
        replaced = {key for key in KEYS if key in self.values}
        given = (
            forms.item_of(entry, f"i{scene.action}:{who}:{slug(entry.name)}", scene.action) for entry in self.bundles
        )
        return (*(item for item in before if item.kind not in replaced), *given)

    def rolled_for(self, scene: Scene, who: str, written: Sheet) -> tuple[Sheet, list[Rolled]]:
        written, rolls = super().rolled_for(scene, who, written)
        character = scene.anyone(who)
        if not character.present:
            model = scene.character(self.like).items if self.like else ()
            character = Character(id=who, present=True, items=self.items_after(scene, who, model))
        return sheet.worked_out(scene, _checked(character.but(sheet=written))), rolls

    def bring_bundles(self, scene: Scene, who: str) -> None:
        before = scene.character(who).items
        after = self.items_after(scene, who, before)
        for item in (item for item in before if item not in after):
            kit.discard(scene, who, item)
        for item in (item for item in after if item not in before):
            kit.receive(scene, who, item)


def _checked(character: Character) -> Character:
    """Refuses classes, levels and subclasses that do not go together."""
    given = character.sheet.given
    levels = class_levels({"level": 1, **given})
    if len(levels) > 1 and sum(levels.values()) != given.get("level"):
        message = "With several classes, level is their sum; say which has risen, as in class={classes}."
        raise Refusal("bad-value", message, classes=str(given["class"]))
    for item in character.items:
        if item.kind == "subclass" and slug(str(item.values.get("of", ""))) not in levels:
            message = "{subclass} is for the class {of}, which {who} does not have."
            raise Refusal("bad-value", message, subclass=item.name, of=str(item.values.get("of")), who=character.name)
    return character


def warn_of_new_features(scene: Scene, who: str) -> None:
    """Of the features that the action has given a hero, says which leave a choice, and what is not played."""
    character = scene.character(who)
    had = {(source.label, source.feature.from_level) for source in _class_features(scene.as_found(who))}
    new = [source for source in _class_features(character) if (source.label, source.feature.from_level) not in had]
    for source in new:
        if how := _how_to_choose(character, source):
            message = "{who} has yet to choose their {feature}: {how}."
            scene.warn("choice-left", message, who=character, feature=source.label, how=how)
    silent = (source for source in new if not source.is_a_move or source.feature.inside is not None)
    if left := [f"{source.label} ({part})" for source in silent for part in source.feature.unplayed]:
        scene.warn("not-played", "{who}: not played: {what}.", who=character, what=", ".join(left))


def _class_features(character: Character) -> Iterator[Source]:
    return (source for item in character.items if item.kind in KEYS for source in item_sources(character, item))


def _how_to_choose(character: Character, source: Source) -> str:
    names = [name for name in source.feature.choose if not character.item_named(name)]
    key, is_a_key, _ = next(iter(names), "").partition("=")
    if key == "skill":
        return "`set` takes each skill's whole bonus with --skill"
    if is_a_key:
        return "" if key in character.sheet.stats else f"`set` takes a key such as {names[0]}"
    return f"`equip` gives {'one such as ' if names[1:] else ''}{listed_names(names, 'or')}" if names else ""


class Add(Writing, commands.Add):
    """Add a character, by hand, by class or from the bestiary, or with --count several numbered ones."""

    from_: Annotated[
        str | None,
        Option(
            "Take a sheet and its moves from the bestiary. Keys given beside it win.",
            "MONSTER",
            flags=("--from",),
            book=BESTIARY.name,
        ),
    ] = None
    monster: Entry | None = None
    armed: Entry | None = None
    """A copy of the weapon that `--with` names, if that is one of the book's."""

    def looked_up(self, scene: Scene, books: Books) -> Self:
        command = super().looked_up(scene, books)
        if self.from_ and self.like:
            raise Refusal("bad-options", "A sheet comes --from the bestiary or is --like another; give only one.")
        monster = self.monster if is_copy_of(self.monster, self.from_) else None
        if self.from_ and not monster:
            monster = monster_named(self.from_, books)
        armed = self._weapon_to_give(scene, books, monster)
        weapon = armed.name if armed else self.weapon
        return command.but(from_=monster and monster.name, monster=monster, armed=armed, weapon=weapon)

    def _weapon_to_give(self, scene: Scene, books: Books, monster: Entry | None) -> Entry | None:
        """The one that `--with` names, unless they come with it."""
        own = scene.anyone(self.like).items if self.like else monster.parts if monster else ()
        if (
            not self.weapon
            or self.weapon == "none"
            or matching_names(self.weapon, {each.name: each.name for each in own})
        ):
            return None
        armed = self.armed if is_copy_of(self.armed, self.weapon) else entry_called(self.weapon, books, WEAPONS)
        if armed is None:
            message = "The books have no {weapon}, so {who} cannot attack with it until `equip` gives its figures."
            scene.warn("no-such-item", message, weapon=self.weapon, who=self.name)
        return armed

    def decide(self, scene: Scene) -> None:
        if self.monster is None:
            if not (self.values or self.like):
                message = "{who} has a blank sheet; keys such as hp=12 fill it in, and --from takes a monster's."
                scene.warn("blank-sheet", message, who=self.name)
            return super().decide(scene)
        figures = Values(self.monster.values)
        skills = dict(pair.split(":") for pair in figures.words("skills"))
        attacks = {move.name: move.name for move in forms.attacks_of(self.monster)}
        weapon = next(iter(matching_names(self.weapon, attacks) if self.weapon else attacks), self.weapon)
        values = forms.sheet_of(self.monster) | self.values
        commands.Add.decide(self.but(values=values, skill=skills | self.skill, weapon=weapon), scene)
        moves = [
            f"{move.name} ({part})" for move in self.monster.parts for part in Values(move.values).words("unplayed")
        ]
        for key, message in LEFT_TO_THE_GM.items():
            if named := figures.words(key) + (moves if key == "unplayed" else []):
                scene.warn("not-played", message, who=self.monster.name, what=", ".join(named))
        if not self.side:
            scene.warn("on-the-party", "{who} is on the party's side; --side foes makes an enemy.", who=self.name)
        return None

    def outfit(self, scene: Scene, who: str) -> None:
        self.bring_bundles(scene, who)
        for number, part in enumerate((*(self.monster.parts if self.monster else ()), *filter(None, [self.armed]))):
            kit.receive(scene, who, forms.item_of(part, f"i{scene.action}:{who}:{number}", scene.action))
        if not self.count:
            warn_of_new_features(scene, who)


class Set(Writing, commands.Set):
    """Change a sheet, or the weapon that attacks fall back on. A new level keeps what has been spent."""

    def decide(self, scene: Scene) -> None:
        group = scene.group(self.target)
        for character in group:
            self.bring_bundles(scene, character.id)
        super().decide(scene)
        for character in group:
            warn_of_new_features(scene, character.id)
