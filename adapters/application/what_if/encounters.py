"""Making up an encounter: who is to hand, how it would go, and bringing it on. None of these can be typed."""

from adapters.application.context import Context
from adapters.application.playing import act_together
from adapters.application.request import Query, Request
from adapters.application.what_if.forecasts import forecasts
from adapters.application.what_if.setups import setup_at
from domain import limits, names
from domain.aggregates.cast import CAST
from domain.aggregates.fight import FIGHT
from domain.engine.command import Draft
from domain.engine.commands import commands_of
from domain.engine.game import Game
from domain.engine.options import OptionField, fields_of
from domain.forecast.battle import Setup
from domain.refusal import Refusal
from domain.values import Value
from projections.forecast_views import ForecastView
from projections.reading import Reading
from projections.views import ActionView, View

_RUNS = 400
"""Enough for ±5 points, and few enough to follow a line-up as it is changed."""
_ROUGH_RUNS = 20
"""For a first figure, since a large fight takes the whole time limit."""
_SEED = "encounter"


def from_a_book(game: Game, verb: str) -> OptionField | None:
    """The first option of a command that names an entry of one of the game's books."""
    return next((each for each in fields_of(commands_of(game)[verb]).values() if each.option.book), None)


class Newcomers(Value):
    """So many of one entry of the book that `add` reads."""

    entry: str
    count: int
    side: str


class LineUp(Value):
    """The `newcomers`, and those of the cast who are `present`. With `reveal`, the hidden among those are shown."""

    newcomers: list[Newcomers] = []
    present: list[str] = []
    name: str = ""
    hidden: bool = False
    reveal: bool = False

    def drafts(self, reading: Reading, fighting: bool = True) -> list[Draft]:
        """What adds the newcomers and then, if they are `fighting`, starts the fight or joins the one going on."""
        limits.check("The number of kinds of newcomer", len(self.newcomers), limits.LIST_LENGTH)
        drafts, arrived = self._arrivals(reading)
        if not fighting:
            return drafts
        fight = reading.world()(FIGHT)
        present = [reading.character(name) for name in self.present]
        if self.reveal and (hidden := [names.reference(each.id) for each in present if each.sheet.hidden]):
            drafts.append(Draft("set", {"target": hidden, "visible": True}))
        entering = [names.reference(each.id) for each in present if each.id not in fight.members] + arrived
        if fight.phase:
            return drafts + [Draft("join", {"target": entering})] * bool(entering)
        if not entering:
            raise Refusal("nobody-able", "Choose who takes part first.")
        name = self.name.strip() or next((each.entry for each in self.newcomers), "The fight")
        return [*drafts, Draft("start", {"name": name, "target": entering})]

    def _arrivals(self, reading: Reading) -> tuple[list[Draft], list[str]]:
        """With the names that they will have. One of a kind is not numbered, unless the name is in use."""
        option, cast = from_a_book(reading.game, "add"), reading.world()(CAST)
        highest = dict.fromkeys(map(names.key, cast.names.values()), 0) | cast.highest
        drafts, arrived = [], []
        for each in self.newcomers:
            if option is None:
                raise Refusal("bad-options", "{game} has no book of characters.", game=reading.game.title)
            limits.check("The number added at once", each.count, limits.COUNT)
            given = {"name": each.entry, option.name: each.entry, "side": each.side, "hidden": self.hidden}
            series = names.key(each.entry)
            if each.count == 1 and series not in highest:
                arrived.append(each.entry)
                highest[series] = 0
            else:
                given["count"], first = each.count, highest.get(series, 0) + 1
                arrived += (f"{each.entry} {first + n}" for n in range(each.count))
                highest[series] = first + each.count - 1
            drafts.append(Draft("add", given))
        return drafts, arrived


class AbleView(View):
    names: list[str]


class Able(Query):
    """Those whom a fight would start with, if nobody were named."""

    def handle(self, context: Context) -> AbleView:
        with context.reading() as reading:
            return AbleView(names=[each.name for each in reading.cast(reading.world()) if each.fighting])


class ForecastLineUp(Query):
    """A forecast of a line-up. It is always on the same dice, so that a difference comes from the line-up."""

    line_up: LineUp
    rough: bool = False

    def handle(self, context: Context) -> ForecastView:
        return forecasts(context, self._set_up, _ROUGH_RUNS if self.rough else _RUNS)[0]

    def _set_up(self, context: Context) -> tuple[list[Setup], str]:
        with context.reading() as reading:
            return [setup_at(reading, reading.journal.length, self.line_up.drafts(reading))], _SEED


class ActionsView(View):
    actions: list[ActionView]


class PlayTogether(Request):
    """Several actions, stored whole or not at all, which one undo takes back."""

    drafts: list[Draft]

    def handle(self, context: Context) -> ActionsView:
        return ActionsView(actions=act_together(context.campaign, self.drafts) if self.drafts else [])


class BringOn(Request):
    """Adds a line-up's newcomers and, if it is `fighting`, starts its fight, as one operation."""

    line_up: LineUp
    fighting: bool

    def handle(self, context: Context) -> ActionsView:
        with context.reading() as reading:
            # A request that is sent again must come to the same actions, so it is read as things stood before it.
            stored = reading.made_by(context.request_id)
            drafts = self.line_up.drafts(reading.as_of(max(stored - 1, 1)) if stored else reading, self.fighting)
        return PlayTogether(drafts=drafts).handle(context)
