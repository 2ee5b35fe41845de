"""`mulligan serve`: the host's token, the link that is printed, and the server."""

import os
import re
import sys
from contextlib import closing, suppress

import segno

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
        for_others = [url] if url else server.addresses_for_others(listener)
        shared, earlier = next(iter(for_others), None), set[str]()
        with suppress(StoreFailure):
            invitations.remember_address(store, shared or address)
        if request.sign_out:
            invitations.forget_host_tokens(store)
        if not given:
            with suppress(StoreFailure):
                earlier = invitations.remember_host_token(store, token)

        def link_to(address: str) -> str:
            return f"{address}/" if given else invitations.link(address, token)

        def announce() -> None:
            lines = [f"The GM's link: {link_to(address)}" + (" (sign in with MULLIGAN_GM_TOKEN)" if given else "")]
            lines += [] if url else _how_phones_get_in(for_others, is_open)
            lines.append("Set-up, in the page, makes each player's link and its QR code. Ctrl-C stops the server.")
            facts = {"url": address, "link": link_to(address), "token": None if given else token}
            context.front_end.show(Receipt.of("\n".join(lines), None, **facts))
            if shared and sys.stdout.isatty():
                print("The GM's link, for the GM's own phone:")
                segno.make_qr(link_to(shared)).terminal(compact=True, border=2)
            sys.stdout.flush()

        app = create_app(store, token, url=url, rate=request.rate, any_address=is_open, shared=shared, earlier=earlier)
        server.Server(app, announce).serve_on(listener)


def _how_phones_get_in(addresses: list[str], is_open: bool) -> list[str]:
    if not is_open:
        return ["Only this computer can connect. To let in phones on the same network: mulligan serve --host 0.0.0.0"]
    if not addresses:
        return ["Other machines can connect, without encryption. Give this one's address with --url, for their links."]
    lines = [f"Phones on the same network can connect, without encryption, at {addresses[0]}"]
    if others := addresses[1:]:
        lines.append(f"If they cannot, try --url with another of this computer's addresses: {', '.join(others)}")
    return lines
