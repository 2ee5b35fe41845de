"""Events that hurt and heal."""

from typing import ClassVar

from domain.aggregates.character.state import Character, CharacterEvent, Wound
from domain.aggregates.event import Namer
from domain.arithmetic import Part, working
from domain.names import counted
from domain.values import EMPTY


class Blow(CharacterEvent, abstract=True):
    """Damage to a character. If a status dealt it, `bite` is its name and `bite_since` the action that gave it."""

    people: ClassVar[tuple[str, ...]] = ("character", "by")
    added: ClassVar[tuple[str, ...]] = ("bite", "bite_since")

    by: str | None = None
    location: str | None = None
    cause: str | None = None
    parts: tuple[Part, ...] = ()
    bite: str | None = None
    bite_since: int | None = None
    damage_type: str | None = None

    def circumstances(self) -> str:
        where = f" to the {self.location.replace('-', ' ')}" if self.location else ""
        why = f" from {self.cause}" if self.cause else ""
        return where + why + (f" ({working(self.parts)})" if len(self.parts) > 1 else "")


class DamageDealt(Blow):
    amount: int  # After armour.
    excess: int = 0  # The part of `amount` that would have taken their hits below 0.
    wound: Wound | None = None
    split: dict[str, int] = EMPTY  # `amount` by the parts of its location or, if it has none, by type of damage.
    absorbed: int = 0  # The part of `amount` that temporary points took.

    @property
    def lost(self) -> int:
        """The hits that it cost. In a player's copy, a figure that they may not know is None."""
        return self.amount - (self.absorbed or 0) - (self.excess or 0)

    @property
    def by_type(self) -> dict[str | None, int]:
        among_types = self.location is None and sum(self.split.values()) == self.amount
        return dict(self.split.items()) if self.split and among_types else {self.damage_type: self.amount}

    def apply(self, state: Character) -> Character:
        wounds = (*state.wounds, self.wound) if self.wound else state.wounds
        return state.but(lost=state.lost + self.lost, wounds=wounds, temp=state.temp - self.absorbed)

    def told(self, name: Namer) -> str:
        severity = f": a {self.wound.severity} wound" if self.wound and self.wound.severity else ""
        split = ", ".join(f"{amount} {place.replace('-', ' ')}" for place, amount in self.split.items())
        if self.split == {part.name: part.value for part in self.parts}:
            split = ""
        kind = f" {self.damage_type}" if self.damage_type else ""
        taken = f"{name(self.character)} takes {self.amount}{kind}{self.circumstances()}"
        taken += f", {self.absorbed} of it off temporary points" if self.absorbed else ""
        return taken + severity + (f": {split}" if split else "")


class DamageStopped(Blow):
    """A blow that came to nothing."""

    def told(self, name: Namer) -> str:
        return f"{name(self.character)} takes no damage{self.circumstances()}"


class WoundHealed(CharacterEvent):
    """One wound is healed or, in a game without named wounds, plain hits are."""

    people: ClassVar[tuple[str, ...]] = ("character", "by")
    added: ClassVar[tuple[str, ...]] = ("offered", "wound_since")

    amount: int  # What was really healed.
    wound: str | None = None
    severity: str | None = None  # The wound's, afterwards.
    offered: int | None = None  # The number that was given or rolled. Each wound of one healing has the whole of it.
    wound_since: int | None = None  # The action that dealt the wound.
    by: str | None = None

    def apply(self, state: Character) -> Character:
        wounds = [
            each.but(value=each.value - self.amount, severity=self.severity) if each.id == self.wound else each
            for each in state.wounds
        ]
        return state.but(lost=state.lost - self.amount, wounds=tuple([each for each in wounds if each.value]))

    def told(self, name: Namer) -> str:
        which = f" of the wound from #{self.wound.partition(':')[0]}" if self.wound else ""
        healer = f", thanks to {name(self.by)}" if self.by and self.by != self.character else ""
        return f"{name(self.character)} heals {self.amount}{which}{healer}"


class TempSet(CharacterEvent):
    """The character now has so many temporary points."""

    amount: int

    def apply(self, state: Character) -> Character:
        return state.but(temp=self.amount)

    def told(self, name: Namer) -> str:
        return f"{name(self.character)} has {counted(self.amount, 'temporary point')}"


class TrackChanged(CharacterEvent):
    """A track other than hits went up or, with a negative `amount`, down."""

    track: str
    amount: int

    def apply(self, state: Character) -> Character:
        lost = state.tracks_lost | {self.track: state.tracks_lost.get(self.track, 0) - self.amount}
        return state.but(tracks_lost={track: amount for track, amount in lost.items() if amount})

    def told(self, name: Namer) -> str:
        way = "falls" if self.amount < 0 else "rises"
        return f"{name(self.character)}'s {self.track.replace('-', ' ')} {way} by {abs(self.amount)}"
