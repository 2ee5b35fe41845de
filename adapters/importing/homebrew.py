"""Reading a YAML file of a campaign's own entries. Each entry that has a mistake is named, with its line.

The file holds one entry, a list of them, or lists under the names of books, such as `spells:`.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import yaml

from adapters.games.books import entry_from
from domain import limits, names
from domain.engine.books import BadEntry, Book, Books, Entry, Shelf
from domain.engine.game import Game
from domain.refusal import Refusal

LONGEST_FILE = 1_000_000
LONGEST_ENTRY = 20_000
MOST_ENTRIES = 1_000
DEEPEST = 24
MOST_MISTAKES = 10

_SECTIONS = {"monsters": "bestiary", "equipment": "weapons", "items": "weapons", "feats": "features"}


class _Mistake(Exception):
    def __init__(self, line: int, why: str, others: Sequence["_Mistake"] = ()) -> None:
        self.line, self.why, self.others = line, why, others


def read_homebrew(text: str, file: str, game: Game, books: Books) -> dict[Book, list[Entry]]:
    """The file's entries, checked, by their books. One may name another that is in the file."""
    limits.check("The length of a homebrew file", len(text), LONGEST_FILE)
    try:
        _check_shape(text)
        written = [each for node in yaml.compose_all(text, yaml.CBaseLoader) for each in _entries(node, game)]
        limits.check("The number of entries in a homebrew file", len(written), MOST_ENTRIES)
        added = _checked(written, game, books)
    except yaml.YAMLError as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", None) or "it is not YAML"
        advice = " Dice with brackets need quotes inside [] or {}; 2d6 fire needs none." if "[" in text else ""
        if "flow" not in str(getattr(error, "context", "")):
            advice = " An entry's fields are all indented alike, and a value with a colon in it needs quotes."
        message = "{file}, line {line}: {problem}.{advice}"
        raise Refusal(
            "bad-file", message, file=file, line=mark.line + 1 if mark else 1, problem=problem, advice=advice
        ) from None
    except _Mistake as mistake:
        others = "".join(f"\nLine {each.line}: {each.why}" for each in mistake.others)
        message = "{file}, line {line}: {why}"
        raise Refusal("bad-value", message, file=file, line=mistake.line, why=mistake.why + others) from None
    if not added:
        raise Refusal("bad-file", "{file} has no entries; each begins with `name:`.", file=file)
    return added


def _check_shape(text: str) -> None:
    """Before anything is built: an alias could make a small file huge, and deep nesting could overflow the stack."""
    depth = 0
    for event in yaml.parse(text, yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.AliasEvent):
            raise _Mistake(line, "An alias is not read; write the value out.")
        if depth > DEEPEST:
            raise _Mistake(line, f"Nesting is limited to {DEEPEST} levels.")


def _entries(node: yaml.Node, game: Game) -> Iterator[tuple[Book | None, yaml.Node]]:
    by_name = {book.name: book for book in game.books}
    if isinstance(node, yaml.SequenceNode):
        yield from ((None, each) for each in node.value)
    elif _is_in_sections(node, by_name):
        for key, section in _pairs(node):
            if (book := by_name.get(_book_name(key))) is None:
                hint = names.suggestion(key.value, [*by_name, *_SECTIONS])
                raise _Mistake(_line(key), f'"{key.value}" is not a book{hint}')
            yield from (
                (book, each) for each in (section.value if isinstance(section, yaml.SequenceNode) else [section])
            )
    elif node.value:
        yield None, node


def _is_in_sections(node: yaml.Node, books: Mapping[str, Book]) -> bool:
    is_unnamed = isinstance(node, yaml.MappingNode) and not _child(node, "name")
    return is_unnamed and any(_book_name(key) in books for key, _ in _pairs(node))


def _book_name(key: yaml.Node) -> str:
    return _SECTIONS.get(key.value, str(key.value))


