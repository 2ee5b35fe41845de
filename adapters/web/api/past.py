"""Changing the past in two steps: a preview, then the same changes with that preview's digest."""

from typing import Annotated, Any, Literal, Self

from fastapi import APIRouter
from pydantic import Field, model_validator

from adapters.application.corrections import past
from adapters.application.options import LAST_NUMBER
from adapters.application.request import REQUESTS
from adapters.web.bodies import Body, Options, Reason, Ref
from adapters.web.dependencies import InCampaign, Keyed, Phrase, allowed
from domain import limits
from domain.refusal import Refusal
from projections.queries.changes import ChangeView

router = APIRouter(prefix="/campaigns/{name}", tags=["changing the past"], dependencies=allowed(past.Amend))


class Amendment(Body):
    """Each option given replaces that option, and `die` only the dice that it names."""

    how: Literal["amend"]
    action: Ref
    options: Options = {}
    unset: list[Phrase] = []

    def request(self) -> Any:
        return past.Amend.of(ref=self.action, unset=self.unset).but(options=self.options)


class Striking(Body):
    """`rewind` strikes everything after the action."""

    how: Literal["strike", "reinstate", "rewind"]
    action: Ref

    def request(self) -> Any:
        return REQUESTS[self.how].of(**{"to" if self.how == "rewind" else "refs": self.action})


class Insertion(Body):
    how: Literal["insert"]
    before: Ref
    verb: Phrase
    options: Options = {}

    def request(self) -> Any:
        return past.Insert.of(before=self.before, words=self.verb).but(options=self.options)


class TypedChange(Body):
    """Any of the others, as it would be typed."""

    how: Literal["line"]
    line: Annotated[str, Field(examples=["amend 7 --mod 1"])]

    def request(self) -> Any:
        return self.line


class Agreement(Body):
    reason: Reason = None
    keep_later: Annotated[bool, Field(description="Let later actions stand as rulings, where they can.")] = False
    accept_new_rules: Annotated[bool, Field(description="Go on although today's rules decide differently.")] = False
    forecast: Annotated[bool, Field(description="Add each side's chances, without and with the change.")] = False

    def terms(self) -> dict[str, Any]:
        return self.model_dump(exclude={"changes"})


class Confirmation(Body):
    """`shown` holds while others play, so long as the same actions change in the same way. A bare `base` is strict."""

    shown: Annotated[Phrase | None, Field(description="The preview's `digest`.")] = None
    base: Annotated[int | None, Field(description="The preview's `base`.", ge=0, le=LAST_NUMBER)] = None

    @model_validator(mode="after")
    def _names_a_preview(self) -> Self:
        if self.base is None and not self.shown:
            raise Refusal("bad-request", "Give the preview's digest as `shown`, or its `base`.")
        return self


class Changes(Agreement):
    changes: Annotated[
        list[Annotated[Amendment | Striking | Insertion | TypedChange, Field(discriminator="how")]],
        Field(min_length=1, max_length=limits.LIST_LENGTH),
    ]

    def request(self) -> past.Combined:
        return past.Combined(**self.terms()).but(parts=tuple(each.request() for each in self.changes))


class PreviewedChanges(Confirmation, Changes):
    pass


@router.post("/previews")
def preview(caller: InCampaign, body: Changes) -> ChangeView:
    """All that would follow from the changes. Nothing is stored."""
    return caller.ask(body.request().but(preview=True))


@router.post("/rewinds")
async def rewind(caller: Keyed, body: PreviewedChanges) -> ChangeView:
    """Stores just what was previewed, or answers 409. Given `shown`, that answer is also the fresh preview."""
    return await caller.send(body.request())
