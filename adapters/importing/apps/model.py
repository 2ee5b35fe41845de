"""What the models of all exports share."""

from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import AliasChoices, AliasPath, BaseModel, BeforeValidator, ConfigDict, Field
from pydantic.alias_generators import to_camel

from adapters.importing.apps.hero import Hero
from adapters.importing.stat_blocks.stat_block import StatBlock
from domain import limits

_Each = TypeVar("_Each")
Listed = Annotated[list[_Each], Field(max_length=limits.EXPORT_LIST_LENGTH)]
Text = Annotated[str, BeforeValidator(lambda value: value if isinstance(value, str) else "")]
"""A field that is text in one version of a format, and an object with no use here in another."""


class Part(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, defer_build=True, allow_inf_nan=False)


class Export(Part):
    """One character or monster. An object is taken for it if it has all the keys of one of its `marks`."""

    title: ClassVar[str]
    marks: ClassVar[tuple[set[str], ...]]

    def read(self) -> Hero | StatBlock:
        raise NotImplementedError


def at(*paths: str, default: Any = "") -> Any:
    """A field that is found at the first of these dotted paths that the file has."""
    steps: list[list[Any]] = [[int(step) if step.isdigit() else step for step in path.split(".")] for path in paths]
    return Field(default, validation_alias=AliasChoices(*(AliasPath(*each) for each in steps)))
