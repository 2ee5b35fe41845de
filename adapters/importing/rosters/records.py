"""What every format comes to: a record for each character, with fields of plain text."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from domain.engine.command import Draft

if TYPE_CHECKING:
    from adapters.importing.apps.hero import Hero
    from adapters.importing.stat_blocks.stat_block import StatBlock


class Hints(NamedTuple):
    """What the user says about a file that does not say it itself."""

    name: str | None = None
    sheet: str | None = None
    columns: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    number_repeats: bool = False
    side: str | None = None
    encoding: str | None = None


class Field(NamedTuple):
    """A cell, a key's value or a line. `meaning` is as `labels.meaning` gives it, and `label` is the file's word."""

    meaning: str
    text: str
    place: str
    label: str = ""


class Problem(NamedTuple):
    """`cure` is an option that gets past it and keeps the character."""

    place: str
    message: str
    cure: str = ""


@dataclass
class Record:
    """`afterwards` are commands that follow the character's `add`. `line` is where a record begins on a page."""

    place: str
    fields: list[Field] = field(default_factory=list)
    afterwards: list[Draft] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    line: int = 0
    is_sheet: bool = False
    is_player: bool = False
    block: "StatBlock | None" = None
    hero: "Hero | None" = None

    @property
    def name(self) -> str:
        return self.text("name")

    def text(self, meaning: str | None) -> str:
        return next((each.text for each in self.fields if each.meaning == meaning and each.text), "")


@dataclass
class Remarks:
    """`understood` has each label whose text went into a character. `ignored` has what was left out."""

    understood: dict[str, str] = field(default_factory=dict)
    ignored: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def pass_over(self, place: str, text: str) -> None:
        self.ignored.append(f"{place} ({text[:40]}{'…' * (len(text) > 40)})")
