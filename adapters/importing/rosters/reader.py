"""Reading a roster: tell its format, parse it, find its records, and make characters of them."""

from collections.abc import Sequence
from pathlib import PurePath

from adapters.files import grids
from adapters.files.grids import Grid, GridRow
from adapters.files.text import decode
from adapters.files.workbooks import is_workbook, workbook
from adapters.importing.rosters import documents, formats, tables, trees
from adapters.importing.rosters.documents import Data, Line
from adapters.importing.rosters.headings import hits_meaning
from adapters.importing.rosters.joining import joined
from adapters.importing.rosters.lines import lines_of
from adapters.importing.rosters.objects import ObjectReader
from adapters.importing.rosters.pages import PageReader
from adapters.importing.rosters.records import Hints, Record, Remarks
from adapters.importing.rosters.recruits import recruited
from adapters.importing.rosters.roster import Roster
from adapters.importing.rosters.rows import check_rows, records_in
from adapters.importing.rosters.tables import MOST_READ, Table
from domain import limits, names
from domain.engine.game import Game
from domain.refusal import Refusal

NO_HINTS = Hints()


def read_roster(data: bytes, file: str, game: Game, hints: Hints = NO_HINTS) -> Roster:
    """A fault in one row is among the roster's problems. Only one that spoils the whole file is refused."""
    reader = _Reader(file, game, hints)
    records = reader.records(data)
    if not records:
        raise Refusal("empty-roster", "{file} has a header and no characters; add a row for each.", file=file)
    check_rows(len(records))
    return recruited(game, records, hints, reader.remarks)


