"""A player as a viewer: whose ally they are, and the `Sight` through which every answer to them passes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, cast

from domain.aggregates.character.state import Character
from domain.aggregates.exchanges import Exchanges
from domain.aggregates.scenery import Scenery
from domain.aggregates.settings import SETTINGS
from domain.aggregates.streams import World
from domain.notices import Notice
from projections.placed import Placed
from projections.reading import narrowed
from projections.secrecy.filter import SecretFilter
from projections.secrecy.hidden_actions import HiddenActions
from projections.viewer import ActionColumn, Condition, Query, Sight, Today, Viewer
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
    """Puts every query through the filter for whoever plays these characters. Each method is described in `Sight`."""

    def __init__(self, today: Today, plays: tuple[str, ...]) -> None:
        self._today = today
        self._plays = plays
        self._actions = HiddenActions(today, plays)
        self._filter = SecretFilter(
            today,
            self._actions,
            is_ally=lambda who: self.is_ally(today.world(who)),
            knows_health=lambda who: self.knows_health(today.world(who)),
        )

    def shows(self, action: ActionColumn) -> Condition:
        return self._actions.conditions.in_sight(action)

    def actions(self, query: Query, action: ActionColumn) -> Query:
        return cast(Query, narrowed(query, self.shows(action)))

    def descriptions(self, query: Query, action: ActionColumn) -> Query:
        return cast(Query, narrowed(query, self._actions.conditions.describable(action)))

    def dice(self, query: Query) -> Query:
        return query.where(self._actions.conditions.die_in_sight())

    def partly_seen(self) -> Condition:
        return self._actions.partly_seen

    def in_sight(self, actions: Iterable[int]) -> set[int]:
        asked = set(actions)
        self._actions.look_up(asked)
        return {action for action in asked if self._actions[action].in_sight}

    def is_secret(self, action: int) -> bool:
        return self._actions[action].secret

    def seen(self, rows: Sequence[Placed]) -> Sequence[Placed]:
        return self._filter.takes(rows)

    def is_whole(self, row: Placed) -> bool:
        return self._filter.is_whole(row)

    def allows(self, notice: Notice) -> bool:
        return self._filter.allows(notice, self._actions.hidden_today)

    def sees(self, character: Character) -> bool:
        return character.id in self._plays or not (character.sheet.hidden or character.id in self._actions.hidden_today)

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
        return self._filter.characters(cast)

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
            # `set --like` copies the name of a usual weapon without the weapon, which may be a secret.
            usual = {what: name for what, name in view.usual.items() if what != "weapon" or character.item_named(name)}
            return view.model_copy(update={"usual": usual})
        figures = self.knows_health(character)
        plain: dict[str, Any] = {"values": {}}
        plain |= {} if figures else {"durability": None, "condition": None}
        changes: dict[str, Any] = {
            "items": [item.model_copy(update=plain) for item in view.items if item.state != "stowed"],
            **{name: [] for name in ("abilities", "temporary", "flaws", "counters")},
            **{name: {} for name in ("stats", "skills", "usual", "figures", "badges")},
        }
        if not figures:
            changes |= {
                "hits": _UNKNOWN,
                "tracks": dict.fromkeys(view.tracks, _UNKNOWN),
                "wounds": [wound.model_copy(update={"value": None}) for wound in view.wounds],
                "clocks": {},
            }
        return view.model_copy(update=changes)
