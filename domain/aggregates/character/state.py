"""A character, in any game. Each game fills the parts it has a use for."""

from collections.abc import Container
from typing import Any, ClassVar, Literal

from domain.aggregates.event import Event
from domain.names import key
from domain.notices import Mention
from domain.values import EMPTY, Value

Figure = int | str
ItemState = Literal["ready", "stowed", "dropped", "stuck", "broken"]
Until = Literal["start", "end"]

FALLEN = ("dead", "unconscious", "incapacitated", "down", "out")
UNWILLING = ("fled", "surrendered", "captured")


class Ability(Value):
    """An ability or a flaw. `since` is the action that gave it, and `wound` the one whose wound left it."""

    name: str
    value: int
    tags: tuple[str, ...] = ()
    since: int = 0
    wound: int | None = None

    def __str__(self) -> str:
        return f"{self.name} {self.value:+}" + "".join(f" [{tag}]" for tag in self.tags)


class Usual(Value):
    """What an attack falls back on when it names nothing. These are names, so that a group can share them."""

    weapon: str | None = None
    using: tuple[str, ...] = ()
    harm: tuple[str, ...] = ()
    protect: tuple[str, ...] = ()
    defend: tuple[str, ...] = ()

    def chosen(self) -> dict[str, str]:
        return {what: value if isinstance(value, str) else ",".join(value) for what, value in self if value}


class Vitality(Value):
    """How much a character can take: hits, and any further tracks by name."""

    hits: int = 0
    below_zero: bool = False
    tracks: dict[str, int] = EMPTY


class Sheet(Value):
    """`given` has the values that the GM typed. `stats` adds the defaults and what the rules derive from them."""

    name: str = ""
    side: str = "party"
    hidden: bool = False
    given: dict[str, Figure] = EMPTY
    stats: dict[str, Figure] = EMPTY
    vitality: Vitality = Vitality()
    skills: dict[str, int] = EMPTY
    abilities: tuple[Ability, ...] = ()
    temporary: tuple[Ability, ...] = ()
    flaws: tuple[Ability, ...] = ()
    usual: Usual = Usual()

    def without_abilities(self, names: Container[str]) -> "Sheet":
        """The sheet with these abilities and flaws taken off it, and out of its usual choices."""
        lists = {
            field: tuple(each for each in getattr(self, field) if each.name not in names)
            for field in ("abilities", "temporary", "flaws")
        }
        usual = {what: tuple(n for n in named if n not in names) for what, named in self.usual if what != "weapon"}
        return self.but(usual=self.usual.but(**usual), **lists)

    def facets(self) -> dict[str, str]:
        """Everything on the sheet as text, by name, for saying how two sheets differ."""
        abilities = {each.name: f"{each.value:+}" for each in self.abilities + self.temporary + self.flaws}
        usual = {f"usual {what}": value for what, value in self.usual.chosen().items()}
        plain = {"name": self.name, "side": self.side, "hidden": "yes" if self.hidden else "no"}
        figures = {what: str(value) for what, value in (self.skills | self.stats).items()}
        return abilities | usual | figures | plain


class Wound(Value):
    id: str
    action: int  # The action that people know it by: the one that dealt it, or the first half of its exchange.
    since: int  # The action that dealt it.
    value: int
    severity: str | None = None
    location: str | None = None
    cause: str | None = None


class Status(Value):
    """One cause of a status, which holds until all its causes are gone. Its "bite" is damage each round or day."""

    name: str
    since: int  # The action that gave it.
    lasts: Literal["removed", "health", "turn", "healed"] = "removed"
    rounds: int | None = None  # How many rounds it has left.
    days: int | None = None  # How many days it has left.
    into_day: int = 0  # How many rounds of the current day have passed.
    damage: int = 0  # Its bite, if that is a number.
    last_bite: str = ""  # The round in which it last bit, so that it bites once however many turns its bearer has.
    dice: str | None = None  # Its bite, if that is rolled.
    private_dice: bool = False  # Whether those dice are kept from players, because it was given in secret.
    until: Until | None = None  # It ends at the start or the end of the next turn of `turn_of`.
    turn_of: str | None = None  # None stands for its bearer.
    due: bool = False  # Whether that turn has begun.
    fells: bool | None = None  # Whether it keeps its bearer from acting. None leaves that to `FALLEN`.
    values: dict[str, Figure] = EMPTY  # The game's own.

    @property
    def bite(self) -> int | str:
        return self.dice or self.damage

    @property
    def ends_in_a_fight(self) -> bool:
        """Whether it waits for a turn, and so cannot outlast the fight."""
        return self.lasts == "turn" or bool(self.until)

    @property
    def mention(self) -> Mention:
        return Mention(self.name, actions=(self.since,))

    def same_cause(self, other: "Status") -> bool:
        return (self.name, self.since, self.lasts) == (other.name, other.since, other.lasts)


