"""eventsourcing's mapper, for the domain's pydantic events.

The library's own mapper names an event by its import path and builds it without validation. This one uses the fixed
topics that events register as they are declared, so that a class can move, and validates whatever it reads.
"""

from typing import Any, NamedTuple

from eventsourcing.persistence import JSONTranscoder, Mapper, StoredEvent

from adapters.store.upcasting import upcast
from domain.aggregates.event import Event
from domain.aggregates.streams import changes_state, event_from


class DomainEvent(NamedTuple):
    """An event at its place in a stream. The domain's own events know no campaign and no version.

    `state` is the event's JSON. It is made before saving, because the hash chain is computed from those very bytes.
    """

    originator_id: str
    originator_version: int
    event: Event
    state: bytes


NO_CHANGE = Event.model_construct()
"""Stands for an event that changes no state, such as a roll. Seven in ten are such, and loading need not parse them."""


def read_event(topic: str, state: bytes) -> Event:
    """Every stored event becomes an object here."""
    return event_from(topic, upcast(topic, state))


class PydanticMapper(Mapper[str]):
    def __init__(self) -> None:
        super().__init__(JSONTranscoder())

    def to_stored_event(self, domain_event: Any) -> StoredEvent:
        originator_id, originator_version, event, state = domain_event
        return StoredEvent(originator_id, originator_version, event.topic, state)

    def to_domain_event(self, stored_event: StoredEvent) -> DomainEvent:
        topic, state = stored_event.topic, stored_event.state
        event = read_event(topic, state) if changes_state(topic) else NO_CHANGE
        return DomainEvent._make((stored_event.originator_id, stored_event.originator_version, event, state))
