"""Searching a game's books."""

from collections.abc import Iterable, Mapping
from typing import Annotated, ClassVar

from adapters.application.context import Context
from adapters.application.options import AsOf
from adapters.application.principal import Permission
from adapters.application.tabular import Tabular
from adapters.games.books import entries_of
from adapters.games.registry import playable_games
from adapters.store.lookups import RecordIndex
from domain import names
from domain.engine.books import Book, Entry
from domain.engine.game import Game
from domain.engine.options import Option
from domain.refusal import Refusal
from projections.views import EntriesView, EntryView


class Search(Tabular):
    """A search of one book, in the campaign's game. If that game lacks the book, another game's is searched."""

    book: ClassVar[str]

    words: Annotated[
        tuple[str, ...],
        Option("Words of a name or a value, or KEY=VALUE: dragon challenge=10.", "WORDS", positional=True),
    ] = ()
    as_of: AsOf = None

    def handle(self, context: Context) -> EntriesView:
        book, entries = self._book(context)
        wanted = [names.key(word) for text in self.words for word in text.split()]
        found = [entries[name] for name in self._by_name(entries, wanted)]
        found = found or [entry for entry in entries.values() if all(_has(entry, word) for word in wanted)]
        return EntriesView(book=book.name, columns=list(book.columns), entries=[_view(book, each) for each in found])

    def _by_name(self, called: Iterable[str], wanted: list[str]) -> list[str]:
        """The names that have all the words. An exact name is returned alone, so that its entry is shown whole."""
        found = _having(called, wanted)
        return [name for name in found if names.key(name) == "".join(wanted)] or found

    def _book(self, context: Context) -> tuple[Book, Mapping[str, Entry]]:
        try:
            with context.reading(self.as_of) as reading:
                if book := self._book_of(reading.game):
                    return book, RecordIndex(reading).book(book)
        except Refusal as refusal:
            if refusal.code != "no-campaign":
                raise
        game, book = next((game, book) for game in playable_games().values() if (book := self._book_of(game)))
        return book, entries_of(game, book)

    def _book_of(self, game: Game) -> Book | None:
        return next((book for book in game.books if book.name == self.book), None)


def _having(called: Iterable[str], wanted: list[str]) -> list[str]:
    return sorted(name for name in called if all(word in names.key(name) for word in wanted))


def _has(entry: Entry, word: str) -> bool:
    key, equals, value = word.partition("=")
    if equals:
        return any(value in map(names.key, each.values.get(key, "").split(",")) for each in (entry, *entry.parts))
    return any(word in names.key(text) for each in (entry, *entry.parts) for text in (each.name, *each.values.values()))


def _view(book: Book, entry: Entry) -> EntryView:
    written = {column: entry.values.get(column) for column in book.columns}
    columns = {column: int(text) if text and text.isdecimal() else text for column, text in written.items()}
    parts = {part.name: part.values for part in entry.parts}
    return EntryView.model_validate({"name": entry.name, "values": entry.values, "parts": parts} | columns)


class SearchBook(Search):
    """Suggestions from the book `called`, for someone who is typing. Names that begin with the words come first."""

    called: str

    def _by_name(self, called: Iterable[str], wanted: list[str]) -> list[str]:
        whole = "".join(wanted)
        keys = {name: names.key(name) for name in _having(called, wanted)}
        return sorted(keys, key=lambda name: (keys[name] != whole, not keys[name].startswith(whole)))

    def _book_of(self, game: Game) -> Book | None:
        return next((book for book in game.books if book.name == self.called), None)


class Bestiary(Search):
    """Search the monsters that `add --from` knows. A single one is shown whole."""

    verb = "bestiary"
    book = "bestiary"


class Spells(Search):
    """Search the spells that `cast` knows. A single one is shown whole."""

    verb = "spells"
    book = "spells"
    needs = Permission.PLAY


class Features(Search):
    """Search the class features, traits and feats that `equip` knows. A single one is shown whole."""

    verb = "features"
    book = "features"
    needs = Permission.PLAY
