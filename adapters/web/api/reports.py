"""The two reports that HTTP asks for in a way of its own: odds by an attack's body, and a replay in pages."""

from typing import Annotated

from fastapi import APIRouter, Query

from adapters.application.options import LAST_NUMBER
from adapters.application.reports.questions import Odds, Replay
from adapters.web.bodies import Body, action_body, with_types
from adapters.web.dependencies import AsOf, InCampaign, Limit, Phrase
from projections.queries.replay import ReplayView
from projections.views import OddsView

router = APIRouter(prefix="/campaigns/{name}", tags=["reading"])


def attack_odds(caller: InCampaign, body: Body) -> OddsView:
    """The exact chances of an attack. Nothing is stored. A player has them only where they see the target's figures."""
    return caller.ask(Odds(words=("attack",), options=body.given()))


router.post("/odds")(with_types(attack_odds, body=action_body("attack")))


@router.get("/replay")
def get_replay(
    caller: InCampaign,
    fight: Annotated[Phrase | None, Query(description="A fight's name, or the number of its `start`.")] = None,
    offset: Annotated[int, Query(description="The rounds to skip.", ge=0, le=LAST_NUMBER)] = 0,
    limit: Limit = 50,
    as_of: AsOf = None,
) -> ReplayView:
    """A fight, or the latest, with everyone's health. It is paged by rounds."""
    told = caller.ask(Replay(fight=fight, as_of=as_of))
    return told.model_copy(update={"rounds": told.rounds[offset : offset + limit]})
