"""Events as a player is told them, when the stored ones hold a figure that they may not know.

Each has the name of the event that it stands for, which is its `type` in a view. None is ever stored or folded.
"""

from domain.aggregates.character.state import CharacterEvent
from domain.aggregates.event import Namer


class WoundHealed(CharacterEvent, abstract=True):
    """All of one character's healing in an action. It has what was offered, and not what was missing."""

    offered: int | None
    amount: None = None
    severity: None = None

    def told(self, name: Namer) -> str:
        return f"{name(self.character)} is healed" + ("" if self.offered is None else f" for up to {self.offered}")


class TrackChanged(CharacterEvent, abstract=True):
    track: str
    rises: bool
    amount: None = None

    def told(self, name: Namer) -> str:
        return f"{name(self.character)}'s {self.track.replace('-', ' ')} {'rises' if self.rises else 'falls'}"


class SheetChanged(CharacterEvent, abstract=True):
    def told(self, name: Namer) -> str:
        return f"{name(self.character)}'s sheet changes"


class TempSet(CharacterEvent, abstract=True):
    amount: None = None

    def told(self, name: Namer) -> str:
        return f"{name(self.character)}'s temporary points change"
