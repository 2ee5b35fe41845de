"""What a route is given: its parameters' types, and a caller through whom it reaches the application."""

from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Any, TypeVar, cast
from urllib.parse import unquote

from anyio import from_thread
from fastapi import Depends, Header, Path, Query
from fastapi import Request as HttpRequest
from pydantic import AfterValidator
from starlette.concurrency import run_in_threadpool

from adapters.application.context import Context
from adapters.application.execute import authorise, execute
from adapters.application.front_end import FrontEnd
from adapters.application.lines import parse_line
from adapters.application.options import LAST_NUMBER
from adapters.application.principal import ONE_CAMPAIGN, Permission
from adapters.application.request import Answering, Request
from adapters.language import words
from adapters.presenting.options import as_label
from adapters.web.state import ServerState
from domain import limits
from domain.refusal import Forbidden

MOST_IN_A_PAGE = 1_000
Answer = TypeVar("Answer")


def _plain(text: str) -> str:
    return limits.checked_text("a name", text, limits.PHRASE_LENGTH)


def _segment(text: str) -> str:
    return _plain(unquote(text))


Phrase = Annotated[str, AfterValidator(_plain)]
Segment = Annotated[str, AfterValidator(_segment)]
CharacterName = Annotated[Segment, Path(description="A character's name, or its beginning.")]
ActionRef = Annotated[Segment, Path(description="An action's number or label.")]
DisputeNumber = Annotated[int, Path(ge=1, le=LAST_NUMBER)]
AsOf = Annotated[int | None, Query(description="As it was recorded at this revision.", ge=1, le=LAST_NUMBER)]
Limit = Annotated[int, Query(description="The most to list.", ge=1, le=MOST_IN_A_PAGE)]
RequestId = Annotated[
    str | None, Header(alias="Idempotency-Key", description="A retry with the same key gets the first answer.")
]


@dataclass(frozen=True)
class Caller:
    """Whoever holds the request's token."""

    server: ServerState
    token: str
    context: Context

    def but(self, **changes: Any) -> "Caller":
        return replace(self, context=self.context.but(**changes))

    def ask(self, request: Answering[Answer]) -> Answer:
        """For a route that is already on a thread of its own."""
        if not 0 < getattr(request, "limit", 1) <= MOST_IN_A_PAGE:
            request = cast(Any, request).but(limit=MOST_IN_A_PAGE)
        return execute(self.context, request)

    async def send(self, request: Answering[Answer]) -> Answer:
        """A request that holds the write lock waits its turn here. A change to the past is planned without one."""
        queue = self.server.queue_for(self.context.campaign.id) if cast(Request, request).locks else nullcontext()
        async with queue:
            answer = await run_in_threadpool(self.ask, request)
        self.server.watcher.nudge()
        return answer

    async def read_line(self, line: str) -> tuple["Caller", Request]:
        """It reaches this campaign alone. Whoever types a line is answered with flags."""
        typed = words.split(limits.checked_text("a line", line, limits.LINE_LENGTH))
        for flag in words.take_globals(typed)[0].keys() - {"--json", "--request-id"}:
            raise Forbidden("{flag} cannot be used in a line sent to one campaign; leave it out.", flag=flag)
        typing = self.context.but(reach=ONE_CAMPAIGN, front_end=FrontEnd())
        context, request = await run_in_threadpool(parse_line, typing, typed)
        return replace(self, context=context), request


async def _caller(http: HttpRequest) -> Caller:
    """The page says that it is the page, so that what it is told names its controls."""
    server: ServerState = http.app.state.server
    address = server.address_for_links(str(http.base_url).rstrip("/"))
    front_end = FrontEnd(as_label if "mulligan-page" in http.headers else str, address)
    context = Context.of(
        server.store, principal=http.scope["principal"], front_end=front_end, reach=~Permission.MACHINE
    )
    context = context.but(workers=server.workers, has_left=partial(from_thread.run, http.is_disconnected))
    return Caller(server, http.scope["token"], context)


Anywhere = Annotated[Caller, Depends(_caller)]


def _in_campaign(caller: Anywhere, name: Annotated[str, Path(description="The campaign's whole name.")]) -> Caller:
    return replace(caller, context=caller.context.within(unquote(name)))


InCampaign = Annotated[Caller, Depends(_in_campaign)]


async def _keyed(caller: InCampaign, request_id: RequestId = None) -> Caller:
    return caller.but(request_id=request_id)


Keyed = Annotated[Caller, Depends(_keyed)]


async def _uploaded(http: HttpRequest) -> bytes:
    return await http.body()


Uploaded = Annotated[bytes, Depends(_uploaded)]
"""A file, as the whole of a request's body. The gate has bounded it."""


def allowed(kind: type[Request]) -> list[Any]:
    """Asks the door before the body is read, so that whoever may not send it is not first told to mend it."""

    async def check(caller: Anywhere) -> None:
        authorise(caller.context, kind)

    return [Depends(check)]
