"""Writing a document for a terminal, or as plain text of a fixed width."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, zip_longest
from typing import IO, Any

import rich.table
import rich.text
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.measure import Measurement
from rich.padding import Padding
from rich.segment import Segment, Segments

from adapters.documents.blocks import (
    Block,
    Cell,
    Document,
    Gap,
    Heading,
    Histogram,
    Measure,
    NumberCell,
    Phrases,
    Section,
    Table,
    Verbatim,
)
from adapters.documents.safety import safe
from adapters.documents.text import (
    Health,
    Style,
    StyledText,
    Text,
    accent,
    bad,
    good,
    joined,
    quiet,
    quoted,
    strong,
    text,
    warn,
)

_STYLES: dict[Style | None, str] = {
    "strong": "bold",
    "quiet": "dim",
    "hint": "dim",
    "italic": "italic",
    "struck": "strike",
    "accent": "cyan",
    "good": "green",
    "warn": "yellow",
    "bad": "red",
}
_GAUGE_WIDTH, _BAR_WIDTH, _NAME_WIDTH = 12, 30, 30
_HEIGHTS = "·▁▂▃▄▅▆▇█"


def console_on(file: IO[str], **settings: Any) -> Console:
    """A console that takes nothing in people's text for markup. The height spares rich measuring a pipe."""
    return Console(file=file, height=25, markup=False, highlight=False, emoji=False, **settings)


def write(document: Document, console: Console) -> Iterator[str]:
    """The document's lines, without the spaces that pad a table's last column, which would spoil a paste."""
    blocks = list(document)
    if console.color_system is None and (lines := _unwrapped(blocks, console.width)) is not None:
        yield from (line.rstrip(" ") for line in lines)
        return
    for renderable in _renderables(blocks):
        with console.capture() as captured:
            console.print(renderable)
        yield from (line.rstrip(" ") for line in captured.get().split("\n")[:-1])


def _unwrapped(document: Document, width: int) -> list[str] | None:
    """The lines of a document that has only lines which fit, as most actions do. Rich would take a third of a `run`."""
    lines: list[str] = []
    for block in filter(None, document):
        if isinstance(block, Section) and isinstance(block.body, list | tuple):
            title, body = _unwrapped([block.title], width), _unwrapped(block.body, width - block.indent)
            if title is None or body is None:
                return None
            lines += [*title, *(" " * block.indent + line for line in body)]
        elif isinstance(block, str | StyledText) and (line := _plain(block)).isprintable() and cell_len(line) <= width:
            lines.append(line)
        else:
            return None
    return lines


def _plain(words: Text) -> str:
    if isinstance(words, str):
        return safe(words)
    return _plain(_gauge(words)) if isinstance(words, Health) else "".join(map(_plain, words.parts))


def plain_text(document: Document, width: int = 100) -> str:
    return "\n".join(write(document, console_on(io.StringIO(), width=width, color_system=None)))


def _renderables(document: Document) -> Iterator[RenderableType]:
    """Lines that follow each other are made one renderable, which rich prints several times as fast."""
    rendered = (each for block in filter(None, document) for each in _block(block))
    for are_lines, run in groupby(rendered, lambda each: isinstance(each, rich.text.Text)):
        neighbours: Iterator[Any] = run
        yield from [rich.text.Text("\n").join(neighbours)] if are_lines else neighbours


def _block(block: Block) -> Iterator[RenderableType]:
    match block:
        case Gap():
            yield rich.text.Text()
        case Heading(level, title, note):
            heading = rich.text.Text(safe(title), "bold" if level <= 2 else "bold underline")
            yield rich.text.Text.assemble(heading, _text(quiet(note and f"  {note}")))
        case Section(title, body, indent):
            yield from _renderables([title])
            if beneath := list(_renderables(body)):
                yield Padding(Group(*beneath), (0, 0, 0, indent), expand=False)
        case Table(rows):
            if rows or block.headings:
                yield _table(block)
        case Histogram():
            yield _histogram(block)
        case Verbatim(lines):
            yield Segments([Segment(f"{safe(line)}\n") for line in lines.splitlines()])
        case list():
            for point in block:
                title = joined(" ", ["-", strong(point.lead), point.text])
                yield from _block(Section(title, [*point.details, quoted(point.quote)]))
        case _:
            yield _text(block)


