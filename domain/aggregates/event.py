"""What every event can do: name its stream, fold itself into a state, and say what happened."""

from collections.abc import Callable
from typing import Any, ClassVar, Generic, Never, TypeVar

from domain.values import Value

Namer = Callable[[str], str]
"""Gives a character's name for their id."""

EVENT_TYPES: dict[str, type["Event"]] = {}

State = TypeVar("State", bound=Value)


class Stream(str, Generic[State]):
    """The name of a stream that is not a character's, typed with the state that its events fold to."""


class Event(Value):
    """Something that happened. It holds results, so `apply` consults no rule and a record always reads the same.

    It is stored under its class name and `format`, so neither may change: a new shape is a new `format`,
    kept beside the old one.
    """

    format: ClassVar[int] = 1
    topic: ClassVar[str]
    people: ClassVar[tuple[str, ...]] = ()
    """The fields that hold a character's id."""
    added: ClassVar[tuple[str, ...]] = ()
    """The fields that were added to this `format` after its release. An older event lacks them, and reads as None."""
    notation: ClassVar[tuple[str, ...]] = ()
    """The fields that only repeat other fields in words. They are ignored when two events are compared."""
    is_upkeep: ClassVar[bool] = False
    """Whether it is only a game's bookkeeping, which a preview does not count among an action's effects."""
    restates: ClassVar[bool] = False
    """Whether it only repeats other events for a reader. It is ignored when two results are compared."""

    def __init_subclass__(cls, abstract: bool = False, stored_as: str = "", **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if abstract:
            return
        cls.topic = f"{stored_as or cls.__name__}.v{cls.format}"
        if EVENT_TYPES.setdefault(cls.topic, cls).__module__ != cls.__module__:
            raise TypeError(f"Two events are both stored as {cls.topic}.")
        EVENT_TYPES[cls.topic] = cls

    @property
    def stream(self) -> str:
        raise NotImplementedError

    def apply(self, state: Never) -> Value:
        """Its stream's state after it. Each aggregate's events narrow both types; `streams.fold` takes any event."""
        return state

    def told(self, name: Namer) -> str:
        """One line for the log, or nothing for mere bookkeeping."""
        return ""

    def involved(self) -> list[str]:
        return [who for field in self.people if (who := getattr(self, field))]
