"""What stands beside the board: the log, disputes and conflicts."""

from adapters.application.corrections.listing import Conflicts
from adapters.application.disputes.requests import Disputes
from adapters.application.reports import story
from adapters.application.request import Query as Question
from adapters.web.dependencies import Caller
from adapters.web.page.views.frame import LOG_PAGE

_DISPUTES_KEPT = 50
_CONFLICTS_SHOWN = 10


def story_questions(caller: Caller, before: str | None) -> dict[str, Question]:
    questions: dict[str, Question] = {
        "log": story.Log(all=True, limit=LOG_PAGE, before=before),
        "raised": Disputes(open=True, limit=0),
        "disputed": Disputes(limit=_DISPUTES_KEPT),
    }
    if not caller.context.principal.is_player:
        questions["conflicts"] = Conflicts(most=_CONFLICTS_SHOWN)
    return questions
