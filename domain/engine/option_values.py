"""Reading an option's value, typed or sent as JSON, and holding it to its limits."""

import re
from collections.abc import Mapping
from typing import Any

from domain import limits, names
from domain.engine.keys import are_dice, choice, whole_number
from domain.engine.options import Field
from domain.notices import Fact, phrase
from domain.refusal import NotUnderstood, Refusal
from domain.values import as_list


def read_option(field: Field, value: Any) -> Any:
    """The value in the field's shape. None stays None, and stands for the option's absence."""
    if value is None:
        return False if field.shape == "flag" else None
    if field.shape == "flag" and isinstance(value, bool):
        return value
    if field.shape == "pairs" and isinstance(value, Mapping):
        limits.check_length(field.named, len(value), limits.CAST)
        return {
            _text(field, key, limits.NAME_LENGTH): _text(field, each, limits.LINE_LENGTH) for key, each in value.items()
        }
    if field.shape == "many":
        values = as_list(value)
        limits.check_length(field.named, len(values), limits.CAST)
        length = limits.LINE_LENGTH if field.option.refers else field.option.length
        return tuple(_text(field, each, length) for each in values)
    if field.shape != "one":
        wanted = "true or false" if field.shape == "flag" else "keys with values"
        raise NotUnderstood("{option} takes {wanted}.", option=field.named, wanted=wanted)
    if field.or_group and isinstance(value, list | tuple):
        value = ",".join(_text(field, each, field.option.length) for each in value)
    text = _text(field, value, limits.LINE_LENGTH if field.or_group else field.option.length)
    if field.or_dice and are_dice(text):
        return text
    if field.numeric and not field.option.refers:
        low, high = field.option.low, field.option.high
        return whole_number(field.named, text, -limits.AMOUNT if low is None else low, high or limits.AMOUNT)
    if field.choices:
        begun = [each for each in field.choices if each.startswith(names.term(text))]
        return choice(field.named, begun[0] if len(begun) == 1 else text, field.choices)
    return text


def _text(field: Field, value: Any, limit: int) -> str:
    if isinstance(value, list | tuple) and all(type(each) is int for each in value):
        value = ",".join(map(str, value))
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise NotUnderstood("{option} takes text or a whole number.", option=field.named)
    text = limits.checked_text(field.named, str(value), limit)
    if field.option.verbatim:
        return text
    return text.strip() if limit == limits.TEXT_LENGTH else " ".join(text.split())


def require(verb: str | None, fields: Mapping[str, Field], options: Mapping[str, Any]) -> None:
    for field in fields.values():
        if field.required and options.get(field.name) in (None, (), [], {}):
            if verb is None:
                raise NotUnderstood("The command needs {option}.", option=field.named)
            what = phrase(" {help} `{verb} --help` says more.", help=field.option.help, verb=verb).but(untyped="")
            raise NotUnderstood("`{verb}` needs {option}.{what}", verb=verb, option=field.named, what=what)


def read_faces(die: Fact, typed: str) -> list[int]:
    """`6,2` or `6 2`."""
    words = re.findall(r"[^,;\s]+", typed)
    if not words:
        raise Refusal("bad-face", "No face was given for {die}.", die=die)
    what = phrase("A face of {die}", die=die)
    return [whole_number(what, word, -1, limits.SIDES) for word in words]
