"""Rows and cells, read from delimited text, and the numbers and blanks that people put in them."""

import csv
import re
import unicodedata
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from adapters.language.words import FENCE
from domain import limits, names
from domain.refusal import Refusal

FAILED_FORMULA = re.compile(r"#(?:N/A|NAME\?|[A-Z/0]{3,6}!)")

_SEPARATORS = [",", ";", "\t", "|"]
_SAMPLE_LINES, _SAMPLE_LENGTH = 100, 10_000
_END = "\0"
_NOTHING = ("", "-", "–", "—", "none", "null", "n/a", "na", "nan")
_NUMBER = re.compile(r"[+-]?[0-9]{1,15}(?:[.,][0-9]{0,17})?(?:[eE][+-]?[0-9]{1,2})?")
_GROUPED = re.compile(r"[+-]?[0-9]{1,3}(?:[ '’][0-9]{3})+")
_TWO_READINGS = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")


class Formula(str):
    """A workbook's formula that was saved with no result."""


class GridRow(NamedTuple):
    """`number` is as an editor or a spreadsheet shows it. `merged` are the columns that it shares with a row above."""

    number: int
    cells: list[str]
    merged: tuple[int, ...] = ()

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def is_comment(self) -> bool:
        return bool(re.match(r"#(?![0-9]*$)|//", self.cells[0])) and not FAILED_FORMULA.match(self.cells[0])


class Grid(NamedTuple):
    """Its rows that are not empty. In the row `unclosed`, a quotation mark opens and swallows the rest."""

    title: str
    rows: list[GridRow]
    unclosed: int | None = None


def unfenced(text: str) -> str:
    """With one kind of line end, and without a fence that came along round the whole of a pasted block."""
    lines = re.sub(r"\r{1,2}\n|\r", "\n", text).replace("\ufeff", "").rstrip("\x1a\n")
    opening, _, rest = lines.partition("\n")
    inside, _, closing = rest.rpartition("\n")
    return f"\n{inside}" if FENCE.fullmatch(opening) and FENCE.fullmatch(closing) and "```" not in inside else lines


def text_lines(text: str) -> list[str]:
    """A fence that came along with a pasted block is an empty line."""
    lines = re.split(r"\r{0,2}\n|\r", text)
    limits.check("The number of lines in a file", len(lines), limits.FILE_LINES)
    return ["" if FENCE.fullmatch(line) else line.replace("\ufeff", "").rstrip("\x1a") for line in lines]


def separator_of(lines: list[str]) -> str:
    from clevercsv import Sniffer

    sample = "\n".join(islice(filter(str.strip, lines), _SAMPLE_LINES))[:_SAMPLE_LENGTH]
    dialect = Sniffer().sniff(sample, delimiters=_SEPARATORS) if sample else None
    return (dialect and dialect.delimiter) or ","


def delimited(lines: list[str], separator: str, most: int | None = None) -> Grid:
    """Rows of cells, up to the `most` that are wanted, and then only as wide as a roster."""
    reader = csv.reader((f"{line}\n" for line in (*lines, _END)), delimiter=separator, skipinitialspace=True)
    rows, start = list[GridRow](), 1
    try:
        for cells in reader:
            if cells and _END in cells[-1] and start <= len(lines):
                return Grid("", rows, start)
            tidied = [cell and tidy(cell) for cell in (cells[: limits.ROSTER_COLUMNS] if most else cells)]
            if start <= len(lines) and any(cell.strip("-=:+ ") for cell in tidied):
                rows.append(GridRow(start, tidied))
            if len(rows) == most:
                break
            start = reader.line_num + 1
    except csv.Error:
        return Grid("", rows, start)
    return Grid("", rows)


def tidy(cell: str) -> str:
    """Without stray spacing, or the wrapping that keeps a spreadsheet from reading text as a formula."""
    cell = " ".join(cell.replace("\u200b", "").split())
    return re.sub(r"""^'(?=[-+=@])|^="(.*)"$""", r"\1", cell)


def is_blank(cell: str) -> bool:
    return cell.casefold() in _NOTHING


def as_whole(cell: str) -> str:
    """`12.0`, `12,0` and `1.2E+01` as `12`. Anything else is left as it is, for the reader to accept or refuse."""
    text = unicodedata.normalize("NFKC", cell).replace("−", "-").replace("–", "-").removeprefix("'")
    if _TWO_READINGS.fullmatch(text):
        message = '"{cell}" could have a decimal point or a thousands mark; write it with neither.'
        raise Refusal("bad-value", message, cell=cell)
    if _GROUPED.fullmatch(text):
        return re.sub("[ '’]", "", text)
    if _NUMBER.fullmatch(text) and (number := Decimal(text.replace(",", "."))) == number.to_integral_value():
        return str(int(number))
    return cell


def letter(column: int) -> str:
    """A column as a spreadsheet names it, counting from 0."""
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def squeezed(heading: str) -> str:
    """Only its letters and digits, in lower case."""
    return re.sub(r"[\W_]", "", names.term(unicodedata.normalize("NFKC", heading)))
