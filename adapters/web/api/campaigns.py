"""The games, the campaigns, and who is invited to them."""

from typing import Annotated

from fastapi import APIRouter, Query

from adapters.application.campaigns.games import Games, GamesView
from adapters.application.campaigns.invitations import Invite
from adapters.application.campaigns.requests import Campaigns, Delete, New
from adapters.application.options import LAST_NUMBER
from adapters.application.play.table_state import table_state
from adapters.web.bodies import Body, request_body, with_types
from adapters.web.dependencies import Anywhere, CharacterName, InCampaign, Limit, Phrase, RequestId, allowed
from domain.engine.options import fields_of
from projections.views import Receipt, View

router = APIRouter(tags=["campaigns"])


class Invitee(Body):
    gm: bool = False
    characters: list[Phrase] = []


class TableView(View):
    """`characters` are those that the token plays, and a GM's has none."""

    name: str
    game: str
    revision: int
    characters: list[str] = []


class TablesView(View):
    """`next` is the `offset` of the following page."""

    campaigns: list[TableView]
    next: int | None


class InvitationView(View):
    """The token is given once; only its hash is kept."""

    character: str
    characters: list[str]
    token: str
    link: str


@router.get("/games")
def list_games(caller: Anywhere) -> GamesView:
    """The built-in games, and those of installed packages."""
    return caller.ask(Games())


@router.get("/campaigns")
def list_campaigns(
    caller: Anywhere, limit: Limit = 100, offset: Annotated[int, Query(ge=0, le=LAST_NUMBER)] = 0
) -> TablesView:
    """Every campaign for the host, oldest first, and their own for anyone else."""
    found, principal = caller.ask(Campaigns()).campaigns, caller.context.principal
    played = caller.ask(table_state()).plays if principal.is_player else []
    return TablesView(
        campaigns=[
            TableView(name=each.name, game=each.game, revision=each.revision, characters=played)
            for each in found[offset : offset + limit]
        ],
        next=offset + limit if offset + limit < len(found) else None,
    )


def new_campaign(caller: Anywhere, body: Body, request_id: RequestId = None) -> TableView:
    """It does not take the place of the command line's current campaign."""
    made = dict(caller.but(request_id=request_id).ask(New.of(**body.given()).but(choose=False)))
    return TableView(name=made["campaign"], game=made["game"], revision=1)


router.post("/campaigns", dependencies=allowed(New), status_code=201)(
    with_types(new_campaign, body=request_body(New, fields_of(New)))
)


@router.delete("/campaigns/{name}", dependencies=allowed(Delete))
async def delete_campaign(caller: InCampaign) -> Receipt:
    """For good, with its record and its tokens. Only the host may."""
    return await caller.send(Delete(name=caller.context.campaign.name, yes=True))


@router.post("/campaigns/{name}/characters/{character}/invitations", dependencies=allowed(Invite), status_code=201)
async def invite(caller: InCampaign, character: CharacterName) -> InvitationView:
    """A new token for the character's player. Earlier ones go on working."""
    return InvitationView(**dict(await caller.send(Invite(name=character))))


@router.post("/campaigns/{name}/invitations", dependencies=allowed(Invite), status_code=201)
async def invite_anyone(caller: InCampaign, body: Invitee) -> Receipt:
    """A `token` and its `link`, for a GM of this campaign alone or for the player of several characters."""
    return await caller.send(Invite(name=",".join(body.characters) or None, gm=body.gm))
