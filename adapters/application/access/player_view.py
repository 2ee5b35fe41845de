"""What a player may see. Every answer to a player passes through a `PlayerSight`; docs/players.md has the rules."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from sqlalchemy import ColumnElement

from adapters.application.access.kept_actions import KeptActions
from adapters.application.access.player_takes import TakeFilter
from domain.aggregates.character.state import Character, Usual
from domain.aggregates.exchanges import Exchanges
from domain.aggregates.scenery import Scenery
from domain.aggregates.settings import SETTINGS
from domain.aggregates.streams import World, character_id
from domain.notices import Notice
from projections.placed import Placed
from projections.viewer import Query, Sight, Today, Viewer
from projections.views import CharacterView, Gauge

_UNKNOWN = Gauge(current=None, max=None)


@dataclass(frozen=True)
class Player(Viewer):
    """Whoever plays the characters with the ids in `plays`. With none, they know what the whole party does."""

    plays: tuple[str, ...] = ()

    sees_all = False

    def sight(self, today: Today) -> Sight:
        return PlayerSight(today, self.plays)


class PlayerSight(Sight):
    """The filters for whoever plays these characters. Each method is described in `Sight`."""

    def __init__(self, today: Today, plays: tuple[str, ...]) -> None:
        self._today = today
        self._plays = plays
        self._kept = KeptActions(today, plays)
        self._takes = TakeFilter(
            today.game,
            self._kept,
            is_ally=lambda who: self.is_ally(today.world(who)),
            knows_health=lambda who: self.knows_health(today.world(who)),
        )

    def shows(self, action: ColumnElement[int]) -> ColumnElement[bool]:
        return self._kept.conditions.in_sight(action)

    def actions(self, query: Query, action: ColumnElement[int]) -> Query:
        return query.where(self.shows(action))

    def descriptions(self, query: Query, action: ColumnElement[int]) -> Query:
        return query.where(self._kept.conditions.describable(action))

    def dice(self, query: Query) -> Query:
        return query.where(self._kept.conditions.die_in_sight())

    def partly_seen(self) -> ColumnElement[bool]:
        return self._kept.conditions.partly_seen()

    def in_sight(self, actions: Iterable[int]) -> set[int]:
        asked = set(actions)
        self._kept.look_up(asked)
        return {action for action in asked if self._kept[action].in_sight}

    def is_secret(self, action: int) -> bool:
        return self._kept[action].secret

    def seen(self, rows: Sequence[Placed]) -> Sequence[Placed]:
        return self._takes.seen(rows)

    def is_whole(self, row: Placed) -> bool:
        return self._takes.is_whole(row)

    def allows(self, notice: Notice) -> bool:
        return self._takes.allows(notice, self._kept.hidden)

    def sees(self, character: Character) -> bool:
        return character.id in self._plays or not (character.sheet.hidden or character.id in self._kept.hidden)

    @cached_property
    def _sides(self) -> set[str]:
        """A character who has been removed keeps their side. One whose `add` was undone or struck has none."""
        own = map(self._today.world, self._plays)
        return {each.sheet.side for each in own if each.id} if self._plays else {"party"}

    def is_ally(self, character: Character) -> bool:
        return character.id in self._plays or (bool(character.id) and character.sheet.side in self._sides)

    def knows_health(self, character: Character) -> bool:
        return self.is_ally(character) or self._today.world(SETTINGS).values.get("enemy-health") == "number"

    def known(self, cast: Sequence[Character]) -> Sequence[Character]:
        """Totals stay true, and so do the statuses that follow from them."""
        self._kept.look_up(mark.since for character in cast for mark in _marks(character))
        wounds = [(each.id, wound.id, wound.since) for each in cast for wound in each.wounds]
        unseen = self._takes.unseen_wounds(wounds)
        return [self._known(character, unseen) for character in cast]

    def _known(self, character: Character, unseen_wounds: set[str]) -> Character:
        sheet, marks = character.sheet, _marks(character)
        # What someone arrived with is in the open as soon as they are.
        secret = {m.since for m in marks if self._kept[m.since].secret and not _added_by(character, m.since)}

        def unmarked(held: tuple[Any, ...]) -> tuple[Any, ...]:
            return tuple(each for each in held if each.since not in secret)

        gone = {mark.name for mark in marks if mark.since in secret}
        usual = {what: tuple(n for n in named if n not in gone) for what, named in sheet.usual if what != "weapon"}
        return character.but(
            wounds=tuple(wound for wound in character.wounds if wound.id not in unseen_wounds),
            statuses=tuple(s for s in character.statuses if s.since not in secret or s.lasts == "health"),
            items=unmarked(character.items),
            counters=unmarked(character.counters),
            sheet=sheet.but(
                abilities=unmarked(sheet.abilities),
                temporary=unmarked(sheet.temporary),
                flaws=tuple(
                    flaw.but(wound=None) if flaw.wound and not self._kept[flaw.wound].in_sight else flaw
                    for flaw in unmarked(sheet.flaws)
                ),
                usual=Usual(weapon=None if sheet.usual.weapon in gone else sheet.usual.weapon, **usual),
            )
            if secret or sheet.flaws
            else sheet,
        )

    def known_world(self, world: World) -> World:
        @cache
        def believed(stream: str) -> Any:
            state = world(stream)
            if isinstance(state, Exchanges):
                seen = self.in_sight(each.action for each in state.open)
                return state.but(open=tuple(each for each in state.open if each.action in seen))
            if isinstance(state, Scenery):
                return state.but(items=tuple(each for each in state.items if not self.is_secret(each.since)))
            return self.known([state])[0] if isinstance(state, Character) else state

        return believed

    def character(self, character: Character, view: CharacterView) -> CharacterView:
        if self.is_ally(character):
            return view
        figures = self.knows_health(character)
        plain: dict[str, Any] = {"values": {}}
        plain |= {} if figures else {"durability": None, "condition": None}
        changes: dict[str, Any] = {
            "items": [item.model_copy(update=plain) for item in view.items if item.state != "stowed"],
            **{name: [] for name in ("abilities", "temporary", "flaws", "counters")},
            **{name: {} for name in ("stats", "skills", "usual", "figures")},
        }
        if not figures:
            changes |= {
                "hits": _UNKNOWN,
                "tracks": dict.fromkeys(view.tracks, _UNKNOWN),
                "wounds": [wound.model_copy(update={"value": None}) for wound in view.wounds],
                "clocks": {},
            }
        return view.model_copy(update=changes)


def _marks(character: Character) -> list[Any]:
    """Everything but wounds that a character has from some action, which is its `since`."""
    sheet = character.sheet
    return [
        *character.statuses,
        *character.items,
        *character.counters,
        *sheet.abilities,
        *sheet.temporary,
        *sheet.flaws,
    ]


def _added_by(character: Character, action: int) -> bool:
    first = character_id(action, 1)
    return character.id == first or character.id.startswith(f"{first}.")
