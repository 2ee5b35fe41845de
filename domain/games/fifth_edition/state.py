"""What the game keeps on a character beside their sheet, and the events that change it."""

from typing import Any, ClassVar, Literal

from pydantic import model_validator

from domain.engine import GameEvent, GameState, Namer, Scene, Value

NO_REGENERATION = "no-regeneration"


class Spell(Value):
    """A spell or an aura that is still at work. `bearers` are those who may have its statuses.

    One that `lingers` goes on when nobody is under it, and has its own clock of `rounds`.
    """

    name: str
    since: int = 0
    level: int = 0
    rounds: int | None = None
    lingers: bool = False
    bearers: tuple[str, ...] = ()
    choice: str = ""


class Setback(Value):
    """What `why` can trace: a lost spell, or a step toward death."""

    what: str
    since: int


class FifthState(GameState):
    """`spell` is being concentrated on, and those in `lasting` need no concentration.

    `used` lists what the character has used since their turn began, such as their action, and `memory` what their
    features have asked to remember. `holding` are those whom they have grappled, and `rested` the action of their
    latest rest. `temp_from` is the move that last gave them temporary hit points, and `temp_given` how many.
    """

    spell: Spell | None = None
    lasting: tuple[Spell, ...] = ()
    lost_spell: Setback | None = None
    successes: int = 0
    failures: int = 0
    stable: bool = False
    dead: bool = False
    decline: tuple[Setback, ...] = ()
    used: tuple[str, ...] = ()
    memory: tuple[str, ...] = ()
    holding: tuple[str, ...] = ()
    rested: int = 0
    temp_from: str = ""
    temp_given: int = 0
    tally: str = ""
    """The turn in which the step `tally` was last taken, an equals sign, and the sum."""

    @model_validator(mode="before")
    @classmethod
    def _read_version_1(cls, stored: dict[str, Any]) -> dict[str, Any]:
        """The first version of the rules had a field for the one thing that it remembered."""
        if "seared" not in stored:
            return stored
        return {name: value for name, value in stored.items() if name != "seared"} | {"memory": (NO_REGENERATION,)}


class Event(GameEvent, game="5e", abstract=True):
    def emit(self, scene: Scene, **changes: Any) -> None:
        """Emits it, with these changes to its character's own state."""
        scene.emit(self.leaving(FifthState.of(scene.anyone(self.character)).but(**changes)) if changes else self)


class Noted(Event):
    """Bookkeeping, with no line in the log."""

    is_upkeep: ClassVar[bool] = True


class MoveUsed(Event):
    """`level` is the slot's, where that is above the spell's own."""

    move: str
    spell: bool = False
    level: int | None = None

    def told(self, name: Namer) -> str:
        level = f" at level {self.level}" if self.level else ""
        return f"{name(self.character)} {'casts' if self.spell else 'uses'} {self.move}{level}"


class Cancelled(Event):
    move: str

    def told(self, name: Namer) -> str:
        return f"{name(self.character)}'s {self.move} is stopped"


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
    """A trait has worked or, if `stopped`, has failed to. Only records of the first version of the rules hold it."""

    trait: str
    stopped: bool = False

    def told(self, name: Namer) -> str:
        return f"{name(self.character)}'s {self.trait} {'fails' if self.stopped else 'works'}"


class ShortRestTaken(Event):
    def told(self, name: Namer) -> str:
        return f"{name(self.character)} takes a short rest"
