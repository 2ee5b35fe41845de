"""Noticing that a campaign has moved on, whichever process moved it."""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from sqlalchemy import bindparam, select

from adapters.store.database import Database
from adapters.store.heads import CHANNEL
from adapters.store.tables import campaigns
from domain.refusal import StoreFailure
from projections.reading import pages

_POLL = 0.1
"""Seconds between looks at SQLite, which has no way to announce another process's commit."""
_RETRY = 0.5
_HEADS = select(campaigns.c.id, campaigns.c.revision).where(campaigns.c.id.in_(bindparam("followed")))

Follower = tuple[asyncio.AbstractEventLoop, asyncio.Event]


class Watcher:
    """Wakes those who follow a campaign. One thread sets their events, and sends no data, so none can hold it up."""

    def __init__(self, database: Database) -> None:
        self.closed = False
        self._database = database
        self._followers: dict[int, set[Follower]] = {}
        self._woken_at: dict[int, int] = {}
        self._lock = threading.Lock()
        self._nudged = threading.Event()
        self._thread: threading.Thread | None = None

    @contextmanager
    def following(self, campaign: int) -> Iterator[asyncio.Event]:
        follower = asyncio.get_running_loop(), asyncio.Event()
        with self._lock:
            self._followers.setdefault(campaign, set()).add(follower)
            if self._thread is None:
                self._thread = threading.Thread(target=self._watch, name="watcher", daemon=True)
                self._thread.start()
        try:
            yield follower[1]
        finally:
            with self._lock:
                self._followers[campaign].discard(follower)
                if not self._followers[campaign]:
                    del self._followers[campaign]

    def nudge(self) -> None:
        self._nudged.set()

    def close(self) -> None:
        self.closed = True
        self.nudge()
        self._wake(self._followed())
        if self._thread:
            self._thread.join(timeout=2 * _RETRY)

    def _followed(self) -> list[int]:
        with self._lock:
            return list(self._followers)

    def _wake(self, moved: list[int]) -> None:
        with self._lock:
            followers = [follower for campaign in moved for follower in self._followers.get(campaign, ())]
        for loop, moved_on in followers:
            loop.call_soon_threadsafe(moved_on.set)

    def _watch(self) -> None:
        lost: Any = self._database.engine.dialect.loaded_dbapi.Error
        while not self.closed:
            with suppress(StoreFailure, lost):
                self._poll() if self._database.path else self._listen()
            # Each stream then finds the failure for itself, and tells its reader.
            self._wake(self._followed())
            self._nudged.clear()
            self._nudged.wait(0 if self.closed else _RETRY)

    def _poll(self) -> None:
        while not self.closed:
            self._nudged.clear()
            self._look()
            self._nudged.wait(_POLL)

    def _listen(self) -> None:
        with self._database.connected() as connection:
            try:
                connection.execution_options(isolation_level="AUTOCOMMIT").exec_driver_sql(f"LISTEN {CHANNEL}")
                driver: Any = connection.connection.driver_connection
                self._look()
                while not self.closed:
                    if list(driver.notifies(timeout=_RETRY, stop_after=1)):
                        self._look()
            finally:
                connection.invalidate()

    def _look(self) -> None:
        for page in pages(self._followed()):
            with self._database.reading() as connection:
                revisions = dict(connection.execute(_HEADS, {"followed": page}).all())
            self._wake([campaign for campaign, at in revisions.items() if self._woken_at.get(campaign) != at])
            self._woken_at |= revisions
