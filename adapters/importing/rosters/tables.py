"""A roster with a character in each row: finding its header, and making a record of each row."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from adapters.files.grids import Grid, GridRow, is_blank, letter, squeezed
from adapters.importing.rosters.labels import hits_meaning, meaning, meanings
from adapters.importing.rosters.records import Field, Hints, Problem, Record, Remarks
from domain import limits, names
from domain.engine.game import Game
from domain.refusal import Refusal

_SEARCHED = 40
MOST_READ = _SEARCHED + limits.CAST + 1
"""Rows enough to hold any header and to show that a roster is too long, so that the rest need not be read."""
_OVER_FIGURES = re.compile("(?:base|cur(?:rent)?|max(?:imum)?|total)?(?:values?|scores?|mod(?:ifier)?s?|notes?)?")
_SUMS = ("total", "totals", "sum", "grandtotal", "average")
_LIKELY = {
    "name": "name|^nom|^naam|^имя|^person|^called|^who",
    "hp": "hp|life|health|^(?:pv|pg|pf|tp|lp|vie|vida|leben|хп)$",
    "ac": "armor|defen|^(?:ca|rk|кд)$",
}
"""Good for a guess that the user is shown, and not for reading a file by."""


class Table(NamedTuple):
    """`meanings` are by column. `rows` are those after the header. A `turned` one had a character in each column."""

    grid: Grid
    headings: list[str]
    meanings: dict[int, str]
    rows: list[GridRow]
    turned: bool = False

    @property
    def known(self) -> int:
        """How many different things its header names."""
        return len(set(self.meanings.values()))

    def column(self, column: int) -> str:
        heading = self.headings[column][:40] if column < len(self.headings) else ""
        return f"row {heading}" if self.turned else f"column {letter(column)} ({heading})".removesuffix(" ()")

    def within(self, place: str) -> str:
        return f"{self.grid.title}, {place}" if self.grid.title else place


def table_in(game: Game, grid: Grid, hints: Hints) -> Table | None:
    if hints.columns:
        return _with_given_columns(game, grid, hints)
    found = _under_best_header(game, grid, hints.ignore)
    return found if found and found.known > 1 else _turned(game, grid, hints.ignore) or found


def _under_best_header(game: Game, grid: Grid, ignore: Sequence[str] = ()) -> Table | None:
    """Under whichever early row names the most columns, which passes over titles and comments."""
    tables = []
    for place, row in enumerate(grid.rows[:_SEARCHED]):
        headings = row.cells[: limits.ROSTER_COLUMNS]
        meant = meanings(game, headings, ignore)
        is_unnamed = "name" not in meant.values() and hits_meaning(game) in meant.values()
        if is_unnamed and squeezed(headings[0]) in ("", "player"):
            meant = {0: "name"} | meant
        if "name" in meant.values():
            tables.append(Table(grid, headings, meant, grid.rows[place + 1 :]))
    return max(tables, key=lambda table: (table.known, sum(map(bool, table.headings))), default=None)


def _turned(game: Game, grid: Grid, ignore: Sequence[str]) -> Table | None:
    """With the headings down its first column, and names across the top."""
    rows = grid.rows[: limits.ROSTER_COLUMNS]
    top = rows[0].cells[1:] if rows else []
    if not top or any(meaning(game, cell) or _OVER_FIGURES.fullmatch(squeezed(cell)) for cell in top):
        return None
    if not all(map(_is_wordy, top)) or (len(top) < 2 and meaning(game, rows[0].cells[0]) != "name"):
        return None
    headings = ["Name", *(row.cells[0] for row in rows[1:])]
    meant = meanings(game, headings, ignore)
    columns = [GridRow(n, [row.cell(n) for row in rows]) for n in range(1, min(len(top), limits.CAST + 1) + 1)]
    return Table(grid, headings, meant, columns, turned=True) if hits_meaning(game) in meant.values() else None


def _with_given_columns(game: Game, grid: Grid, hints: Hints) -> Table:
    """The user's headings replace the file's own, which is any row with words over every column of numbers."""
    for heading in hints.columns:
        if not is_blank(heading) and not meaning(game, heading):
            known = ["name", "side", "count", "skills", "abilities", *(key.name for key in game.sheet_keys)]
            hint = names.suggestion(heading, known)
            raise Refusal("unknown-key", '--columns has no "{heading}"{hint}', heading=heading, hint=hint)
    meant = meanings(game, hints.columns, hints.ignore)
    if "name" not in meant.values():
        raise Refusal("bad-options", "--columns must say which is the name, with - for one to skip: name,-,side.")
    own, rows = _under_best_header(game, grid), grid.rows
    if own and (own.known > 1 or own.rows == rows[1:]):
        rows = own.rows
    elif (header := _unknown_header(rows)) is not None:
        rows = rows[header + 1 :]
    return Table(grid, list(hints.columns), meant, rows)


def _is_wordy(cell: str) -> bool:
    return not is_blank(cell) and not re.match(r"[-+~−]?[0-9]|d[0-9]", cell)


def _numeric_columns(rows: Sequence[GridRow]) -> list[int]:
    """Those of the first row that has numbers."""
    for row in rows[:_SEARCHED]:
        if found := [n for n, cell in enumerate(row.cells) if re.match("[-+~−]?[0-9]", cell) and not row.is_comment]:
            return found
    return []


def _unknown_header(rows: Sequence[GridRow]) -> int | None:
    """The place of a row that comes before any numbers, and has words over them all."""
    numeric = _numeric_columns(rows)
    for place, row in enumerate(rows[:_SEARCHED] if numeric else ()):
        if _numeric_columns([row]):
            break
        if all(_is_wordy(row.cell(column)) for column in numeric) and not row.is_comment:
            return place
    return None


def records_in(game: Game, table: Table, remarks: Remarks) -> list[Record]:
    """A record for each row, less the comments, totals and group headings."""
    if table.grid.unclosed:
        message = "A quotation mark in row {row} is never closed, so no later row can be read."
        raise Refusal("bad-file", message, row=table.grid.unclosed)
    if len(table.rows) > limits.CAST:
        message = "The number of rows in a roster is limited to {limit:,}, and this has more."
        raise Refusal("over-limit", message, limit=limits.CAST)
    _remark_on_columns(game, table, remarks)
    records, group_headings = [], _group_headings(table)
    for row in (row for row in table.rows if not row.is_comment):
        place = table.within(f"column {letter(row.number)}" if table.turned else f"row {row.number}")
        named = min(column for column, meant in table.meanings.items() if meant == "name")
        first = row.cell(named) or next(filter(None, row.cells), "")
        again = None if _numeric_columns([row]) else _under_best_header(game, Grid("", [row]))
        continues = named in row.merged and all(c in row.merged or not row.cell(c) for c in table.meanings)
        is_remark = not row.cell(named) and not any(re.match("[-+]?[0-9]", row.cell(c)) for c in table.meanings)
        if again and (again.known > 1 or row.cells == table.headings):
            if row.cells != table.headings:  # A second table, whose columns may be in another order.
                table = table._replace(headings=again.headings, meanings=again.meanings)
                _remark_on_columns(game, table, remarks)
        elif squeezed(first) in _SUMS or continues or is_remark or row.number in group_headings:
            remarks.pass_over(place, first)
        else:
            records.append(_record(table, row, place, remarks))
    return records


def _remark_on_columns(game: Game, table: Table, remarks: Remarks) -> None:
    for column, heading in enumerate(table.headings):
        if column not in table.meanings and (not is_blank(heading) or any(row.cell(column) for row in table.rows)):
            remarks.ignored.append(table.within(table.column(column)))
    hits = hits_meaning(game) or ""
    if not any(meaning(game, heading) == hits for heading in table.headings) and not table.turned:
        guess, key = _guessed_columns(game, table.headings), hits.removeprefix("value:")
        if key in guess:
            likely = table.column(guess.index(key))
            remarks.notes.append(f"No column is known to be {key}. If {likely} is, add --columns {','.join(guess)}")


def _group_headings(table: Table) -> set[int]:
    """The rows, such as `NORTH COAST,,`, that hold one cell among rows with more, and are set out as headings are."""
    bare = {row.number: "".join(row.cells) for row in table.rows if sum(map(bool, row.cells)) == 1}
    if len(bare) == len(table.rows) or table.turned:
        return set()
    is_grouped = len(table.headings) > 4 or (table.rows[0].number in bare and len(bare) > 1)
    leading = {row.number for row, below in zip(table.rows, table.rows[1:], strict=False) if below.number not in bare}
    return {
        number
        for number, text in bare.items()
        if re.match(r"[-=*~\[]|.*[:.]$", text) or (number in leading and (is_grouped or text.isupper()))
    }


def _record(table: Table, row: GridRow, place: str, remarks: Remarks) -> Record:
    record = Record(place, line=row.number)
    for column, meant in table.meanings.items():
        label = table.headings[column] or letter(column)
        record.fields.append(Field(meant, row.cell(column), f"{place}, {table.column(column)}", label))
    extra = next((column for column in range(len(table.headings), len(row.cells)) if row.cells[column]), None)
    if extra and (table.grid.title or len(table.headings) == limits.ROSTER_COLUMNS):
        remarks.ignored.append(f"{place}, column {letter(extra)}")
    elif extra:
        message = "The row is longer than the header; put quotes round a cell that has a separator."
        record.problems.append(Problem(f"{place}, {table.column(extra)}", message))
    elif len(row.cells) == 1 < len(table.meanings) and record.name and not table.grid.title:
        message = f'"{row.cells[0][:60]}" is alone on its line; give it its columns, or begin it with #.'
        record.problems.append(Problem(place, message))
    return record


def _guessed_columns(game: Game, headings: Sequence[str]) -> list[str]:
    """For `--columns`, by what the headings mean or resemble."""
    sure = meanings(game, headings)
    for word, pattern in _LIKELY.items():
        alike = [n for n, each in enumerate(headings) if n not in sure and re.search(pattern, squeezed(each[:60]))]
        if alike and (meant := meaning(game, word)) and meant not in sure.values():
            sure[alike[0]] = meant
    return [sure.get(column, "-").rpartition(":")[2] for column in range(len(headings))]


def no_header(game: Game, file: str, grids: Sequence[Grid]) -> Refusal | None:
    """For a table with numbers in it, shows its first row with a guess at its columns."""
    grid = next((each for each in grids if any(_numeric_columns(each.rows))), None)
    if grid is None:
        return None
    header, numeric = _unknown_header(grid.rows), _numeric_columns(grid.rows)
    row = next(row for row in grid.rows if _numeric_columns([row])) if header is None else grid.rows[header]
    cells = row.cells[: limits.ROSTER_COLUMNS]
    guess = ["-"] * len(cells) if header is None else _guessed_columns(game, cells)
    if header is None and len(numeric) == 1 and numeric[0] < len(guess):
        guess[numeric[0]] = (hits_meaning(game) or "-").removeprefix("value:")
    if "name" not in guess:
        if not (free := [n for n, each in enumerate(guess) if n not in numeric and each == "-"]):
            return None
        guess[free[0]] = "name"
    shown = ", ".join(f"{cell[:40]} → {meant}" for cell, meant in zip(cells, guess, strict=True) if meant != "-")
    message = (
        "{file} has no header with a Name column. Row {row} is {cells}, and a guess is {shown}. "
        "If that is right, add this, in which - skips a column: --columns {columns}"
    )
    first = " | ".join(cells)[:200]
    return Refusal("no-header", message, file=file, row=row.number, cells=first, shown=shown, columns=",".join(guess))
