"""A campaign's figures, sessions, fights and records, and a search of its story."""

from typing import Literal, get_args

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from adapters.application.reports import overviews
from adapters.application.reports import questions as reports
from adapters.application.reports.log import Log
from adapters.application.request import Answering
from adapters.web.dependencies import InCampaign
from adapters.web.page.views.frame import LOG_PAGE, Wanted, whole_view
from adapters.web.page.views.parts import Parts

router = APIRouter()

By = Literal["session", "weapon", "target", "type", "location"]


@router.get("/page/{name}/numbers")
def numbers(
    caller: InCampaign, part: Wanted = None, by: By | None = None, search: Wanted = None, before: Wanted = None
) -> HTMLResponse:
    with caller.context.at_one_moment():
        parts = Parts.of(caller, part)
        fight, session = parts.fight, parts.session
        questions: dict[str, Answering[object]] = {
            "stats": reports.Stats(fight=fight, session=session, by=by),
            "records": overviews.Records(fight=fight, session=session),
            "fought": overviews.Fights(session=session),
            "dice": reports.DiceFairness(),
        }
        if search := (search or "").strip():
            questions = {"found": Log(search=search, fight=fight, session=session, limit=LOG_PAGE, before=before)}
        return whole_view("numbers", caller, questions, parts=parts, search=search, by=by, breakdowns=get_args(By))
