"""The Table: the fight, what can be done in it, and its log."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from adapters.application.reports import story
from adapters.web.dependencies import InCampaign
from adapters.web.page.views.frame import Wanted, whole_view
from adapters.web.page.views.story import story_questions

router = APIRouter()


@router.get("/page/{name}/table")
def table(caller: InCampaign, before: Wanted = None) -> HTMLResponse:
    with caller.context.at_one_moment():
        questions = story_questions(caller, before) | {"board": story.Board()}
        return whole_view("table", caller, questions, before=before)