def _checked(written: Sequence[tuple[Book | None, yaml.Node]], game: Game, books: Books) -> dict[Book, list[Entry]]:
    placed: dict[Book, dict[str, tuple[Entry, yaml.Node]]] = {}
    for given, node in written:
        entry = entry_from(_entry_data(node))
        if len(entry.stored_json()) > LONGEST_ENTRY:
            raise _Mistake(_line(node), f"An entry is limited to {LONGEST_ENTRY:,} characters.")
        shelf = placed.setdefault(given or game.book_for(entry), {})
        if names.key(entry.name) in shelf:
            raise _Mistake(_line(node), f"{entry.name} is in the file twice.")
        shelf[names.key(entry.name)] = entry, node

    def with_the_file(book: Book) -> Mapping[str, Entry]:
        known = books(book)
        own = [entry for entry, _ in placed.get(book, {}).values()]
        return known.extended(own) if isinstance(known, Shelf) else {**known, **{each.name: each for each in own}}

    shelves = {book: with_the_file(book) for book in game.books}
    added: dict[Book, list[Entry]] = {}
    mistakes = []
    for book, entries in placed.items():
        for entry, node in entries.values():
            try:
                added.setdefault(book, []).append(game.checked_entry(book, entry, shelves.__getitem__))
            except BadEntry as mistake:
                mistakes.append(_Mistake(_line_of(node, mistake.path), mistake.message))
            except Refusal as refusal:
                mistakes.append(_Mistake(_line(node), refusal.message))
    if mistakes:
        first, *others = sorted(mistakes, key=lambda each: each.line)[:MOST_MISTAKES]
        raise _Mistake(first.line, first.why, others)
    return added


def _entry_data(node: yaml.Node) -> dict[str, Any]:
    data = _data(node)
    if not isinstance(data, dict) or not isinstance(data.get("name"), str):
        raise _Mistake(_line(node), "An entry is a set of fields, and begins with `name:`.")
    try:
        data["name"] = limits.checked_name("an entry's name", data["name"])
    except Refusal as refusal:
        raise _Mistake(_line(node), refusal.message) from None
    if parts := _child(node, "parts"):
        if not isinstance(parts, yaml.SequenceNode):
            raise _Mistake(_line(parts), "`parts` is a list, with a dash before each.")
        data["parts"] = [_entry_data(part) for part in parts.value]
    return data


def _data(node: yaml.Node) -> Any:
    """Every leaf is text. YAML's true and false are the books' yes and no."""
    if isinstance(node, yaml.SequenceNode):
        return [_data(each) for each in node.value]
    if not isinstance(node, yaml.MappingNode):
        return {"true": "yes", "false": "no"}.get(node.value.lower(), node.value)
    data: dict[str, Any] = {}
    for key, value in _pairs(node):
        if key.value in data:
            raise _Mistake(
                _line(key), f'"{key.value}" is given twice; several steps go in a list, with a dash before each.'
            )
        data[key.value] = _data(value)
    return data


def _pairs(node: yaml.Node) -> list[tuple[yaml.Node, yaml.Node]]:
    for key, _ in node.value:
        if not isinstance(key, yaml.ScalarNode):
            raise _Mistake(_line(key), "The name of a field is one word.")
    return list(node.value)


def _child(node: yaml.Node, step: str | int) -> yaml.Node | None:
    if isinstance(node, yaml.MappingNode):
        return next((value for key, value in node.value if key.value == str(step)), None)
    is_there = isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value)
    return node.value[step] if is_there else None


def _line_of(node: yaml.Node, path: Sequence[str | int]) -> int:
    """The line of as much of the path as the file has. A short form has fewer levels than what it stands for."""
    line = _line(node)
    for step in path:
        if child := _child(node, step):
            keys = (key for key, value in node.value if value is child) if isinstance(node, yaml.MappingNode) else ()
            node, line = child, _line(next(iter(keys), child))
    return line


def _line(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1