class Item(Value):
    id: str
    name: str
    kind: str = "gear"
    values: dict[str, Figure] = EMPTY
    state: ItemState = "ready"
    durability: int | None = None
    condition: int | None = None
    stuck_in: str | None = None  # A character's id.
    since: int = 0  # The action that put it in its present state.

    @property
    def mention(self) -> Mention:
        return Mention(self.name, actions=(self.since,))

    def number(self, name: str) -> int:
        return int(self.values.get(name, 0))

    def covers(self, location: str) -> bool:
        places = str(self.values.get("covers", "")).split(",")
        return location in places or "everywhere" in places


class Counter(Value):
    """Something that is spent and regained. `per` is the kind of rest that refills it."""

    name: str
    since: int
    max: int
    spent: int = 0
    per: str | None = None

    @property
    def left(self) -> int:
        return self.max - self.spent

    @property
    def mention(self) -> Mention:
        return Mention(self.name, actions=(self.since,))


class Character(Value):
    """One character's state."""

    id: str = ""
    present: bool = False  # False before they are added, after they are removed, and while their `add` is struck.
    sheet: Sheet = Sheet()
    lost: int = 0  # How many hits they are below their maximum.
    tracks_lost: dict[str, int] = EMPTY
    wounds: tuple[Wound, ...] = ()
    statuses: tuple[Status, ...] = ()
    items: tuple[Item, ...] = ()
    temp: int = 0  # Temporary points.
    counters: tuple[Counter, ...] = ()
    timing: tuple[str, ...] = ()  # The others who have a status that ends at this character's turn.
    own: dict[str, Any] = EMPTY  # The game's `GameState`, as JSON.

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def mention(self) -> Mention:
        return Mention(self.name, (self.id,))

    @property
    def hits(self) -> int:
        vitality = self.sheet.vitality
        left = vitality.hits - self.lost
        return left if left > 0 or vitality.below_zero else 0

    def track(self, name: str) -> int:
        return max(self.sheet.vitality.tracks[name] - self.tracks_lost.get(name, 0), 0)

    def stat(self, name: str) -> int:
        return int(self.sheet.stats[name])

    def skill(self, name: str) -> int:
        return next((level for skill, level in self.sheet.skills.items() if key(skill) == key(name)), 0)

    def status(self, *names: str) -> Status | None:
        """The first of these statuses that the character has."""
        if statuses := self.statuses:
            for name in names:
                for status in statuses:
                    if status.name == name:
                        return status
        return None

    @property
    def fallen(self) -> Status | None:
        """The gravest status that keeps them from acting."""
        if not self.statuses:
            return None
        for name in FALLEN:
            for status in self.statuses:
                if status.name == name and status.fells is None:
                    return status
        return next((each for each in self.statuses if each.fells), None)

    @property
    def fighting(self) -> bool:
        """Whether they are present, have not fallen, and have not fled, surrendered or been captured."""
        for status in self.statuses:
            if status.fells or status.name in UNWILLING or (status.name in FALLEN and status.fells is None):
                return False
        return self.present

    def item(self, item_id: str) -> Item | None:
        for item in self.items:
            if item.id == item_id:
                return item
        return None

    def item_named(self, name: str) -> Item | None:
        return next((item for item in self.items if key(item.name) == key(name)), None)

    def counter(self, name: str) -> Counter | None:
        wanted = key(name)
        for counter in self.counters:
            if key(counter.name) == wanted:
                return counter
        return None

    def ready(self, *kinds: str) -> list[Item]:
        return [item for item in self.items if item.state == "ready" and item.kind in kinds]


class CharacterEvent(Event, abstract=True):
    """An event in a character's own stream, which is named by their id."""

    people: ClassVar[tuple[str, ...]] = ("character",)

    character: str

    @property
    def stream(self) -> str:
        return self.character

    def apply(self, state: Character) -> Character:
        return state
