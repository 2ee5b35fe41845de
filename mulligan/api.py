"""Opening a store, and the public names. Every refusal is raised as `Refusal`, and stores nothing."""

from pathlib import Path
from typing import Self

from adapters.application.campaigns import record
from adapters.application.campaigns import requests as campaigns
from adapters.application.campaigns.cast_import import CastImportView
from adapters.application.campaigns.games import GameCheckView, Games, GamesView, NewGame
from adapters.application.context import Context
from adapters.application.execute import refusals_worded
from adapters.application.fight_files.testing import Test, TestsView
from adapters.application.front_end import FrontEnd
from adapters.application.locations import default_store
from adapters.application.principal import HOST
from adapters.presenting.options import as_keyword
from adapters.store import store
from adapters.store.user_sql import SqlView
from adapters.store.verifying import VerifyView
from domain.refusal import Refusal
from mulligan.handles import Campaign, made_by
from mulligan.methods import Preview, RequestSender, method, request_from
from mulligan.testing.check_game import CheckGame
from projections.forecast_views import ForecastView
from projections.queries.changes import ChangeView
from projections.queries.disputes import DisputesView, DisputeView
from projections.queries.fairness import DiceView
from projections.queries.fight_list import FightsView
from projections.queries.records import RecordsView
from projections.queries.replay import ReplayView
from projections.queries.stats import StatsView
from projections.queries.what_if import WhatIfView
from projections.queries.why import WhyView
from projections.views import (
    ActionView,
    BoardView,
    CharacterView,
    HistoryView,
    LogView,
    OddsView,
    Receipt,
    RulesView,
    TakesView,
    View,
)

__all__ = [
    "ActionView",
    "BoardView",
    "Campaign",
    "CastImportView",
    "ChangeView",
    "CharacterView",
    "DiceView",
    "DisputeView",
    "DisputesView",
    "FightsView",
    "ForecastView",
    "GameCheckView",
    "GamesView",
    "HistoryView",
    "LogView",
    "OddsView",
    "Preview",
    "Receipt",
    "RecordsView",
    "Refusal",
    "ReplayView",
    "RulesView",
    "SqlView",
    "StatsView",
    "Store",
    "TakesView",
    "TestsView",
    "VerifyView",
    "View",
    "WhatIfView",
    "WhyView",
    "open",
]


class Store(RequestSender):
    """An open store of campaigns. It may be shared between threads. Close it, or use it in a `with`."""

    def __init__(self, location: str | Path | None = None, *, author: str = "GM") -> None:
        with refusals_worded(as_keyword):
            principal, opened = HOST.called(author), store.Store(location or default_store())
        super().__init__(Context.of(opened, principal=principal, front_end=FrontEnd(as_keyword)))

    def new(
        self, name: str, *, rules: str, seed: str | None = None, choose: bool = False, request_id: str | None = None
    ) -> Campaign:
        """Makes a campaign. The command line stays in its own, unless `choose` is true."""
        request = campaigns.New(name=name, rules=rules, seed=seed)
        return made_by(request, self._context, choose, request_id)

    def import_(self, file: str | Path, *, name: str | None = None, choose: bool = False) -> Campaign:
        """Reads an export into the store."""
        return made_by(request_from(record.Import, [file], {"name": name}), self._context, choose, None)

    def campaign(self, name: str | None = None) -> Campaign:
        """The one named or, with no name, the command line's: the one last chosen, or else the only one."""
        context = self._context.but(campaign_name=name)
        with refusals_worded(as_keyword):
            return Campaign(context.but(chosen=context.campaign))

    def campaigns(self) -> list[str]:
        return [each.name for each in self._execute(campaigns.Campaigns()).campaigns]

    def delete(self, name: str) -> Receipt:
        """For good, and without asking."""
        return self._execute(campaigns.Delete(name=name, yes=True))

    backup = method(record.Backup)
    test = method(Test)
    games = method(Games)
    new_game = method(NewGame)
    check_game = method(CheckGame)

    def close(self) -> None:
        self._context.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def open(location: str | Path | None = None, *, author: str = "GM") -> Store:
    """A SQLite file, made if need be, a `postgresql://` URL, or `:memory:`. With none, the command line's own store."""
    return Store(location, author=author)
