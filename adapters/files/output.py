"""Writing a text file that appears whole or not at all, and never in the place of a store."""

import os
import secrets
import shutil
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from adapters.store.sqlite import side_files
from domain.refusal import Refusal


def write_lines(file: str, lines: Iterable[str]) -> None:
    """Writes the lines as UTF-8. A file that is already there is replaced only once they have all been written."""
    _write(file, (f"{line}\n".encode(errors="backslashreplace") for line in lines))


def write_text(file: str, text: str, encoding: str = "utf-8") -> None:
    """The same for text that has its own line breaks."""
    _write(file, (each.encode(encoding) for each in [text]))


def _write(file: str, chunks: Iterable[bytes]) -> None:
    try:
        target = Path(os.path.realpath(os.path.expanduser(file)))  # noqa: PTH111 (it never raises)
        _check_replaceable(target, file)
        _replace(target, chunks)
    except (OSError, ValueError) as error:
        cause = str(getattr(error, "strerror", None) or error)
        raise Refusal("cannot-write", "{file} could not be written ({cause}).", file=file, cause=cause) from error


def _replace(target: Path, chunks: Iterable[bytes]) -> None:
    draft = target.with_name(f".mulligan-{secrets.token_hex(8)}")
    written = draft.open("xb")
    try:
        with written:
            if target.exists():
                shutil.copymode(target, draft)
            written.writelines(chunks)
            written.flush()
            os.fsync(written.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _check_replaceable(target: Path, file: str) -> None:
    if file == "-":
        raise Refusal("bad-value", "--output takes a file; leave it out to print the answer.")
    if target.exists() and not target.is_file():
        raise Refusal("cannot-write", "{file} is a folder or a device; name a file.", file=file)
    owner = target.parent / target.name.rpartition("-")[0]
    if _is_database(target) or (target in side_files(owner) and _is_database(owner)):
        raise Refusal("file-exists", "{file} is a store or part of one; name another file.", file=file)


def _is_database(path: Path) -> bool:
    """SQLite is asked, because opening and closing the file ourselves would drop this process's locks on it."""
    if not path.is_file():
        return False
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as database:
            return bool(database.execute("PRAGMA page_count").fetchone()[0])
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_CANTOPEN:
            raise OSError(str(error)) from error
        return error.sqlite_errorcode != sqlite3.SQLITE_NOTADB
