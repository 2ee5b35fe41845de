"""`mulligan serve`: the host's token, the link that is printed, and the server."""

import os
import re
import sys
from contextlib import closing, suppress

from adapters.application.access import invitations
from adapters.application.campaigns.invitations import public_url
from adapters.application.context import Context
from adapters.application.programs import Serve
from adapters.web import server
from adapters.web.app import create_app
from domain.refusal import Refusal, StoreFailure
from projections.views import Receipt


def serve(request: Serve, context: Context) -> None:
    given, url = os.environ.get("MULLIGAN_GM_TOKEN", "").strip(), public_url(request.url)
    if not re.fullmatch(r"[!-~]*", given):
        raise Refusal("bad-value", "MULLIGAN_GM_TOKEN must be plain ASCII with no spaces, to fit in a header.")
    token, store = given or invitations.new_token(), context.store
    with closing(server.listen(request.host, request.port)) as listener:
        address, is_open = url or server.address_of(listener), not server.is_loopback(listener)
        with suppress(StoreFailure):
            invitations.remember_address(store, address)
        link = f"{address}/" if given else invitations.link(address, token)
        lines = [f"The GM's link: {link}" + (" (sign in with MULLIGAN_GM_TOKEN)" if given else "")]
        if is_open and not url:
            lines.append("Other machines can connect, without encryption: use this one's address in its place.")
        lines.append("`mulligan invite NAME` makes a player's. Ctrl-C stops the server.")

        def announce() -> None:
            context.front_end.show(Receipt.of("\n".join(lines), url=address, link=link, token=None if given else token))
            sys.stdout.flush()

        app = create_app(store, token, url=url, rate=request.rate, any_address=is_open)
        server.Server(app, announce).serve_on(listener)
