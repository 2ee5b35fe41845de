"""A fight, action by action."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from adapters.application.play.table_state import moment_of
from adapters.application.reports import overviews
from adapters.application.reports import questions as reports
from adapters.web.dependencies import InCampaign, Phrase
from adapters.web.page.rendering import render
from adapters.web.page.views.frame import Wanted, whole_view

router = APIRouter()


@router.get("/page/{name}/replay")
def fight_replay(caller: InCampaign, fight: Wanted = None, at: Wanted = None) -> HTMLResponse:
    """Of the latest fight, unless another that is still in the story is named: by its `start`, or an action `at` it."""
    with caller.context.at_one_moment():
        fights = {f"#{each.fight}": each for each in caller.ask(overviews.Fights()).fights[::-1]}
        opened = caller.ask(moment_of(ref=at)).action if at and not fight else None
        fight = f"#{opened.fight}" if opened else fight
        fight = fight if fight in fights else next(iter(fights), None)
        return whole_view(
            "replay", caller, {"replay": reports.Replay(fight=fight)}, fights=fights, fight=fight, opened=opened
        )


@router.get("/page/{name}/frame")
def frame(caller: InCampaign, at: Phrase) -> HTMLResponse:
    """An action, and those who were in its fight or whom it befell. The end of a fight has those who were in it."""
    context = caller.context
    with context.at_one_moment():
        moment = caller.ask(moment_of(ref=at))
        action, fight = moment.action, moment.board.fight or caller.ask(moment_of(ref=at, before=True)).board.fight
    there = {*fight.order, *fight.initiative, *(event.character for event in action.events)} if fight else None
    cast = [each for each in moment.board.characters if there is None or each.name in there]
    turn, is_player = moment.board.fight and moment.board.fight.turn, context.principal.is_player
    return render("frame", campaign=context.campaign, is_player=is_player, cast=cast, turn=turn, action=action)
