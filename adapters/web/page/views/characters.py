"""Each character's sheet and history, and what a player missed."""

from typing import Any

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from adapters.application.disputes.requests import Disputes
from adapters.application.play.moves import rulings_on
from adapters.application.play.table_state import table_state
from adapters.application.reports import questions as reports
from adapters.application.reports import story
from adapters.application.reports.log import Log
from adapters.application.reports.recap_contents import RecapSubject
from adapters.application.reports.recaps import recap_outline
from adapters.application.reports.session_list import Absence
from adapters.application.request import Answering
from adapters.web.dependencies import Caller, InCampaign
from adapters.web.page.views.frame import LOG_PAGE, Wanted, whole_view
from domain import names
from domain.refusal import Refusal
from projections.views import CharacterView

router = APIRouter()

_GONE = ("unknown-name", "ambiguous-name")


@router.get("/page/{name}/characters")
def characters(caller: InCampaign, who: Wanted = None, before: Wanted = None) -> HTMLResponse:
    with caller.context.at_one_moment():
        cast, plays = caller.ask(story.Board()).characters, caller.ask(table_state()).plays
        character = called(caller, who or next(iter([*plays, *(each.name for each in cast)]), None))
        questions: dict[str, Answering[object]] = (
            {"raised": Disputes(limit=0)} if caller.context.principal.is_player else {}
        )
        given: dict[str, Any] = {"cast": cast, "character": character, "who": who, "absence": None}
        if character:
            ref, keys = character.ref, (key.name for key in caller.context.game.sheet_keys)
            given["stats"] = {key: character.stats[key] for key in (*keys, *character.stats) if key in character.stats}
            if not (caller.context.principal.is_player or character.removed):
                questions["rulings"] = rulings_on(name=ref)
            questions["why"] = reports.Why(name=ref)
            questions["log"] = Log(character=(ref,), limit=LOG_PAGE, before=before)
            if character.name in plays and (absence := caller.ask(Absence(name=ref))).missed:
                given["absence"] = absence
                questions["recap"] = recap_outline(subject=RecapSubject(for_=ref, since=absence.since))
        return whole_view("characters", caller, questions, **given)


def called(caller: Caller, who: str | None) -> CharacterView | None:
    """By a reference or a whole name. The beginning of a name is not enough, since it may be all of an old one."""
    if not who:
        return None
    try:
        found = caller.ask(story.Show(name=who))
    except Refusal as refusal:
        if refusal.code not in _GONE:
            raise
        return None
    return found if who == found.ref or names.key(who) == names.key(found.name) else None
