"""What one take counts for, character by character."""

from collections.abc import Mapping, Sequence
from typing import Any

from domain.character.harm import DamageDealt, TrackChanged, WoundHealed
from domain.character.items import ShieldBroken
from domain.character.rolls import AttackResolved
from domain.character.state import Character
from domain.event import Event
from domain.streams import World
from projections.tables import TALLIES

_NOTHING = dict.fromkeys((*TALLIES, "hardest", "track_lost"), 0) | dict.fromkeys(("location", "hits", "max_hits"))


def tally(events: Sequence[Event], before: Mapping[str, Any], after: World) -> dict[str, dict[str, Any]]:
    """A row for each stream in `before`.

    Someone is downed when they fall, and a kill is the blow that leaves them dead.
    A broken shield counts for its bearer.
    """
    rows: dict[str, dict[str, Any]] = {stream: dict(_NOTHING) for stream in before}
    last_blow: dict[str, str] = {}
    for event in events:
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
    for stream, was in before.items():
        now = after(stream)
        if isinstance(now, Character) and now.id:
            fell = bool(now.fallen and not was.fallen)
            rows[stream] |= {"hits": now.hits, "max_hits": now.sheet.vitality.hits, "downed": int(fell)}
            if stream in last_blow and now.status("dead") and not was.status("dead"):
                rows[last_blow[stream]]["kills"] += 1
    return rows
