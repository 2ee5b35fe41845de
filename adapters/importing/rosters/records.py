"""What every format comes to: a record for each character, with fields of plain text."""

from dataclasses import dataclass, field
from typing import NamedTuple

from domain.engine.books import Entry
from domain.engine.command import Draft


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
    """A cell, a key's value or a line. `meaning` is as `headings.meaning` gives it, and `label` is the file's word."""

    meaning: str
    text: str
    place: str
    label: str = ""


class Problem(NamedTuple):
    """`order` sorts it into the order of the file. `cure` is an option that gets past it and keeps the character."""

    order: tuple[int, int]
    place: str
    message: str
    cure: str = ""


@dataclass
class Record:
    """`order` is its table or sheet, then its row or line. `afterwards` follow its `add`, with it as their target.

    A field that cannot be read costs the whole record, unless it is of a page, where it costs only its line.
    `entry` is what a whole stat block came to.
    """

    order: tuple[int, int]
    place: str
    fields: list[Field] = field(default_factory=list)
    afterwards: list[Draft] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    of_page: bool = False
    entry: Entry | None = None
    is_player: bool = False

    @property
    def name(self) -> str:
        return self.text("name")

    def text(self, meaning: str) -> str:
        return next((each.text for each in self.fields if each.meaning == meaning and each.text), "")


@dataclass
class Remarks:
    """`understood` says what each column was taken for. `ignored` has the columns, sheets and lines that were not."""

    understood: dict[str, str] = field(default_factory=dict)
    ignored: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def understand(self, label: str, meaning: str) -> None:
        self.understood[label] = meaning.removeprefix("value:").replace(":", " ")

    def pass_over(self, place: str, text: str) -> None:
        self.ignored.append(f"{place} ({text[:40]}{'…' * (len(text) > 40)})")
