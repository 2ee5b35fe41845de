"""What stands beside the board: the log, disputes and conflicts."""

from adapters.application.corrections.listing import open_conflicts
from adapters.application.disputes.requests import Disputes
from adapters.application.reports.log import Log
from adapters.application.request import Answering
from adapters.web.dependencies import Caller
from adapters.web.page.views.frame import LOG_PAGE

_DISPUTES_KEPT = 50
_CONFLICTS_SHOWN = 10


def story_questions(caller: Caller, before: str | None) -> dict[str, Answering[object]]:
    questions: dict[str, Answering[object]] = {
        "log": Log(all=True, limit=LOG_PAGE, before=before),
        "raised": Disputes(open=True, limit=0),
        "disputed": Disputes(limit=_DISPUTES_KEPT),
    }
    if not caller.context.principal.is_player:
        questions["conflicts"] = open_conflicts(most=_CONFLICTS_SHOWN)
    return questions
