"""A roster with a character in each row: finding its header, and guessing at one that is not understood."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from adapters.files.grids import Grid, GridRow, is_blank, letter, squeezed
from adapters.importing.rosters.headings import hits_meaning, is_figure, likely_meaning, meaning, meanings
from adapters.importing.rosters.records import Hints
from domain import limits, names
from domain.engine.game import Game
from domain.refusal import Refusal

_SEARCHED = 40
MOST_READ = _SEARCHED + limits.CAST + 1
"""Rows enough to hold any header and to show that a roster is too long, so that the rest need not be read."""
_NO_NAMES = re.compile("|(?:base|cur(?:rent)?|max(?:imum)?|total)?(?:values?|scores?|mod(?:ifier)?s?|notes?|details?)?")
"""What stands over the columns of one character's figures."""


class Table(NamedTuple):
    """`meanings` are by column. `rows` are those after the header. A `turned` one had a character in each column."""

    grid: Grid
    headings: list[str]
    meanings: dict[int, str]
    rows: list[GridRow]
    turned: bool = False

    @property
    def fit(self) -> tuple[int, int]:
        """How much it looks like a roster."""
        return len(set(self.meanings.values())), sum(map(bool, self.headings))

    def column(self, column: int) -> str:
        heading = self.headings[column] if column < len(self.headings) else ""
        if self.turned:
            return f"row {heading[:40]}"
        return f"column {letter(column)} ({heading[:40]})" if heading else f"column {letter(column)}"

    def place(self, row: GridRow) -> str:
        within = f"{self.grid.title}, " if self.grid.title else ""
        return f"{within}column {letter(row.number)}" if self.turned else f"{within}row {row.number}"


def table_in(game: Game, grid: Grid, hints: Hints) -> Table | None:
    if hints.columns:
        return _given(game, grid, hints)
    found = under_best_header(game, grid, hints.ignore)
    turned = None if found and found.fit[0] > 1 else _turned(game, grid, hints.ignore)
    return turned or found


def under_best_header(game: Game, grid: Grid, ignore: Sequence[str]) -> Table | None:
    """Under whichever early row names the most columns, which passes over titles, comments and group headings."""
    tables = []
    for place, row in enumerate(grid.rows[:_SEARCHED]):
        above = grid.rows[place - 1] if place and not any(map(str.isdecimal, row.cells)) else GridRow(0, [])
        headings = [
            cell or (above.cell(column) if meaning(game, above.cell(column)) == "name" else "")
            for column, cell in enumerate(row.cells[: limits.ROSTER_COLUMNS])
        ]
        meant, rows = meanings(game, headings, ignore), grid.rows[place + 1 :]
        unnamed = "name" not in meant.values() and hits_meaning(game) in meant.values()
        if unnamed and squeezed(headings[0]) in ("", "player") and rows and is_wordy(rows[0].cell(0)):
            meant = {0: "name"} | meant
        if "name" in meant.values():
            tables.append(Table(grid, headings, meant, rows))
    return max(tables, key=lambda table: table.fit, default=None)


def _turned(game: Game, grid: Grid, ignore: Sequence[str]) -> Table | None:
    """With the headings down its first column, and names across the top."""
    rows = grid.rows[: limits.ROSTER_COLUMNS]
    top = rows[0].cells[1:] if rows else []
    if not top or any(meaning(game, cell) or _NO_NAMES.fullmatch(squeezed(cell)) or cell[0].isdigit() for cell in top):
        return None
    if len(top) < 2 and meaning(game, rows[0].cells[0]) != "name":
        return None
    headings = ["Name", *(row.cells[0] for row in rows[1:])]
    meant = meanings(game, headings, ignore)
    columns = [GridRow(n, [row.cell(n) for row in rows]) for n in range(1, min(len(top), limits.CAST + 1) + 1)]
    return Table(grid, headings, meant, columns, turned=True) if hits_meaning(game) in meant.values() else None


def _given(game: Game, grid: Grid, hints: Hints) -> Table:
    """With the headings that the user gave. They replace the file's own, if it has any."""
    for heading in hints.columns:
        if not is_blank(heading) and not meaning(game, heading):
            known = ["name", "side", "count", "skills", "abilities", *(key.name for key in game.sheet_keys)]
            hint = names.suggestion(heading, known)
            raise Refusal("unknown-key", '--columns has no "{heading}"{hint}', heading=heading, hint=hint)
    meant = meanings(game, hints.columns, hints.ignore)
    if "name" not in meant.values():
        raise Refusal("bad-options", "--columns must say which is the name, with - for one to skip: name,-,side.")
    own = under_best_header(game, grid, ())
    if own and own.fit[0] > 1:
        return Table(grid, list(hints.columns), meant, own.rows)
    numeric = {f"value:{key.name}" for key in game.sheet_keys if not (key.choices or key.text)}
    header = _own_header(grid, [column for column, each in meant.items() if each in numeric])
    return Table(grid, list(hints.columns), meant, grid.rows[0 if header is None else header + 1 :])


