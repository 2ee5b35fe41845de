"""Every way of saying no over HTTP: a status, a code and one sentence."""

import json
import logging
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from adapters.documents.safety import unmentioned
from adapters.presenting.refusals import refusal_json
from domain.refusal import Refusal, StoreFailure
from projections.views import View

_STATUSES = {
    400: ("not-understood", "foreign-host"),
    401: ("no-token",),
    403: ("forbidden", "out-of-reach", "cross-site"),
    404: ("unknown-campaign", "unknown-dispute", "no-such-route"),
    409: ("stale-preview", "request-reused", "already-settled"),
    413: ("too-large",),
    429: ("too-fast",),
    503: ("worker-lost",),
}
_NOT_THERE = ("unknown-name", "unknown-action", "unknown-revision", "no-fight", "no-such-round")
_CODES = {"too_long": "over-limit", "string_too_long": "over-limit", "string_unicode": "bad-text"}
"""The kinds of pydantic's errors that have the same code here as at the command line."""
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}, 503: {"Retry-After": "1"}}
_MEANINGS = {
    400: "The line or the body cannot be read, or the Host is not this server's.",
    401: "There is no token, or it is unknown or revoked.",
    403: "The token may not do this, or the request comes from another site.",
    404: "There is no such campaign, character, action or dispute.",
    409: "The story has moved since the preview, or the request id was used for something else.",
    413: "The body is too large.",
    422: "The request does not fit this description, or the rules refuse it. Nothing was stored.",
    429: "Too many requests; wait as Retry-After says.",
    503: "The database cannot be used just now.",
}


class ErrorDetail(View):
    """`code` is for programs, and never changes."""

    code: str
    message: str


class ErrorView(View):
    error: ErrorDetail


REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": ErrorView, "description": meaning} for status, meaning in _MEANINGS.items()
}


def public(refusal: Refusal) -> Refusal:
    """A store's failure names its file or its server, which is for the host's eyes."""
    if not isinstance(refusal, StoreFailure):
        return refusal
    logging.getLogger("uvicorn.error").warning(refusal.message)
    message = "The database cannot be used just now; try again shortly, with the same Idempotency-Key if you sent one."
    return StoreFailure(refusal.code, message)


def error_json(refusal: Refusal) -> str:
    return json.dumps(refusal_json(refusal))


def refused(refusal: Refusal, method: str = "POST") -> Response:
    status = next((status for status, codes in _STATUSES.items() if refusal.code in codes), 422)
    if isinstance(refusal, StoreFailure):
        status = 503
    elif method == "GET" and refusal.code in _NOT_THERE:
        status = 404
    return _response(status, public(refusal), _HEADERS.get(status))


def _response(status: int, refusal: Refusal, headers: Mapping[str, str] | None = None) -> Response:
    return Response(error_json(refusal), status, headers, "application/json")


def _misshapen(error: RequestValidationError) -> Refusal:
    first = error.errors()[0]
    if first["type"] == "json_invalid" or first["loc"] == ("body",):
        message = "The body must be a JSON object, sent as Content-Type: application/json."
        return Refusal("not-understood", message)
    # Pydantic puts the name of each type that it tried among the keys.
    keys = [str(key) for key in first["loc"][1:] if key not in ("str", "int", "bool") and "[" not in str(key)]
    problem = "there is no such field" if first["type"] == "extra_forbidden" else first["msg"].lower()
    message = "{field}: {problem}; /openapi.json describes this route."
    code = _CODES.get(first["type"], "bad-request")
    return Refusal(code, message, field=".".join(keys)[:200], problem=problem[:300])


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refusal(request: Request, error: Refusal) -> Response:
        if request.headers.get("accept", "").startswith("text/plain"):
            error.message = unmentioned(error.message)
        return refused(error, request.method)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        return refused(_misshapen(error))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        code = {404: "no-such-route", 405: "wrong-method"}.get(error.status_code, "not-understood")
        message = "{detail}; /openapi.json describes the routes."
        return _response(error.status_code, Refusal(code, message, detail=error.detail), error.headers)
