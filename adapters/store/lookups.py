"""What entering a command needs to look up in the record."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from sqlalchemy import func, select

from adapters.games.books import entries_of
from domain.aggregates.character.state import Figure
from domain.aggregates.settings import SETTINGS
from domain.aggregates.streams import World
from domain.engine.books import Book, Entry
from domain.history.take import Intent, Played
from projections.placed import TAKE_COLUMNS
from projections.reading import Reading
from projections.tables import takes

_RECENT = 20
_LOOK_BACK = 200


class RecordIndex:
    """The store's `Index`, for entering a command just after the position `through`, or at the story's end.

    `today` is given for the past, where characters may since have been renamed.
    """

    def __init__(self, reading: Reading, today: World | None = None, through: int | None = None) -> None:
        self._reading = reading
        self._today = today
        self._through = reading.journal.length if through is None else through

    def action(self, ref: str) -> int:
        return self._reading.action(ref)

    def wound(self, ref: str) -> int:
        return self._reading.latest_take(self.action(ref)).take.opener

    def descriptions(self, actions: Sequence[int]) -> Mapping[int, str]:
        return self._reading.descriptions(actions)

    def earlier(self, action: int) -> Played | None:
        row = self._reading.standing(action)
        return row.played if row and row.position <= self._through else None

    def previous(self) -> Played | None:
        return next((row.played for row in self._reading.between(self._through - 1, self._through)), None)

    def response(self, attack: int) -> Played | None:
        opener = self._reading.standing(attack)
        later = takes.c.position.between(opener.position + 1 if opener else 0, self._through)
        rows = self._reading.fetch(self._reading.look_up(*TAKE_COLUMNS).where(later, takes.c.opener == attack))
        return next((row.played for row in rows if row.take.status == "applied"), None)

    def book(self, book: Book) -> Mapping[str, Entry]:
        """The game's entries, and over them the campaign's own."""
        printed = entries_of(self._reading.game, book, self._settings)
        own = [entry for each in self._reading.book_extensions() for entry in each.by_book.get(book.name, ())]
        return printed.extended(own) if own else printed

    @cached_property
    def _settings(self) -> Mapping[str, Figure]:
        return self._reading.world(self._through)(SETTINGS).values

    def nameable(self, world: World) -> Sequence[Mapping[str, str]]:
        return [self._reading.nameable(each) for each in (world, self._today) if each]


def insertions_before(reading: Reading, action: int) -> int:
    """How many actions have ever been inserted just before this one, undone ones included."""
    query = select(func.count(takes.c.action.distinct())).where(
        takes.c.campaign == reading.campaign, takes.c.action > action, takes.c.inserted_before == action
    )
    return reading.connection.scalar(query) or 0


def withdrawn_twin(reading: Reading, intent: Intent) -> int | None:
    """The same character's last action of this kind on this target, if it rolled dice and was just undone or struck."""
    journal = reading.journal
    withdrawn_at = max(journal.last_undo, journal.last_strike)
    if not withdrawn_at or journal.revision - withdrawn_at > _RECENT:
        return None
    query = select(takes.c.action).where(
        takes.c.campaign == reading.campaign,
        takes.c.action > journal.actions - _LOOK_BACK,
        takes.c.verb == intent.verb,
        takes.c.actor == intent.actor,
    )
    query = reading.sight.actions(query, takes.c.action).distinct().order_by(takes.c.action.desc())
    for action in reading.connection.scalars(query.limit(_RECENT)).all():
        made = [row.take for row in reading.all_takes(action)]
        if made[-1].intent.options.get("target") == intent.options.get("target"):
            standing = reading.standing(action)
            withdrawn = standing is None or standing.take.status == "struck"
            return action if withdrawn and any(take.dice for take in made) else None
    return None
