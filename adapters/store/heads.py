"""A campaign's row: its write lock, its head hash and its unrevealed seed."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select, update

from adapters.store import prepared
from adapters.store.tables import SOUND, campaigns
from adapters.store.tampering import OUR_OWN_WRITE

CHANNEL = "mulligan"
"""Where PostgreSQL announces, on commit, the id of a campaign that has moved on."""

_THIS_ONE = campaigns.c.id == bindparam("campaign")
_HEAD = select(campaigns.c.hash, campaigns.c.secret, campaigns.c.projections).where(_THIS_ONE)
_LOCKED_HEAD = _HEAD.add_columns(func.set_config(OUR_OWN_WRITE, "on", True)).with_for_update(key_share=True)
_ADVANCE = (
    update(campaigns)
    .where(_THIS_ONE)
    .values(revision=bindparam("new_revision"), hash=bindparam("new_hash"))
    .values(projected=bindparam("new_revision"), projections=SOUND)
)
_ANNOUNCE = select(func.pg_notify(CHANNEL, bindparam("campaign")))


class Head(NamedTuple):
    hash: str
    secret: str
    projections: str


def read(connection: Connection, campaign: int, *, lock: bool = False) -> Head | None:
    """On SQLite a writer already has the only lock there is."""
    query = _LOCKED_HEAD if lock and connection.dialect.name == "postgresql" else _HEAD
    rows = prepared.read(connection, query, {"campaign": campaign})
    return Head(*rows[0][:3]) if rows else None


def advance(connection: Connection, campaign: int, revision: int, hash: str) -> None:
    """Ends a write. It also clears the mark that the write's own rows have set off."""
    prepared.write(connection, _ADVANCE, [{"campaign": campaign, "new_revision": revision, "new_hash": hash}])
    if connection.dialect.name == "postgresql":
        connection.execute(_ANNOUNCE, {"campaign": str(campaign)})


def keep_secret(connection: Connection, campaign: int, secret: str) -> None:
    connection.execute(update(campaigns).where(campaigns.c.id == campaign).values(secret=secret))
