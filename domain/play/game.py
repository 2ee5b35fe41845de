"""What a game tells the engine. A game is one subclass of `Game`, in one folder, registered once."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from domain import limits
from domain.arithmetic import Part
from domain.character.state import Character, Figure, Item, Sheet, Vitality
from domain.play.command import Command
from domain.play.keys import Key

if TYPE_CHECKING:
    from domain.play.scene import Scene

TABLE_SETTINGS = (
    Key("dice", "roll", "Whether Mulligan rolls missing dice, or asks for them.", choices=("roll", "ask")),
    Key("player-dice", "off", "Whether players may enter dice they rolled themselves.", choices=("off", "on")),
    Key("enemy-health", "word", "How players see the health of other sides.", choices=("word", "number")),
)


class Initiative(NamedTuple):
    """One turn a round. The lowest `rank` goes first, and the order of joining breaks ties."""

    rank: tuple[int, ...] = ()
    score: int | None = None


class Game:
    """Every method is a rule, and is only ever called while a command is decided."""

    name: ClassVar[str]
    title: ClassVar[str]
    version: ClassVar[int] = 1
    """Raised whenever a change to the rules can change a result."""

    commands: ClassVar[tuple[type[Command], ...]]
    """`attack`, `check`, and any other command that it adds or replaces."""
    settings: ClassVar[tuple[Key, ...]] = ()
    sheet_keys: ClassVar[tuple[Key, ...]]
    skill_range: ClassVar[tuple[int, int]] = (-limits.AMOUNT, limits.AMOUNT)
    skills: ClassVar[tuple[str, ...]] = ()
    """The skills that its rules look for. Any other may be written, but one that is nearly these gets a warning."""
    item_keys: ClassVar[Mapping[str, tuple[Key, ...]]] = {"gear": ()}
    """The keys of each item `type`. An item given no type is of the first."""
    worn: ClassVar[tuple[str, ...]] = ()
    """The item types that arrive stowed when given or looted."""
    defences: ClassVar[tuple[str, ...]] = ()
    """The ways to defend without an item, where a defence is not a list of abilities."""
    player_options: ClassVar[tuple[str, ...]] = ()
    """The fields of its own commands that a player may choose for their character. The rest are the GM's."""

    hits_title: ClassVar[str] = "Hits"
    named_wounds: ClassVar[bool] = False
    """Whether each blow leaves a wound of its own, or only takes points."""
    scarring: ClassVar[str | None] = None
    """The severity that a wound must have had, when dealt, to leave a flaw."""
    rest_heals: ClassVar[bool] = False
    spared_status: ClassVar[str] = "unconscious"
    zero_is_ten: ClassVar[bool] = False

    @property
    def all_settings(self) -> tuple[Key, ...]:
        return (*self.settings, *TABLE_SETTINGS)

    def derived(self, values: Mapping[str, Figure]) -> dict[str, Figure]:
        """The values that follow from a sheet's others. One given outright wins over these."""
        return {}

    def check_sheet(self, sheet: Sheet) -> None:
        """Refuses a sheet that could never be played, for a reason that no one key shows."""

    def vitality(self, stats: Mapping[str, Figure]) -> Vitality:
        raise NotImplementedError

    def conditions(self, scene: "Scene", character: Character) -> tuple[str, ...]:
        """The statuses that the character's health gives them."""
        raise NotImplementedError

    def least_surviving(self, character: Character) -> int:
        """The fewest hits with which the character is neither dead nor dying."""
        return 1

    def severity(self, value: int) -> str | None:
        return None

    def armour(self, character: Character, location: str | None) -> tuple[Part, ...]:
        """What comes off a blow, as negative parts."""
        return ()

    def rest(self, scene: "Scene", who: str, days: int) -> None:
        """What so many days do for a character."""

    def initiative(self, scene: "Scene", who: str, late: bool) -> list[Initiative]:
        """Rolls for a character's turns, with their id as the die's name. `late` is a `join`."""
        return [Initiative()]

    def mended(self, item: Item) -> tuple[str, int] | None:
        """What one `repair` gives back: a measure and an amount, or nothing if the item is whole."""
        return None

    def made(self, item_id: str, name: str, kind: str, values: dict[str, Figure]) -> Item:
        """A new item, before any wear."""
        return Item(id=item_id, name=name, kind=kind, values=values)
