"""Adding a campaign's own features, spells and monsters to its books."""

from collections.abc import Mapping
from typing import Annotated

from adapters.application.context import Context
from adapters.application.options import Encoding, path
from adapters.application.principal import Permission
from adapters.application.request import Request, Topic
from adapters.files.text import decode, read_bytes
from adapters.store.lookups import RecordIndex
from domain import limits, names
from domain.engine.absent import require_rules
from domain.engine.books import Book, Entry
from domain.engine.options import Option
from domain.history.journal import BookExtended
from domain.refusal import Refusal
from projections.views import View


class HomebrewEntryView(View):
    """`replaces` says that the book had an entry of this name."""

    book: str
    name: str
    replaces: bool


class HomebrewView(View):
    entries: list[HomebrewEntryView]


class Homebrew(Request):
    """Add the features, spells and monsters of a YAML file to this campaign's books.

    An entry takes the place of any of its name. Whoever already has the old one keeps it, until `equip` gives the new.
    """

    verb = "homebrew"
    topic = Topic.FILES
    needs = Permission.SCRIPT

    file: Annotated[str | None, path("The YAML file, or - for standard input.")] = None
    entry: Annotated[
        str | None,
        Option("The YAML itself, as a fight file gives it.", "YAML", verbatim=True, length=limits.LINE_LENGTH),
    ] = None
    encoding: Encoding = None
    content: bytes | None = None

    def names_a_file(self) -> bool:
        return self.file is not None and self.content is None

    def handle(self, context: Context) -> HomebrewView:
        from adapters.importing.homebrew import read_homebrew  # YAML is slow to load.

        game = require_rules(context.campaign.game)
        if not game.books:
            raise Refusal("other-game", "{game} has no books to add to.", game=game.title)
        if (self.file is None) == (self.entry is None) or (self.entry and self.encoding):
            raise Refusal("bad-options", "`homebrew` takes either a FILE, with any --encoding, or --entry.")
        title = self.file or "--entry"
        text = self.entry or decode(read_bytes(title, self.content), title, self.encoding).text
        with context.campaign.writing() as operation:
            known = RecordIndex(operation.reading).book
            added = read_homebrew(text, title, game, known)
            view = _view(added, {book: known(book) for book in added})
            if not operation.repeats("homebrew", [*added.values()]):
                (first, entries), *others = added.items()
                more = {book.name: tuple(each) for book, each in others}
                operation.commit(BookExtended(book=first.name, entries=tuple(entries), other_books=more))
        return view


def _view(added: Mapping[Book, list[Entry]], before: Mapping[Book, Mapping[str, Entry]]) -> HomebrewView:
    taken = {book: set(map(names.key, entries)) for book, entries in before.items()}
    return HomebrewView(
        entries=[
            HomebrewEntryView(book=book.name, name=entry.name, replaces=names.key(entry.name) in taken[book])
            for book, entries in added.items()
            for entry in entries
        ]
    )


class UploadHomebrew(Homebrew):
    """A file that comes with the request, so that no file of this machine is read."""

    needs = Permission.GM

    content: bytes
