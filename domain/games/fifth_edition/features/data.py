"""What all of a feature's data has in common: how its fields are spelt, and how a mistake in them is reported."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainValidator, model_validator

from domain.engine import Refusal, name_suggestion
from domain.games.fifth_edition.terms import spelt

T = TypeVar("T")


def check_word(word: str, known: Iterable[str], what: str) -> str:
    """Gives the word if it is known. Otherwise the error names the nearest one that is."""
    known = tuple(known)
    if word not in known:
        raise ValueError(f'"{word}" is not {what}{name_suggestion(word, known)}')
    return word


def reading(read: Callable[[Any], T]) -> PlainValidator:
    """Reads a field with a function of ours. Pydantic is told of a refusal, so that it can say where the field is."""

    def validate(value: Any) -> T:
        try:
            return read(value)
        except Refusal as refusal:
            raise ValueError(refusal.message) from None

    return PlainValidator(validate)


def as_text(value: Any) -> str:
    if not isinstance(value, str | int):
        raise ValueError("Write one word or number here.")
    return str(value).strip()


def as_list(value: Any) -> list[Any]:
    """A list may also be written as its only member, or as words between commas."""
    if isinstance(value, str):
        return [word.strip() for word in value.split(",") if word.strip() not in ("", "none")]
    return list(value) if isinstance(value, list | tuple) else [value]


def one_of(known: Iterable[str], what: str) -> PlainValidator:
    return reading(lambda value: check_word(spelt(as_text(value)), known, what))


Listed = Annotated[tuple[T, ...], BeforeValidator(as_list)]
Name = Annotated[str, reading(as_text)]


class ByLevel(NamedTuple, Generic[T]):
    """A value that may grow with a level. `rows` has the level from which each value holds, the highest first."""

    rows: tuple[tuple[int, T], ...]

    @classmethod
    def read(cls, written: Any, read_value: Callable[[str], T]) -> "ByLevel[T]":
        """One value, or a table such as `{1: 1d6, 5: 1d8}`."""
        table = written if isinstance(written, dict) and written else {0: written}
        if not all(str(level).isdecimal() for level in table):
            raise ValueError("The keys of a table are the levels from which its values hold: {1: 1d6, 5: 1d8}.")
        rows = [(int(level), read_value(as_text(value))) for level, value in table.items()]
        return cls(tuple(sorted(rows, key=lambda row: -row[0])))

    def at(self, level: int) -> T:
        """Below the table's lowest level, its first value holds."""
        for least, value in self.rows:
            if level >= least:
                return value
        return self.rows[-1][1]


def _spelling(field: str) -> str:
    return field.rstrip("_").replace("_", "-")


class Data(BaseModel):
    """Part of a feature. The field `from_level` is written `from-level`."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, alias_generator=_spelling)

    @classmethod
    def words(cls) -> list[str]:
        """Its fields, as they are written."""
        return [_spelling(name) for name in cls.model_fields]

    @classmethod
    def expanded(cls, written: dict[str, Any]) -> dict[str, Any]:
        """What was written, with any short form put into its fields."""
        return written

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, written: Any) -> Any:
        return cls.expanded(written) if isinstance(written, dict) else written
