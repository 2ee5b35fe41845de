"""States that tell which of their fields a rule reads.

A watched state starts without the fields that are watched, and fetches each from the real one when it is first asked
for. `but` copies the fields that are there, so the last copy has only those that a decision has read or written.
"""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from domain.aggregates.fight import FIGHT, Fight
from domain.aggregates.streams import blank
from domain.values import Value

Fetch = Callable[[str], Any]
"""Gives an attribute of the real state."""

_FETCH = "_fetch"
_WHOLE = (
    "__iter__",
    "__repr_args__",
    "__copy__",
    "__deepcopy__",
    "__getstate__",
    "model_dump",
    "stored",
    "stored_json",
)
"""The methods that go to the fields directly, and so read them all."""


def watched(state: Value, fields: Iterable[str], fetch: Fetch) -> Value:
    copy = state.but(**{_FETCH: fetch})
    for name in fields:
        del copy.__dict__[name]
    object.__setattr__(copy, "__class__", _watching(type(state)))
    return copy


def known_fields(state: Value) -> dict[str, Any]:
    """All but the watched ones that nobody has touched."""
    return {name: value for name, value in state.__dict__.items() if name != _FETCH}


@cache
def _watching(model: type[Value]) -> type[Value]:
    fields = tuple(model.model_fields)

    def fetched(self: Value, name: str) -> Any:
        if name not in fields:
            raise AttributeError(f"{model.__name__!r} object has no attribute {name!r}")
        value = self.__dict__[name] = self.__dict__[_FETCH](name)
        return value

    def whole(state: Any) -> Any:
        if not isinstance(state, model):
            return state
        return model.model_construct(**{name: getattr(state, name) for name in fields})

    def on_the_whole(method: str) -> Callable[..., Any]:
        return lambda self, *args, **options: getattr(whole(self), method)(*args, **options)

    def initiative_order(self: Fight) -> Any:
        """Far more runs share an order than share its scores."""
        if "slots" in self.__dict__:
            return blank(FIGHT).but(slots=self.slots).initiative_order
        return self.__dict__[_FETCH]("initiative_order")

    members: dict[str, Any] = {method: on_the_whole(method) for method in _WHOLE}
    members |= {"__module__": __name__, "__getattr__": fetched, "__eq__": lambda a, b: whole(a) == whole(b)}
    if model is Fight:
        members["initiative_order"] = property(initiative_order)
    return type(f"Watched{model.__name__}", (model,), members)
