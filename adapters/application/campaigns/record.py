"""Taking the record out, bringing it in, checking it and keeping it safe."""

import re
from pathlib import Path
from typing import Annotated, Literal

from adapters.application.context import Context
from adapters.application.fight_files.testing import check_script
from adapters.application.options import path
from adapters.application.principal import Permission
from adapters.application.request import Query, Request, Topic
from adapters.application.tabular import Saveable, saved
from adapters.files import cast_lines, exports, fight_files, proofs
from adapters.store import copying, verifying
from adapters.store.backup import back_up
from domain import limits
from domain.engine.options import Option
from domain.refusal import Refusal
from projections.views import Receipt, View


class Export(Saveable):
    """Write the record, a fight file, the cast or a proof.

    It goes to standard output, or to --output. jsonl is the whole record; fight is the story as a test; cast is the
    characters and their kit, for the next campaign; proof lets a player check the public dice.
    """

    verb = "export"
    topic = Topic.FILES
    needs = Permission.MACHINE

    format: Annotated[Literal["jsonl", "fight", "cast", "proof"], Option("What to write.")] = "jsonl"
    fight: Annotated[str | None, Option("With --format fight: only this one, from the state it began in.", "FIGHT")] = (
        None
    )
    with_secrets: Annotated[bool, Option("Include the unrevealed seed, to move the campaign whole.")] = False

    def handle(self, context: Context) -> Receipt | None:
        if self.with_secrets and self.format != "jsonl":
            raise Refusal("bad-options", "--with-secrets goes only with --format jsonl.")
        if self.fight is not None and self.format != "fight":
            raise Refusal("bad-options", "--fight goes only with --format fight.")
        campaign = context.campaign
        with campaign.reading() as reading, context.front_end.progress("Exporting") as progress:
            if self.format == "fight":
                lines = (
                    fight_files.whole_story(reading)
                    if self.fight is None
                    else fight_files.one_fight(reading, self.fight, lambda text: not check_script(text, "").failures)
                )
            elif self.format == "cast":
                lines = cast_lines.cast(reading)
            elif self.format == "proof":
                lines = proofs.proof(campaign, progress)
            else:
                lines = exports.export(campaign, self.with_secrets, progress)
            if self.output is not None:
                return saved(self.output, lines)
            context.front_end.write(lines)
            return None

    def formatted(self, view: View) -> View:
        """An export is written while it is read, since it may be larger than memory."""
        return view


class Download(Export):
    """An export for a front end that sends it to whoever asked. Only the host is given the unrevealed seed."""

    needs = Permission.GM

    def handle(self, context: Context) -> None:
        Export.handle(self.but(with_secrets=self.format == "jsonl" and context.may(Permission.STORE)), context)


class Import(Request):
    """Read an exported campaign into the store."""

    verb = "import"
    topic = Topic.FILES
    needs = Permission.MACHINE
    makes_store = True

    file: Annotated[str, path("An export, or - for standard input.")]
    name: Annotated[str | None, Option("Another name for the campaign.", "NAME", flags=("--name", "--as"))] = None
    choose: bool = True
    content: bytes | None = None

    def handle(self, context: Context) -> Receipt:
        with context.front_end.progress("Importing") as progress, context.store.database.writing():
            imported = exports.import_file(context.store, self.file, self.name, progress, self.content)
            context.choose(imported.campaign, self.choose)
        name, revision = imported.campaign.name, imported.audit.revision
        message = (
            f"Imported {name}, up to revision {revision}."
            if imported.is_new
            else f"{name} is already here; nothing changed."
        )
        return Receipt.of(message, revision, campaign=name, imported=imported.is_new, hash=imported.audit.hash)


class UploadCampaign(Import):
    """An import of an export that comes with the request, so that no file of this machine is read."""

    needs = Permission.STORE

    choose: bool = False
    content: bytes


class Verify(Query):
    """Check the record, its dice and its projections.

    With a FILE it needs no store. It names the first thing that is wrong, or prints the head hash to keep.
    """

    verb = "verify"
    seconds = 10 * limits.REPORT_SECONDS
    topic = Topic.FILES

    file: Annotated[str | None, path("An export or a proof.")] = None
    hash: Annotated[
        str | None,
        Option("A head hash kept earlier, which must be in the chain.", "HASH", flags=("--hash", "--head")),
    ] = None

    def names_a_file(self) -> bool:
        return self.file is not None

    def handle(self, context: Context) -> verifying.VerifyView:
        kept = self.hash and self.hash.lower()
        if kept is not None and not re.fullmatch("[0-9a-f]{12,64}", kept):
            raise Refusal("bad-value", "--hash takes a head hash, or at least its first 12 characters.")
        with context.front_end.progress("Verifying") as progress:
            if self.file is None:
                return verifying.verify(context.campaign, kept, progress)
            return verifying.VerifyView.of(proofs.audit_file(self.file, kept, progress))


class Rebuild(Request):
    """Make the projections again from the events."""

    verb = "rebuild"
    topic = Topic.FILES
    needs = Permission.SCRIPT

    def handle(self, context: Context) -> Receipt:
        with context.front_end.progress("Rebuilding") as progress:
            revision = copying.rebuild(context.campaign, progress)
        return Receipt.of(f"Rebuilt {context.campaign.name} from its events, up to revision {revision}.", revision)


class Backup(Request):
    """Copy a SQLite store, even while it is in use.

    The copy is a store of every campaign, secret seeds included.
    """

    verb = "backup"
    topic = Topic.FILES
    needs = Permission.MACHINE

    file: Annotated[str, path("Where to write it.")]
    force: Annotated[bool, Option("Replace the file if it exists.")] = False

    def handle(self, context: Context) -> Receipt:
        with context.front_end.progress("Checking the copy") as progress:
            back_up(context.store.database, Path(self.file).expanduser(), overwrite=self.force, progress=progress)
        return Receipt.of(f"Backed up to {self.file}; --db opens it like any store.", file=self.file)
