"""Checking the entries that a campaign adds to its books. The built-in books pass the same checks, in the tests."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from domain.engine import BadEntry, Book, Books, Entry, Refusal, phrase, read_values
from domain.games.fifth_edition.classes import KEYS, written_out
from domain.games.fifth_edition.commands.sheets import LEFT_TO_THE_GM
from domain.games.fifth_edition.features.item_keys import read_item
from domain.games.fifth_edition.features.model import Feature, read_feature
from domain.games.fifth_edition.rules.sheet import SHEET_KEYS
from domain.games.fifth_edition.shelf import (
    BESTIARY,
    CLASSES,
    FEATURES,
    SPELLS,
    WEAPONS,
    entry_named,
    with_what_it_names,
)
from domain.games.fifth_edition.terms import SKILLS, Values, Word, slug

_WRITTEN_OTHERWISE = {"cr": "challenge", "actions": "parts", "duration": "lasts", "casting-time": "takes"}
_NOT_PLAYED = ("description", "text", "range", "components", "speed", "senses", "languages", "alignment")
"""With those above, the headings of a printed stat block or spell, which an author is likely to copy."""


def book_for(entry: Entry) -> Book:
    """Where an entry belongs, if its file does not say."""
    values = entry.values
    if values.get("type") in KEYS:
        return CLASSES
    if "hp" in values or entry.parts:
        return BESTIARY
    if "level" in values:
        return SPELLS
    is_a_thing = values.get("type") in ("move", "armor") or ("attack" in values and "on" not in values)
    return WEAPONS if is_a_thing else FEATURES


def checked(book: Book, entry: Entry, books: Books) -> Entry:
    """The entry as the book is to have it, or a `BadEntry`."""
    _check_headings(entry)
    if book == BESTIARY:
        _check_monster(entry, books)
        return entry
    if entry.parts:
        raise BadEntry(
            entry.name, "Only a monster has parts; features that come with this one go under `has`.", ("parts",)
        )
    if book == CLASSES:
        if entry.values.get("type") not in KEYS:
            raise BadEntry(entry.name, "Say what it is, with `type: class`, `subclass` or `species`.", ("type",))
        with _at(entry, "levels"):
            whole = written_out(entry, books)
        with _at(entry, "sheet"):
            read_values(_feature(whole).sheet, SHEET_KEYS, phrase("A sheet has no"))
        return entry
    if book == FEATURES:
        entry = entry.but(values={"type": "feature"} | entry.values)
    feature = _feature(entry)
    if book == SPELLS and not feature.is_spell:
        raise BadEntry(entry.name, "A spell needs its `level`: 0 for a cantrip.", ())
    if book == FEATURES and not any(map(_does_something, feature.family())):
        raise BadEntry(entry.name, "It does nothing; give it steps under `do`, or say what is `unplayed`.", ())
    return entry


def _check_headings(entry: Entry) -> None:
    for key in entry.values:
        if key in _WRITTEN_OTHERWISE:
            raise BadEntry(entry.name, f'"{key}" is written `{_WRITTEN_OTHERWISE[key]}` here.', (key,))
        if key in _NOT_PLAYED:
            raise BadEntry(entry.name, f'No rule reads "{key}"; keep it as a comment, after a #.', (key,))


def _does_something(feature: Feature) -> bool:
    is_noted = feature.uses or feature.cost or feature.takes or feature.choose or feature.choices or feature.unplayed
    return bool(feature.do or feature.standing_fields or is_noted or feature.inside is not None)


def _feature(entry: Entry) -> Feature:
    feature = read_feature(entry.name, entry.values)
    for key, value in entry.values.items():
        with _at(entry, key):
            read_item({key: value})
    for status, near in () if feature.unplayed else feature.misspelt_conditions():
        key = next((key for key, value in entry.values.items() if status in value.casefold()), "name")
        why = f'The status "{status}" would do nothing; did you mean {near}? If not, say what is `unplayed`.'
        raise BadEntry(entry.name, why, (key,))
    return feature


def _check_monster(entry: Entry, books: Books) -> None:
    values = Values(entry.values)
    for key, value in entry.values.items():
        with _at(entry, key):
            if key not in (*LEFT_TO_THE_GM, "skills"):
                read_values({key: value}, SHEET_KEYS, phrase("A monster has no"))
    checks: dict[str, Callable[[str], object]] = {
        "skills": _check_skill,
        "spells": lambda name: entry_named(name, books, SPELLS),
        "multiattack": partial(_check_is_a_part, entry),
    }
    for key, check in checks.items():
        with _at(entry, key):
            for word in values.words(key):
                check(word)
    for place, part in enumerate(entry.parts):
        with _at(entry, "parts", place):
            _check_headings(part)
            _feature(with_what_it_names(part, books))


def _check_skill(pair: str) -> None:
    skill, _, bonus = pair.partition(":")
    if skill not in SKILLS:
        Word("A skill", choices=tuple(map(slug, SKILLS))).read(skill)
    if not bonus.lstrip("+-").isdecimal():
        raise Refusal("bad-value", "Write each skill with its bonus: stealth:6.")


def _check_is_a_part(entry: Entry, name: str) -> None:
    if not name.isdecimal() and slug(name) not in (slug(part.name) for part in entry.parts):
        raise Refusal("bad-value", "Its multiattack names {move}, which is not among its parts.", move=name)


@contextmanager
def _at(entry: Entry, *path: str | int) -> Iterator[None]:
    """Says where in the entry any refusal arises."""
    try:
        yield
    except BadEntry as mistake:
        inner = mistake.path if path[0] == "parts" else ()
        raise (BadEntry(entry.name, mistake.why, (*path, *inner)) if path[0] != "sheet" else mistake) from None
    except Refusal as refusal:
        raise BadEntry(entry.name, refusal.message, path) from None
