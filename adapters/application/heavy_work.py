"""Carrying out a slow part of a request: in a worker if it came to a server, and otherwise in this process."""

from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import closing, contextmanager
from functools import partial
from typing import TypeVar

from adapters.application.context import Context
from adapters.application.front_end import FrontEnd
from adapters.application.workers import Booking, Workers, cores
from adapters.store.store import Store
from domain.refusal import Refusal

T = TypeVar("T")


@contextmanager
def booked(context: Context, seconds: float) -> Iterator[Booking]:
    """Books the server's workers. Without a server it makes one for each core, started only if given a task."""
    if context.workers is None:
        with closing(Workers(cores())) as workers, workers.booked(seconds) as booking:
            yield booking
        return
    asker = (context.campaign.id, context.principal.plays)
    try:
        with context.workers.booked(seconds, asker, context.has_left) as booking:
            yield booking
    except BrokenExecutor:
        raise Refusal("worker-lost", "The process that was working that out has ended; try again.") from None


def carried_out(context: Context, booking: Booking, work: Callable[[Context], T]) -> T:
    """Runs `work` in a worker if there is a server. It must only read, since it can be stopped at any point."""
    if context.workers is None:
        return work(context)
    front_end = FrontEnd(context.front_end.option_name, context.front_end.address)
    in_store = partial(
        Context.of, principal=context.principal, reach=context.reach, request_id=context.request_id, front_end=front_end
    )
    return booking.result(partial(_in_a_worker, context.store.database.location, context.campaign.id, in_store, work))


def _in_a_worker(location: str, campaign: int, in_store: Callable[..., Context], work: Callable[[Context], T]) -> T:
    """The store is opened afresh each time, so that work which is stopped halfway leaves nothing behind."""
    store = Store(location, create=False)
    with closing(store.database):
        if (chosen := store.numbered(campaign)) is None:
            raise Refusal("unknown-campaign", "The campaign has just been deleted.")
        return work(in_store(store, chosen=chosen))
