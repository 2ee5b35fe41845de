"""A list of the faces that one die showed, as typed, logged or kept in a spreadsheet."""

import re
from collections import Counter

from adapters.files import grids
from adapters.files.grids import GridRow, squeezed
from adapters.files.text import decode
from adapters.files.workbooks import is_workbook, workbook
from domain import limits, names
from domain.refusal import Refusal

USUAL_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)

_HEADINGS = ("face", "faces", "result", "results", "value", "outcome", "rolled", "roll", "rolls", "die")
"""Best first: beside a `result`, a `roll` is only its number."""
_COMMENT = re.compile(rf"(?:^|\s)(?!{grids.FAILED_FORMULA.pattern})(?:#(?![,;\t])|//).*|^sep=.$")
_SHOWN = 50

Cell = tuple[str, str]
"""Its place, and what it holds."""


def count_faces(
    data: bytes, file: str, sides: int | None = None, column: str | None = None, encoding: str | None = None
) -> list[int]:
    """How often each face came up. With no `sides` it is the smallest usual die that fits. A d10's 0 is its 10."""
    faces: list[tuple[str, int]] = []
    problems: list[str] = []
    for place, text in _cells(_rows(data, file, encoding), file, column):
        try:
            faces.append((place, _number(text)))
        except Refusal as refusal:
            problems.append(f"{place}: {refusal.message}")
    if not (faces or problems):
        raise Refusal("no-faces", "{file} has no faces in it; write one a line.", file=file)
    sides = sides or _likely_sides([face for _, face in faces], file)
    lowest = 0 if sides == 10 else 1
    problems += [f"{place}: A d{sides} cannot show {face}." for place, face in faces if not lowest <= face <= sides]
    if problems:
        listed = [*problems[:_SHOWN], *[f"and {len(problems) - _SHOWN:,} more"] * (len(problems) > _SHOWN)]
        message = "{file} has {count}; correct each, or begin its line with #.\n  {problems}"
        count = names.counted(len(problems), "problem")
        raise Refusal("bad-faces", message, file=file, count=count, problems="\n  ".join(listed))
    counts = Counter(face or sides for _, face in faces)
    return [counts[face] for face in range(1, sides + 1)]


def _number(text: str) -> int:
    whole = text if text.isascii() and text.isdigit() else grids.as_whole(text)
    if not re.fullmatch("-?[0-9]{1,9}", whole):
        raise Refusal("bad-face", '"{text}" is not a face.', text=text[:40])
    return int(whole)


def _likely_sides(faces: list[int], file: str) -> int:
    """One slip of the finger must not turn a d20 into a d100."""
    highest = max(faces, default=1)
    sides = next((each for each in USUAL_SIDES if each >= highest), None)
    smaller = max((each for each in USUAL_SIDES if each < highest), default=0)
    if sides is None or (sides != highest and sum(face > smaller for face in faces) * 50 < len(faces)):
        message = "The highest face in {file} is {highest}; say which die it is with --sides N."
        raise Refusal("unknown-sides", message, file=file, highest=highest)
    return sides


def _rows(data: bytes, file: str, encoding: str | None) -> list[GridRow]:
    if is_workbook(data, file):
        filled = [grid for grid in workbook(data, file) if grid.rows]
        if len(filled) > 1:
            raise Refusal("bad-file", "{file} has several sheets; save the one with the faces as CSV.", file=file)
        return [row for grid in filled for row in grid.rows if not row.is_comment]
    lines = [_COMMENT.sub("", line) for line in grids.text_lines(decode(data, file, encoding).text)]
    if all(re.fullmatch(r'\s*"?[0-9]+,00?"?\s*', line) for line in lines if re.match(r'\s*"?[0-9]', line)):
        lines = [re.sub(",00?", "", line) for line in lines]
    grid = grids.delimited(lines, grids.separator_of(lines))
    if grid.unclosed:
        # The same is reported of one very long line, which no reader of cells is needed for.
        return [GridRow(n, re.split("[,;\t|]", line.strip())) for n, line in enumerate(lines, start=1) if line.strip()]
    return grid.rows


def _cells(rows: list[GridRow], file: str, column: str | None) -> list[Cell]:
    """Wordy rows at the top are titles, and the last of them may be a header. Without one, every cell is a face."""
    start = next((place for place, row in enumerate(rows) if any(map(_is_figures, row.cells))), len(rows))
    header, body = rows[start - 1].cells if start else [], rows[start:]
    used = sorted({place for row in body for place, cell in enumerate(row.cells) if cell})
    headed = sum(map(bool, header)) > 1 and (len(used) > 1 or any(squeezed(cell) in _HEADINGS for cell in header))
    if column is not None or headed:
        chosen = _column(header, used, file, column)
        return [(f"row {r.number}", r.cell(chosen)) for r in body if r.cell(chosen) and r.cells != header]
    counted = [row.cell(used[0]) for row in body] if len(used) > 1 and len(body) > 3 else []
    if counted and any(counted == [str(n) for n in range(first, first + len(body))] for first in (0, 1)):
        message = "The first column of {file} only counts; say where the faces are with --column B."
        raise Refusal("bad-file", message, file=file)
    return [
        (f"row {row.number}" + f", column {grids.letter(place)}" * (len(used) > 1), word)
        for row in body
        if row.cells != header
        for place, cell in enumerate(row.cells)
        for word in (re.findall(r"[^\s,;]+", cell) if _is_figures(cell) and not cell.endswith(",0") else [cell])
        if word
    ]


def _is_figures(cell: str) -> bool:
    """Or a slip among figures, such as `1O`, which is to be reported and not taken for a title."""
    return bool(re.fullmatch(r"[-+−']?\d[-+\d\s.,;eE]*|\d{1,2}[^\s:.)]", cell) or grids.FAILED_FORMULA.match(cell))


def _column(header: list[str], used: list[int], file: str, typed: str | None) -> int:
    headings = [squeezed(heading) for heading in header[: limits.ROSTER_COLUMNS]]
    if {"count", "frequency", "times"} & set(headings) and typed is None:
        message = "{file} looks like a tally; give each roll a line, or name a column with --column."
        raise Refusal("bad-file", message, file=file)
    for wanted in _HEADINGS if typed is None else (squeezed(typed),):
        if headings.count(wanted) == 1:
            return headings.index(wanted)
    for place in used if typed is not None else ():
        if squeezed(typed or "") in (grids.letter(place).casefold(), str(place + 1)):
            return place
    choices = names.listed(
        ((header[p : p + 1] or [""])[0][: limits.NAME_LENGTH] or grids.letter(p) for p in used), "or"
    )
    message = "Say which column of {file} has the faces: --column {choices}."
    raise Refusal("unknown-column", message, file=file, choices=choices or "A")
