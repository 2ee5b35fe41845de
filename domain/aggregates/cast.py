"""The cast aggregate: who is present, by name. It is what keeps two characters from sharing one."""

from domain.aggregates.event import Event, Stream
from domain.names import numbered
from domain.values import Value

CAST: Stream["Cast"] = Stream("cast")


class Cast(Value):
    """`names` is in the order added. `highest` is the top number used by each series still present."""

    names: dict[str, str] = {}
    highest: dict[str, int] = {}


class CastChanged(Event):
    """Characters are `named`, on arrival or anew, and others have `left`."""

    named: dict[str, str] = {}
    left: tuple[str, ...] = ()

    @property
    def stream(self) -> str:
        return CAST

    def apply(self, state: Cast) -> Cast:
        names = state.names | self.named
        for who in self.left:
            names.pop(who, None)
        # Only a departure or a new name can end a series, so arrivals need no look at everyone else.
        only_arrivals = len(names) == len(state.names) + len(self.named)
        highest = dict(state.highest) if only_arrivals else {}
        for series, number in filter(None, map(numbered, (self.named if only_arrivals else names).values())):
            highest[series] = max(number, highest.get(series, 0), state.highest.get(series, 0))
        return state.but(names=names, highest=highest)
