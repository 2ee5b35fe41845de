"""Limits as pydantic types, and what a person is told when a value breaks one."""

from functools import cache
from typing import Annotated, Any

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError

from domain import limits
from domain.notices import Fact
from domain.refusal import NotUnderstood, Refusal


@cache
def number_between(low: int, high: int) -> Any:
    return Annotated[int, Field(ge=low, le=high)]


@cache
def text_up_to(length: int) -> Any:
    return Annotated[str, Field(max_length=length)]


@cache
def list_of(item: Any) -> Any:
    return Annotated[list[item], Field(max_length=limits.CAST)]


@cache
def pairs_of(value: Any) -> Any:
    key: Any = text_up_to(limits.NAME_LENGTH)
    return Annotated[dict[key, value], Field(max_length=limits.CAST)]


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind, config=ConfigDict(strict=True))


def validated(what: Fact, kind: Any, value: Any) -> Any:
    """The value, if it has just this type and is within its limits. A refusal calls it `what`."""
    try:
        return _adapter(kind).validate_python(value)
    except ValidationError as invalid:
        error = invalid.errors()[0]
    typed = error["input"]
    match error["type"]:
        case "too_long" | "string_too_long":
            limits.check_length(what, len(typed), error["ctx"]["max_length"])
        case "greater_than_equal" | "less_than_equal":
            schema, message = (
                _adapter(kind).json_schema(),
                "{what} must be from {low:,} to {high:,}, and {typed} is not.",
            )
            low, high = schema["minimum"], schema["maximum"]
            raise Refusal("out-of-range", message, what=what, low=low, high=high, typed=str(typed))
        case "int_type":
            raise Refusal("bad-value", '{what} must be a whole number, and "{typed}" is not.', what=what, typed=typed)
        case "bool_type":
            raise NotUnderstood("{option} takes true or false.", option=what)
        case "dict_type":
            raise NotUnderstood("{option} takes keys with values.", option=what)
    message = '{what} cannot be "{typed}". {problem}.'
    raise Refusal("bad-value", message, what=what, typed=str(typed), problem=error["msg"])
