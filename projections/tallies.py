"""What one take counts for, character by character."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from domain.aggregates.character.harm import DamageDealt, TrackChanged, WoundHealed
from domain.aggregates.character.items import ShieldBroken
from domain.aggregates.character.rolls import AttackResolved, Roll
from domain.aggregates.character.state import Character
from domain.aggregates.character.statuses import StatusGained
from domain.aggregates.event import Event
from domain.aggregates.streams import World
from projections.tables import TALLIES

_NOTHING = dict.fromkeys((*TALLIES, "hardest", "track_lost", "health_lost"), 0) | dict.fromkeys(
    ("location", "hits", "max_hits")
)


def tally(events: Sequence[Event], before: Mapping[str, Any], after: World) -> dict[str, dict[str, Any]]:
    """A row of `touches` for each stream in `before`. Someone is downed when they fall."""
    rows = counted(events, before)
    for stream, was in before.items():
        now = after(stream)
        if isinstance(now, Character) and now.id:
            row = rows[stream]
            row["hits"], row["max_hits"] = now.hits, now.sheet.vitality.hits
            if now is not was:
                row["health_lost"] = health_missing(now) - health_missing(was)
                row["downed"] = int(bool(now.fallen and not was.fallen))
    return rows


def health_missing(character: Character) -> int:
    """How far the hits that a character shows are below their maximum."""
    return character.sheet.vitality.hits - character.hits


def counted(events: Sequence[Event], streams: Iterable[str]) -> dict[str, dict[str, Any]]:
    """The tallies that follow from events alone, for each of the streams.

    A kill is the blow that leaves someone dead. A broken shield counts for its bearer.
    """
    rows: dict[str, dict[str, Any]] = {stream: _NOTHING.copy() for stream in streams}
    last_blow: dict[str, str] = {}
    for event in events:
        if isinstance(event, Roll):
            continue
        if isinstance(event, DamageDealt):
            rows[event.character]["taken"] += event.amount
            rows[event.character]["location"] = event.location
            if event.by:
                rows[event.by]["dealt"] += event.amount
                rows[event.by]["hardest"] = max(rows[event.by]["hardest"], event.amount)
                last_blow[event.character] = event.by
        elif isinstance(event, AttackResolved):
            rows[event.character]["attacks"] += 1
            rows[event.character]["landed"] += event.result != "miss"
            rows[event.character]["criticals"] += event.result == "critical"
        elif isinstance(event, WoundHealed):
            rows[event.character]["healed"] += event.amount
        elif isinstance(event, TrackChanged):
            rows[event.character]["track_lost"] += max(-event.amount, 0)
        elif isinstance(event, ShieldBroken):
            rows[event.character]["shields_broken"] += 1
        elif isinstance(event, StatusGained) and event.status == "dead" and event.character in last_blow:
            rows[last_blow.pop(event.character)]["kills"] += 1
    return rows
