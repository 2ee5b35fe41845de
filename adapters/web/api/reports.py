"""The reports whose paths or paging differ from the command line's."""

from typing import Annotated

from fastapi import APIRouter, Path, Query

from adapters.application.campaigns import record
from adapters.application.options import LAST_NUMBER
from adapters.application.reports import questions as reports
from adapters.application.reports import story
from adapters.store.verifying import VerifyView
from adapters.web.bodies import Body, action_body, query_of, with_model
from adapters.web.dependencies import AsOf, CharacterName, InCampaign, Limit, Phrase, Segment, allowed
from projections.queries.breakdown import By
from projections.queries.fairness import DiceView
from projections.queries.replay import ReplayView
from projections.queries.sessions import SESSION
from projections.queries.stats import StatsView
from projections.queries.why import WhyView
from projections.views import CharacterView, HistoryView, OddsView, Receipt, RulesView, TakesView

router = APIRouter(prefix="/campaigns/{name}", tags=["reading"])
Fight = Annotated[Phrase | None, Query(description="A fight's name, or the number of its `start`.")]


def get_character(caller: InCampaign, character: CharacterName, moment: Body) -> CharacterView:
    return caller.ask(story.Show.of(name=character, **moment.given()))


def get_sheet(caller: InCampaign, character: CharacterName, wanted: Body) -> Receipt:
    """A sheet to paste into a chat, forum or wiki, as its `text`."""
    return caller.ask(reports.Sheet.of(name=character, **wanted.given()))


def attack_odds(caller: InCampaign, body: Body) -> OddsView:
    """The exact chances of an attack. Nothing is stored. A player has them only where they see the target's figures."""
    return caller.ask(reports.Odds(words=("attack",), options=body.given()))


router.get("/characters/{character}/sheet")(with_model(get_sheet, query_of(reports.Sheet, in_path="name")))
router.get("/characters/{character}")(with_model(get_character, query_of(story.Show, in_path="name")))
router.post("/odds")(with_model(attack_odds, action_body("attack")))


@router.get("/odds/{ref}")
def get_odds(
    caller: InCampaign, ref: Annotated[Segment, Path(description="An action's number or label.")], as_of: AsOf = None
) -> OddsView:
    """The chances that an old action had, as things stood before it."""
    return caller.ask(reports.Odds(words=(ref,), as_of=as_of))


@router.get("/characters/{character}/why")
def get_why(caller: InCampaign, character: CharacterName, as_of: AsOf = None) -> WhyView:
    """Where each wound, flaw and status came from."""
    return caller.ask(reports.Why(name=character, as_of=as_of))


@router.get("/rules")
def get_rules(caller: InCampaign, as_of: AsOf = None) -> RulesView:
    return caller.ask(story.Rules(as_of=as_of))


@router.get("/replay")
def get_replay(
    caller: InCampaign,
    fight: Fight = None,
    offset: Annotated[int, Query(description="The rounds to skip.", ge=0, le=LAST_NUMBER)] = 0,
    limit: Limit = 50,
    as_of: AsOf = None,
) -> ReplayView:
    """A fight, or the latest, with everyone's health. It is paged by rounds."""
    told = caller.ask(reports.Replay(fight=fight, as_of=as_of))
    return told.model_copy(update={"rounds": told.rounds[offset : offset + limit]})


@router.get("/stats")
def get_stats(
    caller: InCampaign,
    fight: Fight = None,
    character: Phrase | None = None,
    session: Annotated[Phrase | None, Query(description=SESSION.help)] = None,
    by: By | None = None,
    as_of: AsOf = None,
) -> StatsView:
    return caller.ask(reports.Stats(fight=fight, character=character, session=session, by=by, as_of=as_of))


@router.get("/dice")
def get_dice(caller: InCampaign, as_of: AsOf = None) -> DiceView:
    """How often each face has come up, and whether the dice look fair."""
    return caller.ask(reports.Dice(as_of=as_of))


@router.get("/takes/{ref}", dependencies=allowed(story.Action))
def get_takes(
    caller: InCampaign, ref: Annotated[Segment, Path(description="An action's number or label.")], as_of: AsOf = None
) -> TakesView:
    """One action, with every take and every die that it has had."""
    return caller.ask(story.Action(ref=ref, as_of=as_of))


@router.get("/history", dependencies=allowed(story.History))
def get_history(caller: InCampaign, limit: Limit = 50, as_of: AsOf = None) -> HistoryView:
    """The latest operations up to `as_of`. For the page before, ask as of the revision before this one's first."""
    return caller.ask(story.History(limit=limit, as_of=as_of))


@router.get("/verify", dependencies=allowed(record.Verify))
def get_verify(caller: InCampaign) -> VerifyView:
    """Checks the record, its dice and its projections."""
    return caller.ask(record.Verify())
