"""The answers to "what if". They come from playing in memory, and from no table."""

from typing import Literal

from projections.rows import Rows, rows_of
from projections.views import View

Stopped = Literal["runs", "margin", "time", "interrupted"]


class Cost(View):
    """How much of something a side has at the start, and the mean of how much less they have at the end."""

    what: str
    had: int
    spent: float


class SideForecast(View):
    """The chance that it is the last side fighting, with the ends of its 95% interval. Its `costs` begin with hits."""

    side: str
    wins: float
    low: float
    high: float
    costs: list[Cost]


class BudgetView(View):
    """The foes' experience, and the party's budget for each difficulty. `difficulty` is the first that covers it."""

    experience: int
    limits: dict[str, int]
    difficulty: str | None


class FighterForecast(View):
    """The chances of being down at some point and of being dead at the end, and the mean hits left."""

    name: str
    side: str
    falls: float
    dies: float
    hits: float


class ForecastView(View):
    """`unfinished` counts the runs that reached the limit on rounds, and `drawn` those that left nobody fighting.

    `rounds` is the mean of the round that they ended in. `seed` and `runs` repeat it. `refused` has what the rules said
    to commands that the tactics tried. `unused` is the part of `not_played` that names what characters have.
    """

    runs: int
    unfinished: int
    drawn: int
    rounds: float
    sides: list[SideForecast]
    characters: list[FighterForecast]
    seed: str
    stopped: Stopped
    tactics: str
    not_played: list[str]
    refused: list[str]
    unused: list[str]
    budget: BudgetView | None

    def to_rows(self) -> Rows:
        return rows_of(FighterForecast, self.characters)


class StakesView(View):
    """The fight from just after a changed action, as it was and as it would be, on the same dice."""

    before: ForecastView
    after: ForecastView
