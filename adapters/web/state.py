"""What one server process holds: the store, who may come in, and who is waiting for what."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field
from urllib.parse import urlsplit
from weakref import WeakValueDictionary

from adapters.application.access import invitations
from adapters.application.principal import REMOTE_HOST, Principal
from adapters.application.workers import Workers
from adapters.store.store import Store
from adapters.store.watcher import Watcher
from domain.refusal import Refusal


def is_local(url: str) -> bool:
    """Whether it leads to whichever machine opens it."""
    host = urlsplit(url).hostname or ""
    return host in ("localhost", "::1", "0.0.0.0") or host.startswith("127.")


@dataclass
class ServerState:
    """`url` is the address that people use, where that is not the one listened on."""

    store: Store
    host_digests: set[str]
    watcher: Watcher
    url: str | None = None
    shared: str | None = None
    """Where other machines find this one, if they can."""
    workers: Workers = field(default_factory=Workers.for_a_server)
    streams: Counter[str] = field(default_factory=Counter)
    catching_up: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(2))
    """Streams take turns at the store, so that hundreds woken at once leave threads for requests."""
    writers: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    def queue_for(self, campaign: int) -> asyncio.Lock:
        """Writers wait here in order, where they take up no thread or connection. SQLite has one lock for them all."""
        return self.writers.setdefault(0 if self.store.database.path else campaign, asyncio.Lock())

    def is_host(self, token: str) -> bool:
        return invitations.token_digest(token) in self.host_digests

    def address_for_links(self, used: str) -> str:
        """The address that the asker `used`, unless it would work for nobody else."""
        return self.url or (self.shared if self.shared and is_local(used) else used)

    def principal(self, token: str) -> Principal:
        if self.is_host(token):
            return REMOTE_HOST
        if principal := token and invitations.admitted(self.store, token):
            return principal
        problem = "This token is unknown or revoked" if token else "Send a token, as Authorization: Bearer TOKEN"
        message = "{problem}; `mulligan serve` prints the host's, and `mulligan invite` a player's or a GM's."
        raise Refusal("no-token", message, problem=problem)
