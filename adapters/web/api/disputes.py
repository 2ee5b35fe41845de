"""A player disputes an action, and the GM previews the correction and rules on it."""

from typing import Annotated

from fastapi import APIRouter, Path, Query
from pydantic import Field

from adapters.application.disputes.requests import Accept, Decline, Dispute, Disputes, OneDispute
from adapters.application.options import LAST_NUMBER
from adapters.web.api.past import Agreement, Confirmation
from adapters.web.bodies import Body, Options, Reason, Ref
from adapters.web.dependencies import InCampaign, Keyed, Limit, Phrase, allowed
from projections.queries.changes import ChangeView
from projections.queries.disputes import DisputesView, DisputeView

router = APIRouter(prefix="/campaigns/{name}/disputes", tags=["disputes"])

Number = Annotated[int, Path(ge=1, le=LAST_NUMBER)]


class NewDispute(Body):
    """Give either `options`, as for an amendment, or `strike`."""

    action: Ref
    options: Options = {}
    strike: Annotated[bool, Field(description="The action should not have happened at all.")] = False
    reason: Reason = None


class Ruling(Agreement):
    die: Annotated[dict[Phrase, Phrase], Field(description="Faces for dice that the correction comes to need.")] = {}


class Acceptance(Confirmation, Ruling):
    pass


class Declining(Body):
    reason: Reason = None


@router.get("")
def list_disputes(
    caller: InCampaign,
    only_open: Annotated[bool, Query(alias="open")] = False,
    limit: Limit = 50,
    before: Annotated[int | None, Query(ge=1, le=LAST_NUMBER)] = None,
) -> DisputesView:
    """All of them for the GM, and their own for a player."""
    return caller.ask(Disputes(open=only_open, limit=limit, before=before))


@router.post("", status_code=201)
async def raise_dispute(caller: Keyed, body: NewDispute) -> DisputeView:
    """For players. It changes nothing in the story until the GM accepts it."""
    return await caller.send(
        Dispute.of(ref=body.action, strike=body.strike, reason=body.reason).but(options=body.options)
    )


@router.get("/{number}/preview", dependencies=allowed(Accept))
def preview_dispute(
    caller: InCampaign, number: Number, keep_later: bool = False, accept_new_rules: bool = False
) -> ChangeView:
    return caller.ask(Accept(number=number, keep_later=keep_later, accept_new_rules=accept_new_rules, preview=True))


@router.post("/{number}/accept", dependencies=allowed(Accept))
async def accept_dispute(caller: Keyed, number: Number, body: Acceptance) -> DisputeView:
    """Makes the correction that was previewed, or answers 409 as /rewinds does."""
    await caller.send(Accept.of(number=number, **body.terms()))
    return await caller.send(OneDispute(number=number))


@router.post("/{number}/decline", dependencies=allowed(Decline))
async def decline_dispute(caller: Keyed, number: Number, body: Declining) -> DisputeView:
    return await caller.send(Decline.of(number=number, reason=body.reason))
