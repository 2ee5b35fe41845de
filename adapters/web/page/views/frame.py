"""What every view shares: it is rendered whole, and its parts marked `data-live` are swapped as the story moves."""

from typing import Annotated, Any

from fastapi import Query
from fastapi.responses import HTMLResponse

from adapters.application.corrections.listing import Amendments, NextSteps
from adapters.application.play.table_state import TableState
from adapters.application.reports import story
from adapters.application.request import Query as Question
from adapters.web.dependencies import Caller, Phrase
from adapters.web.page.news import news_for
from adapters.web.page.rendering import render

LOG_PAGE = 40

Wanted = Annotated[Phrase | None, Query()]


def whole_view(name: str, caller: Caller, questions: dict[str, Question], **given: Any) -> HTMLResponse:
    """The template gets each question's answer by name, all from one moment."""
    context = caller.context
    with context.at_one_moment():
        answers: dict[str, Any] = {
            key: caller.ask(question) for key, question in (questions | {"table": TableState()}).items()
        }
        if "log" in answers:
            corrected = tuple(each.action for each in answers["log"].actions if each.corrected)
            answers["amendments"] = caller.ask(Amendments(actions=corrected))
        if context.principal.is_player:
            answers["news"] = news_for(caller, answers["table"], answers.get("board") or caller.ask(story.Board()))
        else:
            answers["steps"] = caller.ask(NextSteps())
    player = context.principal.name if context.principal.is_player else None
    is_host = context.principal.campaign is None
    return render(name, view=name, campaign=context.campaign, player=player, is_host=is_host, **answers, **given)
