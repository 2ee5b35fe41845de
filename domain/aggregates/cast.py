"""The cast aggregate: who is present, by name. It is what keeps two characters from sharing one."""

from typing import ClassVar

from domain.aggregates.event import Event, Stream
from domain.names import numbered
from domain.values import Value

CAST: Stream["Cast"] = Stream("cast")


class Cast(Value):
    names: dict[str, str] = {}  # By id, in the order added.
    highest: dict[str, int] = {}  # The highest number that each series, such as "guard", has had while present.


class CastChanged(Event):
    stream: ClassVar[str] = CAST

    named: dict[str, str] = {}  # Those who are added or renamed, by id.
    left: tuple[str, ...] = ()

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
