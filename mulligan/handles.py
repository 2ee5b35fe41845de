"""A campaign as a Python object. Most of its methods come from `RequestMethods`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from adapters.application.campaigns import record
from adapters.application.campaigns import requests as campaigns
from adapters.application.context import Context
from adapters.application.corrections.past import Combined
from adapters.application.execute import Play, execute
from adapters.application.fight_files.scripts import Run
from adapters.application.front_end import Collector, FrontEnd
from adapters.application.lines import run_line
from adapters.application.principal import ONE_CAMPAIGN
from adapters.application.reports.questions import Odds
from adapters.application.request import Answering
from adapters.games.registry import playable_games
from adapters.language.actions import action_verbs
from adapters.presenting.options import as_keyword
from domain.engine.command import Draft
from mulligan.methods import Preview, request_from
from mulligan.request_methods import RequestMethods
from projections.views import ActionView, OddsView, Receipt, View

Ref = int | str


def made_by(
    request: campaigns.NamingACampaign | record.Import, context: Context, choose: bool, request_id: str | None
) -> "Campaign":
    """Carries out a request that makes a campaign, and gives that campaign."""
    making = context.but(request_id=request_id)
    execute(making, request.but(choose=choose))
    return Campaign(context.but(chosen=making.chosen))


class Campaign(RequestMethods):
    """One campaign. A REF is an action's number or label. Options are the command line's, with `_` for `-`."""

    @property
    def name(self) -> str:
        return self._context.campaign.name

    @property
    def game(self) -> str:
        return self._context.game.name

    def __repr__(self) -> str:
        return f"<Campaign {self.name!r}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Campaign) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    @property
    def _identity(self) -> tuple[object, int]:
        return self._context.store, self._context.campaign.id

    def send(self, verb: str, /, *, request_id: str | None = None, **options: Any) -> ActionView:
        """Plays an action: `send("attack", actor="Ana", target="Bo", die={"attack": 13})`."""
        return self._execute(Play(draft=Draft(verb, options)), request_id)

    def run(self, line: str) -> View:
        """Runs any line that a chat bot could send. A change to the past applies at once."""
        return run_line(self._context.but(reach=ONE_CAMPAIGN, front_end=FrontEnd()), line) or View()

    def preview(
        self,
        *lines: str,
        reason: str | None = None,
        keep_later: bool = False,
        accept_new_rules: bool = False,
        forecast: bool = False,
    ) -> Preview:
        """Several changes as one: `preview("strike 4", "amend 6 --mod 1")`."""
        terms = {"reason": reason, "keep_later": keep_later, "accept_new_rules": accept_new_rules, "forecast": forecast}
        return self._preview(request_from(Combined, [], terms).but(parts=lines))

    def odds(self, action: Ref = "attack", /, **options: Any) -> OddsView:
        """`odds(actor="Ana", target="Bo")`, `odds("attack Ana Bo")` or, of an old action, `odds(14)`."""
        request: Odds = request_from(Odds, [action], options)
        return self._execute(request)

    def fork(
        self,
        name: str,
        *,
        at: Ref | None = None,
        as_of: int | None = None,
        choose: bool = False,
        request_id: str | None = None,
    ) -> "Campaign":
        """With `choose`, the command line goes on in the copy."""
        request = request_from(campaigns.Fork, [name], {"at": at, "as_of": as_of})
        return made_by(request, self._context, choose, request_id)

    def export(self, format: str = "jsonl", *, fight: str | None = None, with_secrets: bool = False) -> str:
        options = {"format": format, "fight": fight, "with_secrets": with_secrets}
        return self._collected(request_from(record.Export, [], options)).written

    def run_file(self, file: str | Path, *, request_id: str | None = None) -> list[View]:
        """Plays a fight file, all of it or none, and gives each line's answer."""
        return self._collected(request_from(Run, [file], {}), request_id).shown

    def use(self) -> Receipt:
        return self._execute(campaigns.Use(name=self.name))

    def delete(self) -> Receipt:
        """For good, and without asking."""
        return self._execute(campaigns.Delete(name=self.name, yes=True))

    def _collected(self, request: Answering[Any], request_id: str | None = None) -> Collector:
        collector = Collector(as_keyword)
        execute(self._context.but(front_end=collector, request_id=request_id), request)
        return collector

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            hint = f"; an action is played with send({name!r}, ...)" if name in action_verbs(playable_games()) else ""
            raise AttributeError(f"'Campaign' object has no attribute {name!r}{hint}")
