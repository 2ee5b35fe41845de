"""Writing a copy of a store under a temporary name, so that it appears whole or not at all.

A draft of `friday.db` is called `friday.db.mulligan-PID-RANDOM.partial`. A process that is killed outright cannot
remove its draft, so the draft is in plain sight, and the next one made in that folder removes it.
"""

import os
import re
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from adapters.store import sqlite

_DRAFT = re.compile(r"\.mulligan-([0-9]{1,9})-[0-9a-f]{8}\.partial(-wal|-shm|-journal)?$")


@contextmanager
def draft_of(target: Path) -> Iterator[Path]:
    """Gives an empty file beside the target. Unless it is published meanwhile, it is gone afterwards."""
    _remove_abandoned(target.parent)
    draft = target.parent / f"{target.name[:50]}.mulligan-{os.getpid()}-{secrets.token_hex(4)}.partial"
    draft.touch(mode=0o600, exist_ok=False)
    try:
        yield draft
    finally:
        for file in (draft, *sqlite.side_files(draft)):
            file.unlink(missing_ok=True)


def publish(draft: Path, target: Path) -> None:
    """Puts the draft in the target's place, in a way that survives a power cut."""
    _flush(draft, os.O_RDWR)
    for stale in sqlite.side_files(target):
        stale.unlink(missing_ok=True)
    draft.replace(target)
    with suppress(OSError):  # Windows and some file systems cannot flush a folder.
        _flush(target.parent, os.O_RDONLY)


def _flush(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            import fcntl

            # There fsync stops at the drive's cache. Network drives refuse the full flush, and have nothing better.
            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)


def _remove_abandoned(folder: Path) -> None:
    for file in folder.glob("*.mulligan-*.partial*"):
        if (found := _DRAFT.search(file.name)) and not _is_known_to_run(int(found[1])):
            with suppress(OSError):
                file.unlink()


def _is_known_to_run(process: int) -> bool:
    """Windows cannot be asked this way, but it refuses to delete a draft that is open."""
    if os.name == "nt":
        return False
    try:
        os.kill(process, 0)  # Signal 0 is never delivered.
    except OSError as error:
        return not isinstance(error, ProcessLookupError)
    return True
