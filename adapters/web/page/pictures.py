"""The geometry of the replay's chart. Every figure is a percentage of the picture's width or height."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from adapters.documents.text import Health
from projections.queries.replay import HealthView, ReplayRound, ReplayStep


class Trace(NamedTuple):
    """One character's health over a fight, as the points of a line."""

    points: str
    last: HealthView


def place(step: float, steps: int) -> float:
    return round(100 * step / max(steps - 1, 1), 2)


def round_starts(rounds: Sequence[ReplayRound]) -> dict[int, int]:
    """The step that each round begins with."""
    starts = accumulate((len(each.steps) for each in rounds), initial=0)
    return {each.round: start for each, start in zip(rounds, starts, strict=False) if each.round}


def traces(steps: Sequence[ReplayStep]) -> list[Trace]:
    """One for each who took part, from when they came until they left, under the last name that they had."""
    points: dict[int, list[tuple[float, float]]] = {}
    last: dict[int, tuple[float, HealthView]] = {}
    for number, step in enumerate(steps):
        for each in step.characters:
            if each.fighter is None:
                continue
            x, y = max(place(number - 0.5, len(steps)), 0), round(100 * (1 - Health(each.hits, each.health).share), 1)
            line = points.setdefault(each.fighter, [(x, 100), (x, y)])
            if line[-1][1] != y:
                line += [(x, line[-1][1]), (x, y)]
            last[each.fighter] = place(min(number + 1, len(steps) - 1), len(steps)) or 100, each
    sides = list(dict.fromkeys(health.side for _, health in last.values()))
    found = [
        Trace(" ".join(f"{x},{y}" for x, y in [*line, (end, line[-1][1]), (end, 100)]), health)
        for line, (end, health) in zip(points.values(), last.values(), strict=True)
    ]
    return sorted(found, key=lambda each: sides.index(each.last.side))
