"""A game's books of ready-made figures, such as a bestiary.

A book is read only when a command is entered. What the command uses is copied into it, so that a corrected book never
changes a recorded fight.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from domain import names
from domain.refusal import Refusal
from domain.values import Value


class Book(NamedTuple):
    """`file` lies in the game's package, and may be a folder of YAML files. Several are written with spaces between.

    A setting's name in braces, as in `books/{edition}/spells`, stands for its value in the campaign.
    `columns` are the values that a search lists beside each name.
    """

    name: str
    file: str
    columns: tuple[str, ...] = ()


class Entry(Value):
    """Something in a book, with values as they would be typed: a monster, whose `parts` are its attacks."""

    name: str
    values: dict[str, str] = {}
    parts: tuple["Entry", ...] = ()


Books = Callable[[Book], Mapping[str, Entry]]
"""Gives a book's entries, by name."""


class BadEntry(Refusal):
    """A mistake in an entry. `path` leads to it, by the keys and the places in lists that it is under."""

    def __init__(self, name: str, why: str, path: Sequence[str | int]) -> None:
        super().__init__("bad-value", "In {name}: {why}", name=name, why=why)
        self.why, self.path = why, tuple(path)


class Shelf(Mapping[str, Entry]):
    """A book's entries, each kept as text until it is wanted. A command that copies one spell then reads only that."""

    def __init__(self, texts: Mapping[str, str | Entry], read: Callable[[str], Entry]) -> None:
        self._texts, self._read = texts, read
        self._entries: dict[str, Entry] = {}

    def __getitem__(self, name: str) -> Entry:
        if name not in self._entries:
            text = self._texts[name]
            self._entries[name] = self._read(text) if isinstance(text, str) else text
        return self._entries[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)

    def __contains__(self, name: object) -> bool:
        return name in self._texts

    def extended(self, entries: Iterable[Entry]) -> "Shelf":
        """The same with more entries. Each replaces any of its name."""
        more = {names.key(entry.name): entry for entry in entries}
        kept = {name: text for name, text in self._texts.items() if names.key(name) not in more}
        shelf = Shelf(kept | {entry.name: entry for entry in more.values()}, self._read)
        shelf._entries = {name: entry for name, entry in self._entries.items() if name in kept}
        return shelf

    def mentioning(self, word: str) -> Iterator[Entry]:
        return (self[name] for name, text in self._texts.items() if word in str(text))


def entries_with(book: Mapping[str, Entry], word: str) -> Iterable[Entry]:
    """At least those entries that have the word anywhere in them. It spares reading the rest."""
    return book.mentioning(word) if isinstance(book, Shelf) else book.values()


def to_book_value(data: Any) -> str:
    """Any data as the text of one value: words between commas if it is a list of them, and JSON if it is nested."""
    if isinstance(data, list) and all(isinstance(each, str) and _is_one_word(each) for each in data):
        return ",".join(data)
    if isinstance(data, bool):
        return "yes" if data else "no"
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")) if isinstance(data, list | dict) else str(data)


def _is_one_word(text: str) -> bool:
    return "," not in text and not text.startswith(("[", "{"))


def from_book_value(text: str) -> Any:
    if not text.startswith(("[", "{")):
        return text
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise Refusal("bad-value", "A value that begins with a bracket must be JSON: {text}", text=text[:60]) from None
