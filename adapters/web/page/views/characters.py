"""Each character's sheet and history, and what a player missed."""

from typing import Any

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from adapters.application.disputes.requests import Disputes
from adapters.application.play.table_state import TableState
from adapters.application.reports import questions as reports
from adapters.application.reports import story
from adapters.application.reports.recap_outline import RecapOutline
from adapters.application.reports.recaps import RecapSubject
from adapters.application.reports.session_list import Absence
from adapters.application.request import Query as Question
from adapters.web.dependencies import Caller, InCampaign
from adapters.web.page.views.frame import LOG_PAGE, Wanted, whole_view
from domain.refusal import Refusal
from projections.views import CharacterView

router = APIRouter()

_GONE = ("unknown-name", "ambiguous-name", "unknown-action", "undone")


@router.get("/page/{name}/characters")
def characters(caller: InCampaign, who: Wanted = None, at: Wanted = None, before: Wanted = None) -> HTMLResponse:
    """`who` is the name that they had just after the action `at`, or else today's."""
    with caller.context.at_one_moment():
        cast, plays = caller.ask(story.Board()).characters, caller.ask(TableState()).plays
        character = called(caller, who or next(iter([*plays, *(each.name for each in cast)]), None), at)
        questions: dict[str, Question] = {"raised": Disputes(limit=0)} if caller.context.principal.is_player else {}
        given: dict[str, Any] = {"cast": cast, "character": character, "who": who, "absence": None}
        if character:
            name, keys = character.name, (key.name for key in caller.context.game.sheet_keys)
            given["stats"] = {key: character.stats[key] for key in (*keys, *character.stats) if key in character.stats}
            questions["why"] = reports.Why(name=name)
            questions["log"] = story.Log(character=(name,), limit=LOG_PAGE, before=before)
            if name in plays and (absence := caller.ask(Absence(name=name))).missed:
                given["absence"] = absence
                questions["recap"] = RecapOutline(subject=RecapSubject(for_=name, since=absence.since))
        return whole_view("characters", caller, questions, **given)


def called(caller: Caller, name: str | None, at: str | None = None) -> CharacterView | None:
    """None for a name that the story has since lost."""
    try:
        if name and at:
            name = caller.ask(story.NameNow(name=name, at=at)).name
        return caller.ask(story.Show(name=name)) if name else None
    except Refusal as refusal:
        if refusal.code not in _GONE:
            raise
        return called(caller, name) if at else None
