"""The application: its routes, behind the gate."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from fastapi import APIRouter, Depends, FastAPI
from fastapi.security import HTTPBearer

from adapters.application.access.invitations import token_digest
from adapters.store.store import Store
from adapters.store.watcher import Watcher
from adapters.web.api import actions, campaigns, declared, past, reports, stream
from adapters.web.errors import REFUSALS, explain_errors
from adapters.web.gate import Gate
from adapters.web.page import rendering
from adapters.web.page.routers import ROUTERS
from adapters.web.state import ServerState
from projections.views import View

_ABOUT = (
    "A tabletop campaign record in which any old roll can be corrected. The host's token opens every campaign; "
    "a GM's or a player's is for one. Escape names in a path, with %2F for a slash."
)


class StatusView(View):
    ok: bool


def create_app(
    store: Store,
    host_token: str,
    *,
    url: str | None = None,
    rate: int = 20,
    any_address: bool = False,
    shared: str | None = None,
    earlier: Iterable[str] = (),
) -> FastAPI:
    """`shared` is where other machines find this one. `earlier` has the digests of the host's other tokens."""
    server = ServerState(store, {token_digest(host_token), *earlier}, Watcher(store.database), url, shared)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        server.watcher.close()
        server.workers.close()

    app = FastAPI(
        title="Mulligan",
        version="1",
        description=_ABOUT,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lifespan,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.server = server

    @app.head("/health", include_in_schema=False)
    @app.get("/health", tags=["server"], responses={status: REFUSALS[status] for status in (400, 403, 429, 503)})
    def health() -> StatusView:
        """Needs no token. It fails while the database cannot be reached."""
        with store.database.reading():  # Beginning a transaction asks the database for its format.
            return StatusView(ok=True)

    # The gate has checked the token by then. This only describes it.
    api = APIRouter(prefix="/api/v1", dependencies=[Depends(HTTPBearer(auto_error=False))], responses=REFUSALS)
    for subject in (campaigns, actions, reports, past, stream):
        api.include_router(subject.router)
    for router in (actions.action_routes(), declared.router()):
        api.include_router(router)
    app.include_router(api)
    for router in ROUTERS:
        app.include_router(router, include_in_schema=False)
    app.mount("/static", rendering.Assets(directory=rendering.STATIC))
    explain_errors(app)
    app.add_middleware(Gate, server=server, rate=rate, any_address=any_address)
    return app
