"""Reading an option's value, typed or sent as JSON, and holding it to its limits."""

import re
from collections.abc import Mapping
from typing import Any

from domain import limits, names
from domain.engine.constraints import text_up_to, validated
from domain.engine.keys import are_dice, choice, number_if_written, whole_number
from domain.engine.options import OptionField
from domain.notices import Fact, phrase
from domain.refusal import NotUnderstood, Refusal
from domain.values import as_list


def read_option(field: OptionField, value: Any) -> Any:
    """The value in the field's shape. None stays None, and stands for the option's absence."""
    if value is None:
        return False if field.shape == "flag" else None
    if field.shape == "pairs" and isinstance(value, Mapping):
        value = {_text(field, key): _text(field, each) for key, each in value.items()}
    elif field.shape == "many":
        return tuple(validated(field.named, field.value_type, [_text(field, each) for each in as_list(value)]))
    elif field.shape == "one":
        parts = value if field.or_group and isinstance(value, list | tuple) else [value]
        value = ",".join(_text(field, each) for each in parts)
        if field.or_dice and are_dice(value):
            return validated(field.named, text_up_to(field.option.length), value)
        if field.choices:
            begun = [each for each in field.choices if each.startswith(names.term(value))]
            return choice(field.named, begun[0] if len(begun) == 1 else value, field.choices)
        if field.numeric and not field.option.refers:
            value = number_if_written(value)
    return validated(field.named, field.value_type, value)


def _text(field: OptionField, value: Any) -> str:
    """Only a long text, such as a description, keeps its lines."""
    if isinstance(value, list | tuple) and all(type(each) is int for each in value):
        value = ",".join(map(str, value))
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise NotUnderstood("{option} takes text or a whole number.", option=field.named)
    text = str(value)
    limits.check_storable(field.named, text)
    if field.option.verbatim:
        return text
    return text.strip() if field.option.length == limits.TEXT_LENGTH else " ".join(text.split())


def require(verb: str | None, fields: Mapping[str, OptionField], options: Mapping[str, Any]) -> None:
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
