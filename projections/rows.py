"""Flattening a view's fields into rows, for a spreadsheet or a data frame."""

from collections.abc import Container, Iterable, Iterator, Sequence
from typing import Any, TypeGuard, get_args, get_origin

from pydantic import BaseModel

Cell = str | int | float | None
Rows = Iterator[Sequence[Cell]]
"""The first row has the names of the columns."""


def lists_of_models(kind: type[BaseModel]) -> dict[str, type[BaseModel]]:
    """The fields that are lists of other models, each with the class of its items."""
    types = {name: field.annotation for name, field in kind.model_fields.items()}
    items = {name: get_args(each)[0] for name, each in types.items() if get_origin(each) is list}
    return {name: item for name, item in items.items() if _is_model(item)}


def rows_of(kind: type[BaseModel], items: Iterable[BaseModel]) -> Rows:
    """A row for each item, under every column that any of them has."""
    records = [cells_of(item) for item in items]
    columns = list(dict.fromkeys(name for record in records for name in record) or _declared_columns(kind))
    yield columns
    yield from ([record.get(name) for name in columns] for record in records)


def cells_of(model: BaseModel, without: Container[str] = ()) -> dict[str, Cell]:
    """The fields that its JSON has. A model or a mapping within it has a cell for each of its own: `hits_current`."""
    return dict(cell for name, value in _fields(model) if name not in without for cell in _flattened(name, value))


def in_one_cell(items: Iterable[object]) -> str:
    """A view among the items is given by its text or its name, where it has one."""
    return " | ".join(str(getattr(item, "text", None) or getattr(item, "name", None) or item) for item in items)


def _is_model(kind: object) -> TypeGuard[type[BaseModel]]:
    return isinstance(kind, type) and issubclass(kind, BaseModel)


def _fields(model: BaseModel) -> Iterator[tuple[str, Any]]:
    for name, value in model:
        field = type(model).model_fields.get(name)
        if not (field and (field.exclude or (field.exclude_if and field.exclude_if(value)))):
            yield name, value


def _declared_columns(kind: type[BaseModel]) -> Iterator[str]:
    """The columns that every item would have."""
    for name, field in kind.model_fields.items():
        if _is_model(field.annotation):
            yield from (f"{name}_{inner}" for inner in _declared_columns(field.annotation))
        elif not (field.exclude or field.exclude_if or get_origin(field.annotation) is dict):
            yield name


def _flattened(name: str, value: object) -> Iterator[tuple[str, Cell]]:
    if isinstance(value, BaseModel | dict):
        for key, inner in value.items() if isinstance(value, dict) else _fields(value):
            yield from _flattened(f"{name}_{key}", inner)
    elif isinstance(value, list | tuple):
        yield name, in_one_cell(value)
    else:
        yield name, value if isinstance(value, Cell) else str(value)
