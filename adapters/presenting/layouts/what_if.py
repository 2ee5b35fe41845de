"""Forecasts, and the stakes of a change."""

from adapters.documents.blocks import GAP, Cell, Document, Measure, Section, Table
from adapters.documents.layout import layout
from adapters.documents.text import accent, hint, quiet, strong, text, warn, warning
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
    yield from (*price(view), GAP, *fighters(view), GAP)
    if view.unused:
        yield Section(warn("Never used"), [*unused(view)], indent=2)
    yield from (*cautions(view), *method(view))


def _amount(average: float) -> str:
    return f"{average:.{0 if average >= 10 else 1}f}"


def price(view: ForecastView) -> Document:
    """What the fight costs the party, and how the game rates it."""
    side = next((each for each in view.sides if each.side == "party"), view.sides[0])
    costs = [f"{_amount(max(each.spent, 0))} of {each.had} {each.what}" for each in side.costs]
    gains = [f"{_amount(-each.spent)} more {each.what}" for each in side.costs if round(each.spent, 1) < 0]
    who = "the party" if side.side == "party" else f"the side {side.side}"
    yield f"It costs {who} {names.listed(costs)}." + (f" They end with {names.listed(gains)}." if gains else "")
    if budget := view.budget:
        limits = ", ".join(f"{difficulty} {most:,}" for difficulty, most in budget.limits.items())
        rating = budget.difficulty or f"beyond {[*budget.limits][-1]}"
        yield text(
            f"The foes are worth {budget.experience:,} XP, which is ", strong(rating), quiet(f" ({limits})"), "."
        )


def unused(view: ForecastView) -> Document:
    """What the figures owe nothing to."""
    yield from view.unused[:_MOST]
    yield left_out(len(view.unused) - _MOST)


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
    yield quiet(f"Not played: {'; '.join(each for each in view.not_played if each not in view.unused)}.")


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
