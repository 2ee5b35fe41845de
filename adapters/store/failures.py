"""What a database's errors mean to the person at the table."""

from sqlalchemy.exc import DBAPIError

from domain.refusal import StoreFailure

_READ_ONLY = ("store-read-only", "is read-only; make it and its folder writable, or work on a copy with --db")
_FULL = ("store-full", "has no disk space left, so nothing was stored; free some and try again")
_BUSY = ("store-busy", "is being held by another program, so nothing was stored; try again")
_DAMAGED = ("store-damaged", "is damaged; put a backup in its place")
_UNREACHABLE = ("store-unreachable", "cannot be reached; try again, with the same --request-id if it had one")

_SQLITE = {
    "SQLITE_READONLY": _READ_ONLY,
    "SQLITE_FULL": _FULL,
    "SQLITE_BUSY": _BUSY,
    "SQLITE_LOCKED": _BUSY,
    "SQLITE_CORRUPT": _DAMAGED,
    "SQLITE_NOTADB": ("not-a-store", "is not a Mulligan store, or is damaged; name another file with --db"),
    "SQLITE_CANTOPEN": (
        "store-unreachable",
        "cannot be opened; check the path and its permissions, or use --db",
    ),
    "SQLITE_IOERR": (
        "store-io",
        "could not be read or written, so nothing was stored; check the disk and its space",
    ),
}
_POSTGRESQL = {"25006": _READ_ONLY, "42501": _READ_ONLY, "53100": _FULL, "55P03": _BUSY, "40": _BUSY}
_POSTGRESQL |= {"08": _UNREACHABLE, "57": _UNREACHABLE, "53": _UNREACHABLE, "XX": _DAMAGED}


def explained(error: DBAPIError, store: str) -> StoreFailure:
    cause = " ".join(str(error.orig).split())[:200]
    if name := getattr(error.orig, "sqlite_errorname", None):
        known = _SQLITE.get("_".join(name.split("_")[:2]))
    elif state := getattr(error.orig, "sqlstate", None):
        known = _POSTGRESQL.get(state) or _POSTGRESQL.get(state[:2])
    else:
        known = _UNREACHABLE if store.startswith("postgres") else None
    code, meaning = known or (
        "store-damaged",
        "is not as Mulligan left it; `verify` checks it, and a backup can replace it",
    )
    return StoreFailure(code, f"The store {store} {meaning} ({cause}).")
