"""The GM's settings, invitations, sessions and exports."""

import segno
from fastapi import APIRouter
from fastapi.responses import HTMLResponse, PlainTextResponse

from adapters.application.campaigns.homebrew import UploadHomebrew
from adapters.application.campaigns.invitations import Invite
from adapters.application.campaigns.record import Download
from adapters.application.front_end import Collector
from adapters.application.reports import story
from adapters.application.reports.session_list import RevealedSeeds, sessions_played
from adapters.application.request import Answering
from adapters.web.bodies import Body
from adapters.web.dependencies import InCampaign, Keyed, Phrase, Uploaded, allowed
from adapters.web.page.forms import key_control
from adapters.web.page.rendering import render
from adapters.web.page.views.frame import whole_view
from adapters.web.state import is_local
from domain.refusal import Refusal

router = APIRouter()

_SEEDS_SHOWN = 20


@router.get("/page/{name}/setup", dependencies=allowed(Invite))
def setup(caller: InCampaign) -> HTMLResponse:
    with caller.context.at_one_moment():
        values = {each.name: str(each.value) for each in caller.ask(story.Rules()).settings}
        settings = [key_control("values", key, values[key.name]) for key in caller.context.game.all_settings]
        questions: dict[str, Answering[object]] = {
            "board": story.Board(),
            "played": sessions_played(),
            "revealed": RevealedSeeds(most=_SEEDS_SHOWN),
        }
        return whole_view("setup", caller, questions, settings=settings)


class InvitationBody(Body):
    """With nobody named, the link is a GM's."""

    who: Phrase | None = None


@router.post("/page/{name}/invitation", dependencies=allowed(Invite))
async def invitation(caller: InCampaign, body: InvitationBody) -> HTMLResponse:
    made = dict(await caller.send(Invite(name=body.who, gm=body.who is None)))
    code = segno.make_qr(made["link"]).svg_inline(
        omitsize=True, light="#fff", svgclass="qr", title="The link's QR code"
    )
    return render("invitation", who=made["character"], link=made["link"], code=code, is_local=is_local(made["link"]))


@router.post("/page/{name}/homebrew", dependencies=allowed(UploadHomebrew))
async def homebrew(caller: Keyed, content: Uploaded) -> HTMLResponse:
    """A mistake is answered with its line, so that the page can go to it."""
    try:
        return render("homebrew", added=await caller.send(UploadHomebrew(file="The homebrew", content=content)))
    except Refusal as refusal:
        if "line" not in refusal.notice.values:
            raise
        return render("homebrew", added=None, mistake=refusal.message, line=refusal.notice.values["line"])


@router.get("/page/{name}/export", dependencies=allowed(Download))
def export(caller: InCampaign, format: Phrase = "jsonl") -> PlainTextResponse:
    """The whole file is collected first, so that a refusal halfway is never sent as an export."""
    collector = Collector(caller.context.front_end.option_name)
    caller.but(front_end=collector).ask(Download.of(format=format))
    return PlainTextResponse(collector.written)
