"""The game's books, with figures from the System Reference Documents 5.1 and 5.2.1. NOTICE.txt has their licence."""

from collections.abc import Iterable

from domain.engine import Book, Books, Entry, Notice, Refusal, find_name, matching_names, name_key, nearest_name
from domain.games.fifth_edition.terms import EDITIONS

BESTIARY = Book("bestiary", "books/{edition}/bestiary", ("hp", "ac", "challenge"))
SPELLS = Book("spells", "books/{edition}/spells", ("level",))
WEAPONS = Book("weapons", "books/{edition}/equipment", ("damage",))
FEATURES = Book("features", "books/traits books/heroes.yaml books/{edition}/features", ("on", "takes"))
CLASSES = Book("classes", "books/{edition}/classes", ("type",))
RULES = Book("rules", "books/rules.yaml")
"""The conditions, and what the keys of a sheet stand for. It is part of the rules, and so is never copied."""


def find_in_books(typed: str, names: dict[str, str], lacking: Notice | str) -> str:
    """Like `find_name`. A name that is not found is more often outside the SRD than misspelt, so it says that too."""
    if not matching_names(typed, names):
        hint = f"; did you mean {near}?" if (near := nearest_name(typed, names)) else "."
        message = '{lacking} called "{typed}"{hint} The books have only the SRD, and `homebrew` adds to them.'
        raise Refusal("unknown-name", message, lacking=lacking, typed=typed, hint=hint)
    return find_name(typed, names, lacking)


def entry_named(typed: str, books: Books, *shelf: Book) -> Entry:
    """The entry that someone means. Of two with one name, that of the later book is taken."""
    typed, books = _in_its_edition(typed, books)
    holders = {name: book for book in shelf for name in books(book)}
    lacking = f"There is nothing in the {' or the '.join(book.name for book in shelf)}"
    if BESTIARY in shelf:
        typed = _in_its_usual_form(typed, holders)
    name = find_in_books(typed, {name: name for name in holders}, lacking)
    return books(holders[name])[name]


def model_named(typed: str, books: Books, *shelf: Book) -> Entry:
    """The same, for a command to copy. Its name keeps any edition that was typed, so that it is found again."""
    entry = entry_named(typed, books, *shelf)
    return entry.but(name=entry.name + typed.removeprefix(_in_its_edition(typed, books)[0]))


def _in_its_usual_form(typed: str, names: Iterable[str]) -> str:
    """A shapechanger has an entry for each form. Its bare name means its own form, or else its hybrid one."""
    known = set(map(name_key, names))
    meant = (typed, f"{typed}, {typed} Form", f"{typed}, Hybrid Form")
    return next((name for name in meant if name_key(name) in known), typed)


def _in_its_edition(typed: str, books: Books) -> tuple[str, Books]:
    """A name such as `Ogre (2014)` is looked up in the books of that edition, whichever the campaign plays."""
    name, _, edition = typed.removesuffix(")").rpartition(" (")
    if edition not in EDITIONS:
        return typed, books
    return name, lambda book: books(book._replace(file=book.file.format(edition=edition)))


def entry_called(name: str, books: Books, *shelf: Book) -> Entry | None:
    """The first entry with just that name."""
    wanted = name_key(name)
    return next((books(book)[each] for book in shelf for each in books(book) if name_key(each) == wanted), None)


def is_copy_of(entry: Entry | None, typed: str | None) -> bool:
    """Whether an amended command still names what it copied, and so keeps those figures."""
    return bool(entry and typed and name_key(entry.name) == name_key(typed))


def monster_named(typed: str, books: Books) -> Entry:
    monster = model_named(typed, books, BESTIARY)
    _, books = _in_its_edition(typed, books)
    return monster.but(parts=tuple(with_what_it_names(part, books) for part in monster.parts))


def with_what_it_names(part: Entry, books: Books) -> Entry:
    """A monster's part may be a spell or a feature of the books, of which it writes only what differs.

    It says so with `spell: yes` or `feature: yes`, or names one that is called otherwise in place of `yes`.
    """
    for key, book in (("spell", SPELLS), ("feature", FEATURES)):
        if named := part.values.get(key):
            own = {name: value for name, value in part.values.items() if name != key}
            return part.but(values=entry_named(part.name if named == "yes" else named, books, book).values | own)
    return part


def without_qualifier(name: str) -> str:
    """The book tells features of one name apart, as in `Unarmored Defense (monk)`. A character has only the name."""
    return name.partition(" (")[0]
