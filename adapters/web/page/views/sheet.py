"""Writing a new character's sheet, or changing one."""

from typing import Annotated

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from pydantic import Field

from adapters.application.options import LAST_NUMBER
from adapters.application.play.books import SearchBook
from adapters.application.reports import story
from adapters.application.reports.log import Log
from adapters.application.what_if.encounters import ActionsView, PlayTogether, from_a_book
from adapters.web.bodies import Body
from adapters.web.dependencies import Caller, InCampaign, Keyed, Phrase, allowed
from adapters.web.page.desk import known_names
from adapters.web.page.sheets import FilledSheet, SheetForm
from adapters.web.page.views.characters import called
from adapters.web.page.views.frame import Wanted, whole_view
from domain.refusal import Refusal

router = APIRouter(prefix="/page/{name}", dependencies=allowed(PlayTogether))


class SheetBody(Body):
    """`who` is whose sheet was opened, at that `revision`."""

    who: Phrase | None = None
    revision: Annotated[int, Field(ge=1, le=LAST_NUMBER)]
    written: FilledSheet


@router.get("/sheet")
def sheet(caller: InCampaign, who: Wanted = None, side: Wanted = None, then: Wanted = None) -> HTMLResponse:
    """`then` is the view to go back to."""
    with caller.context.at_one_moment():
        game, character = caller.context.game, called(caller, who)
        if who and not character:
            raise Refusal("unknown-name", "That character is no longer in the story.")
        option = from_a_book(game, "equip")
        book = option and option.option.book
        given = {
            "form": SheetForm(game, character, known_names(caller, {key.name: key.book for key in game.sheet_keys})),
            "known_items": caller.ask(SearchBook(called=book)).entries if book else [],
            "sources": _sources(caller, character.ref) if character else {},
            "side": side or "party",
            "then": "encounter" if then == "encounter" else "characters",
        }
        return whole_view("sheet", caller, {"board": story.Board()}, tab=given["then"], **given)


def _sources(caller: Caller, name: str) -> dict[str, int]:
    """The action that gave each item, which is what to amend if it was written down wrong."""
    arrivals = caller.ask(Log(character=(name,), type=("ItemEquipped",), limit=0)).actions
    equipped = ((event, action) for action in arrivals if action.verb == "equip" for event in action.events)
    return {dict(event)["item"]: action.action for event, action in equipped if event.type == "ItemEquipped"}


@router.post("/sheet")
async def save_sheet(caller: Keyed, body: SheetBody) -> ActionsView:
    cast = {each.name: each for each in (await caller.send(story.Board(as_of=body.revision))).characters}
    opened = await caller.send(story.Show(name=body.who, as_of=body.revision)) if body.who else None
    return await caller.send(PlayTogether(drafts=SheetForm(caller.context.game, opened).drafts(body.written, cast)))
