"""A view's rows in the forms that a notebook takes."""

from collections.abc import Sequence
from html import escape
from importlib import import_module
from itertools import count
from typing import Any

from projections.rows import Cell, Rows

_MOST_SHOWN = 100
_LONGEST_CELL = 300


def as_dicts(rows: Rows) -> list[dict[str, Cell]]:
    columns = _unique(next(rows))
    return [dict(zip(columns, row, strict=True)) for row in rows]


def as_data_frame(rows: Rows) -> Any:
    try:
        pandas = import_module("pandas")
    except ModuleNotFoundError as error:
        error.add_note("to_pandas() needs pandas, which Mulligan does not install. to_dicts() needs nothing.")
        raise
    columns = _unique(next(rows))
    return pandas.DataFrame([list(row) for row in rows], columns=columns)


def as_html_table(rows: Rows) -> str:
    """The classes keep Jupyter from taking the text between two dollar signs for mathematics."""
    columns, *body = rows
    shown = "".join(_html_row("td", row) for row in body[:_MOST_SHOWN])
    table = f"<thead>{_html_row('th', columns)}</thead><tbody>{shown}</tbody>"
    more = f"<p>The first {_MOST_SHOWN} of {len(body):,} rows.</p>" if len(body) > _MOST_SHOWN else ""
    return f'<table class="tex2jax_ignore mathjax_ignore">{table}</table>{more}'


def _html_row(tag: str, cells: Sequence[Cell]) -> str:
    return "<tr>" + "".join(f"<{tag}>{escape(_shown(cell))}</{tag}>" for cell in cells) + "</tr>"


def _shown(cell: Cell) -> str:
    if isinstance(cell, float):
        return f"{cell:.6g}"
    text = "" if cell is None else str(cell)
    return text if len(text) <= _LONGEST_CELL else text[:_LONGEST_CELL] + "…"


def _unique(columns: Sequence[Cell]) -> list[str]:
    """A query may give two columns one name. The second becomes `name_2`, so that neither is lost."""
    found: list[str] = []
    for column in map(str, columns):
        numbered = (f"{column}_{number}" for number in count(2))
        found.append(column if column not in found else next(n for n in numbered if n not in (*found, *columns)))
    return found
