"""Server-sent events, one for each revision.

Each stream reads the journal for itself from where it has got to. Nothing is queued for it, so a slow
reader only falls behind, and a reader who comes back misses nothing.
"""

import asyncio
import re
from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import APIRouter, Header, Query
from starlette.concurrency import run_in_threadpool
from starlette.responses import StreamingResponse

from adapters.application.options import LAST_NUMBER
from adapters.application.play.table_state import revisions_after, table_state
from adapters.web.dependencies import Caller, InCampaign
from adapters.web.errors import error_json, public
from domain.refusal import Refusal, StoreFailure
from projections.queries.feed import RevisionView

router = APIRouter(prefix="/campaigns/{name}", tags=["reading"])

PLAYER_STREAMS, GM_STREAMS = 20, 2_000
_BATCH = 50
_HEARTBEAT = 15
_RETRY = 1
_LINE_ENDS = re.compile("[\x85\u2028\u2029]")
"""JSON leaves these as they are, and some clients take them for the end of a line."""

_EVENT = {
    "type": "object",
    "properties": {
        "id": {"type": "string"},
        "event": {"enum": ["message", "trouble"]},
        "data": {"type": "string", "contentMediaType": "application/json"},
    },
}
_EVENTS: dict[int | str, dict[str, Any]] = {
    200: {
        "description": (
            "Each event's id is a revision, and its data is JSON with `revision`, `type`, `author`, `summary` and "
            "the new `actions`. An event named `trouble` carries an `error` instead."
        ),
        "content": {"text/event-stream": {"schema": _EVENT}},
    }
}


@router.get("/stream", response_class=StreamingResponse, responses=_EVENTS)
async def stream(
    caller: InCampaign,
    last_event_id: Annotated[int | None, Header(alias="Last-Event-ID", ge=0, le=LAST_NUMBER)] = None,
    after: Annotated[int | None, Query(description="In place of Last-Event-ID.", ge=0, le=LAST_NUMBER)] = None,
    follow: Annotated[bool, Query(description="With false, the stream ends when it has caught up.")] = True,
) -> StreamingResponse:
    """Every revision after the one given. With none, it opens with a `Joined` event for the present one."""
    most = PLAYER_STREAMS if caller.context.principal.is_player else GM_STREAMS
    if caller.server.streams[caller.token] >= most:
        raise Refusal("too-fast", "A token may have {most} streams open; close one first.", most=most)
    seen, latest = after if last_event_id is None else last_event_id, (await caller.send(table_state())).revision
    opening = ": resumed\n\n"
    if seen is None or seen > latest:
        seen, opening = (
            latest,
            _event(RevisionView(revision=latest, type="Joined", author=None, summary=None, actions=[])),
        )
    events = _events(caller, opening, seen, follow)
    return StreamingResponse(events, media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})


def _event(view: RevisionView) -> str:
    data = _LINE_ENDS.sub(lambda found: f"\\u{ord(found[0]):04x}", view.model_dump_json())
    return f"id: {view.revision}\ndata: {data}\n\n"


def _batch(caller: Caller, seen: int) -> list[str]:
    """The token is checked each time, so that revoking it ends its streams."""
    with caller.context.at_one_moment():
        caller = caller.but(principal=caller.server.principal(caller.token))
        return [_event(each) for each in caller.ask(revisions_after(after=seen, most=_BATCH))]


async def _events(caller: Caller, opening: str, seen: int, follow: bool) -> AsyncIterator[str]:
    server = caller.server
    server.streams[caller.token] += 1
    try:
        with server.watcher.following(caller.context.campaign.id) as moved:
            yield opening
            in_trouble = False
            while not server.watcher.closed:
                moved.clear()
                try:
                    async with server.catching_up:
                        batch = await run_in_threadpool(_batch, caller, seen)
                except Refusal as refusal:
                    passing = isinstance(refusal, StoreFailure) and follow
                    if not (in_trouble and passing):
                        yield f"event: trouble\ndata: {error_json(public(refusal))}\n\n"
                    if not passing:
                        return
                    in_trouble = True
                    await asyncio.sleep(_RETRY)
                    continue
                if batch or in_trouble:
                    yield "".join(batch) or ": resumed\n\n"
                seen, in_trouble = seen + len(batch), False
                if len(batch) < _BATCH:
                    if not follow:
                        return
                    if not await _is_set_in_time(moved):
                        yield ": still here\n\n"
    finally:
        server.streams[caller.token] -= 1


async def _is_set_in_time(moved: asyncio.Event) -> bool:
    try:
        async with asyncio.timeout(_HEARTBEAT):
            return await moved.wait()
    except TimeoutError:
        return False
