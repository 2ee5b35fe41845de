"""All of a campaign's story aggregates together: their streams, and a world made of their states."""

from collections.abc import Iterable
from typing import Any, Protocol, cast, overload

from pydantic import ValidationError

from domain.aggregates.cast import CAST, Cast
from domain.aggregates.character.own import unread_type
from domain.aggregates.character.state import Character, CharacterEvent
from domain.aggregates.event import EVENT_TYPES, Event, State, Stream
from domain.aggregates.exchanges import EXCHANGES, Exchanges
from domain.aggregates.fight import FIGHT, Fight
from domain.aggregates.scars import SCAR, Scar
from domain.aggregates.scenery import SCENERY, Scenery
from domain.aggregates.settings import SETTINGS, Settings
from domain.refusal import StoreFailure
from domain.values import Value


class World(Protocol):
    """Gives the state of any stream at one moment of the story. A plain string is taken for a character's id."""

    @overload
    def __call__(self, stream: Stream[State], /) -> State: ...  # type: ignore[overload-overlap]
    @overload
    def __call__(self, who: str, /) -> Character: ...


_BLANKS: dict[str, Value] = {
    CAST: Cast(),
    FIGHT: Fight(),
    SETTINGS: Settings(),
    EXCHANGES: Exchanges(),
    SCENERY: Scenery(),
}
_NOBODY = Character()
_CHANGING_NOTHING = (Event.apply, CharacterEvent.apply)


def is_character(stream: str) -> bool:
    return stream not in _BLANKS and not stream.startswith(SCAR)


def character_id(action: int, number: int) -> str:
    """The id of the first, second… character of an `add`, which a change of its count leaves alone."""
    return f"c{action}" if number == 1 else f"c{action}.{number}"


@overload
def blank(stream: Stream[State], /) -> State: ...  # type: ignore[overload-overlap]
@overload
def blank(who: str, /) -> Character: ...
def blank(stream: str, /) -> Value:
    """A stream's state before its first event."""
    return _NOBODY if is_character(stream) else _BLANKS.get(stream) or Scar()


class Restored(Event):
    """A stream is put back to how it once stood. It holds the whole state, so no fold looks backwards."""

    of: str
    state: dict[str, Any]

    @property
    def stream(self) -> str:
        return self.of

    def apply(self, state: Value) -> Value:
        return type(state).model_validate(self.state)


def event_from(topic: str, state: str | bytes) -> Event:
    """A stored event, read back. A game's own is carried unread without its game; any other unknown one stops all."""
    model = EVENT_TYPES.get(topic) or unread_type(topic)
    if model is None:
        message = 'The record holds an event of the unknown type "{topic}"; a newer Mulligan may be able to read it.'
        raise StoreFailure("unknown-event", message, topic=topic)
    try:
        event: Event = model.__pydantic_validator__.validate_json(state)
    except ValidationError:
        message = "A stored {topic} event cannot be read; `verify` finds it, and a backup can replace it."
        raise StoreFailure("store-damaged", message, topic=topic) from None
    return event


def fold(state: Value, event: Event) -> Value:
    """The state of the event's stream after it."""
    return event.apply(cast("Any", state))


def changes_state(topic: str) -> bool:
    """False for an event that only tells what happened, such as a roll. A fold need not read one."""
    model = EVENT_TYPES.get(topic)
    return model is None or model.apply not in _CHANGING_NOTHING


class Overlay:
    """A world with events folded on top of another, which it leaves as it was."""

    def __init__(self, base: World) -> None:
        self._base = base
        self.written: dict[str, Value] = {}

    @overload
    def __call__(self, stream: Stream[State], /) -> State: ...  # type: ignore[overload-overlap]
    @overload
    def __call__(self, who: str, /) -> Character: ...
    def __call__(self, stream: str, /) -> Value:
        return self.written.get(stream) or self._base(stream)

    def evolve(self, events: Iterable[Event]) -> None:
        for event in events:
            stream = event.stream
            self.written[stream] = fold(self(stream), event)
