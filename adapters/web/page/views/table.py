"""The Table: the fight, what can be done in it, and its log."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from adapters.application.play.table_state import table_state
from adapters.application.reports import story
from adapters.web.dependencies import InCampaign
from adapters.web.page.desk import hand_of
from adapters.web.page.views.frame import Wanted, whole_view
from adapters.web.page.views.story import story_questions

router = APIRouter()


@router.get("/page/{name}/table")
def table(caller: InCampaign, before: Wanted = None, actor: Wanted = None, during: Wanted = None) -> HTMLResponse:
    with caller.context.at_one_moment():
        state, board = caller.ask(table_state()), caller.ask(story.Board())
        hand = hand_of(caller, state, board, actor, during)
        given = {"table": state, "board": board, "hand": hand, "offered": hand.offered, "before": before}
        return whole_view("table", caller, story_questions(caller, before), **given)
