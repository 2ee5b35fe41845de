"""Comparing two takes by the facts in their events, never by their wording. There are three tests, strictest first."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from domain.aggregates.character.counters import CounterChanged
from domain.aggregates.character.harm import DamageDealt, TempSet, WoundHealed
from domain.aggregates.character.own import GameEvent
from domain.aggregates.character.rolls import AttackResolved, CheckResolved, RollMade
from domain.aggregates.character.sheets import CharacterAdded, SheetChanged
from domain.aggregates.character.statuses import BearerTimed, StatusesTimed, StatusGained, StatusLost, StatusTicked
from domain.aggregates.event import Event
from domain.aggregates.exchanges import ExchangeOpened
from domain.aggregates.fight import RoundReordered, TurnPassedOver
from domain.history.take import Played

_TIMING = (StatusesTimed, BearerTimed)
"""Events that only index the statuses which end at someone's turn."""
_UPKEEP = (*_TIMING, StatusTicked, RoundReordered, TurnPassedOver)
"""Events that only move a clock or a queue along."""
_CARRIED: dict[type[Event], str] = {
    SheetChanged: "sheet",
    DamageDealt: "excess",
    StatusLost: "cause",
    ExchangeOpened: "exchange",
}
"""Fields that repeat the state that an action found. A later `set` holds the whole sheet, corrections and all."""


def same_result(first: Played, second: Played) -> bool:
    """Whether they have the same status and the same events."""
    return first.take.status == second.take.status and _agree(first.events, second.events)


def same_effects(first: Played, second: Played) -> bool:
    """Whether they did the same things, even to different states, or under rules that record it with other events."""
    if first.take.rules != second.take.rules and _rolls(first) == _rolls(second) and same_outcome(first, second):
        return True
    return first.take.status == second.take.status and _agree(effects_of(first), effects_of(second))


def same_outcome(first: Played, second: Played) -> bool:
    """Whether their totals agree: verdicts, hits lost and healed, statuses, counters and maximum hits."""
    return first.take.status == second.take.status and _outcome(first) == _outcome(second)


def _outcome(played: Played) -> dict[tuple[object, ...], int]:
    found: Counter[tuple[object, ...]] = Counter()
    for event in played.events:
        match event:
            case AttackResolved():
                found["attack", event.target, event.result] += 1
            case CheckResolved():
                found["check", event.character, event.success] += 1
            case DamageDealt() | WoundHealed() | TempSet():
                found[type(event), event.character] += event.amount
            case StatusGained() | StatusLost():
                found["status", event.character, event.status] += 1 if isinstance(event, StatusGained) else -1
            case CounterChanged():
                found["counter", event.character, event.counter] += event.amount
            case CharacterAdded() | SheetChanged():
                found["sheet", event.character, event.sheet.vitality.hits] = 1
    return {fact: amount for fact, amount in found.items() if amount}


def _rolls(played: Played) -> list[tuple[str, int]]:
    return sorted((event.die, event.total) for event in played.events if isinstance(event, RollMade))


def effects_of(played: Played) -> list[Event]:
    """A take's events without those of `_UPKEEP`, and without the fields of `_CARRIED`."""
    own = (event for event in played.events if not (isinstance(event, _UPKEEP) or event.is_upkeep))
    carried = ((event, "own" if isinstance(event, GameEvent) else _CARRIED.get(type(event))) for event in own)
    return [event.but(**{field: None}) if field else event for event, field in carried]


def stated(event: Event) -> dict[str, Any]:
    return {name: value for name, value in event.__dict__.items() if name not in event.notation}


def _agree(first: Sequence[Event], second: Sequence[Event]) -> bool:
    first, second = (
        [event for event in events if not (event.restates or isinstance(event, _TIMING))] for events in (first, second)
    )
    return len(first) == len(second) and all(map(_same_facts, first, second))


def _same_facts(first: Event, second: Event) -> bool:
    """A field that was added in a later release counts only if both events recorded it."""
    if first == second or type(first) is not type(second):
        return first == second
    pairs = ((name, value, getattr(second, name)) for name, value in stated(first).items())
    return all(one == other or (name in first.added and None in (one, other)) for name, one, other in pairs)
