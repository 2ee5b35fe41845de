"""What queries and commands answer with. These models are the JSON, and the Python API's results."""

from html import escape
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, SerializerFunctionWrapHandler, model_serializer

from domain.values import BUILD_ON_FIRST_USE
from projections import notebook
from projections.rows import Cell, Rows, in_one_cell, lists_of_models, rows_of


class View(BaseModel):
    model_config = ConfigDict(
        frozen=True, defer_build=BUILD_ON_FIRST_USE, json_schema_serialization_defaults_required=True
    )

    def failed(self) -> bool:
        """Whether a command that gives this answer should exit with 1."""
        return False

    def to_rows(self) -> Rows:
        """The rows of its CSV, after one of column names: those of its one list of views, or else one of its fields."""
        lists = lists_of_models(type(self))
        if len(lists) == 1:
            name, kind = lists.popitem()
            return rows_of(kind, getattr(self, name))
        return rows_of(type(self), [self])

    def to_dicts(self) -> list[dict[str, Cell]]:
        """The rows of its CSV, with numbers as numbers and None for an empty cell."""
        return notebook.as_dicts(self.to_rows())

    def to_pandas(self) -> Any:
        """The same rows as a DataFrame. pandas must be installed."""
        return notebook.as_data_frame(self.to_rows())

    def _repr_html_(self) -> str:
        return notebook.as_html_table(self.to_rows())


class EventView(View):
    """`text` says it in a line. Each type adds fields of its own."""

    model_config = ConfigDict(extra="allow")

    type: str
    character: str | None
    text: str


class NoticeView(View):
    """A warning or a conflict: its `code` and `values` for programs, and its `text` for people."""

    code: str
    values: dict[str, int | str]
    text: str


Verdict = Literal["miss", "hit", "critical", "success", "failure"]


class AskView(View):
    """A roll that `action` waits for: `dice`, such as 8d6, for the `die` of `character`.

    `of_player` says that it is their player's to give, and `yours` that the viewer may give it. `command` is the
    action's line. A player has no `command` and no die's name from an action that is kept from them, and no details at
    all of a roll that is the GM's.
    """

    action: int
    command: str | None
    character: str | None
    die: str
    dice: str
    of_player: bool
    yours: bool


class DieView(View):
    die: str
    sides: int
    face: int
    source: str
    reroll: int


class ActionView(View):
    """An action as one take resolved it. `notices` are its warnings, and `conflict` is why it is conflicted.

    `verdict` is an attack's or a check's, `damage` is all that anyone took, and `total` is a free roll's. `corrected`
    says that a change to the past has made it differ from how it was first played. One that is `waiting` has its
    `asks`, and the dice that have fallen `so_far`.
    """

    action: int
    revision: int
    label: str | None
    status: Literal["applied", "struck", "conflicted", "waiting", "undone"]
    verb: str
    command: str
    events: list[EventView]
    description: str | None
    notices: list[NoticeView]
    conflict: NoticeView | None
    verdict: Verdict | None
    damage: int
    total: int | None
    fight: int | None
    round: int | None
    session: int | None
    author: str
    at: str
    secret: bool
    inserted: bool
    corrected: bool
    retry_of: int | None
    asks: list[AskView] = []
    so_far: list[DieView] = []


class AnswerView(View):
    """`answered` is an action as it now stands, if it may be seen. `changed` are later ones that changed with it."""

    revision: int
    answered: ActionView | None
    changed: list[ActionView]

    def actions(self) -> list[ActionView]:
        return [self.answered, *self.changed] if self.answered else self.changed


class ReactionView(AnswerView):
    """`character` has answered an action with `feature`."""

    answered: ActionView
    character: str
    feature: str


class NoteView(View):
    """`after` is the position in the story that it follows. An erased note has no text."""

    note: str
    text: str | None
    author: str
    at: str
    after: int
    secret: bool


class LogView(View):
    """`earlier` is the `--before` that gives the page before this one. `positions` places each action.

    `namesakes` counts the others who have had the name that was asked about.
    """

    revision: int
    actions: list[ActionView]
    positions: list[int]
    notes: list[NoteView]
    earlier: int | None
    namesakes: int

    def to_rows(self) -> Rows:
        columns = ("action", "label", "status", "fight", "round", "session", "author", "at", "command", "description")
        yield (*columns, "events")
        for action in self.actions:
            yield (*(getattr(action, name) for name in columns), in_one_cell(action.events))


class Gauge(View):
    """Only hits that the viewer may know have `temp`, their temporary points."""

    current: int | None
    max: int | None
    temp: int | None = Field(default=None, exclude_if=lambda temp: temp is None)

    def __str__(self) -> str:
        return f"{self.current}/{self.max}" + (f" +{self.temp} temp" if self.temp else "")


class CounterView(View):
    name: str
    current: int
    max: int
    per: str | None


class WoundView(View):
    id: str
    action: int
    description: str | None
    value: int | None
    severity: str | None
    location: str | None


class AbilityView(View):
    name: str
    value: int
    tags: list[str]

    def __str__(self) -> str:
        return " ".join([self.name, f"{self.value:+}", *(f"[{tag}]" for tag in self.tags)])


class ItemView(View):
    name: str
    type: str
    state: str
    durability: int | None
    condition: int | None
    values: dict[str, int | str]