def _text(words: Text) -> rich.text.Text:
    if isinstance(words, Health):
        return _text(_gauge(words))
    if isinstance(words, StyledText):
        # As a span, the style does not spread to the padding of a table's cell.
        whole = rich.text.Text.assemble(*map(_text, words.parts))
        whole.stylize_before(_STYLES.get(words.style, ""))
        return whole
    return rich.text.Text(safe(words))


def _gauge(health: Health) -> Text:
    current, full = health.hits.current, health.hits.max
    if current is None or not full:
        return health.word
    filled = min(-(-max(current, 0) * _GAUGE_WIDTH // full), _GAUGE_WIDTH)
    colour = good if current * 2 > full else warn if current * 4 > full else bad
    return text(colour("█" * filled), quiet("░" * (_GAUGE_WIDTH - filled)), f" {health}")


def _table(table: Table) -> rich.table.Table:
    """Where it is too wide, its widest columns of text wrap. Numbers and gauges never do."""
    drawn = rich.table.Table(
        box=None, pad_edge=False, collapse_padding=table.tight, show_header=bool(table.headings), header_style="dim"
    )
    rows = [[cell.cell if isinstance(cell, Measure) else cell for cell in row] for row in table.rows]
    for heading, *cells in zip_longest(table.headings, *rows, fillvalue=""):
        title = _text(str(heading))
        is_numeric = any(isinstance(cell, NumberCell | int | float) for cell in cells)
        is_fixed = is_numeric or any(isinstance(cell, Health | Histogram) for cell in cells)
        drawn.add_column(title, justify="right" if is_numeric else "left", overflow="fold", no_wrap=is_fixed)
    if not table.headings:
        for column in drawn.columns[:-1]:  # A long name wraps rather than crowd out what is said of it.
            column.max_width = _NAME_WIDTH
    for row in rows:
        drawn.add_row(*(_cell(cell, table.tight) for cell in row))
    return drawn


def _cell(cell: Cell, tight: bool) -> RenderableType:
    match cell:
        case NumberCell():
            return _text(cell.text)
        case Phrases(phrases):
            return _Phrases([_text(each) for each in phrases])
        case Histogram(_, bars):
            tallest = max(bar.weight for bar in bars)
            return _text(accent(*(_HEIGHTS[int(-(-bar.weight * 8 // tallest))] for bar in bars)))
        case Health():
            return _text(text(cell, tight and " "))
        case StyledText():
            return _text(cell)
    return _text("–" if cell is None else str(cell))


def _histogram(histogram: Histogram) -> rich.table.Table:
    tallest = max(bar.weight for bar in histogram.bars)
    rows: list[Sequence[Cell]] = [
        (
            NumberCell(strong(bar.label, " ")),
            NumberCell(bar.figure),
            accent("█" * round(bar.weight / tallest * _BAR_WIDTH)),
        )
        for bar in histogram.bars
    ]
    drawn = _table(Table(rows, tight=True))
    drawn.columns[-1].no_wrap = True
    return drawn


@dataclass
class _Phrases:
    phrases: Sequence[rich.text.Text]

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement(1, max(rich.text.Text(", ").join(self.phrases).cell_len, 1))

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        lines: list[rich.text.Text] = []
        for place, phrase in enumerate(self.phrases, start=1):
            phrase = phrase + "," * (place < len(self.phrases))
            if lines and lines[-1].cell_len + 1 + phrase.cell_len <= options.max_width:
                lines[-1] += rich.text.Text(" ") + phrase
            else:
                lines.append(phrase)
        yield rich.text.Text("\n").join(lines)
