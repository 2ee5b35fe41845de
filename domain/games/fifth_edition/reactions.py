"""The optional features that someone can choose: for their own action with `--use`, or afterwards with `react`."""

from domain.engine import (
    Books,
    Character,
    Choice,
    Menu,
    Reactions,
    Refusal,
    Scene,
    entries_with,
    matching_names,
    phrase,
)
from domain.games.fifth_edition.features import costs
from domain.games.fifth_edition.features.context import Use
from domain.games.fifth_edition.features.firing import chosen_sources
from domain.games.fifth_edition.features.formulas import Formula
from domain.games.fifth_edition.features.held import held
from domain.games.fifth_edition.features.model import Feature
from domain.games.fifth_edition.features.testing import in_force
from domain.games.fifth_edition.shelf import FEATURES, SPELLS, entry_called, find_in_books
from domain.games.fifth_edition.terms import Values, slug


def prepared(character: Character) -> list[str]:
    return Values(character.sheet.stats).words("spells")


def spells_at_hand(scene: Scene, character: Character) -> list[str]:
    """The spells on their sheet, and those that their features give."""
    features = (source.feature for source, _ in in_force(scene, character.id, "spells"))
    given = (spell.partition("@")[0] for feature in features for spell in feature.spells)
    return list(dict.fromkeys((*prepared(character), *given)))


def refuse_unprepared(scene: Scene, character: Character, spell: str) -> None:
    """A player casts only the spells on their sheet, if it lists any."""
    if prepared(character) and slug(spell) not in map(slug, spells_at_hand(scene, character)):
        message = "{who} has not prepared {spell}; the GM can add it to their spells."
        raise Refusal("not-prepared", message, who=character, spell=spell)


def refuse_misused_feature(scene: Scene, character: Character, typed: str, books: Books) -> None:
    """For a name that cannot be used in the way that was asked. If it is a feature, this says how it is used."""
    own = (source for source in held(scene.game, character).sources if source.item)
    if source := next((each for each in own if slug(each.name) == slug(typed)), None):
        if source.is_a_move:
            raise Refusal("unknown-name", "{move} is a move of its own; use it with `cast`.", move=source.name)
        message = "{move} is not chosen. It takes effect by itself, whenever its conditions are met."
        raise Refusal("unknown-name", message, move=source.name)
    if entry := entry_called(typed, books, FEATURES):
        raise Refusal("unknown-name", "{who} does not have {move}; `equip` gives it.", who=character, move=entry.name)


class FifthReactions(Reactions):
    def open_to(self, scene: Scene, who: str, books: Books, afterwards: bool = True) -> list[Choice]:
        character = scene.character(who)
        own = {name: Choice(who=who, name=name) for name in _optional(scene, character, afterwards)}
        spells = (entry_called(name, books, SPELLS) for name in spells_at_hand(scene, character) if name not in own)
        return [
            *own.values(),
            *(Choice(who=who, name=each.name, entry=each) for each in spells if each and "on" in each.values),
        ]

    def named(self, scene: Scene, who: str, typed: str, books: Books) -> Choice:
        """Their own features come before the spellbook's. One also goes by its last word, or by a word in brackets."""
        character = scene.character(who)
        own = {name: name for name in _optional(scene, character)}
        if found := [name for name in own if slug(typed) in (slug(name), slug(name.rpartition(" (")[2]))]:
            return Choice(who=who, name=found[0])
        spells = {entry.name: entry for entry in entries_with(books(SPELLS), "optional") if "on" in entry.values}
        is_a_spell = any(slug(name) == slug(typed) for name in spells)
        theirs = {*own, *(name for name in spells_at_hand(scene, character) if name in spells)}
        ending_so = [name for name in theirs if slug(name.rpartition(" ")[2]) == slug(typed)]
        if len(ending_so) == 1 and not matching_names(typed, {name: name for name in (*spells, *own)}):
            (typed,) = ending_so
        known = own if matching_names(typed, own) and not is_a_spell else {name: name for name in spells} | own
        if not matching_names(typed, known):
            refuse_misused_feature(scene, character, typed, books)
        name = find_in_books(typed, known, phrase("{who} has no feature or spell to choose", who=character))
        return Choice(who=who, name=name, entry=None if name in own else spells[name])

    def variants(self, scene: Scene, choice: Choice) -> list[Choice]:
        """They have its name, with a word in brackets."""
        names = _optional(scene, scene.character(choice.who))
        return [choice.but(name=name) for name in names if name.startswith(f"{choice.name} (")]

    def afforded(self, scene: Scene, choice: Choice, by_player: bool) -> Choice:
        character = scene.character(choice.who)
        if by_player and choice.entry:
            refuse_unprepared(scene, character, choice.name)
        for source in chosen_sources(scene, choice)[:1]:
            use = source.use(scene, choice.who)
            if choice.level and not 0 < costs.least_slot(use) <= choice.level:
                message = "{move} cannot spend a slot of level {level}."
                raise Refusal("bad-level", message, move=choice.name, level=choice.level)
            costs.choose_slot(use, choice.level)
            if obstacle := costs.shortfall(use):
                raise Refusal(
                    "counter-empty", "{obstacle}, and cannot use {move}.", obstacle=obstacle, move=choice.name
                )
            if source.feature.takes == "reaction" and "reaction" in character.own.get("used", ()):
                raise Refusal("already-reacted", "{who} has used their reaction in this round.", who=character)
            return choice.but(level=use.slot if use.paid in costs.SLOT_COUNTERS else None)
        raise Refusal("counter-empty", "{who} no longer has {move}.", who=character, move=choice.name)

    def levels(self, scene: Scene, choice: Choice) -> Menu | None:
        source = chosen_sources(scene, choice)[0]
        return slot_menu(source.use(scene, choice.who)) if _grows_with_its_slot(source.feature) else None


def slot_menu(use: Use) -> Menu | None:
    """The levels of slot that it could spend now, if there are several. Left alone, the rules spend the lowest."""
    least = costs.least_slot(use)
    levels = dict.fromkeys(level for level, _ in costs.slots_left(use.scene.character(use.owner), least))
    choices = tuple((str(level) if place else "", f"Level {level}") for place, level in enumerate(levels))
    return Menu(option="level", title="Slot", choices=choices) if least and len(choices) > 1 else None


def _grows_with_its_slot(feature: Feature) -> bool:
    compared = (side for step in feature.steps for test in step.when for clause in test for side in clause.sides)
    amounts = (value for step in feature.steps for value in vars(step).values() if isinstance(value, Formula))
    is_upcast = any(getattr(step, "upcast", None) for step in feature.steps)
    return is_upcast or any(each.mentions("slot") or len(each.by_level.rows) > 1 for each in (*compared, *amounts))


def _optional(scene: Scene, character: Character, afterwards: bool = False) -> list[str]:
    sources = (source for source in held(scene.game, character).sources if source.feature.optional)
    return list(dict.fromkeys(each.name for each in sources if not (afterwards and _comes_first(each.feature))))


def _comes_first(feature: Feature) -> bool:
    """Whether its owner chooses it as they begin a move."""
    return feature.whose == "own" and not feature.takes and {"use", "attack", "save-against"}.issuperset(feature.on)
