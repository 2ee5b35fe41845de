"""What is particular to PostgreSQL: the ways of naming a database, and its connections' settings."""

import re
from typing import Any
from urllib.parse import quote, unquote

from sqlalchemy import Engine, create_engine, event

from adapters.store import sqlite
from domain.refusal import StoreFailure

_SCHEME = re.compile(r"postgres(ql(\+psycopg)?)?://")
_KEYWORDS = re.compile(
    r"\s*(host|hostaddr|port|dbname|user|password|passfile|service|options|ssl\w+|connect_timeout)\s*="
)
_PASSWORD = re.compile(r"^(\w+://[^:/@]*:)(?!\d+[/?,])([^@]*)(?=@)")


def is_meant(location: str) -> bool:
    """Whether it is a URL, or a list such as `host=… dbname=…`."""
    return bool(_SCHEME.match(location) or _KEYWORDS.match(location))


def open_engine(location: str) -> tuple[Engine, str]:
    """The engine, and a name for it that holds no password. libpq reads the location, as it does for psql."""
    try:
        from psycopg import ProgrammingError
        from psycopg.conninfo import conninfo_to_dict
    except ImportError:
        message = 'PostgreSQL needs the postgres extra: install Mulligan again as ".[postgres]".'
        raise StoreFailure("missing-extra", message) from None
    if scheme := _SCHEME.match(location):
        location = "postgresql://" + location[scheme.end() :]
        location = _PASSWORD.sub(lambda found: found[1] + quote(unquote(found[2]), safe=""), location)
    try:
        given: dict[str, Any] | None = conninfo_to_dict(location)
    except (ProgrammingError, UnicodeError):
        given = None
    if given is None or not re.fullmatch("[0-9,]*", given.get("port", "")) or "@" in given.get("host", "")[1:]:
        # What libpq has to say may quote the password.
        message = "--db should read postgresql://user@host:port/database, or host=HOST dbname=DATABASE."
        raise StoreFailure("not-a-store", message)
    engine = create_engine(
        "postgresql+psycopg://",
        connect_args={"connect_timeout": 10, **given, "client_encoding": "utf8"},
        # Whatever the server's default, a writer who has waited for a campaign must see what the last one wrote.
        isolation_level="READ COMMITTED",
        pool_pre_ping=True,
        max_overflow=15,
    )
    event.listen(engine, "connect", _limit_waiting)
    user, port = (form.format(given[key]) if key in given else "" for key, form in (("user", "{}@"), ("port", ":{}")))
    return engine, f"postgresql://{user}{given.get('host', '')}{port}/{given.get('dbname', '')}"


def _limit_waiting(connection: Any, _record: Any) -> None:
    """A lock is waited for as long as on SQLite, unless the server or the location sets a limit of its own."""
    setting = "SELECT set_config('lock_timeout', %s, false) WHERE current_setting('lock_timeout') = '0'"
    connection.execute(setting, [f"{sqlite.PATIENCE * 1000:.0f}"])
    connection.commit()
