"""What a game declares, and the rules that need nothing but a character or an item."""

from collections.abc import Iterable, Mapping
from typing import ClassVar, NamedTuple

from domain import limits
from domain.aggregates.character.own import GameState
from domain.aggregates.character.rolls import AttackResolved
from domain.aggregates.character.state import FALLEN, Character, Figure, Item, ItemState, Sheet, Vitality
from domain.aggregates.character.statuses import STATUS_SENTENCES
from domain.arithmetic import Part
from domain.engine.books import Book, Books, Entry
from domain.engine.keys import Key
from domain.engine.offers import Offer, attacks
from domain.engine.tactics import Tactics

TABLE_SETTINGS = (
    Key("dice", "roll", "Whether Mulligan rolls missing dice, or asks for them.", choices=("roll", "ask")),
    Key("player-dice", "off", "Whether players may enter dice, or are asked for them.", choices=("off", "on", "ask")),
    Key("enemy-health", "word", "How players see the health of other sides.", choices=("word", "number")),
)

TURNS = Key("turns", None, "Turns in each round, from their next fight on.", low=1, high=10)
"""Among a game's `sheet_keys`, it lets a boss take more than one turn."""

Figures = dict[str, Figure | dict[str, Figure] | None]
"""By name. `expect` takes those in a group by their own names."""


class Trouble(NamedTuple):
    """Something amiss in a game's own state, for `why`, and the action that brought it about."""

    what: str
    since: int


