"""A take as plain facts: one for each attack, blow, healing, fall and turn of a fight. Every report counts these."""

from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Any, Literal, NamedTuple

from domain.aggregates.character.harm import DamageDealt, WoundHealed
from domain.aggregates.character.items import ShieldBroken
from domain.aggregates.character.rolls import AttackResolved, RollEvent
from domain.aggregates.character.state import Character
from domain.aggregates.character.statuses import StatusGained
from domain.aggregates.fight import Fight, FightJoined, FightStarted, RoundStarted
from domain.aggregates.streams import World
from domain.history.take import Played

ATTACKS = ("miss", "hit", "critical")
HEALINGS = ("healing", "rest")
PARTY = "party"


class CombatFact(NamedTuple):
    """`actor` did something to `target`; either may be nobody. Their names are those that they had at the time.

    The kinds are:
    - miss, hit, critical: an attack.
    - damage: the `amount` of one type of damage in a `blow`. A blow counts once, so later types have no `times`.
    - healing, rest: the `amount` regained.
    - fall, kill, shield: the target falls, is left dead by the actor's blow, or has their shield broken.
    - start, round: a fight called `detail` starts, or its round number `amount` does.
    - join, flee, stop, resume: the target joins on the side `detail`, flees, stops fighting, or goes back to it.

    `hits_left` is on a blow that a member of the party stayed up after. An attack has its roll's `total`, and the
    number that it `needed`. If that was a `d20`, it has the face that counted, and any advantage as `detail`.
    """

    kind: str
    position: int = 0
    action: int = 0
    fight: int | None = None
    actor: str | None = None
    target: str | None = None
    actor_name: str | None = None
    target_name: str | None = None
    times: int = 1
    amount: int = 0
    blow: int = 0
    hits_left: int | None = None
    weapon: str | None = None
    damage_type: str | None = None
    cause: str | None = None
    location: str | None = None
    detail: str | None = None
    d20: int | None = None
    total: int | None = None
    needed: int | None = None


class Statistic(NamedTuple):
    """A figure in a character's stats: the sum of one column, over the facts of some kinds that they are a party to."""

    party: Literal["actor", "target"]
    kinds: tuple[str, ...]
    column: Literal["amount", "times"]


FIGURES = {
    "dealt": Statistic("actor", ("damage",), "amount"),
    "taken": Statistic("target", ("damage",), "amount"),
    "healed": Statistic("target", HEALINGS, "amount"),
    "attacks": Statistic("actor", ATTACKS, "times"),
    "landed": Statistic("actor", ("hit", "critical"), "times"),
    "criticals": Statistic("actor", ("critical",), "times"),
    "downed": Statistic("target", ("fall",), "times"),
    "kills": Statistic("actor", ("kill",), "times"),
    "shields_broken": Statistic("target", ("shield",), "times"),
}


def figures_of(kind: str, figures: Mapping[str, Statistic]) -> list[tuple[str, bool, bool]]:
    """The figures that a kind of fact adds to, as (name, is it the actor's, is it an amount)."""
    return [
        (name, each.party == "actor", each.column == "amount") for name, each in figures.items() if kind in each.kinds
    ]


Fields = dict[str, Any]
"""Those of a `CombatFact`, by name, less its action, which the story has."""
_UNSAID: Fields = {name: value for name, value in CombatFact._field_defaults.items() if name != "action"}


def facts_of(played: Played, before: Mapping[str, Any], after: World, fight: int | None, was: Fight) -> list[Fields]:
    """`before` has the states that the take found, and `was` is the fight as it found it."""
    name, shared = played.take.name, _UNSAID | {"fight": fight}
    found: list[Fields] = [
        shared | fact for fact in chain(_from_events(played, after), _from_states(before, after, was.members))
    ]
    for fact in found:
        actor, target = fact["actor"], fact["target"]
        fact["actor_name"], fact["target_name"] = actor and name(actor), target and name(target)
    return found


def _from_events(played: Played, after: World) -> Iterator[Fields]:
    events, rolls = played.events, []
    weapons = {event.character: event.weapon for event in events if isinstance(event, AttackResolved)}
    healed: dict[tuple[str | None, str], int] = {}
    last_hurt_by: dict[str, str] = {}
    for event in events:
        if isinstance(event, RollEvent):
            rolls.append(event)
        elif isinstance(event, AttackResolved):
            attack = {"kind": event.result, "actor": event.character, "target": event.target, "weapon": event.weapon}
            yield attack | _attack_roll(event, rolls)
            rolls = []
        elif isinstance(event, DamageDealt):
            yield from _blow(event, weapons.get(event.by or ""), after(event.character))
            if event.by:
                last_hurt_by[event.character] = event.by
        elif isinstance(event, WoundHealed):
            healed[event.by, event.character] = healed.get((event.by, event.character), 0) + event.amount
        elif isinstance(event, StatusGained) and event.status == "dead" and event.character in last_hurt_by:
            yield {"kind": "kill", "actor": last_hurt_by.pop(event.character), "target": event.character}
        elif isinstance(event, ShieldBroken):
            yield {"kind": "shield", "target": event.character}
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


def _attack_roll(attack: AttackResolved, rolls: list[RollEvent]) -> Fields:
    """Of the rolls since the last attack. If the attacker rolled again, the last roll counts."""
    own = (roll for roll in rolls if roll.character == attack.character and not roll.restates)
    made = [roll for roll in own if roll.die == "attack" or roll.goal_of == attack.target]
    if not made:
        return {}
    last = made[-1]
    found: Fields = {"total": last.total, "needed": last.goal}
    if last.sides == 20:
        kept = "advantage" if "d20kh1" in made[0].shown else "disadvantage" if "d20kl1" in made[0].shown else "none"
        face = last.faces[0] if kept == "none" else (max if kept == "advantage" else min)(last.faces[:2])
        found |= {"d20": face, "detail": kept}
    return found


def _blow(event: DamageDealt, weapon: str | None, victim: Character) -> Iterator[Fields]:
    stayed_up = victim.sheet.side == PARTY and event.lost > 0 and not victim.fallen
    for place, (damage_type, amount) in enumerate(event.by_type.items()):
        yield {
            "kind": "damage",
            "actor": event.by,
            "target": event.character,
            "times": 0 if place else 1,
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
        if not isinstance(was, Character) or (now := after(who)) is was:
            continue
        if now.statuses is was.statuses and now.sheet is was.sheet and now.present == was.present:
            continue
        if now.fallen and not was.fallen:
            yield {"kind": "fall", "target": who} | ({} if who in members else {"fight": None})
        if who not in members:
            continue
        if now.status("fled") and not was.status("fled"):
            yield {"kind": "flee", "target": who}
        if (now.fighting, now.sheet.side) != (was.fighting, was.sheet.side):
            yield {"kind": "resume" if now.fighting else "stop", "target": who, "detail": now.sheet.side}
