"""The board's rows: who stands where, and the key that picks each."""

from collections.abc import Iterator
from itertools import groupby
from string import ascii_lowercase, digits
from typing import NamedTuple

from domain.aggregates.character.state import UNWILLING
from projections.views import BoardView, CharacterView

_KEYS = [letter for letter in ascii_lowercase if letter not in "lnu"]
"""The rest go to the log, the next turn and undo."""
_FEW_COUNTERS = 2


class LineupRow(NamedTuple):
    """One turn of a round or, outside a fight, one character. A character's further turns are `again`."""

    character: CharacterView
    key: str
    score: int | None = None
    acting: bool = False
    again: bool = False

    @property
    def standing(self) -> str:
        if self.character.health == "fallen":
            return "down"
        return "" if set(UNWILLING).isdisjoint(self.character.statuses) else "withdrawn"


class Lineup(NamedTuple):
    rows: list[LineupRow]
    bench: list[LineupRow]


def lineup(board: BoardView) -> Lineup:
    """The turn order and those who are not in it or, with no fight, everyone by side and the dead."""
    cast, fight = {each.name: each for each in board.characters}, board.fight
    sides = list(dict.fromkeys(each.side for each in board.characters))
    by_side = sorted(cast, key=lambda name: sides.index(cast[name].side))
    order = fight.order if fight else [name for name in by_side if "dead" not in cast[name].statuses]
    keys = dict(zip(dict.fromkeys([*order, *by_side]), _KEYS, strict=False))
    bench = [LineupRow(cast[name], keys.get(name, "")) for name in by_side if name not in order]
    if fight is None:
        return Lineup([LineupRow(cast[name], keys.get(name, "")) for name in order], bench)
    current = fight.place if fight.place is not None else order.index(fight.turn) if fight.turn in order else None
    rows = []
    for place, name in enumerate(order):
        earlier, scores = order[:place].count(name), fight.initiative.get(name, [])
        score = scores[earlier] if earlier < len(scores) else None
        rows.append(
            LineupRow(cast[name], "" if earlier else keys.get(name, ""), score, place == current, bool(earlier))
        )
    return Lineup(rows, bench)


def counters(character: CharacterView) -> Iterator[tuple[str, str]]:
    """Names and what is left. Counters that differ only by a number, as slot1 and slot2 do, are one.

    A hero may have a dozen others, so where there are more than a few, the full ones are left out.
    """
    for stem, run in groupby(character.counters, lambda each: each.name.rstrip(digits)):
        first, *others = kin = list(run)
        if others:
            yield stem, " · ".join(str(each.current) for each in kin)
        elif first.current < first.max or len(character.counters) <= _FEW_COUNTERS:
            yield first.name, f"{first.current}/{first.max}"
