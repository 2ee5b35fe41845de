"""Bringing in the characters that a GM already has."""

from typing import Annotated

from adapters.application.campaigns.cast_import import CastImport, CastImportView
from adapters.application.context import Context
from adapters.application.options import Encoding, path
from adapters.application.principal import Permission
from adapters.application.request import Request, Topic
from adapters.files.text import read_bytes
from adapters.importing.library import Library
from adapters.importing.rosters.records import Hints
from adapters.store.lookups import RecordIndex
from domain.engine.options import Option
from domain.refusal import Refusal


class ImportCast(Request):
    """Read characters from a spreadsheet, a data file or your notes, or a hero from D&D Beyond or Foundry.

    It reads CSV, TSV, XLSX, JSON, YAML and TOML, and tables, sheets and stat blocks in Markdown, wiki text, BBCode or
    plain text. A hero who is already in the campaign is brought up to date. One `undo` takes it all back.
    """

    verb = "import-cast"
    topic = Topic.FILES
    needs = Permission.MACHINE

    file: Annotated[str, path("The roster or sheet, or - for standard input.")]
    more: Annotated[tuple[str, ...], path("More files, such as the rest of a party's.")] = ()
    preview: Annotated[bool, Option("Only show what it understood.", flags=("--preview", "-p"))] = False
    skip_bad_rows: Annotated[bool, Option("Bring in the rest, if some rows have problems.")] = False
    columns: Annotated[str | None, Option("The columns in order, with - for one to skip: name,-,side.", "A,B")] = None
    ignore: Annotated[tuple[str, ...], Option("A column to leave out, by heading or letter.", "COLUMN")] = ()
    sheet: Annotated[str | None, Option("Only this sheet of a workbook.", "NAME")] = None
    name: Annotated[str | None, Option("Whose sheet it is, if the page is one character's.", "NAME")] = None
    number_repeats: Annotated[bool, Option("Number those who share a name: Guard 1, Guard 2.")] = False
    side: Annotated[str | None, Option("The side of those whom the file gives none.", "SIDE")] = None
    encoding: Encoding = None
    to_bestiary: Annotated[bool, Option("Keep them for `add --from`, and add no character.")] = False
    yes: Annotated[bool, Option("Changes nothing, since it never asks.", flags=("--yes", "-y"))] = False
    content: bytes | None = None

    def handle(self, context: Context) -> CastImportView:
        from adapters.importing.rosters.reader import read_rosters  # With every parser, it is slow to load.

        columns = [each.strip() for each in self.columns.split(",")] if self.columns else []
        ignored = [each for typed in self.ignore for each in typed.split(",") if each.strip()]
        hints = Hints(
            self.name, self.sheet, tuple(columns), tuple(ignored), self.number_repeats, self.side, self.encoding
        )
        if self.more and (self.name or self.content is not None):
            raise Refusal("bad-options", "--name and an upload are for one file; bring the others separately.")
        campaign, files = context.campaign, {file: read_bytes(file, self.content) for file in (self.file, *self.more)}
        with campaign.reading() as reading:
            index = RecordIndex(reading)
            books = Library({book.name: index.book(book) for book in campaign.game.books})
        recruits, remarks = read_rosters(files, campaign.game, books, hints)
        job = CastImport(campaign, books, recruits, remarks, self.preview, self.skip_bad_rows)
        return job.to_bestiary() if self.to_bestiary else job.to_cast()


class UploadCast(ImportCast):
    """An import of a roster that comes with the request, so that no file of this machine is read."""

    needs = Permission.GM

    content: bytes
