"""Which function lays out each view that is not an everyday one."""

from collections.abc import Callable, Iterable
from typing import Any

from rich.console import RenderableType

from adapters.application.campaigns.cast_import import CastImportView
from adapters.application.campaigns.games import GameCheckView, GamesView
from adapters.application.fight_files.scripts import TestsView
from adapters.presenting.text import (
    books,
    chances,
    checks,
    corrections,
    disputes,
    games,
    log,
    overviews,
    preview,
    replay,
    reports,
    roster,
    what_if,
)
from adapters.store.user_sql import SqlView
from adapters.store.verifying import VerifyView
from projections import views
from projections.forecast_views import ForecastView, WhatIfView
from projections.queries.changes import ChangeView
from projections.queries.corrections import CorrectionsView
from projections.queries.disputes import DisputesView, DisputeView
from projections.queries.fairness import DiceView
from projections.queries.fight_list import FightsView
from projections.queries.records import RecordsView
from projections.queries.replay import ReplayRound, ReplayView
from projections.queries.stats import StatsView
from projections.queries.why import WhyView

RENDERERS: dict[type[views.View], Callable[[Any], Iterable[RenderableType]]] = {
    views.EntriesView: books.entries,
    views.ReactionView: lambda view: [line for each in view.actions() for line in log.action(each)],
    views.OddsView: chances.odds,
    CastImportView: roster.cast_import,
    ChangeView: preview.change,
    CorrectionsView: corrections.corrections,
    DiceView: chances.dice,
    DisputesView: disputes.disputes,
    DisputeView: disputes.dispute,
    FightsView: overviews.fights,
    ForecastView: what_if.forecast,
    WhatIfView: what_if.what_if,
    RecordsView: overviews.records,
    SqlView: overviews.sql,
    GameCheckView: games.checked,
    GamesView: games.games,
    ReplayRound: replay.one_round,
    ReplayView: replay.replay,
    StatsView: reports.stats,
    TestsView: checks.tests,
    VerifyView: checks.verified,
    WhyView: reports.why,
}
