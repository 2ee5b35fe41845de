"""A take as a player has it: its command, events, warnings and conflict, less what they may not know.

Only facts are looked at here, never a sentence, and what is left is worded afterwards like any other take.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from adapters.application.access import blurred_events as blurred
from adapters.application.access.kept_actions import KeptActions
from domain.aggregates.character.counters import CounterEvent
from domain.aggregates.character.harm import Blow, DamageDealt, TempSet, TrackChanged, WoundHealed
from domain.aggregates.character.rolls import Roll, RulingMade
from domain.aggregates.character.sheets import FlawGained, SheetChanged
from domain.aggregates.character.statuses import StatusEvent, StatusGained
from domain.aggregates.event import Event
from domain.aggregates.exchanges import ExchangeAnswered
from domain.aggregates.fight import FightEnded, PhaseChanged, RoundStarted
from domain.aggregates.scenery import SceneryEvent
from domain.aggregates.settings import SETTINGS
from domain.aggregates.streams import is_character
from domain.engine.absent import stored_fields
from domain.engine.game import Game
from domain.engine.options import Field
from domain.history.take import Intent, Played, Take
from domain.notices import Notice, notice
from domain.values import as_list
from projections.placed import Placed

_SETTING_UP = ("add", "set", "equip", "counter", "spend", "regain")
_NO_LONGER_FITS = notice("conflict", "It no longer fits the story.")


@dataclass(frozen=True)
class TakeFilter:
    """Cuts takes down to what one player may know. `is_ally` and `knows_health` answer for a character's id."""

    game: Game
    kept: KeptActions
    is_ally: Callable[[str], bool]
    knows_health: Callable[[str], bool]

    def seen(self, rows: Sequence[Placed]) -> list[Placed]:
        self.kept.look_up(action for row in rows for action in _actions_in(row))
        return [self._seen(row) for row in rows]

    def is_whole(self, row: Placed) -> bool:
        hidden = self.kept.hidden_in(row)
        return hidden.isdisjoint(row.take.involved) and self._intent(row.take, hidden) == row.take.intent

    def allows(self, said: Notice, hidden: set[str]) -> bool:
        """Whether a notice is only about people and actions that are in sight."""
        return hidden.isdisjoint(said.people) and all(self.kept[action].in_sight for action in said.actions)

    def secret_bites(self, events: Sequence[Event]) -> Iterator[int]:
        """The places among the events of the blows that a secret status dealt."""
        for place, event in enumerate(events):
            if isinstance(event, Blow) and (since := _bite_since(event, events, place)) and self.kept[since].secret:
                yield place

    def _seen(self, row: Placed) -> Placed:
        take, hidden = row.take, self.kept.hidden_in(row)
        in_secret_fight = bool(row.fight and self.kept[row.fight].secret)
        events = list(self._open_events(row, hidden, in_secret_fight))
        intent = self._intent(take, hidden)
        named = set(self._named(intent)).union(*(event.involved() for event in events))
        retry_of = take.origin.retry_of
        take = take.but(
            intent=intent,
            involved=tuple(who for who in take.involved if who in named),
            origin=take.origin.but(retry_of=retry_of if retry_of and self.kept[retry_of].in_sight else None),
            dice=tuple(face for face in take.dice if face.roller not in hidden and face.die not in take.private),
            **self._warnings(take, hidden, whole=len(events) == len(row.played.events)),
            **self._conflict(take, hidden),
        )
        row = row._replace(played=Played(take, tuple(self._phased(row, self._blurred(events), in_secret_fight))))
        return row._replace(fight=None, round=None) if in_secret_fight else row

    def _intent(self, take: Take, hidden: set[str]) -> Intent:
        """The command without the hidden, the actions out of sight, or the values given to another side."""
        fields = self._fields(take.intent)
        options = {}
        for name, value in take.intent.options.items():
            match name in fields and fields[name].option.refers:
                case "character" if isinstance(value, str):
                    shown = value not in hidden
                case "character":
                    shown = bool(value := [who for who in value if who not in hidden])
                case "action" | "wound":
                    shown = self.kept[value].in_sight
                case "item":
                    shown = hidden.isdisjoint(as_list(take.intent.options.get(fields[name].option.of)))
                case _:
                    shown = True
            if shown:
                options[name] = value
        if take.intent.verb in _SETTING_UP:
            subjects = as_list(options.get("target")) or [who for who in take.involved if who not in hidden]
            if not (subjects and all(map(self.is_ally, subjects))):
                options = {name: options[name] for name in ("name", "target") if name in options}
        tie = take.intent.because
        return take.intent.but(options=options, because=tie if tie and self.kept[tie.action].in_sight else None)

    def _fields(self, intent: Intent) -> dict[str, Field]:
        return stored_fields(self.game, intent.verb, intent.options, intent.names)

    def _named(self, intent: Intent) -> Iterator[str]:
        for name, field in self._fields(intent).items():
            if field.option.refers == "character" and not field.option.follows:
                yield from as_list(intent.options.get(name))

    def _open_events(self, row: Placed, hidden: set[str], in_secret_fight: bool) -> Iterator[Event]:
        """The events, less those of the hidden, of secret statuses, and about actions out of sight."""
        events = row.played.events
        bites, went_through_hidden = set(self.secret_bites(events)), False
        anyone_hidden = not hidden.isdisjoint(row.take.involved)
        for place, event in enumerate(events):
            if not hidden.isdisjoint(event.involved()):
                went_through_hidden |= isinstance(event, Blow) and event.by is not None
                continue
            match event:
                case Blow() if place in bites:
                    pass
                case Blow() if went_through_hidden:
                    yield event.but(parts=())
                case StatusEvent(cause=cause) if cause.lasts != "health" and self.kept[cause.since].secret:
                    pass
                case Roll(bite_since=int(since)) if self.kept[since].secret:
                    pass
                case CounterEvent(since=since) | SceneryEvent(since=since) if self.kept[since].secret:
                    pass
                case Roll(character=str(who)) if event.die in row.take.private and not self.is_ally(who):
                    pass
                case CounterEvent(character=who) if not self.is_ally(who):
                    pass
                case ExchangeAnswered() if not self.kept[event.action].in_sight:
                    pass
                case RulingMade(character=None, about=None) if anyone_hidden:
                    pass  # In format 0001 it does not say whom it names.
                case FightEnded() if in_secret_fight:
                    pass
                case FlawGained(flaw=flaw) if flaw.wound and not self.kept[flaw.wound].in_sight:
                    yield event.but(flaw=flaw.but(wound=None))
                case _:
                    yield event

    def _blurred(self, events: Sequence[Event]) -> Iterator[Event]:
        """The events, less the figures that would give away another side's health or sheet, or an unseen wound."""
        healings: dict[str, list[WoundHealed]] = {}
        for event in events:
            if isinstance(event, WoundHealed):
                healings.setdefault(event.character, []).append(event)
        for event in events:
            match event:
                case WoundHealed(character=who):
                    yield from self._healing(event, healings[who])
                case TrackChanged(character=who) if not self.knows_health(who):
                    yield blurred.TrackChanged(character=who, track=event.track, rises=event.amount > 0)
                case DamageDealt(character=who) if not self.knows_health(who):
                    yield event.but(excess=None, absorbed=None)
                case TempSet(character=who) if not self.knows_health(who):
                    yield blurred.TempSet(character=who)
                case Roll(goal_of=str(who)) if self.game.secret_goals and not self.is_ally(who):
                    yield event.but(aim="", goal=None)
                case SheetChanged(character=who) if not self.is_ally(who):
                    yield blurred.SheetChanged(character=who)
                case _:
                    yield event

    def _healing(self, event: WoundHealed, all_of_it: Sequence[WoundHealed]) -> Iterator[Event]:
        """One character's healing is told as one event, in the place of the first, unless each may be told."""
        figures = self.knows_health(event.character)
        if figures and all(self._heals_known_wound(each) for each in all_of_it):
            yield event
        elif event is all_of_it[0] and figures:
            yield event.but(amount=sum(each.amount for each in all_of_it), wound=None, wound_since=None, severity=None)
        elif event is all_of_it[0]:
            yield blurred.WoundHealed(character=event.character, offered=event.offered)

    def _heals_known_wound(self, event: WoundHealed) -> bool:
        """A healing of format 0001 does not say which action dealt its wound, which is then taken as unknown."""
        if event.wound is None or event.wound_since is None:
            return event.wound is None
        return not self.unseen_wounds([(event.character, event.wound, event.wound_since)])

    def unseen_wounds(self, wounds: Sequence[tuple[str, str, int]]) -> set[str]:
        """Of wounds given as (character, id, the action that dealt it), the ids of those that were dealt unseen."""
        self.kept.look_up(since for _, _, since in wounds)
        unseen = {
            wound
            for who, wound, since in wounds
            if not self.kept[since].in_sight or any(who in hidden for hidden in self.kept[since].hidden.values())
        }
        for row in self.kept.with_bites({since for _, wound, since in wounds if wound not in unseen}):
            blows = (row.played.events[place] for place in self.secret_bites(row.played.events))
            unseen.update(blow.wound.id for blow in blows if isinstance(blow, DamageDealt) and blow.wound)
        return unseen.intersection(wound for _, wound, _ in wounds)

    def _phased(self, row: Placed, events: Iterator[Event], in_secret_fight: bool) -> list[Event]:
        """The events, with the fight's phase as it would change if the hidden were not in it."""
        told = [event for event in events if not isinstance(event, PhaseChanged)]
        phase = self.kept[row.take.action].phases.get(row.revision)
        if phase is None or in_secret_fight:
            return told
        opens = phase == "action" and any(isinstance(event, RoundStarted) for event in told)
        return [PhaseChanged(phase=phase), *told] if opens else [*told, PhaseChanged(phase=phase)]

    def _warnings(self, take: Take, hidden: set[str], whole: bool) -> dict[str, Any]:
        """Only what one character does has warnings for players. The rest are the GM's own bookkeeping."""
        if take.intent.actor is None:
            return {"notices": (), "warnings": ()}
        if take.notices:
            return {"notices": tuple(each for each in take.notices if self.allows(each, hidden)), "warnings": ()}
        # Format 0001 has only the words, which can name whatever the take read.
        safe = whole and not take.veiled and not take.origin.retry_of and hidden.isdisjoint(take.read)
        return {} if safe else {"warnings": ()}

    def _conflict(self, take: Take, hidden: set[str]) -> dict[str, Any]:
        if take.reason is None:
            return {}
        if take.conflict:
            safe = self.allows(take.conflict, hidden)
        else:
            safe = not take.veiled and all(s == SETTINGS or (is_character(s) and s not in hidden) for s in take.read)
        safe = safe and take.intent.verb not in _SETTING_UP and (not take.blame or self.kept[take.blame].in_sight)
        return {} if safe else {"conflict": _NO_LONGER_FITS, "reason": _NO_LONGER_FITS.worded()}


def _actions_in(row: Placed) -> Iterator[int]:
    """The actions that filtering a take is likely to ask about, so that they can be looked up together."""
    yield from (row.take.action, row.take.opener, row.fight or 0)
    yield from (event.cause.since for event in row.played.events if isinstance(event, StatusEvent))


def _bite_since(blow: Blow, events: Sequence[Event], place: int) -> int | None:
    """The action that gave the status that dealt a blow, if a status did.

    A blow of format 0001 does not say. There a bite is followed by the event that counts its status down or lifts it.
    """
    if blow.bite_since or blow.by:
        return blow.bite_since
    for later in (events[each] for each in range(place + 1, len(events))):
        if isinstance(later, Blow):
            break
        if isinstance(later, StatusEvent) and later.character == blow.character and later.cause.lasts != "health":
            return later.cause.since if later.cause.bite and not isinstance(later, StatusGained) else None
    return None
