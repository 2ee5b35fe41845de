"""How fast each caller may ask."""

import time
from collections.abc import Callable

BURST = 10
"""The seconds' worth of requests that may come at once."""
_MOST_CALLERS = 10_000


class Rates:
    """A bucket for each caller, which fills at their rate. It is used from the event loop alone."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._full_at: dict[str, float] = {}

    def allows(self, caller: str, rate: int) -> bool:
        now = self._clock()
        full_at = max(self._full_at.get(caller, now), now) + 1 / rate
        if full_at > now + BURST:
            return False
        if len(self._full_at) >= _MOST_CALLERS:
            busiest = sorted(self._full_at.items(), key=lambda pair: pair[1])
            self._full_at = dict(busiest[_MOST_CALLERS // 2 :])
        self._full_at[caller] = full_at
        return True
