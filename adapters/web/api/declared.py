"""A route for every request that has none written by hand, made from its declaration."""

from typing import Any, get_type_hints

from fastapi import APIRouter

from adapters.application.corrections.previewing import Previewed
from adapters.application.principal import Principal
from adapters.application.request import REQUESTS, Query, Request
from adapters.web.bodies import Body, query_of, request_body, with_model
from adapters.web.dependencies import InCampaign, Keyed, allowed
from domain.engine.options import fields_of

_BY_HAND = {
    *("action", "campaigns", "dice", "history", "odds", "replay", "rules", "sheet", "show", "stats", "verify", "why"),
    *("decline", "dispute", "disputes", "games", "invite"),
}
"""Their paths or parameters are not those that would be made. Changes to the past all go through /rewinds."""


def router() -> APIRouter:
    routes = APIRouter(prefix="/campaigns/{name}")
    for verb, kind in REQUESTS.items():
        if kind.needs in Principal.gm_of(0).permissions and verb not in _BY_HAND and not issubclass(kind, Previewed):
            _add(routes, kind)
    return routes


def _add(routes: APIRouter, kind: type[Request]) -> None:
    def get(caller: InCampaign, wanted: Body) -> Any:
        given = wanted.given()
        for name in (name for name in given if fields_of(kind)[name].shape == "pairs"):
            given[name] = dict(pair.partition("=")[::2] for pair in given[name])
        return caller.ask(kind.of(**given))

    async def post(caller: Keyed, body: Body) -> Any:
        return await caller.send(kind.of(**body.given()))

    terms: dict[str, Any] = {
        "tags": [kind.topic.value.lower()],
        "description": kind.summary(),
        "response_model": get_type_hints(kind.handle)["return"],
        "dependencies": allowed(kind),
    }
    if issubclass(kind, Query):
        routes.get(f"/{kind.verb}", name=f"get_{kind.verb}", **terms)(with_model(get, query_of(kind)))
    else:
        routes.post(f"/{kind.verb}", name=kind.verb, **terms)(with_model(post, request_body(kind)))
