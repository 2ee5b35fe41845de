"""Flattening a view's fields into rows, for a spreadsheet or a data frame."""

from collections.abc import Container, Iterable, Iterator, Sequence
from typing import get_args, get_origin

from pydantic import BaseModel

Cell = str | int | float | None
Rows = Iterator[Sequence[Cell]]
"""The first row has the names of the columns."""


def lists_of_models(kind: type[BaseModel]) -> dict[str, type[BaseModel]]:
    """The fields that are lists of other models, each with the class of its items."""
    types = {name: field.annotation for name, field in kind.model_fields.items()}
    items = {name: get_args(each)[0] for name, each in types.items() if get_origin(each) is list}
    return {name: item for name, item in items.items() if isinstance(item, type) and issubclass(item, BaseModel)}


def rows_of(kind: type[BaseModel], items: Iterable[BaseModel]) -> Rows:
    """A row for each item, under every column that any of them has."""
    records = [cells_of(item) for item in items]
    columns = list(dict.fromkeys(name for record in records for name in record) or kind.model_fields)
    yield columns
    yield from ([record.get(name) for name in columns] for record in records)


def cells_of(model: BaseModel, without: Container[str] = ()) -> dict[str, Cell]:
    """A model or a mapping within it has a cell for each of its own fields, such as `hits_current`."""
    return dict(cell for name, value in model if name not in without for cell in _flattened(name, value))


def in_one_cell(items: Iterable[object]) -> str:
    """A view among the items is given by its text or its name, where it has one."""
    return " | ".join(str(getattr(item, "text", None) or getattr(item, "name", None) or item) for item in items)


def _flattened(name: str, value: object) -> Iterator[tuple[str, Cell]]:
    if isinstance(value, BaseModel | dict):
        for key, inner in dict(value).items():
            yield from _flattened(f"{name}_{key}", inner)
    elif isinstance(value, list | tuple):
        yield name, in_one_cell(value)
    else:
        yield name, value if isinstance(value, Cell) else str(value)