class Ruleset:
    """The part of a `Game` that knows nothing of scenes or commands."""

    name: ClassVar[str]
    title: ClassVar[str]
    version: ClassVar[int] = 1
    """Raised whenever a change to the rules can change a result."""
    events_reshaped_in: ClassVar[int] = 0
    """A `version` that began to record results with other events. An older take need only match in its totals."""
    sdk: ClassVar[int] = 1
    """The least `SDK_VERSION` that it needs."""

    books: ClassVar[tuple[Book, ...]] = ()
    """Its ready-made figures, which `Command.looked_up` reads."""
    book: Books
    """Gives the entries of a book that is part of its rules. It is set when the game is loaded."""
    tactics: ClassVar[type[Tactics]] = Tactics
    """How its characters fight in a forecast."""
    settings: ClassVar[tuple[Key, ...]] = ()
    sheet_keys: ClassVar[tuple[Key, ...]]
    main_keys: ClassVar[tuple[str, ...]] = ()
    """Where sheets and items have many keys, those that a form shows without being asked for more."""
    main_options: ClassVar[tuple[str, ...]] = ()
    """The fields of its own commands that a form shows without being asked for more."""
    modifier_options: ClassVar[tuple[str, ...]] = ()
    """Those that only modify a roll, as `mod` does. A player is offered them to dispute."""
    turn_figures: ClassVar[tuple[str, ...]] = ()
    """Those of its `figures` that are about a character's turn. The page shows them with the character's moves."""
    news: ClassVar[tuple[str, ...]] = ()
    """The types of its own events that a player is told of, when they are about the player's character."""
    state: ClassVar[type[GameState]] = GameState
    """What it keeps on each character, beside their sheet."""
    skill_range: ClassVar[tuple[int, int]] = (-limits.AMOUNT, limits.AMOUNT)
    skills: ClassVar[tuple[str, ...]] = ()
    """The skills that its rules look for. Any other is accepted, with a warning if it is spelt nearly like one."""
    item_keys: ClassVar[Mapping[str, tuple[Key, ...]]] = {"gear": ()}
    """The keys of each item `type`. An item given no type is of the first."""
    worn: ClassVar[tuple[str, ...]] = ()
    """The item types that arrive stowed when given or looted."""
    innate: ClassVar[tuple[str, ...]] = ()
    """The item types that are part of a character, such as a class. They are no kit, and cannot be handed over."""
    defences: ClassVar[tuple[str, ...]] = ()
    """The ways to defend without an item, where a defence is not a list of abilities."""
    ways_out: ClassVar[Mapping[ItemState, str]] = {
        "stowed": "`ready` takes it up",
        "dropped": "`ready` takes it up",
        "broken": "`repair` mends it",
    }
    """What to type for an item that is not ready."""
    player_options: ClassVar[tuple[str, ...]] = ()
    """The fields of its own commands that a player may choose for their character. The rest are the GM's."""

    fallen: ClassVar[tuple[str, ...]] = FALLEN
    """The statuses whose bearer cannot act. The `dead` never can."""
    statuses: ClassVar[tuple[str, ...]] = ()
    """The other statuses that its rules look for, in lower case. Whatever the GM types for one is spelt so."""
    status_sentences: ClassVar[Mapping[str, tuple[str, str]]] = {}
    """For a status that does not read well after "is": what the log says when it is gained, and when it is lost."""
    rests: ClassVar[tuple[str, ...]] = ("rest",)
    """What a counter can be `per`. `rest` refills all of them."""

    hits_title: ClassVar[str] = "Hits"
    named_wounds: ClassVar[bool] = False
    """Whether each blow leaves a wound of its own, or only takes points."""
    scarring: ClassVar[str | None] = None
    """The severity that a wound must have had, when dealt, to leave a flaw."""
    keeps_hits: ClassVar[bool] = False
    """Whether a character whose maximum is lowered keeps their current hits, up to it. Otherwise those fall too."""
    secret_goals: ClassVar[bool] = False
    """Whether players are kept from the number that a roll aims at, where it comes from another side's sheet."""
    posts_outlast_falls: ClassVar[bool] = False
    """Whether an open exchange can still be answered after its attacker has fallen."""
    rest_heals: ClassVar[bool] = False
    spared_status: ClassVar[str] = "unconscious"

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        STATUS_SENTENCES.update(cls.status_sentences)

    @property
    def all_settings(self) -> tuple[Key, ...]:
        return (*self.settings, *TABLE_SETTINGS)

    def derived(self, values: Mapping[str, Figure]) -> dict[str, Figure]:
        """The values that are worked out from a sheet's others. A value that the GM gives takes the place of one."""
        return {}

    def check_sheet(self, sheet: Sheet) -> None:
        """Refuses a sheet that could never be played, for a reason that no one key shows."""

    def vitality(self, stats: Mapping[str, Figure]) -> Vitality:
        raise NotImplementedError

    def figures(self, character: Character) -> Figures:
        """What `show`, the board and `expect` have of the game's own state: its numbers and words, unless replaced."""
        held = character.own if self.state is GameState else dict(self.state.of(character))
        plain = {name: value for name, value in held.items() if isinstance(value, int | str)}
        return {name: ("no", "yes")[value] if isinstance(value, bool) else value for name, value in plain.items()}

    def counter_aliases(self, character: Character) -> dict[str, str]:
        """Other names that people may type for a character's counters, each with the counter that it means."""
        return {}

    def feature_names(self, character: Character) -> list[str]:
        """What a character's `innate` items give them, for their sheet."""
        return [item.name for item in character.items if item.kind in self.innate]

    def book_for(self, entry: Entry) -> Book:
        """The book in which `homebrew` puts an entry, if its file does not say."""
        return self.books[0]

    def checked_entry(self, book: Book, entry: Entry, books: Books) -> Entry:
        """An entry that a campaign is adding, as its book is to have it. A mistake is raised as a `BadEntry`."""
        return entry

    def offers(self, character: Character, books: Books) -> Iterable[Offer]:
        """A character's own moves, for buttons: an attack with each weapon, unless replaced."""
        return attacks(character)

    def offers_between_turns(self, character: Character) -> Iterable[Offer]:
        """The moves that they can make as another's turn ends. Whoever plays them is prompted."""
        return ()

    def offers_on_card(self, character: Character) -> Iterable[Offer]:
        """The GM's one-step commands that have this character as their `target`."""
        return ()

    def badges(self, character: Character) -> dict[str, int]:
        """The figures that the page's board shows beside their health, by their titles. Only their side sees them."""
        return {}

    def dice_of(self, character: Character) -> tuple[str, ...]:
        """The kinds of die that hooks may roll for a character in any action, so that `--die KIND:NAME` is accepted."""
        return ()

    def troubles(self, character: Character) -> tuple[Trouble, ...]:
        """What `why` traces of the game's own state."""
        return ()

    def face_meant(self, sides: int, typed: int) -> int:
        """The face that someone means by what they typed for a die of so many sides."""
        return typed

    def kind_of_miss(self, attack: AttackResolved) -> str | None:
        """Where an attack can fail in several ways, such as a draw, which this was. `--because` ties to one way."""
        return None

    def least_surviving(self, character: Character) -> int:
        """The fewest hits with which the character is neither dead nor dying."""
        return 1

    def severity(self, value: int) -> str | None:
        return None

    def armour(self, character: Character, location: str | None) -> tuple[Part, ...]:
        """What comes off a blow, as negative parts."""
        return ()

    def mended(self, item: Item) -> tuple[str, int] | None:
        """What one `repair` gives back: a measure and an amount, or nothing if the item is whole."""
        return None

    def made(self, item_id: str, name: str, kind: str, values: dict[str, Figure]) -> Item:
        """A new item, before any wear."""
        return Item(id=item_id, name=name, kind=kind, values=values)

    def takes_turns(self, character: Character) -> bool:
        """Whether `next` gives them a turn, rather than passing them over."""
        return character.fighting
