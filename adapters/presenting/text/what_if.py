"""Forecasts, the stakes of a change, and old fights under other rules."""

from collections.abc import Iterator

from rich.console import RenderableType

from adapters.presenting.text.overviews import columns_of
from adapters.presenting.text.style import ACCENT, BAD, GOOD, QUIET, STRONG, WARN, grid, text
from domain import limits, names
from projections.forecast_views import FightReplayed, ForecastView, StakesView, WhatIfView

_MOST = 40
_MOST_NUMBERS = 12
_CUT_SHORT = {"time": "Time ran out", "interrupted": "It was stopped"}


def _percent(chance: float) -> str:
    """Only what happened always, or never, is 100% or 0%."""
    return "<1%" if 0 < chance < 0.005 else ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def forecast(view: ForecastView) -> Iterator[RenderableType]:
    table = grid(3)
    for each in view.sides:
        interval = f"({each.low:.0%} to {each.high:.0%})"
        table.add_row(text((each.side, STRONG)), text(f"wins {_percent(each.wins)}"), text((interval, QUIET)))
    yield table
    yield text(f"It ends in round {view.rounds:.1f}, on average.")
    if view.drawn:
        yield text(f"Nobody is left fighting in {_percent(view.drawn / view.runs)} of the runs.")
    yield ""
    likeliest = sorted(view.characters, key=lambda each: -each.falls)[:_MOST]
    shown = view.characters if len(view.characters) <= _MOST else likeliest
    rows = [(each.name, each.side, _percent(each.falls), _percent(each.dies), round(each.hits, 1)) for each in shown]
    yield columns_of(("", "side", "falls", "dies", "hits left"), rows)
    if more := len(view.characters) - len(shown):
        yield text((f"…and {more} more, all of whom --json lists.", QUIET))
    yield ""
    yield from _cautions(view)
    yield text((f"{names.counted(view.runs, 'run')}, with --seed {view.seed}. {view.tactics}", QUIET))
    yield text((f"Not played: {'; '.join(view.not_played[:_MOST])}.", QUIET))


def _cautions(view: ForecastView) -> Iterator[RenderableType]:
    if view.unfinished:
        share = _percent(view.unfinished / view.runs)
        yield text((f"! {share} of the runs were unfinished after {limits.FORECAST_ROUNDS} rounds.", WARN))
    if view.stopped in _CUT_SHORT:
        yield text((f"! {_CUT_SHORT[view.stopped]} after {names.counted(view.runs, 'run')}.", WARN))
    for refusal in view.refused:
        yield text((f"! Refused in some runs: {refusal}", WARN))


def stakes(view: StakesView) -> Iterator[RenderableType]:
    before, after = ({each.side: _percent(each.wins) for each in one.sides} for one in (view.before, view.after))
    table = grid(2)
    for side in before | after:
        chances = text(before.get(side, "–"), (" → ", ACCENT), (after.get(side, "–"), STRONG))
        table.add_row(text(f"{side}'{'' if side.endswith('s') else 's'} chances then:"), chances)
    yield text("\n", ("Forecast", STRONG), (f"  {names.counted(view.after.runs, 'run')} each, on the same dice", QUIET))
    yield table
    yield from _cautions(view.after)


def what_if(view: WhatIfView) -> Iterator[RenderableType]:
    changed = [fight for fight in view.fights if fight.changed]
    for fight in changed[-_MOST:]:
        yield from _fight(fight)
    if earlier := changed[:-_MOST]:
        yield text((f"…and {names.counted(len(earlier), 'earlier fight')}, all of which --json lists.", QUIET))
    settings = " ".join(f"{key}={value}" for key, value in view.settings.items())
    if view.fights:
        yield text((f"{settings} changes {len(changed)} of {names.counted(len(view.fights), 'fight')}.", STRONG))
    else:
        yield text("There has been no such fight; `start NAME` begins one.")


def _fight(fight: FightReplayed) -> Iterator[RenderableType]:
    yield text((f"#{fight.fight} ", ACCENT), (fight.name, STRONG))
    falling = [name for name in fight.fell_after if name not in fight.fell_before]
    spared = [name for name in fight.fell_before if name not in fight.fell_after]
    lines = (
        ("Would change", _numbers(fight.changed), ""),
        ("Could not happen", _numbers(fight.conflicts), WARN),
        ("Would fall", ", ".join(names.ranged(falling)), BAD),
        ("Would stay up", ", ".join(names.ranged(spared)), GOOD),
        ("Changed by today's rules anyway", _numbers(fight.rules_changed), WARN),
    )
    yield from (text((f"  {title}: ", style), said) for title, said, style in lines if said)


def _numbers(actions: list[int]) -> str:
    more = len(actions[_MOST_NUMBERS:])
    return ", ".join(f"#{action}" for action in actions[:_MOST_NUMBERS]) + f" and {more} more" * bool(more)
