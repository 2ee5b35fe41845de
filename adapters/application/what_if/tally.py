"""Adding up a forecast's runs, in memory that does not grow with their number."""

from collections import Counter
from math import sqrt

from adapters.application.what_if.runs import forecaster_of
from domain import names
from domain.forecast.battle import Ending, Setup
from domain.notices import phrase
from domain.refusal import Refusal
from projections.forecast_views import BudgetView, Cost, FighterForecast, ForecastView, SideForecast, Stopped

_Z = 1.959964
"""The normal deviate of a 95% interval."""
_MOST_REFUSALS = 10
_TARGETING = {
    "weakest": "They go for the standing enemy with the fewest hits left.",
    "random": "They go for a standing enemy at random.",
}


def interval(count: int, runs: int) -> tuple[float, float]:
    """Wilson's, which stays honest near 0 and 1."""
    middle, spread = count + _Z**2 / 2, _Z * sqrt(count * (runs - count) / runs + _Z**2 / 4)
    low, high = (middle - spread) / (runs + _Z**2), (middle + spread) / (runs + _Z**2)
    return low if count else 0.0, high if count < runs else 1.0


class Tally:
    """The counts of one setup's runs so far. Making one refuses a setup that has no fight in it."""

    def __init__(self, setup: Setup, seed: str) -> None:
        self.setup, self.seed = setup, seed
        forecaster = forecaster_of(setup)
        rehearsal = forecaster.start
        self._tactics = setup.game.tactics()  # Not the forecaster's, since a tally is sent between processes.
        self._fighters = rehearsal.fighters()
        self._sides = list(dict.fromkeys(each.sheet.side for each in self._fighters))
        if len(self._sides) < 2:
            found = (
                phrase("everyone in it is on the side {side}", side=self._sides[0]) if self._sides else "it has none"
            )
            message = 'A forecast needs two sides in the fight, and {found}; try --with "add NAME --side foes".'
            raise Refusal("one-side", message, found=found)
        self._unplayed = {each.id: list(forecaster.tactics.unplayed(rehearsal, each.id)) for each in self._fighters}
        self._played: set[tuple[str, str]] = set()
        self._left = Counter[tuple[str, str]]()
        self.runs = self._unfinished = self._drawn = self._rounds = 0
        self._wins, self._falls, self._deaths, self._hits = (Counter[str]() for _ in range(4))
        self._refused: dict[str, None] = {}

    def add(self, ending: Ending) -> None:
        self.runs += 1
        self._rounds += ending.round
        if len(ending.standing) == 1:
            self._wins[ending.standing[0]] += 1
        elif ending.standing:
            self._unfinished += 1
        else:
            self._drawn += 1
        self._played |= ending.played
        for who, (fell, died, hits, counters) in ending.fates.items():
            for name, left in counters.items():
                self._left[who, name] += left
            self._falls[who] += fell
            self._deaths[who] += died
            self._hits[who] += hits
        if len(self._refused) < _MOST_REFUSALS:
            self._refused |= dict.fromkeys(ending.refused)

    def margin(self) -> float:
        """Half the widest interval of any chance in the answer."""
        counts = {0, *self._wins.values(), *self._falls.values(), *self._deaths.values()}
        return max(high - low for low, high in (interval(count, self.runs) for count in counts)) / 2

    def view(self, stopped: Stopped) -> ForecastView:
        runs, tactics, unused = self.runs, self._tactics, self._unused()
        intervals = {side: interval(self._wins[side], runs) for side in self._sides}
        return ForecastView(
            runs=runs,
            unfinished=self._unfinished,
            drawn=self._drawn,
            rounds=self._rounds / runs,
            sides=[
                SideForecast(side=side, wins=self._wins[side] / runs, low=low, high=high, costs=self._costs(side))
                for side, (low, high) in intervals.items()
            ],
            characters=[
                FighterForecast(
                    name=each.name,
                    side=each.sheet.side,
                    falls=self._falls[each.id] / runs,
                    dies=self._deaths[each.id] / runs,
                    hits=self._hits[each.id] / runs,
                )
                for each in self._fighters
            ],
            seed=self.seed,
            stopped=stopped,
            tactics=f"{tactics.plays} {_TARGETING[self.setup.targeting]}",
            not_played=[*tactics.leaves_out, *unused],
            refused=list(self._refused)[:_MOST_REFUSALS],
            unused=unused,
            budget=self._budget(),
        )

    def _unused(self) -> list[str]:
        """What no run used. Of several who were added together, one's use counts for all."""
        played = {(who.partition(".")[0], name) for who, name in self._played}
        owners: dict[tuple[str, ...], list[str]] = {}
        for each in self._fighters:
            unused = (name for name in self._unplayed[each.id] if (each.id.partition(".")[0], name) not in played)
            owners.setdefault(tuple(unused), []).append(each.name)
        return [f"{', '.join(names.ranged(who))}: {', '.join(what)}" for what, who in owners.items() if what]

    def _costs(self, side: str) -> list[Cost]:
        had, left = Counter[str](), Counter[str]()
        for each in (each for each in self._fighters if each.sheet.side == side):
            had[self._tactics.hits] += each.hits
            left[self._tactics.hits] += self._hits[each.id]
            for counter in each.counters:
                if what := self._tactics.resource(counter.name):
                    had[what] += counter.left
                    left[what] += self._left[each.id, counter.name]
        return [Cost(what=what, had=had[what], spent=had[what] - left[what] / self.runs) for what in had]

    def _budget(self) -> BudgetView | None:
        if (budget := self._tactics.budget(self._fighters)) is None:
            return None
        covering = (difficulty for difficulty, most in budget.limits.items() if budget.experience <= most)
        return BudgetView(experience=budget.experience, limits=budget.limits, difficulty=next(covering, None))