class CharacterView(View):
    """`health` is `hits` as a word. `clocks` says what is left of each status that has one.

    `figures` are those of the game's own state. The JSON has each of them beside the other fields as well.
    """

    ref: str = Field("", exclude=True)
    """What the page's forms and links hold in place of the name."""
    badges: dict[str, int] = Field({}, exclude=True)
    """What the page's board shows beside their health."""
    name: str
    side: str
    hidden: bool
    removed: bool
    hits: Gauge
    health: str
    tracks: dict[str, Gauge]
    statuses: list[str]
    clocks: dict[str, str]
    wounds: list[WoundView]
    flaws: list[AbilityView]
    abilities: list[AbilityView]
    temporary: list[AbilityView]
    items: list[ItemView]
    features: list[str]
    stats: dict[str, int | str]
    skills: dict[str, int]
    usual: dict[str, str]
    counters: list[CounterView]
    figures: dict[str, int | str | dict[str, int | str] | None]

    @model_serializer(mode="wrap")
    def _with_figures(self, plain: SerializerFunctionWrapHandler):  # type: ignore[no-untyped-def]
        # A return type would replace the model's schema.
        fields = plain(self)
        return fields | {name: figure for name, figure in fields.get("figures", {}).items() if name not in fields}

    def flat_figures(self) -> dict[str, int | str | None]:
        """The figures, with those of a group by their own names."""
        groups = (each if isinstance(each, dict) else {name: each} for name, each in self.figures.items())
        return {name.replace("_", "-"): figure for group in groups for name, figure in group.items()}


class FightView(View):
    """`place` is the turn in hand's index in `order`. `extra` have an extra action, and `delayed` hold a turn."""

    action: int
    name: str
    phase: str
    round: int
    turn: str | None
    next: str | None
    order: list[str]
    place: int | None
    initiative: dict[str, list[int]]
    extra: list[str]
    delayed: list[str]
    spent: dict[str, int]


class WaitingView(View):
    """`character` has yet to respond to `action`, which `by` posted."""

    action: int
    character: str
    by: str


class BoardView(View):
    """`scenery` has the items that belong to nobody, and `asks` the rolls that actions are waiting for."""

    campaign: str
    game: str
    revision: int
    characters: list[CharacterView]
    fight: FightView | None
    waiting: list[WaitingView]
    scenery: list[ItemView]
    asks: list[AskView] = []

    def to_rows(self) -> Rows:
        return rows_of(CharacterView, self.characters)


class TakeView(View):
    """One resolution of an action, with the operation that made it."""

    revision: int
    standing: bool
    how: str
    author: str
    at: str
    reason: str | None
    rules: int
    dice: list[DieView]
    result: ActionView


class TakesView(View):
    action: int
    takes: list[TakeView]


class OperationView(View):
    revision: int
    type: str
    summary: str
    author: str
    at: str
    reason: str | None
    hash: str


class HistoryView(View):
    operations: list[OperationView]


class SettingView(View):
    name: str
    value: int | str
    default: int | str
    choices: list[str]
    mark: str
    help: str


class RulesView(View):
    game: str
    version: int
    settings: list[SettingView]


class CampaignView(View):
    name: str
    game: str
    revision: int
    current: bool


class CampaignsView(View):
    campaigns: list[CampaignView]


class Receipt(View):
    """Something was done that is no action. `message` says what; other fields depend on the command."""

    model_config = ConfigDict(extra="allow")

    message: str
    revision: int | None = None

    @classmethod
    def of(cls, message: str, revision: int | None = None, **details: Any) -> "Receipt":
        return cls(message=message, revision=revision, **details)

    def _repr_html_(self) -> str:
        return f"<pre>{escape(self.message)}</pre>"


class EntryView(View):
    """Its book's `columns` are fields of their own. `parts` has the values of each part, by name."""

    model_config = ConfigDict(extra="allow")

    name: str
    values: dict[str, str]
    parts: dict[str, dict[str, str]]


class EntriesView(View):
    book: str
    columns: list[str]
    entries: list[EntryView]

    def to_rows(self) -> Rows:
        yield ("name", *self.columns)
        yield from ((entry.name, *map(entry.values.get, self.columns)) for entry in self.entries)


class ChancesView(View):
    """One character's chances. `drop` is the chance that they fall, and `damage` has the chance of each amount.

    `success` is that of their own save or check, and is null where they make none. With no attack roll, a `hit` is a
    failed save, or else certain.

    The figures are exact unless they come from so many `samples`. Then, with 95% confidence, each chance is within
    `margin`, and the mean within `mean_margin`.
    """

    name: str
    hit: float
    critical: float
    success: float | None
    drop: float
    damage: dict[str, float]
    mean: float
    samples: int | None
    margin: float
    mean_margin: float


class OddsView(View):
    """The chances of an action, for each of its `targets`. `backfire` is the chance that the attacker is hurt.

    Where dice explode, `cut_off` is the chance of totals too rare to list, which `damage` and `mean` leave out.
    """

    verb: str
    command: str
    attacker: str
    backfire: float
    cut_off: float
    targets: list[ChancesView]

    def to_rows(self) -> Rows:
        if self.verb != "attack":
            columns = ("name", "hit", "critical", "success", "drop", "mean")
            yield from (columns, *([getattr(each, name) for name in columns] for each in self.targets))
            return
        yield ("outcome", "amount", "probability")
        yield from ((name, None, getattr(self.targets[0], name)) for name in ("hit", "critical", "drop"))
        yield from ((name, None, getattr(self, name)) for name in ("backfire", "cut_off"))
        yield from (("damage", int(amount), chance) for amount, chance in self.targets[0].damage.items())
