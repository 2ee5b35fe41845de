"""Choosing a view's layout."""

from functools import singledispatch

from adapters.documents.blocks import Document, Table
from adapters.documents.text import quiet, text
from projections.rows import Cell, cells_of, lists_of_models, rows_of
from projections.views import View


@singledispatch
def layout(view: View) -> Document:
    """Lays a view out from its fields: a line for each value, and then a table for each list of views.

    To give a view a layout of its own, decorate a function that takes it with `@layout.register`.
    """
    lists = lists_of_models(type(view))
    for name, value in cells_of(view, without=lists).items():
        yield text(quiet(_label(name), ": "), "–" if value is None else str(_worded(value)))
    for name, kind in lists.items():
        headings, *rows = rows_of(kind, getattr(view, name))
        if len(lists) > 1 or not rows:
            yield text(quiet(_label(name), ":"), not rows and " none")
        if rows:
            yield Table([[*map(_worded, row)] for row in rows], [_label(str(heading)) for heading in headings])


def _worded(cell: Cell) -> Cell:
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    return cell


def _label(field: str) -> str:
    return field.replace("_", " ")
