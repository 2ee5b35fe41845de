"""What if: the fight played out, and old fights under other rules. Nothing is stored."""

import secrets
from collections.abc import Iterable
from typing import Annotated

from adapters.application.context import Context
from adapters.application.lines import typed_draft
from adapters.application.options import At, InSession
from adapters.application.principal import Permission
from adapters.application.request import Query
from adapters.application.what_if.deciding_again import HomebrewFile, retried, story_difference, variant_of
from adapters.application.what_if.forecasts import forecasts
from adapters.application.what_if.setups import setup_at
from adapters.files.text import read_text
from adapters.language import words
from domain import limits
from domain.engine.options import Option
from domain.forecast.battle import Setup, Targeting
from domain.history.take import Played
from domain.history.ties import outcome_of
from domain.refusal import Refusal
from projections.forecast_views import ForecastView
from projections.queries.fights import fights, find_fight, span_of
from projections.queries.scope import scope_of
from projections.queries.what_if import FightReplayed, WhatIfView


class Forecast(Query):
    """Play the fight out many times, and give each side's chances.

    It goes on from where the open fight stands. With none open, everyone able starts one. Nothing is stored, and none
    of the campaign's dice are used. It stops at ±2 points or after ten seconds, and Ctrl-C gives what it has.
    """

    verb = "forecast"

    runs: Annotated[int | None, Option("Play it just so many times.", low=1, high=limits.FORECAST_RUNS)] = None
    seed: Annotated[str | None, Option("Any text: the same seed gives the same answer.")] = None
    at: At = None
    tactics: Annotated[Targeting, Option("Which standing enemy each goes for.")] = "weakest"
    with_: Annotated[
        tuple[str, ...],
        Option(
            'An action to play first: "add Ogre hp=59 --side foes".',
            "LINE",
            flags=("--with",),
            verbatim=True,
            length=limits.LINE_LENGTH,
        ),
    ] = ()

    def handle(self, context: Context) -> ForecastView:
        limits.check("The number of lines played first", len(self.with_), limits.LIST_LENGTH)
        return forecasts(context, self._set_up, self.runs)[0]

    def _set_up(self, context: Context) -> tuple[list[Setup], str]:
        with context.reading() as reading:
            position = reading.journal.length if self.at is None else reading.in_story(self.at).position
            lines = [typed_draft(reading.game, words.split(line)) for line in self.with_]
            setup = setup_at(reading, position, lines)._replace(targeting=self.tactics)
        return [setup], self.seed or secrets.token_hex(4)


class WhatIf(Query):
    """Play the recorded fights again under other rules, and tell what would have changed.

    Each starts from its own recorded beginning, and keeps its commands and its dice. Nothing is stored.
    """

    verb = "whatif"
    seconds = limits.REPORT_SECONDS

    values: Annotated[
        dict[str, str],
        Option("Settings, as `rule` takes them, or an item's figures: spear.damage=1d8.", "KEY=VALUE", positional=True),
    ] = {}
    homebrew: HomebrewFile = None
    fight: Annotated[str | None, Option("Only this fight.", "FIGHT")] = None
    session: InSession = None

    def names_a_file(self) -> bool:
        return self.homebrew is not None

    def handle(self, context: Context) -> WhatIfView:
        if not (self.values or self.homebrew):
            message = "Say what to try: a setting as KEY=VALUE, an item's figure as spear.damage=1d8, or --homebrew."
            raise Refusal("bad-options", message)
        homebrew = (read_text(self.homebrew), self.homebrew) if self.homebrew else None
        found = []
        with context.reading() as reading, context.front_end.progress("Replaying") as progress:
            variant, scope = variant_of(reading, self.values, homebrew), scope_of(reading, session=self.session)
            every = (span_of(reading, action, name) for action, name in fights(reading).items())
            asked = every if self.fight is None else [find_fight(reading, self.fight)]
            spans = [span for span in asked if scope.first <= span.first <= scope.last]
            if not context.may(Permission.MACHINE):
                actions = sum(span.last - span.first + 1 for span in spans)
                limits.check("The number of actions played again at once", actions, limits.REWIND_DEPTH)
            for span in spans:
                retrial = retried(reading, variant, span.first - 1, span.last)
                story = story_difference(reading, retrial)
                found.append(
                    FightReplayed(
                        fight=span.action,
                        name=span.name,
                        changed=story.changed,
                        conflicts=[each.action for each in story.conflicts],
                        rules_changed=retrial.rules_changed,
                        fell_before=_fallen(was for was, _ in retrial.played),
                        fell_after=_fallen(now for _, now in retrial.played),
                        differences=story.differences,
                        characters=story.characters,
                    )
                )
                progress(len(found), len(spans))
        figures = {key: value for key, value in self.values.items() if "." in key}
        return WhatIfView(settings={**variant.settings, **figures}, homebrew=self.homebrew, fights=found)


def _fallen(takes: Iterable[Played]) -> list[str]:
    return list({who: played.take.name(who) for played in takes for who in outcome_of(played).fell}.values())
