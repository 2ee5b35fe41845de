"""The characters that a file describes, before any of them is in a campaign."""

from dataclasses import dataclass, field
from typing import Any

from adapters.importing.rosters.records import Problem, Remarks
from domain.engine.books import Entry
from domain.engine.command import Draft


@dataclass
class Recruit:
    """`options` are those of its `add`. Each of `afterwards` is given the character as its target."""

    order: tuple[int, int]
    place: str
    options: dict[str, Any] = field(default_factory=dict)
    afterwards: list[Draft] = field(default_factory=list)
    stat_block: Entry | None = None
    weapons: list[Entry] = field(default_factory=list)

    @property
    def name(self) -> str:
        return str(self.options.get("name", ""))

    def drafts(self) -> list[Draft]:
        """The lines that follow an `add` need the names, so those cannot be left for `--count` to choose."""
        count = self.options.get("count") if self.afterwards else None
        called = [f"{self.name} {number}" for number in range(1, count + 1)] if count else [self.name]
        adds = [self.options | {"name": name, "count": None} for name in called] if count else [self.options]
        later = (Draft(draft.verb, draft.options | {"target": called}) for draft in self.afterwards)
        return [*(Draft("add", options) for options in adds), *later]

    def entry(self) -> Entry:
        """As a bestiary holds it."""
        block = self.stat_block or Entry(name="")
        skills = ",".join(f"{skill}:{level}" for skill, level in self.options.get("skill", {}).items())
        values = self.options.get("values", {}) | block.values | ({"skills": skills} if skills else {})
        return Entry(name=self.name, values=values, parts=(*block.parts, *self.weapons))


@dataclass
class Roster:
    """`records` is how many characters the file describes, with problems or without."""

    remarks: Remarks
    records: int
    recruits: list[Recruit] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
