"""Reading a roster: tell its format, parse it, find its records, and make characters of them."""

import re
from collections.abc import Mapping
from pathlib import PurePath

from adapters.files import grids
from adapters.files.grids import Grid
from adapters.files.text import decode
from adapters.files.workbooks import is_workbook, workbook
from adapters.importing.apps import exports
from adapters.importing.library import Library
from adapters.importing.rosters import formats, markup, tables, trees
from adapters.importing.rosters.labels import hits_meaning, is_figure, meaning
from adapters.importing.rosters.lines import lines_of
from adapters.importing.rosters.markup import Data, Line
from adapters.importing.rosters.objects import ObjectReader
from adapters.importing.rosters.pages import PageReader
from adapters.importing.rosters.records import Hints, Record, Remarks
from adapters.importing.rosters.recruits import Recruit, joined, recruited, settle_repeats
from adapters.importing.rosters.tables import MOST_READ, Table
from domain import limits, names
from domain.engine.game import Game
from domain.refusal import Refusal


def read_rosters(files: Mapping[str, bytes], game: Game, books: Library, hints: Hints) -> tuple[list[Recruit], Remarks]:
    """A fault in one row is among that recruit's problems. Only one that spoils a whole file is refused."""
    recruits, remarks = list[Recruit](), Remarks()
    for file, data in files.items():
        reader = _Reader(file, game, hints)
        if not (records := reader.records(data)):
            raise Refusal("empty-roster", "{file} has a header and no characters; add a row for each.", file=file)
        limits.check("The number of characters in a roster", len(recruits) + len(records), limits.CAST)
        within = f"{file}, " if len(files) > 1 else ""
        recruits += (each.placed(within) for each in recruited(game, books, records, hints, reader.remarks))
        remarks.understood |= reader.remarks.understood
        remarks.ignored += (within + each for each in reader.remarks.ignored)
        remarks.notes += reader.remarks.notes
    settle_repeats(recruits, hints)
    return recruits, remarks


class _Reader:
    def __init__(self, file: str, game: Game, hints: Hints) -> None:
        self._file, self._game, self._hints = file, game, hints
        self._stem = "" if file == "-" else PurePath(file).stem.replace("_", " ")
        self.remarks = Remarks()
        self._objects = ObjectReader(game, hints, self.remarks)

    def records(self, data: bytes) -> list[Record]:
        formats.refuse_unread(data, self._file)
        if is_workbook(data, self._file):
            return self._workbook(data)
        text, encoding = decode(data, self._file, self._hints.encoding)
        if not (self._hints.encoding or encoding.lower().startswith(("utf", "ascii"))):
            self.remarks.notes.append(f"The file is not UTF-8, and is read as {encoding}; --encoding names another.")
        text = re.sub(r"\x1b\[[0-9;]*m", "", text)  # A terminal's colours may be pasted too.
        # A fence round the whole text is dropped, unless it says that it holds data.
        text = grids.unfenced(f"\n{text}" if re.match("```(?:statblock|ya?ml|toml)", text) else text)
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
            raise self._nobody("a workbook", list(sheets.values()))
        found = {number: table for number, table in found.items() if table.known > 1} or found
        self.remarks.ignored += [f"sheet {grid.title}" for number, grid in sheets.items() if number not in found]
        limits.check("The number of rows in a roster", sum(len(each.rows) for each in found.values()), limits.CAST)
        return joined(self._game, [self._rows(table) for table in found.values()], hints, self.remarks, strangers=True)

    def _text(self, text: str, format: formats.Format) -> list[Record]:
        """Delimited rows, or a page. Rows may have a little markup in them."""
        records, seen = ([], []) if format in ("CSV", "text") else self._page(text, format)
        if records:
            return records
        lines = grids.text_lines(text)
        limits.check_length("a line", max(map(len, lines)), limits.LINE_LENGTH)
        grid = grids.delimited(lines, grids.separator_of(lines), MOST_READ)
        table = self._table(grid)
        is_rows = table and (self._hints.columns or (table.known > 1 and not table.turned))
        if format == "text" and not is_rows and (records := self._page(text, format)[0]):
            return records
        if table is None or not (is_rows or format in ("CSV", "text")):
            raise self._nobody(format, seen or [grid])
        self.remarks.ignored.clear()
        return self._rows(table)

    def _tree(self, tree: trees.Tree, format: formats.Format) -> list[Record]:
        exports.refuse_unread(tree, self._file)
        groups = self._objects.groups(tree, self._stem)
        if records := joined(self._game, groups, self._hints, self.remarks, strangers=False):
            return sorted(records, key=lambda record: record.line)
        raise self._nobody(format, [])

    def _page(self, text: str, format: formats.Format) -> tuple[list[Record], list[Grid]]:
        """The records of a document's tables, its data and its sheets, and every table that it has."""
        game, groups, lines = self._game, list[list[Record]](), list[Line]()
        # A heading such as `=this.file.name` or `{{title}}` is a template's way to show the file's name.
        blocks = [
            each._replace(text=self._stem) if isinstance(each, Line) and re.match(_FILE_NAME, each.text) else each
            for each in markup.blocks(text, format, self._file)
        ]
        heading = next((each.text for each in blocks if isinstance(each, Line) and each.level == 1), self._stem)
        for block in blocks:
            if isinstance(block, Line):
                lines.append(block)
                heading = block.text if block.level else heading
            elif isinstance(block, Data):
                title = block.tree.get("title") if isinstance(block.tree, dict) else None
                name = self._hints.name or (title if isinstance(title, str) else "") or heading
                groups += self._objects.groups(block.tree, name, block.number)
            elif (table := self._table(block)) and not self._is_of_figures(table):
                groups.append(self._rows(table))
            else:
                lines += lines_of(game, block)
        beside_others = any(record.text(hits_meaning(game)) for group in groups for record in group)
        comments = format == "text" and not formats.is_markdown(self._file)
        sheets = PageReader(game, self._hints, self.remarks, comments).sheets(lines, self._stem, beside_others)
        if not all(sheet.name for sheet in sheets):
            raise Refusal("no-name", "The sheet does not say whose it is; add --name NAME.")
        records = joined(game, [*groups, sheets], self._hints, self.remarks, strangers=False)
        return sorted(records, key=lambda record: record.line), [each for each in blocks if isinstance(each, Grid)]

    def _is_of_figures(self, table: Table) -> bool:
        """Whether it lists one character's figures, so that `Name` only labels a row, or stands over labels."""
        labels = (meaning(self._game, row.cell(0)) for row in table.rows)
        return table.known == 1 and (len(table.rows) < len(table.grid.rows) - 1 or any(map(is_figure, labels)))

    def _table(self, grid: Grid) -> Table | None:
        return tables.table_in(self._game, grid, self._hints)

    def _rows(self, table: Table) -> list[Record]:
        return tables.records_in(self._game, table, self.remarks)

    def _nobody(self, format: str, seen: list[Grid]) -> Refusal:
        message = "{file} is read as {format}, and nobody in it has a name and figures such as {key}."
        key = (hits_meaning(self._game) or "hits").removeprefix("value:")
        if format in ("CSV", "text", "a workbook"):
            message += " A table needs a header with a Name column, or its columns in order: --columns name,-,side."
        refusal = tables.no_header(self._game, self._file, seen)
        return refusal or Refusal("no-header", message, file=self._file, format=format, key=key)


_FILE_NAME = r"(?:\$?= ?(?:this|dv)\.[\w.()]*name|\{\{title\}\}|<% tp\.file\.title %>)$"
