"""The record itself, and the little that is kept beside it."""

from typing import Any

from sqlalchemy import BigInteger, CheckConstraint, Column, Integer, MetaData, Table, Text, UniqueConstraint

from projections import tables as projected

metadata = MetaData()

SOUND, ALTERED, MISSING = "sound", "altered", "missing"
"""A campaign's projections are as Mulligan left them, were changed by another program, or could not be made."""


def _event_columns(keyed: bool) -> list[Column[Any]]:
    return [
        Column("stream", Text, nullable=False, primary_key=keyed),
        Column("version", Integer, nullable=False, primary_key=keyed, autoincrement=False),
        Column("topic", Text, nullable=False),
        Column("state", Text, nullable=False),
    ]


events = Table(
    "events",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    *_event_columns(keyed=False),
    UniqueConstraint("stream", "version", name="events_by_stream"),
)
"""Append-only. A stream is named `campaign id/aggregate`. Within a campaign, `id` gives the order written."""

snapshots = Table("snapshots", metadata, *_event_columns(keyed=True))

REBUILDABLE = (*projected.metadata.sorted_tables, snapshots)
"""All that can be made again from the record."""

campaigns = Table(
    "campaigns",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("hash", Text, nullable=False),
    Column("secret", Text, nullable=False),
    Column("projections", Text, nullable=False, server_default=SOUND),
    Column("projected", Integer, nullable=False, server_default="0"),
    CheckConstraint("projected >= revision", name=projected.RESTART),
    UniqueConstraint("name_key", name="campaigns_by_name"),
    sqlite_autoincrement=True,
)
"""A campaign's row is its write lock, and holds the one seed that is not yet revealed. No id is used twice.

`projected` is the revision that today's projections have reached. An older release does not move it, and so cannot
add to the record.
"""

texts = Table(
    "texts",
    metadata,
    Column("campaign", Integer, primary_key=True, autoincrement=False),
    Column("digest", Text, primary_key=True),
    Column("salt", Text, nullable=False),
    Column("body", Text, nullable=False),
)
"""The words of notes and descriptions. It is the only copy, so that `redact` can erase it."""

invitations = Table(
    "invitations",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("campaign", Integer, nullable=False),
    Column("character", Text, primary_key=True),
    Column("made_at", Text, nullable=False),
)
"""The hashes of tokens, with a row for each character that one plays. A GM's has one, whose `character` is empty.

They are no part of the record, so no export or fork carries them.
"""

fork_requests = Table(
    "fork_requests",
    metadata,
    Column("original", Integer, primary_key=True, autoincrement=False),
    Column("id", Text, primary_key=True),
    Column("fingerprint", Text, nullable=False),
    Column("campaign", Integer, nullable=False),
)
"""The request id that made a fork, which writes no entry that could carry it."""

channels = Table(
    "channels",
    metadata,
    Column("campaign", Integer, primary_key=True, autoincrement=False),
    Column("server", BigInteger, nullable=False),
    Column("channel", BigInteger, nullable=False),
    Column("told", Integer, nullable=False),
    Column("latest", BigInteger, nullable=False),
    UniqueConstraint("channel", name="channels_by_id"),
)
"""The chat channel where a campaign is played, the revision that it has been `told` up to, and its last message."""

seats = Table(
    "seats",
    metadata,
    Column("campaign", Integer, primary_key=True, autoincrement=False),
    Column("person", BigInteger, primary_key=True, autoincrement=False),
    Column("character", Text, primary_key=True),
)
"""Who in the channel plays whom. A GM's `character` is empty."""

posts = Table(
    "posts",
    metadata,
    Column("campaign", Integer, primary_key=True, autoincrement=False),
    Column("subject", Text, primary_key=True),
    Column("channel", BigInteger, nullable=False),
    Column("message", BigInteger, nullable=False),
    Column("digest", Text, nullable=False),
)
"""Which message shows what. It has a keyed hash of the words and not the words, so `redact` has nothing to erase."""

BESIDE_THE_RECORD = (texts, invitations, fork_requests, channels, seats, posts)

preferences = Table(
    "preferences",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

schema_version = Table("mulligan_version", metadata, Column("version_num", Text, primary_key=True))
"""Alembic's version table, under a name that also marks the database as ours."""
