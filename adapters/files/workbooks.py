"""The sheets of an XLSX workbook as grids, within limits on its size."""

import io
import re
import warnings
import zipfile
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import islice
from typing import Any

from adapters.files.grids import Formula, Grid, GridRow, tidy
from domain import limits
from domain.refusal import Refusal

_MERGE = re.compile(rb"""mergeCell ref=["']([A-Z]{1,3})([0-9]{1,7}):[A-Z]{1,3}([0-9]{1,7})""")


def is_workbook(data: bytes, name: str) -> bool:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        message = "{file} is an old or password-protected Excel file; save it as XLSX or CSV."
        raise Refusal("bad-file", message, file=name)
    return data.startswith(b"PK\x03\x04")


def workbook(data: bytes, name: str, most: int | None = None) -> list[Grid]:
    """Its visible sheets, to `most` rows each. A formula gives its saved result or, with none, a `Formula`."""
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            _check_size(archive)
            # Programs that cannot calculate save each result as 0, and ask for all to be worked out on opening.
            stale = b'fullCalcOnLoad="1"' in archive.read("xl/workbook.xml")
            results, formulas = (load_workbook(io.BytesIO(data), read_only=True, data_only=d) for d in (True, False))
            return [
                Grid(sheet.title, _unmerged(list(islice(_sheet_rows(sheet, twin, stale), most)), archive, sheet))
                for sheet, twin in zip(results.worksheets, formulas.worksheets, strict=True)
                if sheet.sheet_state == "visible"
            ]
    except Refusal:
        raise
    except Exception as error:
        # A damaged workbook surfaces as any of a dozen exceptions from zipfile, zlib, the XML parser and openpyxl.
        message = "{file} is damaged or is not an XLSX workbook; save it again, or as CSV."
        raise Refusal("bad-file", message, file=name) from error


def _check_size(archive: zipfile.ZipFile) -> None:
    """openpyxl makes an object of each element, so a small file can still ask for much memory."""
    members = archive.infolist()
    limits.check("The unpacked size of a workbook, in bytes,", sum(m.file_size for m in members), limits.XLSX_BYTES)
    elements = 0
    for member in members:
        part = archive.read(member)
        # Cells are read a row at a time. Styles and the like are all kept, and cost far more.
        weight = 1 if b"<sheetData" in part or b"<sst" in part else 5
        elements += (part.count(b"<") - part.count(b"</")) * weight
        limits.check("The number of XML elements in a workbook", elements, limits.XLSX_ELEMENTS)


def _sheet_rows(results: Any, formulas: Any, stale: bool) -> Iterator[GridRow]:
    results.reset_dimensions()
    formulas.reset_dimensions()
    spanned = 0
    for number, (saved, written) in enumerate(zip(results.rows, formulas.rows, strict=True), start=1):
        limits.check("The number of rows in a sheet", number, 2**20)
        spanned += len(saved)
        limits.check("The number of cells that a sheet's rows span", spanned, limits.XLSX_CELLS)
        cells = [_sheet_cell(*pair, stale) for pair in zip(saved[: limits.ROSTER_COLUMNS], written, strict=False)]
        if any(cells):
            yield GridRow(number, cells)


def _sheet_cell(saved: Any, written: Any, stale: bool) -> str:
    """A formula whose result is the empty text has no value, but has the type `str`."""
    if written.value is None:
        return ""
    if written.data_type == "f" and saved.data_type != "str" and (saved.value is None or (stale and saved.value == 0)):
        return Formula(getattr(written.value, "text", written.value))
    text = "" if saved.value is None else str(saved.value)
    return tidy(re.sub("_x(00[0-9A-Fa-f]{2})_", lambda found: chr(int(found[1], 16)), text))


def _unmerged(rows: list[GridRow], archive: zipfile.ZipFile, sheet: Any) -> list[GridRow]:
    """A cell merged down several rows is in each of them. openpyxl's reader of large files does not see merges."""
    from openpyxl.utils import column_index_from_string

    numbers, ends = [row.number for row in rows], dict[int, int]()
    merges = _MERGE.findall(archive.read(sheet._worksheet_path))
    for column, top, bottom in sorted((column_index_from_string(c.decode()) - 1, int(t), int(b)) for c, t, b in merges):
        first = bisect_left(numbers, top)
        if top <= ends.get(column, 0) or numbers[first : first + 1] != [top] or not rows[first].cell(column):
            continue
        ends[column] = bottom
        for place in range(first + 1, bisect_right(numbers, bottom)):
            cells = rows[place].cells + [""] * (column + 1 - len(rows[place].cells))
            cells[column] = rows[first].cells[column]
            rows[place] = GridRow(numbers[place], cells, (*rows[place].merged, column))
    return rows
