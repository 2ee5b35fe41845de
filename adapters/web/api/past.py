"""Changing the past in two steps: a preview, then the same changes with that preview's digest."""

from typing import Annotated, Any, Literal, Self

from fastapi import APIRouter
from pydantic import Field, model_validator

from adapters.application.corrections import past
from adapters.application.corrections.previewing import Previewed
from adapters.application.disputes.requests import Accept, one_dispute
from adapters.application.request import REQUESTS
from adapters.web.bodies import Body, Options, request_body
from adapters.web.dependencies import DisputeNumber, InCampaign, Keyed, Phrase, allowed
from domain import limits
from domain.refusal import Refusal
from projections.queries.changes import ChangeView
from projections.queries.disputes import DisputeView

router = APIRouter(prefix="/campaigns/{name}", tags=["changing the past"], dependencies=allowed(past.AmendAction))

Ref = Annotated[int | str, Field(description="An action's number or label.")]


class Amendment(Body):
    """Each option given replaces that option, and `die` only the dice that it names."""

    how: Literal["amend"]
    action: Ref
    options: Options = {}
    unset: list[Phrase] = []

    def request(self) -> Any:
        return past.AmendAction.of(ref=self.action, unset=self.unset).but(options=self.options)


class Striking(Body):
    """`rewind` strikes everything after the action."""

    how: Literal["strike", "reinstate", "rewind"]
    action: Ref

    def request(self) -> Any:
        return REQUESTS[self.how].of(**{"to" if self.how == "rewind" else "refs": self.action})


class Insertion(Body):
    """It has either `before` or `after`."""

    how: Literal["insert"]
    before: Ref | None = None
    after: Ref | None = None
    verb: Phrase
    options: Options = {}

    def request(self) -> Any:
        return past.InsertAction.of(before=self.before, after=self.after, words=self.verb).but(options=self.options)


class TypedChange(Body):
    """Any of the others, as it would be typed."""

    how: Literal["line"]
    line: Annotated[str, Field(examples=["amend 7 --mod 1"])]

    def request(self) -> Any:
        return self.line


_TERMS = ("reason", "keep_later", "accept_new_rules", "forecast")


class Confirmation(request_body(Previewed, ("shown", "base"))):  # type: ignore[misc]
    """`shown` holds while others play, so long as the same actions change in the same way. A bare `base` is strict."""

    @model_validator(mode="after")
    def _names_a_preview(self) -> Self:
        if self.base is None and not self.shown:
            raise Refusal("bad-request", "Give the preview's digest as `shown`, or its `base`.")
        return self


class Changes(request_body(Previewed, _TERMS)):  # type: ignore[misc]
    changes: Annotated[
        list[Annotated[Amendment | Striking | Insertion | TypedChange, Field(discriminator="how")]],
        Field(min_length=1, max_length=limits.LIST_LENGTH),
    ]

    def request(self) -> past.Combined:
        terms = self.model_dump(exclude={"changes"})
        return past.Combined.of(**terms).but(parts=tuple(each.request() for each in self.changes))


class PreviewedChanges(Confirmation, Changes):
    pass


class Ruling(request_body(Accept, (*_TERMS, "die"))):  # type: ignore[misc]
    pass


class Acceptance(Confirmation, Ruling):
    pass


@router.post("/previews")
def preview(caller: InCampaign, body: Changes) -> ChangeView:
    """All that would follow from the changes. Nothing is stored."""
    return caller.ask(body.request().but(preview=True))


@router.post("/rewinds")
async def rewind(caller: Keyed, body: PreviewedChanges) -> ChangeView:
    """Stores just what was previewed, or answers 409. Given `shown`, that answer is also the fresh preview."""
    return await caller.send(body.request())


@router.post("/disputes/{number}/accept")
async def accept_dispute(caller: Keyed, number: DisputeNumber, body: Acceptance) -> DisputeView:
    """Makes the correction that was previewed, or answers 409 as /rewinds does."""
    await caller.send(Accept.of(number=number, **body.given()))
    return await caller.send(one_dispute(number))
