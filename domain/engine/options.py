"""How a command describes its fields, once, for the command line, the web page and the rules alike."""

from dataclasses import dataclass
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel

from domain import limits
from domain.notices import Notice, phrase

Referent = Literal["character", "item", "scenery", "ability", "hindrance", "action", "wound"]
Shape = Literal["flag", "one", "many", "pairs"]


@dataclass(frozen=True)
class Option:
    """Annotates a field.

    A `joined` positional takes all the remaining words, and `verbatim` text keeps its spacing.
    `refers` says what its text names, and `of` which field names that thing's owner; `keywords` stand for
    themselves. `flags` replaces the field's own name as its spellings. A field that `follows` others is
    settled on entry, and settled anew when one of them is amended. A number typed `int | str` may be dice, and a
    character typed `str | tuple[str, ...]` may be a group; each is stored in the first form where that will do.
    """

    help: str
    metavar: str = ""
    positional: bool = False
    joined: bool = False
    verbatim: bool = False
    refers: Referent | None = None
    of: str = "actor"
    keywords: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()
    low: int | None = None
    high: int | None = None
    length: int = limits.PHRASE_LENGTH
    follows: tuple[str, ...] = ()
    book: str | None = None
    """The name of a book of the game's, whose entries completion offers."""
    examples: tuple[str, ...] = ()
    """For completion and `check-game`, where the text is free."""
    kinds: tuple[str, ...] = ()
    """The types of item that a form offers for it, if not all."""


@dataclass(frozen=True)
class Field:
    name: str
    option: Option
    shape: Shape
    required: bool
    numeric: bool
    choices: tuple[str, ...]
    or_dice: bool = False
    or_group: bool = False

    @property
    def flags(self) -> tuple[str, ...]:
        return self.option.flags or (f"--{self.name.replace('_', '-')}",)

    @property
    def metavar(self) -> str:
        if self.option.metavar or self.choices:
            return self.option.metavar or "|".join(self.choices)
        named = {"character": "NAME", "action": "REF", "wound": "REF", "item": "ITEM", "ability": "ABILITY"}
        named["scenery"] = "ITEM"
        return named.get(self.option.refers or "", "N" if self.numeric else "TEXT")

    @property
    def title(self) -> str:
        """What the command line calls it."""
        return self.metavar if self.option.positional else self.flags[0]

    @cached_property
    def named(self) -> Notice:
        """The title as a value of a notice, so that a flag is put in the reader's terms."""
        flag = f"--{self.name.replace('_', '-')}"
        return (
            phrase("{word}", word=self.metavar).but(untyped=flag) if self.option.positional else phrase(self.flags[0])
        )


@cache
def fields_of(model: type[BaseModel]) -> dict[str, Field]:
    """Those that have an `Option`. Any other cannot be typed."""
    fields = {}
    for name, info in model.model_fields.items():
        option = next((each for each in info.metadata if isinstance(each, Option)), None)
        if option is None:
            continue
        kind, *wider = _alternatives(info.annotation)
        origin = get_origin(kind)
        shape: Shape = "flag" if kind is bool else "many" if origin is tuple else "pairs" if origin is dict else "one"
        choices = get_args(kind) if origin is Literal else ()
        fields[name] = Field(
            name,
            option,
            shape,
            info.is_required(),
            kind is int,
            choices,
            or_dice=kind is int and bool(wider),
            or_group=kind is str and bool(wider),
        )
    return fields


def positionals(model: type[BaseModel]) -> list[Field]:
    return leading_fields(fields_of(model))


def leading_fields(fields: dict[str, Field]) -> list[Field]:
    """The positionals in the order they are typed: what is required, what is optional, and then any pairs."""
    leading = (field for field in fields.values() if field.option.positional)
    return sorted(leading, key=lambda field: (field.shape == "pairs", not field.required))


def _alternatives(annotation: Any) -> list[Any]:
    if get_origin(annotation) in (Union, UnionType):
        return [each for each in get_args(annotation) if each is not NoneType]
    return [annotation]
