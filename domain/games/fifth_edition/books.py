"""The game's books, which hold figures from the System Reference Document 5.1. NOTICE.txt has its licence."""

from domain.engine import Book, Books, Entry, find_name, name_key

BESTIARY = Book("bestiary", "bestiary.txt", ("hp", "ac", "challenge"))
SPELLS = Book("spells", "spells.txt", ("level",))
WEAPONS = Book("weapons", "weapons.txt", ("damage",))


def entry_named(typed: str, books: Books, *shelf: Book) -> Entry:
    entries = {name: entry for book in shelf for name, entry in books(book).items()}
    lacking = f"There is nothing in the {' or the '.join(book.name for book in shelf)}"
    return entries[find_name(typed, {name: name for name in entries}, lacking)]


def is_copy_of(entry: Entry | None, typed: str | None) -> bool:
    """Whether an amended command still names what it copied, and so keeps those figures."""
    return bool(entry and typed and name_key(entry.name) == name_key(typed))
