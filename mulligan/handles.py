"""A campaign, and a preview of a change to it, as Python objects."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from adapters.application.campaigns import invitations, record
from adapters.application.campaigns import requests as campaigns
from adapters.application.campaigns.import_cast import ImportCast
from adapters.application.context import Context
from adapters.application.corrections import past
from adapters.application.corrections.listing import Corrections
from adapters.application.corrections.previewing import Previewed
from adapters.application.disputes import requests as disputes
from adapters.application.execute import Answering, Play, execute, refusals_worded
from adapters.application.fight_files.expect import Expect
from adapters.application.fight_files.scripts import Run
from adapters.application.front_end import Collector, FrontEnd
from adapters.application.help import Help
from adapters.application.lines import run_line
from adapters.application.play import books, notes, reactions
from adapters.application.principal import ONE_CAMPAIGN
from adapters.application.reports import questions as reports
from adapters.application.reports import story
from adapters.application.reports.overviews import Fights, Records, Sql
from adapters.application.request import REQUESTS, Query
from adapters.application.what_if.requests import Forecast, WhatIf
from adapters.games.registry import playable_games
from adapters.language import words
from adapters.language.actions import action_verbs
from adapters.presenting.options import as_keyword
from domain.engine.command import Draft
from mulligan.methods import method, request_from
from projections.queries.changes import ChangeView
from projections.queries.disputes import DisputeView
from projections.views import (
    ActionView,
    LogView,
    OddsView,
    Receipt,
    View,
)

Answer = TypeVar("Answer", bound=View | None)
Ref = int | str


class Handle:
    """What sends requests for a store or a campaign. Each gets a copy of the context, so threads may share it."""

    def __init__(self, context: Context) -> None:
        self._context = context

    def _execute(self, request: Answering[Answer], request_id: str | None = None) -> Answer:
        return execute(self._context.but(request_id=request_id), request)

    def _collected(self, request: Answering[Any], request_id: str | None = None) -> tuple[Collector, Context]:
        context = self._context.but(front_end=(collector := Collector(as_keyword)), request_id=request_id)
        execute(context, request)
        return collector, context

    def _new_campaign(
        self, request: campaigns.NamingACampaign | record.Import, choose: bool, key: str | None
    ) -> "Campaign":
        _, context = self._collected(request.but(choose=choose), key)
        return Campaign(self._context.but(chosen=context.chosen))


@dataclass(frozen=True)
class Preview:
    """A change to the past that has been worked out, and not stored."""

    _campaign: "Campaign"
    _request: Previewed
    _change: ChangeView

    @property
    def change(self) -> ChangeView:
        return self._change

    def apply(self) -> ChangeView:
        """Stores just what was previewed, or is refused with `stale-preview` if anything has been stored since."""
        return self._campaign._execute(self._request.but(yes=True, base=self.change.base))

    def confirm(self) -> ChangeView:
        """The same while others play: it is refused only if their play changes what follows."""
        return self._campaign._execute(self._request.but(shown=self.change.digest))


class Campaign(Handle):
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

    def amend(
        self,
        ref: Ref,
        /,
        *,
        unset: tuple[str, ...] = (),
        reason: str | None = None,
        keep_later: bool = False,
        accept_new_rules: bool = False,
        forecast: bool = False,
        **options: Any,
    ) -> Preview:
        terms = {"unset": unset, "reason": reason, "keep_later": keep_later, "accept_new_rules": accept_new_rules}
        return self._previewed(past.Amend, [ref], terms | {"forecast": forecast}, options=options)

    def insert(self, verb: str, /, *, before: Ref, **options: Any) -> Preview:
        """`insert("damage", before=4, target="Ana", amount=2)`. It takes a reason and terms as `amend` does."""
        terms = {name: options.pop(name, None) for name in ("reason", "keep_later", "accept_new_rules", "forecast")}
        return self._previewed(past.Insert, words.split(verb), terms | {"before": before}, options=options or None)

    def strike(self, *refs: Ref, **terms: Any) -> Preview:
        return self._previewed(past.Strike, refs, terms)

    def reinstate(self, *refs: Ref, **terms: Any) -> Preview:
        return self._previewed(past.Reinstate, refs, terms)

    def rewind(self, to: Ref, **terms: Any) -> Preview:
        return self._previewed(past.Rewind, [], terms | {"to": to})

    def revise(self, file: str | Path, **terms: Any) -> Preview:
        return self._previewed(past.Revise, [file], terms)

    def accept(self, dispute: int, **terms: Any) -> Preview:
        """The correction that a dispute proposes. Applying it accepts the dispute."""
        return self._previewed(disputes.Accept, [dispute], terms)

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
        return self._previewed(past.Combined, [], terms, parts=lines)

    def _previewed(self, kind: type[Previewed], given: Any, terms: dict[str, Any], **more: Any) -> Preview:
        terms |= {flag: bool(terms.get(flag)) for flag in ("keep_later", "accept_new_rules")}
        with refusals_worded(as_keyword):
            request: Previewed = request_from(kind, given, terms).but(**more).pin(self._context.but())
        return Preview(self, request.but(forecast=False), self._execute(request.but(preview=True)))

    def undo(self, count: int = 1, *, force: bool = False, request_id: str | None = None) -> ChangeView:
        return self._execute(past.Undo().but(count=count, force=force), request_id)

    def redo(self, count: int = 1, *, force: bool = False, request_id: str | None = None) -> ChangeView:
        return self._execute(past.Redo().but(count=count, force=force), request_id)

    def log(self, *, as_of: int | None = None, **filters: Any) -> LogView:
        return self._execute(story.Log.of(as_of=as_of, **filters))

    def odds(
        self, action: Ref = "attack", /, *, at: Ref | None = None, as_of: int | None = None, **options: Any
    ) -> OddsView:
        """`odds(actor="Ana", target="Bo")`, `odds("attack Ana Bo")` or, of an old action, `odds(14)`."""
        request: reports.Odds = request_from(reports.Odds, words.split(str(action)), {"at": at, "as_of": as_of})
        return self._execute(request.but(options=options or None))

    def dispute(self, ref: Ref, /, *, request_id: str | None = None, **options: Any) -> DisputeView:
        """`dispute(4, for_="Ana", die={"attack": 15}, reason="a 15")`, or with `strike=True`."""
        own = {name: options.pop(name, None) for name in ("strike", "reason", "for_")}
        request: disputes.Dispute = request_from(disputes.Dispute, [ref], own)
        return self._execute(request.but(options=options), request_id)

    def expect(self, expectation: str) -> None:
        """`expect("Ana hits=7")` raises a refusal unless it is so."""
        self._execute(request_from(Expect, words.split(expectation), {}))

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
        return self._new_campaign(request_from(campaigns.Fork, [name], {"at": at, "as_of": as_of}), choose, request_id)

    def export(self, format: str = "jsonl", *, fight: str | None = None, with_secrets: bool = False) -> str:
        options = {"format": format, "fight": fight, "with_secrets": with_secrets}
        return self._collected(request_from(record.Export, [], options))[0].written

    def run_file(self, file: str | Path, *, request_id: str | None = None) -> list[View]:
        """Plays a fight file, all of it or none, and gives each line's answer."""
        return self._collected(request_from(Run, [file], {}), request_id)[0].shown

    def use(self) -> Receipt:
        return self._execute(campaigns.Use(name=self.name))

    def delete(self) -> Receipt:
        """For good, and without asking."""
        return self._execute(campaigns.Delete(name=self.name, yes=True))

    action = method(story.Action)
    bestiary = method(books.Bestiary)
    board = method(story.Board)
    decline = method(disputes.Decline)
    describe = method(notes.Describe)
    dice = method(reports.Dice)
    fights = method(Fights)
    forecast = method(Forecast)
    whatif = method(WhatIf)
    records = method(Records)
    sql = method(Sql)
    help = method(Help)
    history = method(story.History)
    import_cast = method(ImportCast)
    invite = method(invitations.Invite)
    note = method(notes.Note)
    react = method(reactions.React)
    rebuild = method(record.Rebuild)
    recap = method(reports.Recap)
    redact = method(notes.Redact)
    replay = method(reports.Replay)
    reroll = method(past.Reroll)
    rules = method(story.Rules)
    session = method(notes.Session)
    sheet = method(reports.Sheet)
    show = method(story.Show)
    spells = method(books.Spells)
    stats = method(reports.Stats)
    corrections = method(Corrections)
    verify = method(record.Verify)
    why = method(reports.Why)
    disputes = method(disputes.Disputes)

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            """A query that has no line above is a method all the same."""
            kind = REQUESTS.get(name.replace("_", "-"))
            if kind is None or not issubclass(kind, Query):
                hint = f"; an action is played with send({name!r}, ...)" * (name in action_verbs(playable_games()))
                raise AttributeError(f"'Campaign' object has no attribute {name!r}{hint}")
            return method(kind).__get__(self)
