"""Listening, and stopping cleanly."""

import errno
import socket
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address

import uvicorn
from fastapi import FastAPI

from adapters.web import network
from domain.refusal import Refusal

_GRACE = 3
"""Seconds for requests to finish, after which a reader who has stopped reading is cut off."""


def listen(host: str, port: int) -> socket.socket:
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address[:2], family=family, backlog=1024)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            message = "Port {port} is in use, perhaps by another `serve`; choose another with --port."
        else:
            message = "Mulligan cannot listen on {host}, port {port}; check --host and --port."
        raise Refusal("cannot-listen", message, host=host, port=port) from None
    # Connections inherit this. Without it, each answer's last packet waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def is_loopback(listener: socket.socket) -> bool:
    return ip_address(listener.getsockname()[0]).is_loopback


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if ip_address(host).is_unspecified:
        host = "::1" if ":" in host else "127.0.0.1"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def addresses_for_others(listener: socket.socket) -> list[str]:
    """Those at which other machines can reach the listener, the likeliest first."""
    host, port = listener.getsockname()[:2]
    if host == "0.0.0.0":
        return [f"http://{each}:{port}" for each in network.own_addresses()]
    return [] if is_loopback(listener) or ip_address(host).is_unspecified else [address_of(listener)]


class Server(uvicorn.Server):
    """A uvicorn server that says when it is ready, ends its streams when stopped, and logs no request."""

    def __init__(self, app: FastAPI, on_ready: Callable[[], None] = lambda: None) -> None:
        settings = uvicorn.Config(
            app, log_level="warning", access_log=False, server_header=False, ws="none", timeout_graceful_shutdown=_GRACE
        )
        super().__init__(settings)
        self._watcher = app.state.server.watcher
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Streams never end by themselves, and uvicorn waits for them."""
        self._watcher.close()
        await super().shutdown(sockets)

    def serve_on(self, listener: socket.socket) -> None:
        with suppress(KeyboardInterrupt):
            self.run([listener])
