"""Forecasts, and the stakes of a change."""

from adapters.documents.blocks import GAP, Cell, Document, Measure, Table
from adapters.documents.layout import layout
from adapters.documents.text import accent, hint, quiet, strong, text, warning
from adapters.presenting.phrases import left_out, percent
from domain import limits, names
from projections.forecast_views import FighterForecast, ForecastView, StakesView

_MOST = 40
_CUT_SHORT = {"time": "Time ran out", "interrupted": "It was stopped"}


@layout.register
def _forecast(view: ForecastView) -> Document:
    yield Table(
        [
            (strong(each.side), f"wins {percent(each.wins)}", quiet(f"({each.low:.0%} to {each.high:.0%})"))
            for each in view.sides
        ]
    )
    yield f"It ends in round {view.rounds:.1f}, on average."
    if view.drawn:
        yield f"Nobody is left fighting in {percent(view.drawn / view.runs)} of the runs."
    yield from (GAP, *fighters(view), GAP, *cautions(view), *method(view))


def fighters(view: ForecastView) -> Document:
    """Of a crowd, those who are likeliest to fall."""
    shown = view.characters
    if len(shown) > _MOST:
        shown = sorted(shown, key=lambda each: -each.falls)[:_MOST]
    yield Table([_fighter(each) for each in shown], ("", "side", "falls", "dies", "hits left"))
    yield left_out(len(view.characters) - _MOST)


def _fighter(view: FighterForecast) -> list[Cell]:
    falls = Measure(percent(view.falls), view.falls, is_harm=True)
    return [view.name, view.side, falls, percent(view.dies), round(view.hits, 1)]


def cautions(view: ForecastView) -> Document:
    if view.unfinished:
        share = percent(view.unfinished / view.runs)
        yield warning(f"{share} of the runs were unfinished after {limits.FORECAST_ROUNDS} rounds.")
    if view.stopped in _CUT_SHORT:
        yield warning(f"{_CUT_SHORT[view.stopped]} after {names.counted(view.runs, 'run')}.")
    yield from (warning(f"Refused in some runs: {refusal}") for refusal in view.refused)


def method(view: ForecastView) -> Document:
    yield quiet(names.counted(view.runs, "run"), hint(f", with --seed {view.seed}"), f". {view.tactics}")
    yield quiet(f"Not played: {'; '.join(view.not_played[:_MOST])}.")


def stakes(view: StakesView) -> Document:
    before, after = ({each.side: percent(each.wins) for each in one.sides} for one in (view.before, view.after))
    yield text(strong("Forecast"), quiet(f"  {names.counted(view.after.runs, 'run')} each, on the same dice"))
    yield Table(
        [
            (
                f"{side}'{'' if side.endswith('s') else 's'} chances then:",
                text(before.get(side, "–"), accent(" → "), strong(after.get(side, "–"))),
            )
            for side in before | after
        ]
    )
    yield from cautions(view.after)
