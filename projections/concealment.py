"""What the projector notes about a take so that it can be shown to players: whom it is about, and who was hidden."""

from collections.abc import Sequence

from domain.aggregates.character.sheets import CharacterAdded, SheetChanged
from domain.aggregates.character.state import Character, CharacterEvent
from domain.aggregates.character.statuses import StatusGained, StatusLost
from domain.aggregates.event import Event
from domain.aggregates.fight import FIGHT, Fight, FightJoined, FightLeft, Phase, RoundStarted
from domain.aggregates.streams import World
from domain.engine.aftermath import phase_among
from domain.history.take import Take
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
    if take.intent.verb == "next" and not any(_concerns_others(event, options.get("to")) for event in events):
        options = {"target": options.get("to")}
    for option, role in (("target", "target"), ("by", "actor"), ("actor", "actor")):
        if option in options:
            found |= dict.fromkeys(as_list(options[option]), role)
    return found


def _concerns_others(event: Event, who: str | None) -> bool:
    return isinstance(event, RoundStarted) or (isinstance(event, CharacterEvent) and event.character != who)


def was_hidden(take: Take, before: object, after: object) -> bool:
    """Whether a stream is a character who was hidden before or after a take.

    One whose `add` is struck has no sheet to say so, and then the take's own mark decides.
    """
    if not (isinstance(before, Character) and isinstance(after, Character)):
        return False
    return before.sheet.hidden or after.sheet.hidden if after.id else take.veiled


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
