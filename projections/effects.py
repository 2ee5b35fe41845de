"""What a take did to each stream, as far as finding takes and explaining health need to know."""

from collections.abc import Mapping, Sequence
from typing import Any

from domain.aggregates.character.harm import DamageDealt, TrackChanged
from domain.aggregates.character.state import Character
from domain.aggregates.event import Event
from domain.aggregates.streams import World

_NO_EFFECT = {"hits": None, "max_hits": None, "health_lost": 0, "damaged": False, "track_lost": False}


def effects_of(events: Sequence[Event], before: Mapping[str, Any], after: World) -> dict[str, dict[str, Any]]:
    """Some columns of `character_effects`, for each stream in `before`."""
    rows: dict[str, dict[str, Any]] = {}
    for stream, was in before.items():
        row = rows[stream] = _NO_EFFECT.copy()
        now = after(stream)
        if isinstance(now, Character) and now.id:
            row["hits"], row["max_hits"] = now.hits, now.sheet.vitality.hits
            if now is not was:
                row["health_lost"] = health_missing(now) - health_missing(was)
    for event in events:
        if isinstance(event, DamageDealt) and event.amount > 0:
            rows[event.character]["damaged"] = True
        elif isinstance(event, TrackChanged) and event.amount < 0:
            rows[event.character]["track_lost"] = True
    return rows


def health_missing(character: Character) -> int:
    """How far the hits that a character shows are below their maximum."""
    return character.sheet.vitality.hits - character.hits
