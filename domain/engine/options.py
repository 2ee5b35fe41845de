"""How a command describes its fields, once, for the command line, the web page and the rules alike."""

from dataclasses import dataclass
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel

from domain import limits
from domain.engine.constraints import list_of, number_between, pairs_of, text_up_to
from domain.notices import Notice, phrase

Referent = Literal["character", "item", "scenery", "ability", "hindrance", "action", "wound"]
Shape = Literal["flag", "one", "many", "pairs"]

_SHAPES: dict[Any, Shape] = {bool: "flag", tuple: "many", dict: "pairs"}
_METAVARS = {
    "character": "NAME",
    "action": "REF",
    "wound": "REF",
    "item": "ITEM",
    "scenery": "ITEM",
    "ability": "ABILITY",
}


@dataclass(frozen=True)
class Option:
    """Makes a field one that people can give. The field's own type says whether it is a flag, a number or a list.

    A number typed `int | str` may be dice, and a character typed `str | tuple[str, ...]` may be a group. Each is stored
    in the first form where that will do.
    """

    help: str
    metavar: str = ""
    positional: bool = False
    joined: bool = False
    """Whether this positional takes all the remaining words, as one text."""
    verbatim: bool = False
    """Whether its text keeps its spacing."""
    refers: Referent | None = None
    """What its text names."""
    of: str = "actor"
    """The field that names the owner of what it refers to."""
    keywords: tuple[str, ...] = ()
    """Words that stand for themselves, where it would otherwise name something."""
    repeats: bool = False
    """Whether a group keeps someone who is named twice."""
    flags: tuple[str, ...] = ()
    """Its spellings, in place of the field's name."""
    low: int | None = None
    high: int | None = None
    length: int = limits.PHRASE_LENGTH
    follows: tuple[str, ...] = ()
    """It is settled on entry, and settled anew when one of these fields is amended."""
    book: str | None = None
    """The name of a book of the game's, whose entries completion offers."""
    examples: tuple[str, ...] = ()
    """For completion and `check-game`, where the text is free."""
    kinds: tuple[str, ...] = ()
    """The types of item that a form offers for it, if not all."""


@dataclass(frozen=True)
class OptionField:
    """A model's field that has an `Option`. `constraints` are any that it declares in pydantic's own way."""

    name: str
    option: Option
    annotation: Any = str
    required: bool = False
    constraints: tuple[Any, ...] = ()

    @cached_property
    def _alternatives(self) -> list[Any]:
        if get_origin(self.annotation) in (Union, UnionType):
            return [each for each in get_args(self.annotation) if each is not NoneType]
        return [self.annotation]

    @cached_property
    def shape(self) -> Shape:
        kind = self._alternatives[0]
        return _SHAPES.get(get_origin(kind) or kind, "one")

    @cached_property
    def choices(self) -> tuple[str, ...]:
        kind = self._alternatives[0]
        return get_args(kind) if get_origin(kind) is Literal else ()

    @property
    def numeric(self) -> bool:
        return self._alternatives[0] is int

    @property
    def or_dice(self) -> bool:
        return self.numeric and len(self._alternatives) > 1

    @property
    def or_group(self) -> bool:
        return self._alternatives[0] is str and len(self._alternatives) > 1

    @cached_property
    def value_type(self) -> Any:
        """The pydantic type, with its limits, of the value as it is given, before any name becomes an id.

        It checks what is entered, and its JSON Schema describes the option over HTTP. The limits are kept off the
        model itself, so that a stricter release still reads what an older one stored.
        """
        option = self.option
        if self.shape == "flag":
            return bool
        if self.shape == "pairs":
            return pairs_of(text_up_to(limits.LINE_LENGTH))
        if self.shape == "many":
            return list_of(text_up_to(limits.LINE_LENGTH if option.refers else option.length))
        if self.choices:
            return self._alternatives[0]
        if option.refers:
            return text_up_to(limits.LINE_LENGTH if self.or_group else option.length)
        if self.numeric:
            low = -limits.AMOUNT if option.low is None else option.low
            kind = number_between(low, limits.AMOUNT if option.high is None else option.high)
        else:
            kind = text_up_to(limits.LINE_LENGTH if self.or_group else option.length)
        return Annotated[kind, *self.constraints] if self.constraints and self._alternatives[0] in (int, str) else kind

    @property
    def flags(self) -> tuple[str, ...]:
        return self.option.flags or (f"--{self.name.replace('_', '-')}",)

    @property
    def metavar(self) -> str:
        if self.option.metavar or self.choices:
            return self.option.metavar or "|".join(self.choices)
        return _METAVARS.get(self.option.refers or "", "N" if self.numeric else "TEXT")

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
def fields_of(model: type[BaseModel]) -> dict[str, OptionField]:
    """Those that have an `Option`. Any other cannot be typed."""
    fields = {}
    for name, info in model.model_fields.items():
        constraints = tuple(each for each in info.metadata if not isinstance(each, Option))
        if option := next((each for each in info.metadata if isinstance(each, Option)), None):
            fields[name] = OptionField(name, option, info.annotation, info.is_required(), constraints)
    return fields


def positionals(model: type[BaseModel]) -> list[OptionField]:
    return leading_fields(fields_of(model))


def leading_fields(fields: dict[str, OptionField]) -> list[OptionField]:
    """The positionals in the order they are typed: what is required, what is optional, and then any pairs."""
    leading = (field for field in fields.values() if field.option.positional)
    return sorted(leading, key=lambda field: (field.shape == "pairs", not field.required))
