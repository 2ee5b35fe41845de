"""The games that this server can play."""

from fastapi import APIRouter

from adapters.application.campaigns.games import Games, GamesView
from adapters.web.dependencies import Anywhere

router = APIRouter(tags=["campaigns"])


@router.get("/games")
def list_games(caller: Anywhere) -> GamesView:
    """The built-in games, and those of installed packages."""
    return caller.ask(Games())
