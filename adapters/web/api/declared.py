"""Routes made from the declarations of requests: their options, permission, help and answer.

A query is `GET /campaigns/{name}/VERB`, and any other request is a `POST` there, unless `_ELSEWHERE` says otherwise.
"""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, NamedTuple, get_type_hints

from fastapi import APIRouter, Depends

from adapters.application.campaigns.invitations import Invite
from adapters.application.corrections.previewing import Previewed
from adapters.application.disputes.requests import Accept, Decline, Dispute
from adapters.application.principal import ONE_CAMPAIGN
from adapters.application.reports.log import Action
from adapters.application.reports.questions import DiceFairness, Odds, Replay, Why
from adapters.application.reports.sheets import PasteableSheet
from adapters.application.reports.story import Show
from adapters.application.request import REQUESTS, Query, Request
from adapters.application.tabular import Tabular
from adapters.web.bodies import Body, request_body, request_query, with_types
from adapters.web.dependencies import ActionRef, CharacterName, DisputeNumber, InCampaign, Keyed, allowed
from domain.engine.options import fields_of, positionals


class Route(NamedTuple):
    """A `{parameter}` in the path is the request's first positional."""

    name: str
    method: str
    path: str
    request: type[Request]
    offers: tuple[str, ...] | None = None
    """The options that a caller may give, if not all."""
    fixed: Mapping[str, Any] = {}
    aliases: Mapping[str, str] = {}
    status: int = 200
    description: str = ""


_ELSEWHERE = (
    Route("get_character", "GET", "characters/{character}", Show),
    Route("get_sheet", "GET", "characters/{character}/sheet", PasteableSheet),
    Route("get_why", "GET", "characters/{character}/why", Why),
    Route("get_takes", "GET", "takes/{ref}", Action),
    Route("get_dice", "GET", "dice", DiceFairness, ("sides", "as_of")),
    Route("get_odds", "GET", "odds/{ref}", Odds, ("as_of",), description="The chances that an old action had."),
    Route(
        "raise_dispute",
        "POST",
        "disputes",
        Dispute,
        ("ref", "options", "strike", "reason", "for_"),
        aliases={"ref": "action"},
        status=201,
    ),
    Route(
        "preview_dispute",
        "GET",
        "disputes/{number}/preview",
        Accept,
        ("keep_later", "accept_new_rules", "forecast"),
        {"preview": True},
        description="All that would follow from accepting the dispute. Nothing is stored.",
    ),
    Route("decline_dispute", "POST", "disputes/{number}/decline", Decline),
    Route(
        "revoke",
        "DELETE",
        "characters/{character}/invitations",
        Invite,
        (),
        {"revoke": True},
        description="Ends every token for the character.",
    ),
    Route(
        "revoke_gms",
        "DELETE",
        "invitations",
        Invite,
        (),
        {"gm": True, "revoke": True},
        description="Ends every GM's token for this campaign. The host's is no such token.",
    ),
)


def router() -> APIRouter:
    routes = APIRouter(prefix="/campaigns/{name}")
    for route in (*_ELSEWHERE, *_at_their_verbs()):
        _add(routes, route)
    return routes


def _at_their_verbs() -> Iterator[Route]:
    """Changes to the past all go through /rewinds, and /replay has paging of its own."""
    placed = {Replay, *(route.request for route in _ELSEWHERE)}
    for verb, request in REQUESTS.items():
        if request.needs in ONE_CAMPAIGN and request not in placed and not issubclass(request, Previewed):
            is_query = issubclass(request, Query)
            yield Route(f"get_{verb}", "GET", verb, request) if is_query else Route(verb, "POST", verb, request)


async def _character(character: CharacterName) -> str:
    return character


async def _ref(ref: ActionRef) -> str:
    return ref


async def _number(number: DisputeNumber) -> int:
    return number


async def _nothing() -> None:
    return None


_PATH_PARAMETERS: dict[str, Any] = {"{character}": _character, "{ref}": _ref, "{number}": _number}


def _offered(route: Route, in_path: str | None) -> list[str]:
    """Over HTTP nobody is asked to agree, no file of the host's is named, and no answer turns from JSON into CSV."""
    if route.offers is not None:
        return list(route.offers)
    withheld = {in_path, "yes", *(fields_of(Tabular) if issubclass(route.request, Tabular) else ())}
    fields = fields_of(route.request).values()
    return [field.name for field in fields if field.name not in withheld and field.metavar != "FILE"]


def _add(routes: APIRouter, route: Route) -> None:
    kind, fields = route.request, fields_of(route.request)
    from_path = next((found for mark, found in _PATH_PARAMETERS.items() if mark in route.path), None)
    in_path = positionals(kind)[0].name if from_path else None
    offered = _offered(route, in_path)

    def request(subject: object, given: dict[str, Any]) -> Any:
        options = given.pop("options", None)
        made = kind.of(**given, **route.fixed, **({in_path: subject} if in_path else {}))
        return made.but(options=options) if options else made

    def get(caller: InCampaign, subject: object, wanted: Body) -> Any:
        given = wanted.given()
        for name in [name for name in given if fields[name].shape == "pairs"]:
            given[name] = dict(pair.partition("=")[::2] for pair in given[name])
        return caller.ask(request(subject, given))

    async def post(caller: Keyed, subject: object, body: Body) -> Any:
        return await caller.send(request(subject, body.given()))

    async def delete(caller: InCampaign, subject: object) -> Any:
        return await caller.send(request(subject, {}))

    endpoint: Any = delete
    if route.method == "GET":
        endpoint = with_types(get, wanted=request_query(kind, offered))
    elif route.method == "POST":
        endpoint = with_types(post, body=request_body(kind, offered, route.aliases))
    routes.add_api_route(
        f"/{route.path}",
        with_types(endpoint, subject=Annotated[object, Depends(from_path or _nothing)]),
        methods=[route.method],
        name=route.name,
        status_code=route.status,
        tags=[kind.topic.value.lower()],
        description=route.description or kind.summary(),
        response_model=get_type_hints(kind.handle)["return"],
        dependencies=allowed(kind),
    )
