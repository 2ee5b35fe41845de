"""The base of every state, event and command."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict

_set = object.__setattr__


class Value(BaseModel):
    """An immutable record.

    Fields declare types and never ranges: limits are checked when a command is entered, so a stricter
    release still reads what an older one stored. Fields at their default are not stored, which makes
    every default part of the format.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. Folds live on this, and `model_copy` takes twice as long."""
        copy = object.__new__(type(self))
        _set(copy, "__dict__", self.__dict__ | changes)
        _set(copy, "__pydantic_fields_set__", self.__pydantic_fields_set__)
        _set(copy, "__pydantic_extra__", None)
        _set(copy, "__pydantic_private__", None)
        return copy

    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)

    def stored_json(self) -> bytes:
        return self.__pydantic_serializer__.to_json(self, exclude_defaults=True)

    def __eq__(self, other: object) -> bool:
        return self is other or (type(self) is type(other) and self.__dict__ == other.__dict__)
