"""Who is looking, and the filters that every query passes its findings through.

The classes here are the GM's, and let everything through. A player's are in `projections.secrecy`.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import ColumnElement, Connection, Select, false, true

from domain.aggregates.character.state import Character
from domain.aggregates.streams import World
from domain.engine.game import Game
from domain.notices import Notice
from projections.placed import Placed
from projections.views import CharacterView

Query = TypeVar("Query", bound=Select[*tuple[Any, ...]])
Condition = ColumnElement[bool]
ActionColumn = ColumnElement[int]


class Today(NamedTuple):
    """The campaign as it now stands. That decides who is hidden, whichever revision is being read."""

    connection: Connection
    campaign: int
    game: Game
    world: World
    fetch: Callable[..., list[Placed]]


class Sight:
    """The filters for one viewer. It remembers what it looks up, so it lasts only as long as a reading."""

    def shows(self, action: ActionColumn) -> Condition:
        """The condition that the action in a column may be seen, in whole or in part."""
        return true()

    def actions(self, query: Query, action: ActionColumn) -> Query:
        """Narrows a query by that condition."""
        return query

    def descriptions(self, query: Query, action: ActionColumn) -> Query:
        """Narrows a query to the rows whose `action` has a description that may be read."""
        return query

    def dice(self, query: Query) -> Query:
        """Narrows a query on `dice` to those that may be seen."""
        return query

    def partly_seen(self) -> Condition:
        """A condition on `takes` that holds for every take from which `seen` may cut a blow, a name or a character."""
        return false()

    def in_sight(self, actions: Iterable[int]) -> set[int]:
        """Those of the actions that may be seen, in whole or in part."""
        return set(actions)

    def is_secret(self, action: int) -> bool:
        """Whether the action was given `--secret` and is kept from this viewer."""
        return False

    def seen(self, rows: Sequence[Placed]) -> Sequence[Placed]:
        """The takes, less every fact that may not be known. They are for showing, and cannot be folded."""
        return rows

    def is_whole(self, row: Placed) -> bool:
        """Whether the take's whole command may be seen, and everyone whom it touched."""
        return True

    def allows(self, notice: Notice) -> bool:
        """Whether a refusal or a warning is only about people and actions that may be seen."""
        return True

    def sees(self, character: Character) -> bool:
        return True

    def knows_health(self, character: Character) -> bool:
        """Whether a character's health is given in figures, rather than as a word."""
        return True

    def known(self, cast: Sequence[Character]) -> Sequence[Character]:
        """The characters, less the wounds, statuses, flaws and items that may not be known of."""
        return cast

    def known_world(self, world: World) -> World:
        """A world as the viewer believes it to be."""
        return world

    def character(self, character: Character, view: CharacterView) -> CharacterView:
        """A character's view, less the figures that may not be known."""
        return view


class Viewer:
    """Someone who reads a campaign. `plays` has the ids of their characters."""

    sees_all = True
    plays: tuple[str, ...] = ()

    def sight(self, today: Today) -> Sight:
        return Sight()


GM = Viewer()
