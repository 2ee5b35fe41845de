"""An option's limits are one pydantic type, which both checks its values and describes them."""

from typing import Annotated, Literal

import pydantic
import pytest

from domain.engine.option_values import read_option
from domain.engine.options import Option, fields_of
from domain.refusal import Refusal
from domain.values import Value


class Brew(Value):
    penalty: Annotated[int, Option("At most nothing.", low=-5, high=0)] = 0
    doses: Annotated[int, Option("Limited in pydantic's way."), pydantic.Field(ge=2, le=6, multiple_of=2)] = 2
    rune: Annotated[str | None, Option("One letter."), pydantic.Field(pattern="^[a-z]$")] = None
    herbs: Annotated[tuple[str, ...], Option("What goes in.", length=5)] = ()
    heat: Annotated[Literal["gentle", "fierce"], Option("How hot.")] = "gentle"
    stir: Annotated[bool, Option("Whether to.")] = False


FIELDS = fields_of(Brew)


@pytest.mark.parametrize(
    ("name", "given", "read"),
    [
        ("penalty", " −3", -3),
        ("doses", "4", 4),
        ("rune", "f", "f"),
        ("herbs", "rue", ("rue",)),
        ("heat", "F", "fierce"),
    ],
)
def test_typed_text_is_read_as_the_fields_type(name, given, read):
    assert read_option(FIELDS[name], given) == read


@pytest.mark.parametrize(
    ("name", "given", "code", "words"),
    [
        ("penalty", 1, "out-of-range", "--penalty must be from -5 to 0, and 1 is not."),
        ("penalty", "1.000", "bad-value", '--penalty must be a whole number, and "1.000" is not.'),
        ("doses", 8, "out-of-range", "--doses must be from 2 to 6"),
        ("doses", 3, "bad-value", "multiple of 2"),
        ("rune", "ff", "bad-value", '--rune cannot be "ff"'),
        ("herbs", ["rue", "tansy", "yarrow"], "over-limit", "limited to 5, and this makes 6"),
        ("stir", "no", "not-understood", "--stir takes true or false."),
    ],
)
def test_a_value_beyond_its_limits_is_refused_in_the_options_name(name, given, code, words):
    with pytest.raises(Refusal) as refused:
        read_option(FIELDS[name], given)
    assert refused.value.code == code and words in refused.value.message


def test_the_same_limits_are_in_the_json_schema():
    schema = pydantic.TypeAdapter(FIELDS["doses"].value_type).json_schema()
    assert schema == {"type": "integer", "minimum": 2, "maximum": 6, "multipleOf": 2}
