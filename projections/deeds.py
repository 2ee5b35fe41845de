"""A take as plain facts, one for each attack, blow, healing and turn of a fight. Questions of history count these."""

from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Any, Literal, NamedTuple

from domain.aggregates.character.harm import DamageDealt, WoundHealed
from domain.aggregates.character.rolls import AttackResolved, Roll
from domain.aggregates.character.state import Character
from domain.aggregates.fight import FightJoined, FightStarted, RoundStarted
from domain.aggregates.streams import World
from domain.history.take import Played

Kind = Literal[
    "miss", "hit", "critical", "damage", "healing", "rest", "start", "round", "join", "fall", "flee", "stop", "resume"
]
ATTACKS = ("miss", "hit", "critical")
PARTY = "party"


class Deed(NamedTuple):
    """`actor` did it to `target`; either may be nobody. Their names are those that they had at the time.

    In a fight, someone who can or will fight no more `stop`s, and may `resume`. `detail` is a fight's name or a
    fighter's side. A `blow` makes one `damage` for each type in it. `hits_left` is on the blow that a member of the
    party stayed up after.
    """

    kind: Kind
    actor: str | None = None
    target: str | None = None
    amount: int = 0
    actor_name: str | None = None
    target_name: str | None = None
    weapon: str | None = None
    damage_type: str | None = None
    cause: str | None = None
    location: str | None = None
    hits_left: int | None = None
    detail: str | None = None
    blow: int = 0


class Dated(NamedTuple):
    """A deed with its place in the story."""

    position: int
    action: int
    fight: int | None
    session: int | None
    deed: Deed


Fields = dict[str, Any]
"""Those of a `Deed`, by name."""
_UNSAID: Fields = Deed._field_defaults


def deeds_of(played: Played, before: Mapping[str, Any], after: World, members: tuple[str, ...]) -> list[Fields]:
    """`before` has the states that the take found, and `members` were in the fight then."""
    name = played.take.name
    found = [_UNSAID | deed for deed in chain(_from_events(played, after), _from_states(before, after, members))]
    for deed in found:
        actor, target = deed["actor"], deed["target"]
        deed["actor_name"], deed["target_name"] = actor and name(actor), target and name(target)
    return found


def _from_events(played: Played, after: World) -> Iterator[Fields]:
    events = [event for event in played.events if not isinstance(event, Roll)]
    weapons = {event.character: event.weapon for event in events if isinstance(event, AttackResolved)}
    healed: dict[tuple[str | None, str], int] = {}
    for event in events:
        if isinstance(event, AttackResolved):
            yield {"kind": event.result, "actor": event.character, "target": event.target, "weapon": event.weapon}
        elif isinstance(event, DamageDealt):
            yield from _blow(event, weapons.get(event.by or ""), after(event.character))
        elif isinstance(event, WoundHealed):
            healed[event.by, event.character] = healed.get((event.by, event.character), 0) + event.amount
        elif isinstance(event, FightStarted):
            yield {"kind": "start", "detail": event.name}
        elif isinstance(event, RoundStarted):
            yield {"kind": "round", "amount": event.round}
        elif isinstance(event, FightJoined):
            yield {"kind": "join", "target": event.character, "detail": event.side}
            if not after(event.character).fighting:
                yield {"kind": "stop", "target": event.character}
    for (healer, patient), amount in healed.items():
        kind = "rest" if played.take.intent.verb == "rest" else "healing"
        yield {"kind": kind, "actor": healer, "target": patient, "amount": amount}


def _blow(event: DamageDealt, weapon: str | None, victim: Character) -> Iterator[Fields]:
    stayed_up = victim.sheet.side == PARTY and event.lost > 0 and not victim.fallen
    for damage_type, amount in event.by_type.items():
        yield {
            "kind": "damage",
            "actor": event.by,
            "target": event.character,
            "amount": amount,
            "blow": event.amount,
            "weapon": weapon,
            "damage_type": damage_type,
            "cause": event.bite or event.cause,
            "location": event.location,
            "hits_left": victim.hits if stayed_up else None,
        }


def _from_states(before: Mapping[str, Any], after: World, members: tuple[str, ...]) -> Iterator[Fields]:
    for who, was in before.items():
        if isinstance(was, Character) and (now := after(who)) is not was and who in members:
            if now.statuses is was.statuses and now.sheet is was.sheet and now.present == was.present:
                continue
            if now.fallen and not was.fallen:
                yield {"kind": "fall", "target": who}
            if now.status("fled") and not was.status("fled"):
                yield {"kind": "flee", "target": who}
            if (now.fighting, now.sheet.side) != (was.fighting, was.sheet.side):
                yield {"kind": "resume" if now.fighting else "stop", "target": who, "detail": now.sheet.side}
