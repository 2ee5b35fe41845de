"""The page's shell, and the list of campaigns."""

from fastapi import APIRouter
from fastapi.responses import FileResponse, HTMLResponse

from adapters.application.campaigns.record import UploadCampaign
from adapters.application.campaigns.requests import Campaigns
from adapters.games.registry import playable_games
from adapters.web.dependencies import Anywhere, Phrase, Uploaded, allowed
from adapters.web.page.rendering import STATIC, render
from adapters.web.page.views.frame import Wanted
from adapters.web.page.views.table import table
from projections.views import Receipt

router = APIRouter()


@router.get("/")
def shell() -> FileResponse:
    return FileResponse(STATIC / "index.html", media_type="text/html")


@router.get("/page/")
def lobby(caller: Anywhere) -> HTMLResponse:
    if caller.context.principal.campaign:
        return table(caller)
    return render("lobby", campaigns=caller.ask(Campaigns()).campaigns[::-1], games=playable_games())


@router.post("/page/upload", dependencies=allowed(UploadCampaign))
def upload_campaign(caller: Anywhere, content: Uploaded, file: Phrase, name: Wanted = None) -> Receipt:
    return caller.ask(UploadCampaign(file=file, name=name or None, content=content))
