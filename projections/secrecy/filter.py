"""The one filter for secrets: a take as a player has it, and a character as they know them.

Every answer to a player is made from what comes out of here, and is then worded like any other. The filter drops
what is about the hidden or comes from a secret action, blanks the names of secret holdings in what is left, and blurs
the figures of other sides.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from domain.aggregates.character.counters import CounterEvent
from domain.aggregates.character.harm import Blow, DamageDealt, TempSet, TrackChanged, WoundHealed
from domain.aggregates.character.holdings import Holding, holdings, without_holdings
from domain.aggregates.character.items import ItemEquipped
from domain.aggregates.character.rolls import RollEvent, RulingMade
from domain.aggregates.character.sheets import FlawGained, SheetChanged
from domain.aggregates.character.state import Ability, Character
from domain.aggregates.character.statuses import StatusEvent, StatusLost
from domain.aggregates.event import Event
from domain.aggregates.exchanges import ExchangeAnswered
from domain.aggregates.fight import FightEnded, PhaseChanged, RoundStarted
from domain.aggregates.scenery import SceneryEvent
from domain.engine.clocks import BITE
from domain.history.take import Ask, Intent, Played, Take
from domain.notices import Notice, notice
from domain.values import as_list
from projections.placed import Placed
from projections.secrecy import blurred_events as blurred
from projections.secrecy import commands
from projections.secrecy.concealment import NamedHolding, hidden_part
from projections.secrecy.hidden_actions import HiddenActions
from projections.secrecy.names import SecretNames
from projections.viewer import Today

_NO_LONGER_FITS = notice("conflict", "It no longer fits the story.")


@dataclass(frozen=True)
class SecretFilter:
    """The filter for one player. `is_ally` and `knows_health` answer for a character's id."""

    today: Today
    actions: HiddenActions
    is_ally: Callable[[str], bool]
    knows_health: Callable[[str], bool]

    def takes(self, rows: Sequence[Placed]) -> list[Placed]:
        self.actions.look_up(action for row in rows for action in (row.take.action, row.take.opener, row.fight or 0))
        self.actions.look_up(held.since for row in rows for held in self._holdings_in(row))
        return [self._take(row) for row in rows]

    def characters(self, cast: Sequence[Character]) -> list[Character]:
        """Totals stay true, and so do the statuses that follow from them."""
        self.actions.look_up(held.since for character in cast for held in holdings(character))
        unseen = self._unseen_wounds([(each.id, wound.id, wound.since) for each in cast for wound in each.wounds])
        return [self._character(character, unseen) for character in cast]

    def is_whole(self, row: Placed) -> bool:
        hidden, names = self._hidden_in(row), self._names_in(row)
        if any(names.in_event(event) != event for event in row.played.events):
            return False
        return hidden.isdisjoint(row.take.involved) and self._intent(row, hidden) == row.take.intent

    def allows(self, said: Notice, hidden: set[str]) -> bool:
        """Whether a notice is only about people and actions that are in sight."""
        return hidden.isdisjoint(said.people) and all(self.actions[action].in_sight for action in said.actions)

    def _names_in(self, row: Placed) -> SecretNames:
        named = self._holdings_in(row)
        typed = commands.free_text(self.today.game, row.take.intent) if named else []
        return SecretNames(named, self._is_secret, typed, row.played)

    def _is_secret(self, held: NamedHolding) -> bool:
        return self.actions.is_secret(held.holder, held)

    def _holdings_in(self, row: Placed) -> set[NamedHolding]:
        return self.actions[row.take.action].holdings

    def _hidden_in(self, row: Placed) -> set[str]:
        return self.actions.hidden_today | self.actions[row.take.action].hidden.get(row.revision, set())

    def _take(self, row: Placed) -> Placed:
        take, hidden, names = row.take, self._hidden_in(row), self._names_in(row)
        in_secret_fight = self.actions[row.fight or 0].secret
        cut = hidden_part(row.played, hidden)
        events = [names.in_event(event) for event in self._open_events(row, cut.events, names, in_secret_fight)]
        intent = self._intent(row, hidden)
        named = set(commands.people(self.today.game, intent)).union(*(event.involved() for event in events))
        retry_of = take.origin.retry_of
        take = take.but(
            intent=commands.blanked(self.today.game, intent, names) if names else intent,
            involved=tuple(who for who in take.involved if who in named),
            origin=take.origin.but(retry_of=retry_of if retry_of and self.actions[retry_of].in_sight else None),
            dice=tuple(face for place, face in enumerate(take.dice) if place not in cut.dice),
            notices=self._warnings(take, hidden, names),
            conflict=self._conflict(take, hidden, names),
            asks=self._asks(take, hidden),
        )
        row = row._replace(played=Played(take, tuple(self._phased(row, self._blurred(events), in_secret_fight))))
        return row._replace(fight=None, round=None) if in_secret_fight else row

    def _asks(self, take: Take, hidden: set[str]) -> tuple[Ask, ...]:
        """The rolls of the player's side. Of any others they learn only that the GM has something to roll."""
        open_asks = (ask for ask in take.asks if ask.roller not in hidden and ask.die not in take.private)
        allied = tuple(ask for ask in open_asks if ask.roller and self.is_ally(ask.roller))
        return allied or ((Ask(die="", roller="", dice=()),) if take.asks else ())

    def _character(self, character: Character, unseen_wounds: set[str]) -> Character:
        known = without_holdings(character, lambda held: self.actions.is_secret(character.id, held))
        return known.but(
            wounds=tuple(wound for wound in known.wounds if wound.id not in unseen_wounds),
            sheet=known.sheet.but(flaws=tuple(map(self._flaw, known.sheet.flaws))),
            own=self._own(character.id, known.own),
        )

    def _own(self, who: str, value: Any) -> Any:
        """What a game noted in some action, such as that a spell was lost, is blanked as that action is."""
        if isinstance(value, list):
            return [self._own(who, each) for each in value]
        if not isinstance(value, dict):
            return value
        if isinstance(since := value.get("since"), int):
            value = SecretNames(self.actions[since].holdings, self._is_secret).blanked(value, who)
        return {key: self._own(who, each) for key, each in value.items()}

    def _flaw(self, flaw: Ability) -> Ability:
        return flaw.but(wound=None) if flaw.wound and not self.actions[flaw.wound].in_sight else flaw

    def _intent(self, row: Placed, hidden: set[str]) -> Intent:
        return commands.shown(self.today.game, row.take, hidden, self.actions, self.is_ally)

    def _open_events(self, row: Placed, cut: set[int], names: SecretNames, in_secret_fight: bool) -> Iterator[Event]:
        """The events, less those that are `cut`, those of secret holdings, and those about actions out of sight."""
        is_secret, targets = self.actions.is_secret, as_list(row.take.intent.options.get("target"))
        went_through_hidden = False
        for place, event in enumerate(row.played.events):
            if place in cut:
                went_through_hidden |= isinstance(event, Blow) and bool(event.by) and event.character not in targets
                continue
            match event:
                case Blow(bite_since=int(since)) | RollEvent(bite_since=int(since)) if self.actions[since].secret:
                    pass
                case Blow(bite_since=None, cause=str(why)) if names.is_secret(why.partition(BITE)[2], event.character):
                    pass  # In format 0001 a bite does not say which action gave its status.
                case Blow() if went_through_hidden:
                    yield event.but(parts=())
                case StatusEvent(cause=cause) if cause.lasts != "health" and self.actions[cause.since].secret:
                    pass
                case StatusLost(remains=True) if names:
                    yield event.but(remains=self._has_another_open_cause(row, event))
                case ItemEquipped(details=item) if is_secret(event.character, Holding(item.name, item.since)):
                    pass
                case CounterEvent(character=who) if not self.is_ally(who):
                    pass
                case CounterEvent() if is_secret(event.character, Holding(event.counter, event.since)):
                    pass
                case SceneryEvent(since=since) if self.actions[since].secret:
                    pass
                case RollEvent(character=str(who)) if event.die in row.take.private and not self.is_ally(who):
                    pass
                case ExchangeAnswered() if not self.actions[event.action].in_sight:
                    pass
                case RulingMade(character=None, about=None) if not self._hidden_in(row).isdisjoint(row.take.involved):
                    pass  # In format 0001 it does not say whom it names.
                case FightEnded() if in_secret_fight:
                    pass
                case FlawGained():
                    yield event.but(flaw=self._flaw(event.flaw))
                case _:
                    yield event

    def _has_another_open_cause(self, row: Placed, lost: StatusLost) -> bool:
        causes = (held for held in self._holdings_in(row) if (held.holder, held.name) == (lost.character, lost.status))
        secret = [self._is_secret(held) for held in causes if held.since != lost.cause.since]
        return not (secret and all(secret))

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
                case RollEvent(goal_of=str(who)) if self.today.game.secret_goals and not self.is_ally(who):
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
        return not self._unseen_wounds([(event.character, event.wound, event.wound_since)])

    def _unseen_wounds(self, wounds: Sequence[tuple[str, str, int]]) -> set[str]:
        """Of wounds given as (character, id, the action that dealt it), the ids of those whose blow is not shown."""
        self.actions.look_up(since for _, _, since in wounds)
        unseen, in_doubt = set(), set()
        for who, wound, since in wounds:
            parts = self.actions[since]
            if not parts.in_sight or any(who in hidden for hidden in parts.hidden.values()):
                unseen.add(wound)
            elif any(map(self._is_secret, parts.holdings)):
                in_doubt.add(since)
        for row in self.actions.every_take(in_doubt):
            shown = self._open_events(row, set(), self._names_in(row), in_secret_fight=False)
            unseen |= _wounds_in(row.played.events) - _wounds_in(list(shown))
        return unseen.intersection(wound for _, wound, _ in wounds)

    def _phased(self, row: Placed, events: Iterator[Event], in_secret_fight: bool) -> list[Event]:
        """The events, with the fight's phase as it would change if the hidden were not in it."""
        told = [event for event in events if not isinstance(event, PhaseChanged)]
        phase = self.actions[row.take.action].phases.get(row.revision)
        if phase is None or in_secret_fight:
            return told
        opens = phase == "action" and any(isinstance(event, RoundStarted) for event in told)
        return [PhaseChanged(phase=phase), *told] if opens else [*told, PhaseChanged(phase=phase)]

    def _warnings(self, take: Take, hidden: set[str], names: SecretNames) -> tuple[Notice, ...]:
        """Only what one character does has warnings for players. The rest are the GM's own bookkeeping."""
        if take.intent.actor is None:
            return ()
        return tuple(names.blanked(each, take.intent.actor) for each in take.notices if self.allows(each, hidden))

    def _conflict(self, take: Take, hidden: set[str], names: SecretNames) -> Notice | None:
        if take.conflict is None:
            return None
        safe = self.allows(take.conflict, hidden) and take.intent.verb not in commands.SETTING_UP
        if not safe or (take.blame and not self.actions[take.blame].in_sight):
            return _NO_LONGER_FITS
        blanked: Notice = names.blanked(take.conflict)
        return blanked


def _wounds_in(events: Sequence[Event]) -> set[str]:
    return {event.wound.id for event in events if isinstance(event, DamageDealt) and event.wound}
