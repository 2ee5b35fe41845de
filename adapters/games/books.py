"""Reading and writing the files that hold a game's books.

    # A comment.
    Wolf: hp=11 ac=13
      Bite: attack=4 damage=2d4+2[piercing] unplayed="its howl"

A line is a name and KEY=VALUE pairs, and an indented line is a part of the entry above it.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib import import_module, resources

from domain.engine.books import Book, Entry
from domain.engine.game import Game
from domain.refusal import Refusal

_PAIR = re.compile(r' +([a-z0-9-]+)=(?:"([^"]*)"|([^ "]+))')
_LINE = re.compile(rf"( *)([^ :][^:]*):((?:{_PAIR.pattern})*) *")


@cache
def entries_of(game: Game, book: Book) -> Mapping[str, Entry]:
    """Read at the first call, and kept."""
    package = import_module(type(game).__module__).__package__ or ""
    try:
        text = resources.files(package).joinpath(book.file).read_text(encoding="utf-8")
    except (OSError, ValueError):
        message = "The {game} package has no readable {file}; install it again."
        raise Refusal("bad-book", message, game=game.title, file=book.file) from None
    return read_book(text, book.file)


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
