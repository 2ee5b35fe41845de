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
    """`given` holds what the GM typed. `stats` and `vitality` hold what the rules made of it."""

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
        """Everything written on the sheet, for saying how two sheets differ."""
        abilities = {each.name: f"{each.value:+}" for each in self.abilities + self.temporary + self.flaws}
        usual = {f"usual {what}": value for what, value in self.usual.chosen().items()}
        plain = {"name": self.name, "side": self.side, "hidden": "yes" if self.hidden else "no"}
        figures = {what: str(value) for what, value in (self.skills | self.stats).items()}
        return abilities | usual | figures | plain


class Wound(Value):
    """`action` names it: the one that dealt it or, of an exchange in two halves, the first. `since` dealt it."""

    id: str
    action: int
    since: int
    value: int
    severity: str | None = None
    location: str | None = None
    cause: str | None = None


class Status(Value):
    """One cause of a status. A status with two causes is here twice, and holds until both are gone.

    It bites for `damage` or for `dice`, which are private if it was given in secret. It may last `until` the start or
    the end of the next turn of `turn_of`, or of its bearer, and is `due` once that turn has begun. `fells` says whether
    its bearer has fallen, where the game and `FALLEN` disagree. `values` are the game's own.

    One that lasts for `days` is so many rounds `into_day`, once less than a whole day has passed.
    """

    name: str
    since: int
    lasts: Literal["removed", "health", "turn", "healed"] = "removed"
    rounds: int | None = None
    days: int | None = None
    into_day: int = 0
    damage: int = 0
    last_bite: str = ""
    dice: str | None = None
    private_dice: bool = False
    until: Until | None = None
    turn_of: str | None = None
    due: bool = False
    fells: bool | None = None
    values: dict[str, Figure] = EMPTY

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
    """`since` is the action that put it in its present state, and `stuck_in` a character's id."""

    id: str
    name: str
    kind: str = "gear"
    values: dict[str, Figure] = EMPTY
    state: ItemState = "ready"
    durability: int | None = None
    condition: int | None = None
    stuck_in: str | None = None
    since: int = 0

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
    """One character's state.

    They are not `present` before being added, after being removed, or while their `add` is struck. `temp` are temporary
    points. `timing` lists the others who bear a status that ends at this character's turn. `own` is the game's
    `GameState`, as JSON.
    """

    id: str = ""
    present: bool = False
    sheet: Sheet = Sheet()
    lost: int = 0
    tracks_lost: dict[str, int] = EMPTY
    wounds: tuple[Wound, ...] = ()
    statuses: tuple[Status, ...] = ()
    items: tuple[Item, ...] = ()
    temp: int = 0
    counters: tuple[Counter, ...] = ()
    timing: tuple[str, ...] = ()
    own: dict[str, Any] = EMPTY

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
        """Able and willing."""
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
