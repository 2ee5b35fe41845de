"""A document says what to show, and leaves how to the writer for each medium.

A layout is a generator of blocks:

    yield Heading(2, view.name)
    yield text("Hardest blow: ", strong(blow.amount), blow.critical and bad(" (critical)"))
    yield Table([(strong(each.name), each.dealt) for each in view.characters], headings=("", "dealt"))
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from adapters.documents.text import Text


class Bar(NamedTuple):
    """A bar of a histogram. `figure` is its `weight` as it is written."""

    label: str
    weight: float
    figure: str


class Histogram(NamedTuple):
    """In a table's cell it is drawn small. `expected` is the weight that chance would give each bar."""

    title: str
    bars: Sequence[Bar]
    expected: float | None = None


class NumberCell(NamedTuple):
    """A cell that lines up as a number does."""

    text: Text


class Measure(NamedTuple):
    """A cell beside which the page draws a bar, as long as its `share` from 0 to 1. A terminal has no room for it."""

    cell: Text | NumberCell
    share: float
    is_harm: bool = False


class Phrases(NamedTuple):
    """A cell with a list that breaks only between its phrases, so that `grazed ribs +2` stays on one line."""

    phrases: Sequence[Text]


Cell = Text | NumberCell | Measure | Phrases | Histogram | float | None


class Table(NamedTuple):
    """A row may be short, and None is a dash. A `tight` table has less space between its columns."""

    rows: Sequence[Sequence[Cell]]
    headings: Sequence[str] = ()
    tight: bool = False


class Heading(NamedTuple):
    """Level 2 is the title of the whole document, and level 3 that of a part. The `note` follows it quietly."""

    level: int
    text: str
    note: str = ""


class Point(NamedTuple):
    """An item of a list: a `lead` in bold, then its `text`, with `details` and someone's words beneath."""

    text: str = ""
    lead: str = ""
    details: Sequence[str] = ()
    quote: str | None = None


class Section(NamedTuple):
    """A line, with blocks beneath it that a terminal indents by so many columns."""

    title: Text
    body: "Document"
    indent: int = 4


class Verbatim(NamedTuple):
    """Lines to copy, which must not be wrapped."""

    lines: str


class Gap:
    """A blank line."""


GAP = Gap()

Block = Text | Heading | Table | Histogram | Section | Verbatim | Gap | list[Point]
"""Text is a line. A writer leaves out an empty line or table."""
Document = Iterable[Block]
Outline = Sequence[Heading | list[Point]]
"""A document of headings and lists alone, which is all that every forum and chat can show."""


def spaced(blocks: Iterable[Block]) -> Document:
    """The blocks with a blank line between each two."""
    for place, block in enumerate(blocks):
        if place:
            yield GAP
        yield block
