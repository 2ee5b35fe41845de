"""What one server process holds: the store, who may come in, and who is waiting for what."""

import asyncio
import hmac
from collections import Counter
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from adapters.application.access import invitations
from adapters.application.principal import REMOTE_HOST, Principal
from adapters.application.workers import Workers
from adapters.store.store import Store
from adapters.store.watcher import Watcher
from domain.refusal import Refusal


@dataclass
class ServerState:
    """`url` is the address that people use, where that is not the one listened on."""

    store: Store
    host_digest: str
    watcher: Watcher
    url: str | None = None
    workers: Workers = field(default_factory=Workers.for_a_server)
    streams: Counter[str] = field(default_factory=Counter)
    catching_up: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(4))
    """Streams take turns at the store, so that hundreds woken at once leave threads for requests."""
    writers: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)
    """One campaign's writers queue here, so that they cannot take up the threads and connections of others."""

    def is_host(self, token: str) -> bool:
        return hmac.compare_digest(invitations.token_digest(token), self.host_digest)

    def principal(self, token: str) -> Principal:
        if self.is_host(token):
            return REMOTE_HOST
        if principal := token and invitations.admitted(self.store, token):
            return principal
        problem = "This token is unknown or revoked" if token else "Send a token, as Authorization: Bearer TOKEN"
        message = "{problem}; `mulligan serve` prints the host's, and `mulligan invite` a player's or a GM's."
        raise Refusal("no-token", message, problem=problem)
