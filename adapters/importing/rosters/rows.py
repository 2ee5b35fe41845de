"""A record for each row of a roster's table, less its comments, totals and group headings."""

import re
from collections.abc import Iterator

from adapters.files.grids import Grid, GridRow, is_blank, letter, squeezed
from adapters.importing.rosters.headings import hits_meaning, meaning
from adapters.importing.rosters.records import Field, Problem, Record, Remarks
from adapters.importing.rosters.tables import Table, guessed_columns, is_wordy, under_best_header
from domain import limits
from domain.engine.game import Game
from domain.refusal import Refusal

_SUMS = ("total", "totals", "sum", "grandtotal", "average", "averages", "partytotal", "partyaverage")


def records_in(game: Game, table: Table, remarks: Remarks, group: int = 0) -> list[Record]:
    if table.grid.unclosed:
        message = "A quotation mark in row {row} is never closed, so no later row can be read."
        raise Refusal("bad-file", message, row=table.grid.unclosed)
    check_rows(len(table.rows))
    _remark_on_columns(game, table, remarks)
    records, headings = [], _group_headings(table)
    named = min(column for column, meant in table.meanings.items() if meant == "name")
    for row in table.rows:
        if row.is_comment or all(row.cell(column) == table.headings[column] for column in table.meanings):
            continue
        first = row.cell(named) or next(filter(None, row.cells), "")
        continues = named in row.merged and all(c in row.merged or not row.cell(c) for c in table.meanings)
        is_remark = not row.cell(named) and not any(re.match("[-+]?[0-9]", row.cell(c)) for c in table.meanings)
        if squeezed(first) in _SUMS or continues or is_remark:
            remarks.pass_over(table.place(row), first)
        elif row.number in headings:
            remarks.pass_over(table.place(row), first)
            remarks.notes.append(f"{first[:40]} ({table.place(row)}) has no figures, and is taken for a heading.")
        elif (again := _header_again(game, table, row)) is not None:
            table, named = again, min(column for column, meant in again.meanings.items() if meant == "name")
            _remark_on_columns(game, table, remarks)
        else:
            records.append(_record(table, row, Record((group, row.number), table.place(row)), remarks))
    return records


def check_rows(rows: int) -> None:
    if rows > limits.CAST:
        message = "The number of rows in a roster is limited to {limit:,}, and this has more."
        raise Refusal("over-limit", message, limit=limits.CAST)


def _header_again(game: Game, table: Table, row: GridRow) -> Table | None:
    """A second table beneath the first, whose columns may be in another order."""
    if not all(is_wordy(cell) for cell in row.cells if cell):
        return None
    again = under_best_header(game, Grid(table.grid.title, [row]), ())
    return again._replace(rows=table.rows) if again and again.fit[0] > 1 else None


def _remark_on_columns(game: Game, table: Table, remarks: Remarks) -> None:
    within = f"{table.grid.title}, " if table.grid.title else ""
    for column, heading in enumerate(table.headings):
        if column in table.meanings:
            remarks.understand(within + (heading or letter(column)), table.meanings[column])
        elif not is_blank(heading) or any(row.cell(column) for row in table.rows):
            remarks.ignored.append(within + table.column(column))
    hits = hits_meaning(game) or ""
    if not any(meaning(game, heading) == hits for heading in table.headings) and not table.turned:
        guess, key = guessed_columns(game, table.headings, table.rows), hits.removeprefix("value:")
        if key in guess:
            likely = table.column(guess.index(key))
            remarks.notes.append(f"No column is known to be {key}. If {likely} is, add --columns {','.join(guess)}")


def _group_headings(table: Table) -> set[int]:
    """The rows, such as `NORTH COAST,,`, that hold one cell among rows with more, and are set out as headings are."""
    bare = [sum(map(bool, row.cells)) == 1 for row in table.rows]
    if all(bare) or table.turned:
        return set()
    return set(_set_out(table, bare))


def _set_out(table: Table, bare: list[bool]) -> Iterator[int]:
    others, begins_so = sum(map(bool, table.headings)) - 1, bare[0] and sum(bare) > 1
    for place, row in enumerate(table.rows):
        if not bare[place]:
            continue
        text = next(filter(None, row.cells))
        leads = place + 1 < len(bare) and not bare[place + 1]
        marked = (leads and text.isupper() and len(text) > 3) or re.match(r"[-=*~\[]", text) or text[-1] in ":."
        set_off = row.number > table.rows[place - 1].number + 1 if place else " " in text
        if marked or len(text.split()) > 5 or (leads and others > 1 and (begins_so or set_off or others > 3)):
            yield row.number


def _record(table: Table, row: GridRow, record: Record, remarks: Remarks) -> Record:
    def fault(column: int, message: str) -> None:
        record.problems.append(Problem(record.order, f"{record.place}, {table.column(column)}", message))

    record.fields = [
        Field(meant, row.cell(column), f"{record.place}, {table.column(column)}", table.headings[column])
        for column, meant in table.meanings.items()
    ]
    if len(row.cells) == 1 < len(table.meanings) and record.name and not table.grid.title:
        fault(0, f'"{row.cells[0][:60]}" is alone on its line; give it its columns, or begin it with #.')
    if extra := [column for column in range(len(table.headings), len(row.cells)) if row.cells[column]]:
        if table.grid.title or len(table.headings) == limits.ROSTER_COLUMNS:
            remarks.ignored.append(f"{record.place}, column {letter(extra[0])}")
        else:
            fault(extra[0], "The row is longer than the header; put quotes round a cell that has a separator.")
    return record
