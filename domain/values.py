"""The base of every state, event and command."""

from typing import Any, Self

from pydantic import VERSION, BaseModel, ConfigDict, Field

BUILD_ON_FIRST_USE = not VERSION.startswith(("2.12.", "2.13."))
"""Building each model only when it is needed speeds up the start. Before 2.14, pydantic cannot serialise an unbuilt
model that it meets inside a list, a dict or an `Any`, so there every model is built when it is declared."""

EMPTY: Any = Field(default_factory=dict, json_schema_extra={"default": {}})
"""`{}` as the default of a field that is often read from the record. Pydantic would deep-copy a plain one each time."""

_set_fields, _set_given, _set_extra, _set_private = (
    vars(BaseModel)[slot].__set__
    for slot in ("__dict__", "__pydantic_fields_set__", "__pydantic_extra__", "__pydantic_private__")
)


class Value(BaseModel):
    """An immutable record.

    Fields declare types and never ranges: limits are checked when a command is entered, so a stricter
    release still reads what an older one stored. Fields at their default are not stored, which makes
    every default part of the format.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=BUILD_ON_FIRST_USE)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. Folds live on this, and `model_copy` takes twice as long."""
        copy = object.__new__(type(self))
        _set_fields(copy, self.__dict__ | changes)
        _set_given(copy, self.__pydantic_fields_set__)
        _set_extra(copy, None)
        _set_private(copy, None)
        return copy

    def stored(self) -> dict[str, Any]:
        stored: dict[str, Any] = self.__pydantic_serializer__.to_python(self, mode="json", exclude_defaults=True)
        return stored

    def stored_json(self) -> bytes:
        return self.__pydantic_serializer__.to_json(self, exclude_defaults=True)

    def __eq__(self, other: object) -> bool:
        return self is other or (type(self) is type(other) and self.__dict__ == other.__dict__)


def as_list(value: Any) -> list[Any]:
    """An option's value, which may hold nothing, one thing or several."""
    return list(value) if isinstance(value, list | tuple) else [] if value is None else [value]