class _Reader:
    def __init__(self, file: str, game: Game, hints: Hints) -> None:
        self._file, self._game, self._hints = file, game, hints
        self._stem = "" if file == "-" else PurePath(file).stem.replace("_", " ")
        self.remarks = Remarks()

    def records(self, data: bytes) -> list[Record]:
        formats.refuse_unread(data, self._file)
        if is_workbook(data, self._file):
            return self._workbook(data)
        text, encoding = decode(data, self._file, self._hints.encoding)
        if not (self._hints.encoding or encoding.lower().startswith(("utf", "ascii"))):
            self.remarks.notes.append(f"The file is not UTF-8, and is read as {encoding}; --encoding names another.")
        text = grids.unfenced(text)
        if not text.strip():
            message = "{file} is empty; it needs a row or a sheet for each character."
            raise Refusal("empty-roster", message, file=self._file)
        format = formats.format_of(text, self._file)
        if format in ("JSON", "YAML", "TOML"):
            return self._tree(trees.parse(text, format, self._file), format)
        return self._text(text, format)

    def _workbook(self, data: bytes) -> list[Record]:
        """A sheet with nothing known but a Name column, such as a list of weapons, counts only for want of a better."""
        file, hints = self._file, self._hints
        sheets = dict(enumerate(workbook(data, file, MOST_READ)))
        if hints.sheet is not None:
            chosen = names.find(hints.sheet, {n: grid.title for n, grid in sheets.items()}, f"{file} has no sheet")
            sheets = {chosen: sheets[chosen]}
        if hints.columns and sum(bool(grid.rows) for grid in sheets.values()) > 1:
            message = "{file} has several sheets; say with --sheet which one --columns is for."
            raise Refusal("bad-options", message, file=file)
        found = {number: table for number, grid in sheets.items() if (table := self._table(grid))}
        if not found:
            raise tables.no_header(self._game, file, list(sheets.values()))
        found = {number: table for number, table in found.items() if table.fit[0] > 1} or found
        self.remarks.ignored += [f"sheet {grid.title}" for number, grid in sheets.items() if number not in found]
        check_rows(sum(len(table.rows) for table in found.values()))
        return self._joined([self._rows(table, number) for number, table in found.items()], strangers=True)

    def _text(self, text: str, format: formats.Format) -> list[Record]:
        """Rows, whether delimited or aligned, or a page. Rows may have a little markup in them."""
        seen: list[Grid] = []
        if format not in ("CSV", "text"):
            records, seen = self._page(text, format)
            if records or self.remarks.understood:
                return records
        lines = grids.text_lines(text)
        limits.check_length("a line", max(map(len, lines)), limits.LINE_LENGTH)
        readings = [grids.delimited(lines, grids.separator_of(lines), MOST_READ), grids.aligned(lines, MOST_READ)]
        found = [] if seen else [table for grid in readings if (table := self._table(grid))]
        table = max(found, key=lambda each: (each.fit, _regular_rows(each)), default=None)
        is_rows = table and (self._hints.columns or (table.fit[0] > 1 and not table.turned))
        if format == "text" and not is_rows and (records := self._page(text, format)[0]):
            return records
        if table is None or not (is_rows or format in ("CSV", "text")):
            raise self._no_header(readings) if format == "CSV" else self._nobody(format, seen or readings)
        self.remarks.ignored.clear()
        return self._rows(table)

    def _tree(self, tree: trees.Tree, format: formats.Format) -> list[Record]:
        grid = _grid_in(tree)
        if grid and (table := self._table(grid)):
            return self._rows(table)
        if grid and tables.has_numbers(grid):
            raise self._no_header([grid])
        if records := ObjectReader(self._game, self._hints, self.remarks).records(tree, self._stem):
            return records
        raise self._nobody(format, [])

    def _page(self, text: str, format: formats.Format) -> tuple[list[Record], list[Grid]]:
        """The records of a document's tables, its data and its sheets, and every table that it has."""
        blocks = documents.blocks(text, format, self._file)
        seen = [block for block in blocks if isinstance(block, Grid)]
        groups, lines = list[list[Record]](), list[Line]()
        titles = (block.text for block in blocks if isinstance(block, Line) and block.level == 1)
        fallback, heading = next(titles, self._stem), None
        for block in blocks:
            if isinstance(block, Line):
                lines.append(block)
                heading = block.text if block.level else heading
            elif isinstance(block, Data):
                reader = ObjectReader(self._game, self._hints, self.remarks)
                groups.append(
                    reader.records(
                        block.tree, _title(block) or heading or fallback, f"line {block.number}", block.number
                    )
                )
            elif (table := self._table(block)) and not tables.is_of_figures(self._game, table):
                groups.append(self._rows(table))
            else:
                lines += lines_of(self._game, block)
        hits = hits_meaning(self._game)
        beside_others = any(each.meaning == hits for group in groups for record in group for each in record.fields)
        comments = format == "text" and not formats.is_markdown(self._file)
        sheets = PageReader(self._game, self._hints, self.remarks, comments).sheets(lines, self._stem, beside_others)
        if not all(sheet.name for sheet in sheets):
            raise Refusal("no-name", "The sheet does not say whose it is; add --name NAME.")
        records = self._joined([*groups, sheets], strangers=False)
        return sorted(records, key=lambda record: record.order), seen

    def _table(self, grid: Grid) -> Table | None:
        return tables.table_in(self._game, grid, self._hints)

    def _rows(self, table: Table, sheet: int = 0) -> list[Record]:
        return records_in(self._game, table, self.remarks, sheet)

    def _joined(self, groups: Sequence[list[Record]], *, strangers: bool) -> list[Record]:
        return joined(self._game, groups, self.remarks, strangers=strangers, repeats=self._hints.number_repeats)

    def _no_header(self, seen: Sequence[Grid]) -> Refusal:
        return tables.no_header(self._game, self._file, seen)

    def _nobody(self, format: formats.Format, seen: Sequence[Grid]) -> Refusal:
        if any(tables.has_numbers(grid) for grid in seen):
            return self._no_header(seen)
        message = "{file} is read as {format}, and nobody in it has a name and figures such as {keys}."
        keys = names.listed((key.name for key in self._game.sheet_keys[:2]), "or")
        return Refusal("no-header", message, file=self._file, format=format, keys=keys)


def _title(data: Data) -> str | None:
    title = data.tree.get("title") if isinstance(data.tree, dict) else None
    return title if isinstance(title, str) else None


def _regular_rows(table: Table) -> int:
    return sum(len(row.cells) == len(table.headings) for row in table.rows)


def _grid_in(tree: trees.Tree) -> Grid | None:
    """Nested data that is only a table: a list of rows, or a list for each column."""
    lists = list(tree.values()) if isinstance(tree, dict) else tree
    rows = [[cell for cell in each if isinstance(cell, str)] for each in lists if isinstance(each, list)]
    if len(rows) < 2 or rows != lists or not all(rows):
        return None
    if isinstance(tree, dict):
        rows = [list(tree), *map(list, zip(*rows, strict=False))]
    return Grid("", [GridRow(n, [*map(grids.tidy, row)]) for n, row in enumerate(rows[:MOST_READ], start=1)])
