"""What the projector notes about a take so that it can be filtered for players.

That is whom it is about, who was hidden, which part of it is theirs, and which holdings it names.
"""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from pydantic_core import to_json

from domain.aggregates.character.harm import Blow, WoundHealed
from domain.aggregates.character.holdings import holdings, same_holdings
from domain.aggregates.character.rolls import AttackResolved, CheckResolved, RollEvent, RollMade
from domain.aggregates.character.sheets import CharacterAdded, SheetChanged
from domain.aggregates.character.state import Character, CharacterEvent
from domain.aggregates.character.statuses import StatusGained, StatusLost
from domain.aggregates.event import Event
from domain.aggregates.fight import FIGHT, Fight, FightJoined, FightLeft, Phase, RoundStarted
from domain.aggregates.streams import World
from domain.engine.aftermath import phase_among
from domain.history.take import Played, Take
from domain.values import as_list

_SHIFTING = frozenset((StatusGained, StatusLost, SheetChanged, FightJoined, FightLeft))
"""The events that can change who is fighting for which side."""


def roles(take: Take, events: Sequence[Event]) -> dict[str, str]:
    """The characters that an action is about, each with their role: `actor` or `target`.

    A player sees nothing of an action in which everyone with some role is hidden. A newcomer is the target of their
    `add`, and whoever's turn opens is the target of a `next` that does nothing else.
    """
    options = take.intent.options
    found = {event.character: "target" for event in events if isinstance(event, CharacterAdded)}
    asks_others = any(ask.roller != options.get("to") for ask in take.asks)
    if take.intent.verb == "next" and not (asks_others or any(_concerns_others(e, options.get("to")) for e in events)):
        options = {"target": options.get("to")}
    for option, role in (("target", "target"), ("by", "actor"), ("actor", "actor")):
        if option in options:
            found |= dict.fromkeys(as_list(options[option]), role)
    return found


def _concerns_others(event: Event, who: str | None) -> bool:
    """Mere bookkeeping does not count, or a player would be shown an empty `next` whenever a secret clock ticked."""
    if isinstance(event, CharacterEvent):
        return event.character != who and bool(event.told(str))
    return isinstance(event, RoundStarted)


def was_hidden(take: Take, before: object, after: object) -> bool:
    """Whether a stream is a character who was hidden before or after a take.

    One whose `add` is struck has no sheet to say so, and then the take's own mark decides.
    """
    if not (isinstance(before, Character) and isinstance(after, Character)):
        return False
    return before.sheet.hidden or after.sheet.hidden if after.id else take.veiled


class NamedHolding(NamedTuple):
    """A holding whose name occurs in a take. It is `copied` if it is on the sheet that the take's `--like` names."""

    holder: str
    name: str
    since: int
    copied: bool


def named_holdings(take: Take, stored: str, before: Mapping[str, object], after: World) -> list[dict[str, Any]]:
    """Rows for what the take's characters held before or after it, if its name occurs in the take's `stored` text.

    That errs on the side of too many. It is kept whether or not the holding is secret, which a later change may alter.
    """
    text, model = stored.casefold(), take.intent.options.get("like")
    occurring: dict[str, bool] = {}
    found: dict[tuple[str, int, bool], list[str]] = {}

    def note(who: str, held: Iterable[tuple[str, int]], copied: bool) -> None:
        for name, since in held:
            if (occurs := occurring.get(name)) is None:
                occurs = occurring[name] = _as_stored(name) in text
            if occurs:
                found.setdefault((who, since, copied), []).append(name)

    for who, was in before.items():
        if isinstance(was, Character):
            note(who, earlier := holdings(was), who == model)
            if not same_holdings(was, now := after(who)):
                gained = sorted(set(holdings(now)).difference(earlier))
                note(who, [(name, since or take.action) for name, since in gained], False)
    if not take.intent.secret and all(since == take.action for _, since, _ in found):
        return []
    return [
        {"holder": who, "names": to_json(names).decode(), "since": since, "copied": copied, "place": place}
        for place, ((who, since, copied), names) in enumerate(found.items())
    ]


@lru_cache(maxsize=4096)
def _as_stored(name: str) -> str:
    return to_json(name.casefold()).decode()[1:-1]


class HiddenPart(NamedTuple):
    """The places in a take's events, and in its dice, of those that are kept from players."""

    events: set[int]
    dice: set[int]


def hidden_part(played: Played, hidden: Collection[str]) -> HiddenPart:
    """What concerns the hidden, along with the dice that the actor rolled only against them, and any private dice."""
    take, events = played
    cut = {place for place, event in enumerate(events) if any(who in hidden for who in event.involved())}
    dice = {place for place, face in enumerate(take.dice) if face.roller in hidden or face.die in take.private}
    if cut:
        for rolls, outcomes in _rolls_and_outcomes(played):
            if outcomes and cut.issuperset(outcomes):
                cut.update(rolls)
        fallen: dict[str, deque[int]] = defaultdict(deque)
        for place, face in enumerate(take.dice):
            fallen[face.die] += [] if face.source == "total" else [place]
        for place, roll in ((place, event) for place, event in enumerate(events) if isinstance(event, RollMade)):
            faces = [fallen[roll.die].popleft() for _ in roll.faces if fallen[roll.die] and roll.source != "total"]
            dice.update(faces if place in cut else ())
    return HiddenPart(cut, dice)


def _rolls_and_outcomes(played: Played) -> Iterator[tuple[list[int], list[int]]]:
    """The places of each run of the actor's rolls, and of what came of them before the actor rolled again.

    A fireball has one run, for everyone in it. Each ray of a spell has one for its attack and one for its damage.
    """
    rolls: list[int] = []
    outcomes: list[int] = []
    for place, event in enumerate(played.events):
        if isinstance(event, RollEvent) and event.character and event.character == played.take.intent.actor:
            if outcomes:
                yield rolls, outcomes
                rolls, outcomes = [], []
            rolls.append(place)
        elif isinstance(event, AttackResolved | CheckResolved | Blow | WoundHealed):
            outcomes.append(place)
    yield rolls, outcomes


def open_phase(events: Sequence[Event], before: World, after: World) -> Phase | None:
    """The phase that a take brings the fight to if the hidden are not counted, or None if it brings no change."""
    was: Fight = before(FIGHT)
    now: Fight = after(FIGHT)
    if not now.phase or (bool(was.round) == bool(now.round) and _SHIFTING.isdisjoint(map(type, events))):
        return None
    left = (before(event.character) for event in events if isinstance(event, FightLeft))
    phase = _phase(now, after, [each.sheet.side for each in left if not each.sheet.hidden])
    return None if phase == _phase(was, before, []) else phase


def _phase(fight: Fight, world: World, sides: Sequence[str]) -> Phase:
    return phase_among(fight.round, sides, (each for each in map(world, fight.members) if not each.sheet.hidden))
