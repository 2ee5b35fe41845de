"""Reading the files that hold a game's books. A book is YAML, or lines of KEY=VALUE pairs.

    - name: Wolf                        Wolf: hp=11 ac=13
      hp: 11                              Bite: attack=4 damage=2d4+2[piercing]
      ac: 13
      parts:
        - {name: Bite, attack: 4, damage: 2d4+2 piercing}

In YAML every value is read as text, so `on` and `no` are words. One that is nested is kept as JSON.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib import import_module, resources
from importlib.resources.abc import Traversable
from typing import Any

from domain.aggregates.character.state import Figure
from domain.engine.books import Book, Entry, Shelf, to_book_value
from domain.engine.keys import defaults
from domain.engine.ruleset import Ruleset
from domain.refusal import Refusal

_ENTRY = re.compile(r"""^(?=- \{?name: (?:"([^"]+)"|([^,\n}]+)))""", re.MULTILINE)
_PAIR = re.compile(r' +([a-z0-9-]+)=(?:"([^"]*)"|([^ "]+))')
_LINE = re.compile(rf"( *)([^ :][^:]*):((?:{_PAIR.pattern})*) *")


def entries_of(game: Ruleset, book: Book, settings: Mapping[str, Figure] = {}) -> Shelf:
    """The book of a campaign that has changed these settings."""
    return _shelf(
        game, book.file.format_map({**defaults(game.settings), **settings}) if "{" in book.file else book.file
    )


@cache
def _shelf(game: Ruleset, files: str) -> Shelf:
    package = resources.files(import_module(type(game).__module__).__package__ or "")
    entries: dict[str, str | Entry] = {}
    for file in files.split():
        place = package.joinpath(file)
        try:
            is_yaml = place.is_dir() or file.endswith(".yaml")
            entries.update(_yaml_entries(place) if is_yaml else read_book(place.read_text(encoding="utf-8"), file))
        except (OSError, ValueError):
            message = "The {game} package has no readable {file}; install it again."
            raise Refusal("bad-book", message, game=game.title, file=file) from None
    return Shelf(entries, _read_yaml_entry)


def _yaml_entries(place: Traversable) -> Iterator[tuple[str, str]]:
    """Each entry's name and text.

    An entry begins at the left margin with its name, which is quoted if it has a comma.
    """
    files = sorted(place.iterdir(), key=lambda file: file.name) if place.is_dir() else [place]
    for file in (file for file in files if file.name.endswith(".yaml")):
        _, *pieces = _ENTRY.split(file.read_text(encoding="utf-8"))
        for quoted, plain, text in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
            yield quoted or plain.strip(), text


def _read_yaml_entry(text: str) -> Entry:
    import yaml

    (written,) = yaml.load(text, yaml.CBaseLoader)
    return entry_from(written)


def entry_from(written: dict[str, Any]) -> Entry:
    values = {key: to_book_value(value) for key, value in written.items() if key not in ("name", "parts")}
    return Entry(name=written["name"], values=values, parts=tuple(map(entry_from, written.get("parts", ()))))


def read_book(text: str, title: str) -> dict[str, Entry]:
    entries: list[Entry] = []
    for number, line in enumerate(text.splitlines(), start=1):
        if not line.strip() or line.startswith("#"):
            continue
        written = _LINE.fullmatch(line)
        if not written or (written[1] and not entries):
            message = "Line {number} of {file} is not a name, a colon and KEY=VALUE pairs."
            raise Refusal("bad-book", message, number=number, file=title)
        entry = Entry(name=written[2], values={key: a or b for key, a, b in _PAIR.findall(written[3])})
        if written[1]:
            entries[-1] = entries[-1].but(parts=(*entries[-1].parts, entry))
        else:
            entries.append(entry)
    return {entry.name: entry for entry in entries}


def book_lines(entries: Iterable[Entry], indent: str = "") -> Iterator[str]:
    for entry in entries:
        pairs = (f' {key}="{value}"' if " " in value else f" {key}={value}" for key, value in entry.values.items())
        yield f"{indent}{entry.name}:{''.join(pairs)}"
        yield from book_lines(entry.parts, "  ")
