"""Playing: a typed route for each command, and one that takes a line."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Header, Response
from pydantic import Field
from starlette.concurrency import run_in_threadpool

from adapters.application.execute import Play, authorise_action
from adapters.documents.safety import unmentioned
from adapters.games.registry import playable_games
from adapters.language.actions import action_grammar, action_verbs
from adapters.presenting.plain import as_text
from adapters.web.bodies import Body, action_body, game_body, with_types
from adapters.web.dependencies import InCampaign, Keyed
from domain.engine.command import Draft
from domain.engine.commands import commands_of
from domain.engine.game import Game
from domain.refusal import Refusal
from projections.views import ActionView, Receipt

router = APIRouter(prefix="/campaigns/{name}")

_ANSWER: dict[int | str, dict[str, Any]] = {
    200: {
        "description": "What `mulligan --json` prints for the line or, with Accept: text/plain, what it shows people.",
        "content": {"application/json": {"schema": {"type": "object"}}, "text/plain": {"schema": {"type": "string"}}},
    }
}


class OneLine(Body):
    line: Annotated[str, Field(examples=["board"])]


@router.post("/lines", tags=["play"], responses=_ANSWER)
async def run_line(
    caller: Keyed, body: OneLine, accept: Annotated[str, Header(include_in_schema=False)] = ""
) -> Response:
    """One line of a fight file, for this campaign alone. A change to the past applies unless it has --preview."""
    caller, request = await caller.read_line(body.line)
    view = await caller.send(request) or Receipt.of("Done.")
    if accept.startswith("text/plain"):
        return Response(unmentioned(await run_in_threadpool(as_text, view)), media_type="text/plain")
    return Response(view.model_dump_json(), media_type="application/json")


def action_routes() -> APIRouter:
    """A route for each verb, whatever the game, and one for each game's own command, with just that game's schema."""
    routes = APIRouter(prefix="/campaigns/{name}")
    for verb, games in action_verbs(playable_games()).items():
        _add(routes, f"/actions/{verb}", verb, games, action_body(verb))
        for game in (game for game in games if commands_of(game)[verb] in game.commands):
            _add(routes, f"/games/{game.name}/actions/{verb}", verb, [game], game_body(game, verb), only=game)
    return routes


def _add(routes: APIRouter, path: str, verb: str, games: list[Game], model: Any, only: Game | None = None) -> None:
    async def play(caller: Keyed, body: Body) -> ActionView:
        game = caller.context.game
        if only and game.name != only.name:
            message = "This route is for {owner}, and this campaign plays {game}."
            raise Refusal("other-game", message, owner=only.title, game=game.title)
        action_grammar(game, verb)
        return await caller.send(Play(draft=Draft(verb, body.given())))

    async def allowed(caller: InCampaign) -> None:
        authorise_action(caller.context, verb)

    about = {str(commands_of(game)[verb].__doc__).splitlines()[0]: game.title for game in games}
    described = "\n\n".join(f"{title}: {text}" if len(about) > 1 else text for text, title in about.items())
    name, tag = (f"{only.name}_{verb}", only.title) if only else (verb, "play")
    routes.post(path, name=name, tags=[tag], description=described, dependencies=[Depends(allowed)])(
        with_types(play, body=model)
    )
