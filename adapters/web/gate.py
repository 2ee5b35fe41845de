"""What every request passes before it reaches a route: its Host, its origin, its token, its rate and its size."""

import asyncio
import re
from contextlib import AsyncExitStack
from ipaddress import ip_address
from typing import Any
from urllib.parse import unquote, urlsplit
from weakref import WeakValueDictionary

from limits import RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import SlidingWindowCounterRateLimiter
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from adapters.application.principal import REMOTE_HOST
from adapters.web.errors import refused
from adapters.web.state import ServerState
from domain import limits
from domain.refusal import Refusal

BODY_BYTES = 256 * 1024
GM_PACE = 10
"""How many times a player's rate the GM's token has, since it may drive every table's bot."""
BURST = 10
"""The seconds' worth of requests that may come at once."""
PLAYER_REQUESTS = limits.HEAVY_REQUESTS_EACH + 1
"""How many of a player's requests are worked on at once. The others wait here, where they hold no thread."""

_PRIVATE = ("/api/", "/page/")
_UPLOAD = re.compile("/page(/[^/]+)?/(upload|homebrew)")
_PROTECTIONS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Gate:
    """Middleware that refuses a request before any route sees it, and protects every response.

    With `any_address`, a Host may be any IP address: only a name can be rebound to this machine.
    """

    def __init__(self, app: ASGIApp, server: ServerState, rate: int, any_address: bool) -> None:
        self._app = app
        self._server = server
        self._rate = rate
        self._any_address = any_address
        self._public = urlsplit(server.url or "")
        self._rates = SlidingWindowCounterRateLimiter(MemoryStorage())
        self._turns: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        headers, path = Headers(scope=scope), _segments_kept(scope)
        is_private = path.startswith(_PRIVATE)

        turn = AsyncExitStack()

        async def protected(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = {"Cache-Control": "no-store" if is_private else "no-cache"}
                MutableHeaders(scope=message).update(_PROTECTIONS | caching)
                await turn.aclose()
            await send(message)

        try:
            self._check_site(headers, is_private)
            caller = await self._admit(scope, headers) if is_private else {}
            if path == "/health":
                self._pace(f"health {_address(scope)}", self._rate)
        except Refusal as refusal:
            return await refused(refusal)(scope, receive, protected)
        is_player = is_private and caller["principal"].is_player
        most = limits.FILE_BYTES if _UPLOAD.fullmatch(path) and not is_player else BODY_BYTES
        async with turn:
            if is_player:
                await turn.enter_async_context(
                    self._turns.setdefault(caller["token"], asyncio.Semaphore(PLAYER_REQUESTS))
                )
            return await _limited(self._app, most, {**scope, "path": path, **caller}, receive, protected)

    def _check_site(self, headers: Headers, is_private: bool) -> None:
        host = headers.get("host", "").lower()
        if not self._is_ours(host):
            raise Refusal("foreign-host", "This server does not answer to that name; start it with --url to add one.")
        ours = (None, f"http://{host}", f"https://{host}", self._server.url)
        elsewhere = is_private and headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if elsewhere or headers.get("origin") not in ours:
            raise Refusal("cross-site", "Requests from other sites' pages are refused; open Mulligan's own page.")

    def _is_ours(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in ("localhost", self._public.hostname) or ip_address(name).is_loopback or self._any_address
        except ValueError:
            return False

    async def _admit(self, scope: Scope, headers: Headers) -> dict[str, Any]:
        scheme, _, token = headers.get("authorization", "").partition(" ")
        token = token.strip() if scheme.lower() == "bearer" else ""
        try:
            is_host = self._server.is_host(token)
            principal = REMOTE_HOST if is_host else await run_in_threadpool(self._server.principal, token)
        except Refusal:
            self._pace(f"stranger {_address(scope)}", self._rate)
            raise
        self._pace(f"token {token}", self._rate if principal.is_player else self._rate * GM_PACE)
        return {"token": token, "principal": principal}

    def _pace(self, caller: str, rate: int) -> None:
        if not self._rates.hit(RateLimitItemPerSecond(rate * BURST, BURST), caller):
            raise Refusal(
                "too-fast", "That is more than {rate} requests a second; wait a moment and try again.", rate=rate
            )


def _address(scope: Scope) -> str:
    return str((scope.get("client") or ("",))[0])


def _segments_kept(scope: Scope) -> str:
    """The path, with a slash inside a name still escaped, so that it cannot end its segment."""
    raw = scope["raw_path"].partition(b"?")[0].decode(errors="replace")
    return "/".join(unquote(segment).replace("%", "%25").replace("/", "%2F") for segment in raw.split("/"))


async def _limited(app: ASGIApp, most: int, scope: Scope, receive: Receive, send: Send) -> None:
    """Holds the request's body to a size. Starlette's plain refusal is replaced by one like all our others."""
    is_too_large = False

    async def unless_too_large(message: Message) -> None:
        nonlocal is_too_large
        is_too_large |= message.get("status") == 413
        if not is_too_large:
            await send(message)

    await RequestBodyLimitMiddleware(app, most)(scope, receive, unless_too_large)
    if is_too_large:
        advice = "A request's body is limited to {most:,} bytes; send less at a time."
        await refused(Refusal("too-large", advice, most=most))(scope, receive, send)
