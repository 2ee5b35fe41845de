"""What the game keeps on a character beside their sheet, and the events that change it."""

from typing import Any, Literal

from domain.engine import GameEvent, GameState, Namer, Scene, Value


class Spell(Value):
    """One that is being concentrated on. `bearers` are those who were given its statuses."""

    name: str
    level: int = 0
    rounds: int | None = None
    lingers: bool = False
    bearers: tuple[str, ...] = ()


class Setback(Value):
    """What `why` can trace: a lost spell, or a step toward death."""

    what: str
    since: int


class Own(GameState):
    """`holding` are those whom the character has grappled, and `seared` that regeneration misses a turn."""

    spell: Spell | None = None
    lost_spell: Setback | None = None
    successes: int = 0
    failures: int = 0
    stable: bool = False
    dead: bool = False
    decline: tuple[Setback, ...] = ()
    seared: bool = False
    holding: tuple[str, ...] = ()


class Event(GameEvent, game="5e", abstract=True):
    def emit(self, scene: Scene, **changes: Any) -> None:
        """Emits it, with these changes to its character's own state."""
        scene.emit(self.leaving(Own.of(scene.anyone(self.character)).but(**changes)) if changes else self)


class Noted(Event):
    """Bookkeeping, with no line in the log."""


class MoveUsed(Event):
    """`level` is the slot's, where that is above the spell's own."""

    move: str
    spell: bool = False
    level: int | None = None

    def told(self, name: Namer) -> str:
        level = f" at level {self.level}" if self.level else ""
        return f"{name(self.character)} {'casts' if self.spell else 'uses'} {self.move}{level}"


class Unaffected(Event):
    move: str

    def told(self, name: Namer) -> str:
        return f"{name(self.character)} is unaffected by {self.move}"


class Moved(Event):
    """There is no map, so it is only told."""

    way: Literal["pushed", "pulled"]
    feet: int

    def told(self, name: Namer) -> str:
        return f"{name(self.character)} is {self.way} up to {self.feet} feet"


class ConcentrationBegun(Event):
    spell: str

    def told(self, name: Namer) -> str:
        return f"{name(self.character)} concentrates on {self.spell}"


class ConcentrationEnded(Event):
    spell: str
    reason: str

    def told(self, name: Namer) -> str:
        return f"{name(self.character)}'s {self.spell} ends: {self.reason}"


class DeathSavesCounted(Event):
    successes: int
    failures: int

    def told(self, name: Namer) -> str:
        return f"{name(self.character)}'s death saves: {self.successes} made, {self.failures} failed"


class Killed(Event):
    reason: str

    def told(self, name: Namer) -> str:
        return f"{name(self.character)} dies: {self.reason}"


class TraitShown(Event):
    """A trait has worked or, if `stopped`, has failed to."""

    trait: str
    stopped: bool = False

    def told(self, name: Namer) -> str:
        return f"{name(self.character)}'s {self.trait} {'fails' if self.stopped else 'works'}"


class ShortRestTaken(Event):
    def told(self, name: Namer) -> str:
        return f"{name(self.character)} takes a short rest"
