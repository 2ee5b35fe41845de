"""Server-sent events, one for each revision.

Each stream reads the journal for itself from where it has got to. Nothing is queued for it, so a slow
reader only falls behind, and a reader who comes back misses nothing.
"""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Header, Query
from fastapi.sse import EventSourceResponse, ServerSentEvent
from starlette.concurrency import run_in_threadpool

from adapters.application.options import LAST_NUMBER
from adapters.application.play.table_state import Revisions, TableState
from adapters.web.dependencies import Caller, InCampaign
from adapters.web.errors import error_json, public
from domain.refusal import Refusal, StoreFailure
from projections.queries.feed import RevisionView

router = APIRouter(prefix="/campaigns/{name}", tags=["reading"])

PLAYER_STREAMS, GM_STREAMS = 20, 2_000
_BATCH = 50
_RECHECK = 15
"""Seconds after which an idle stream looks whether its token has been revoked."""
_RETRY = 1
_RESUMED = ServerSentEvent(comment="resumed")

_EVENTS: dict[int | str, dict[str, Any]] = {
    200: {
        "description": (
            "Each event's id is a revision, and its data is JSON with `revision`, `type`, `author`, `summary` and "
            "the new `actions`. An event named `trouble` carries an `error` instead."
        ),
    }
}


async def _opening(
    caller: InCampaign,
    last_event_id: Annotated[int | None, Header(alias="Last-Event-ID", ge=0, le=LAST_NUMBER)] = None,
    after: Annotated[int | None, Query(description="In place of Last-Event-ID.", ge=0, le=LAST_NUMBER)] = None,
) -> tuple[int, ServerSentEvent]:
    """The revision to go on from, and the first event. Once that is sent, it is too late to refuse."""
    most = PLAYER_STREAMS if caller.context.principal.is_player else GM_STREAMS
    if caller.server.streams[caller.token] >= most:
        raise Refusal("too-fast", "A token may have {most} streams open; close one first.", most=most)
    seen, latest = after if last_event_id is None else last_event_id, (await caller.send(TableState())).revision
    if seen is None or seen > latest:
        return latest, _event(RevisionView(revision=latest, type="Joined", author=None, summary=None, actions=[]))
    return seen, _RESUMED


@router.get("/stream", response_class=EventSourceResponse, responses=_EVENTS)
async def stream(
    caller: InCampaign,
    opening: Annotated[tuple[int, ServerSentEvent], Depends(_opening)],
    follow: Annotated[bool, Query(description="With false, the stream ends when it has caught up.")] = True,
) -> AsyncIterator[ServerSentEvent]:
    """Every revision after the one given. With none, it opens with a `Joined` event for the present one."""
    server, (seen, first) = caller.server, opening
    with _counted(caller), server.watcher.following(caller.context.campaign.id) as moved:
        yield first
        in_trouble = False
        while not server.watcher.closed:
            moved.clear()
            try:
                async with server.catching_up:
                    batch = await run_in_threadpool(_batch, caller, seen)
            except Refusal as refusal:
                passing = isinstance(refusal, StoreFailure) and follow
                if not (in_trouble and passing):
                    yield ServerSentEvent(event="trouble", raw_data=error_json(public(refusal)))
                if not passing:
                    return
                in_trouble = True
                await asyncio.sleep(_RETRY)
                continue
            if in_trouble:
                yield _RESUMED
            for event in batch:
                yield event
            seen, in_trouble = seen + len(batch), False
            if len(batch) < _BATCH:
                if not follow:
                    return
                with suppress(TimeoutError):
                    await asyncio.wait_for(moved.wait(), _RECHECK)


@contextmanager
def _counted(caller: Caller) -> Iterator[None]:
    caller.server.streams[caller.token] += 1
    try:
        yield
    finally:
        caller.server.streams[caller.token] -= 1


def _event(view: RevisionView) -> ServerSentEvent:
    # JSON leaves these as they are, and some clients take them for the end of a line.
    data = view.model_dump_json().translate({ord(each): f"\\u{ord(each):04x}" for each in "\x85\u2028\u2029"})
    return ServerSentEvent(id=str(view.revision), raw_data=data)


def _batch(caller: Caller, seen: int) -> list[ServerSentEvent]:
    """The token is checked each time, so that revoking it ends its streams."""
    with caller.context.at_one_moment():
        caller = caller.but(principal=caller.server.principal(caller.token))
        return [_event(each) for each in caller.ask(Revisions(after=seen, most=_BATCH)).revisions]
