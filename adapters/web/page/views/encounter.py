"""Making up a fight from the cast and the game's book of characters, and seeing how it would go."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from adapters.application.play.books import SearchBook
from adapters.application.reports import story
from adapters.application.what_if.encounters import Able, ActionsView, BringOn, ForecastLineUp, LineUp, from_a_book
from adapters.web.bodies import Body
from adapters.web.dependencies import InCampaign, Keyed, Phrase, allowed
from adapters.web.page.rendering import render
from adapters.web.page.views.frame import whole_view

router = APIRouter(prefix="/page/{name}", dependencies=allowed(BringOn))

_MOST_FOUND = 40


class LineUpBody(Body):
    line_up: LineUp
    fighting: bool = True


class ForecastBody(Body):
    line_up: LineUp
    rough: bool = False


def _book(caller: InCampaign) -> str | None:
    option = from_a_book(caller.context.game, "add")
    return option.option.book if option else None


@router.get("/encounter")
def encounter(caller: InCampaign) -> HTMLResponse:
    return whole_view("encounter", caller, {"board": story.Board(), "able": Able()}, book=_book(caller))


@router.get("/bestiary")
def bestiary(caller: InCampaign, words: Phrase = "") -> HTMLResponse:
    book = _book(caller)
    return render("bestiary", found=book and caller.ask(SearchBook(called=book, words=(words,))), most=_MOST_FOUND)


@router.post("/forecast")
def forecast(caller: InCampaign, body: ForecastBody) -> HTMLResponse:
    return render("forecast", forecast=caller.ask(ForecastLineUp(line_up=body.line_up, rough=body.rough)))


@router.post("/encounter")
async def bring_on(caller: Keyed, body: LineUpBody) -> ActionsView:
    return await caller.send(BringOn(line_up=body.line_up, fighting=body.fighting))
