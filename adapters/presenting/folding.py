"""Merging the lines of an action that does the same to many characters."""

from collections import defaultdict
from collections.abc import Sequence

from domain import names
from projections.views import EventView

_FEWEST = 4


def folded(events: Sequence[EventView]) -> list[EventView]:
    """Merges lines that differ only in the name that they begin with, in the last one's place. Rolls stay apart."""
    alike: dict[str, dict[str, int]] = defaultdict(dict)
    for place, event in enumerate(events):
        if event.character and event.text.startswith(event.character) and event.type != "RollMade":
            alike[event.text.removeprefix(event.character)].setdefault(event.character, place)
    lines = dict(enumerate(events))
    for rest, places in alike.items():
        if len(places) >= _FEWEST:
            *earlier, last = places.values()
            for place in earlier:
                del lines[place]
            *others, final = names.ranged(places)
            everyone = f"{', '.join(others)} and {final}" if others else final
            lines[last] = events[last].model_copy(update={"text": f"Each of {everyone}{rest}"})
    return list(lines.values())
