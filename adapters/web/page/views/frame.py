"""What every view shares: it is rendered whole, and its parts marked `data-live` are swapped as the story moves."""

from typing import Annotated, Any

from fastapi import Query
from fastapi.responses import HTMLResponse

from adapters.application.corrections.listing import amendments_of
from adapters.application.corrections.undoing import next_steps
from adapters.application.disputes.requests import Disputes
from adapters.application.play.moves import open_moves
from adapters.application.play.revealing import unseen_by_players
from adapters.application.play.table_state import table_state
from adapters.application.reports import story
from adapters.application.request import Answering
from adapters.web.dependencies import Caller, Phrase
from adapters.web.page.news import news_for
from adapters.web.page.rendering import render

LOG_PAGE = 40

Wanted = Annotated[Phrase | None, Query()]


def whole_view(name: str, caller: Caller, questions: dict[str, Answering[object]], **given: Any) -> HTMLResponse:
    """The template gets each question's answer by name, all from one moment."""
    context = caller.context
    with context.at_one_moment():
        answers: dict[str, Any] = {key: caller.ask(question) for key, question in questions.items()} | given
        table = answers["table"] = answers.get("table") or caller.ask(table_state())
        if "log" in answers:
            corrected = tuple(each.action for each in answers["log"].actions if each.corrected)
            answers["amendments"] = caller.ask(amendments_of(actions=corrected))
        if context.principal.is_player:
            answers["news"] = news_for(caller, table, answers.get("board") or caller.ask(story.Board()))
            answers["offered"] = answers.get("offered") or caller.ask(open_moves(actor=None))
        else:
            logged = tuple(each.action for each in answers["log"].actions) if "log" in answers else ()
            answers["unseen"] = caller.ask(unseen_by_players(actions=logged)) if logged else []
            answers["steps"] = caller.ask(next_steps())
            answers["raised"] = answers.get("raised") or caller.ask(Disputes(open=True, limit=0))
    player = context.principal.name if context.principal.is_player else None
    is_host = context.principal.campaign is None
    return render(name, view=name, campaign=context.campaign, player=player, is_host=is_host, **answers)