def is_wordy(cell: str) -> bool:
    return not is_blank(cell) and not re.match(r"[-+~−]?[0-9]|d[0-9]", cell)


def _own_header(grid: Grid, numeric: Sequence[int]) -> int | None:
    """The first row with words in every column of numbers, if no numbers come before it."""
    for place, row in enumerate(grid.rows[:_SEARCHED]):
        cells = [row.cell(column) for column in numeric]
        if cells and all(map(is_wordy, cells)) and not row.is_comment:
            return place
        if any(cell and not is_wordy(cell) for cell in cells):
            break
    return None


def guessed_columns(game: Game, headings: Sequence[str], rows: Sequence[GridRow]) -> list[str]:
    """For `--columns`: by what the headings resemble, else the first words are names and the first numbers hits."""
    width = min(max([len(headings), *(len(row.cells) for row in rows[:_SEARCHED])]), limits.ROSTER_COLUMNS)
    sure = meanings(game, headings)
    guess = [sure.get(column) for column in range(width)]
    numeric = _numeric_columns(rows, width)
    for column, heading in enumerate(headings):
        likely = likely_meaning(game, heading)
        if not guess[column] and likely not in guess and (column in numeric) == is_figure(likely):
            guess[column] = likely
    for wanted, is_number in (("name", False), (hits_meaning(game), True)):
        free = [column for column in range(width) if not guess[column] and (column in numeric) == is_number]
        if wanted not in guess and free and not (is_number and "name" in sure.values()):
            guess[free[0]] = wanted
    return [each.rpartition(":")[2] if each else "-" for each in guess]


def _numeric_columns(rows: Sequence[GridRow], width: int) -> list[int]:
    filled = [[row.cell(n) for row in rows[:_SEARCHED] if not is_blank(row.cell(n))] for n in range(width)]
    return [
        n for n, cells in enumerate(filled) if cells and sum(map(is_wordy, cells)) * 2 <= len(cells) - (len(cells) < 2)
    ]


def no_header(game: Game, file: str, grids: Sequence[Grid]) -> Refusal:
    """Shows the likeliest table's first row, with a guess at its columns."""
    grid = max(grids, key=lambda each: sum(len(row.cells) > 1 for row in each.rows[:_SEARCHED]), default=Grid("", []))
    rows = [row for row in grid.rows[:_SEARCHED] if sum(map(bool, row.cells)) > 1 and not row.is_comment]
    if not rows:
        example = ",".join(["name", *(key.name for key in game.sheet_keys[:2])])
        message = "{file} has no header with a Name column; add one, or give the columns in order: --columns {example}."
        return Refusal("no-header", message, file=file, example=example)
    first = rows[0].cells[: limits.ROSTER_COLUMNS]
    is_header = all(is_wordy(cell) for cell in first if cell)
    guess = guessed_columns(game, first * is_header, rows[is_header:])
    shown = ", ".join(
        f"{cell[:40]} → {meant}" for cell, meant in zip_longest(first, guess, fillvalue="") if meant != "-"
    )
    message = (
        "{file} has no header with a Name column. Row {row} is {cells}, and a guess is {shown}. "
        "If that is right, add this, in which - skips a column: --columns {columns}"
    )
    cells = " | ".join(first)[:200]
    return Refusal(
        "no-header", message, file=file, row=rows[0].number, cells=cells, shown=shown, columns=",".join(guess)
    )


def has_numbers(grid: Grid) -> bool:
    """Whether it could be a roster, whatever its header."""
    return any(re.fullmatch("[0-9]+", cell) for row in grid.rows[:_SEARCHED] for cell in row.cells[1:])


def is_of_figures(game: Game, table: Table) -> bool:
    """Whether it lists one character's figures, so that `Name` is only the label of a row, or stands over labels."""
    is_a_label = len(table.rows) < len(table.grid.rows) - 1
    labels = (meaning(game, row.cell(0)) for row in table.rows[:_SEARCHED])
    return table.fit[0] == 1 and (is_a_label or any(map(is_figure, labels)))
