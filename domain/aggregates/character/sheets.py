"""Events that write on a character's sheet."""

from domain.aggregates.character.state import Ability, Character, CharacterEvent, Sheet
from domain.aggregates.event import Namer


class CharacterAdded(CharacterEvent):
    sheet: Sheet

    def apply(self, state: Character) -> Character:
        return Character(id=self.character, present=True, sheet=self.sheet)

    def told(self, name: Namer) -> str:
        return f"{self.sheet.name} enters the story ({self.sheet.side})"


class SheetChanged(CharacterEvent):
    """`forgiven` is the part of the lost hits that no longer fits under a lowered maximum."""

    sheet: Sheet
    changes: dict[str, str] = {}
    forgiven: int = 0

    def apply(self, state: Character) -> Character:
        return state.but(sheet=self.sheet, lost=state.lost - self.forgiven)

    def told(self, name: Namer) -> str:
        if list(self.changes) == ["usual weapon"] and self.sheet.usual.weapon:
            return f"{name(self.character)} usually attacks with {self.sheet.usual.weapon}"
        changes = ", ".join(f"{what} {value}" for what, value in self.changes.items())
        return f"{name(self.character)}'s sheet: {changes or 'as it was'}"


class CharacterRemoved(CharacterEvent):
    def apply(self, state: Character) -> Character:
        return state.but(present=False)

    def told(self, name: Namer) -> str:
        return f"{name(self.character)} leaves the story"


class FlawGained(CharacterEvent):
    flaw: Ability

    def apply(self, state: Character) -> Character:
        return state.but(sheet=state.sheet.but(flaws=(*state.sheet.flaws, self.flaw)))

    def told(self, name: Namer) -> str:
        origin = f", from the wound of #{self.flaw.wound}" if self.flaw.wound else ""
        return f"{name(self.character)} gains the flaw {self.flaw}{origin}"
