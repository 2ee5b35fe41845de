"""The read models. `rebuild` empties every table in `metadata` and fills it again from the record."""

from functools import lru_cache
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    ColumnElement,
    FromClause,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    and_,
    text,
)

FEATURE_FIGURES = ("used", "spent", "bonus", "turned", "dealt", "prevented", "healing")

STANDING = 2**31 - 1
"""The `until` of a take that is in the story now."""

RESTART = "Mulligan has been upgraded, so restart this program"
"""The name of a constraint that stops release 1.1.0 from writing, if it is still running when its store is migrated.

That release looks at the store's format only when it starts, but it does show the name of a constraint that fails.
"""

metadata = MetaData()


def _key(name: str, kind: Any = Integer) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def _partial(name: str, column: str) -> Index:
    """Only SQLite's is partial: naming PostgreSQL here would load its dialect at every start."""
    return Index(name, "campaign", column, sqlite_where=text(f"{column} IS NOT NULL"))


takes = Table(
    "takes",
    metadata,
    _key("campaign"),
    _key("action"),
    _key("revision"),
    Column("position", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("verb", Text, nullable=False),
    Column("actor", Text),
    Column("label_key", Text),
    Column("fight", Integer),
    Column("fight_name", Text),
    Column("round", Integer),
    Column("session", Integer),
    Column("played_at", Text, nullable=False),
    Column("opener", Integer, nullable=False),
    Column("secret", Boolean, nullable=False),
    Column("veiled", Boolean, nullable=False),
    Column("open_phase", Text),
    Column("inserted_before", Integer),
    Column("types", Text, nullable=False),
    Column("take", Text),
    Column("asks", Integer),
    _partial("takes_that_wait", "asks"),
    # The condition always holds. It keeps SQLite from choosing this index for a query that does not repeat it.
    Index("takes_by_revision", "campaign", "revision", sqlite_where=text("opener > 0")),
    _partial("takes_by_label", "label_key"),
    _partial("takes_by_fight", "fight"),
    _partial("takes_that_start_fights", "fight_name"),
)
"""An index of every take ever made. The take itself, and its events, are read from the record.

Only one that shares its journal entry with others is copied to `take`, so that reading it does not mean reading them
all. `fight` is the number of the `start`, and only that take has the `fight_name`.

A `veiled` take is secret or touches someone who was hidden. `open_phase` is the phase that it brought the fight to,
not counting the hidden. `inserted_before` is 0 for an insertion of format 0001. Only a waiting take has `asks`, the
number of rolls that it asks for.
"""

story = Table(
    "story",
    metadata,
    _key("campaign"),
    _key("position"),
    _key("until"),
    Column("since", Integer, nullable=False),
    Column("action", Integer, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("words", Text, nullable=False, info={"worded": True}),
    Column("home", Integer),
    CheckConstraint("home IS NOT NULL", name=RESTART),
    sqlite_with_rowid=False,
)
"""Which take stood at each position, from revision `since` up to but not including `until`.

This is the one view of current events: whatever does not go through it counts superseded takes. `words` are
for searching. They are taken from sentences, which may be reworded, so `verify` leaves them out. `home` is the action
itself or, for an inserted one, the played action that it stands beside, whose session it shares.
"""

character_effects = Table(
    "character_effects",
    metadata,
    _key("campaign"),
    _key("stream", Text),
    _key("position"),
    _key("revision"),
    Column("version", Integer),
    Column("hits", BigInteger),
    Column("max_hits", Integer),
    Column("health_lost", BigInteger, nullable=False),
    Column("damaged", Boolean, nullable=False),
    Column("track_lost", Boolean, nullable=False),
    Column("role", Text),
    Column("hidden", Boolean, nullable=False),
    # Unless it holds all that is asked about who was hidden, SQLite prefers to read the campaign's every row.
    Index("character_effects_by_position", "campaign", "position", "role", "hidden"),
    sqlite_with_rowid=False,
)
"""What a take did to each stream that it wrote or character that it involved.

`version` and `hits` are as the take left them, and `health_lost` is how much further below their maximum it left them.
`role` is set for those that the action was about, and `hidden` for those who were hidden at the time.
"""

named_holdings = Table(
    "named_holdings",
    metadata,
    _key("campaign"),
    _key("action"),
    _key("revision"),
    _key("place"),
    Column("holder", Text, nullable=False),
    Column("names", Text, nullable=False),
    Column("since", Integer, nullable=False),
    Column("copied", Boolean, nullable=False),
    sqlite_with_rowid=False,
)
"""The statuses, items and the like that each take names, and that may have to be blanked.

A row has all that one action gave one character. Their `names` are a list, in JSON.
"""

combat_facts = Table(
    "combat_facts",
    metadata,
    _key("campaign"),
    _key("position"),
    _key("revision"),
    _key("place"),
    Column("fight", Integer),
    Column("kind", Text, nullable=False),
    Column("times", Integer, nullable=False),
    *(Column(name, BigInteger) for name in ("amount", "blow", "hits_left", "d20", "total", "needed")),
    *(Column(name, Text) for name in ("actor", "target", "actor_name", "target_name", "detail")),
    *(Column(name, Text) for name in ("weapon", "damage_type", "cause", "location")),
    sqlite_with_rowid=False,
)
"""A row for each `CombatFact` of each take."""

feature_facts = Table(
    "feature_facts",
    metadata,
    _key("campaign"),
    _key("position"),
    _key("revision"),
    _key("owner", Text),
    _key("feature", Text),
    Column("counter", Text),
    *(Column(name, BigInteger, nullable=False) for name in FEATURE_FIGURES),
    sqlite_with_rowid=False,
)
"""A row for each `FeatureFact` of each take."""

rollups = Table(
    "rollups",
    metadata,
    _key("campaign"),
    _key("kind", Text),
    _key("last"),
    _key("revision"),
    Column("totals", Text, nullable=False),
)
"""The stored totals of rollups.py. `last` is the position that ends one or, for dice, the revision."""

marks = Table(
    "marks",
    metadata,
    _key("campaign"),
    _key("revision"),
    *(Column(name, Integer, nullable=False) for name in ("session", "first_action", "last_action")),
    Column("unmarked", Integer),
)
"""Sessions that were marked after the fact. They hold the actions that were played in no other.

`unmarked` is the revision that took the mark back.
"""

states = Table(
    "states",
    metadata,
    _key("campaign"),
    _key("stream", Text),
    Column("name", Text),
    Column("name_key", Text),
    Column("present", Boolean, nullable=False),
    Column("hidden", Boolean, nullable=False),
    Column("side", Text),
    Column("hits", BigInteger),
    Column("max_hits", Integer),
    Column("wounds", Text),
    Column("flaws", Text),
    Column("statuses", Text),
    Column("state", Text, nullable=False),
    Index("states_hidden", "campaign", "hidden"),
    _partial("states_by_name", "name_key"),
)
"""Every aggregate as it stands. The plain columns are a character's."""

dice = Table(
    "dice",
    metadata,
    _key("campaign"),
    _key("action"),
    _key("die", Text),
    _key("sides"),
    _key("place"),
    _key("reroll"),
    _key("source", Text),
    Column("face", Integer, nullable=False),
    Column("roller", Text, nullable=False),
    Column("hidden", Boolean, nullable=False),
    Column("private", Boolean, nullable=False),
    Column("revision", Integer, nullable=False),
    sqlite_with_rowid=False,
)
"""Every die that ever fell, once, whatever became of its action. The `rolled` ones are the ledger.

`hidden` says that the roller was. Anyone else's die is `private` if no player was shown it.
"""

writings = Table(
    "writings",
    metadata,
    _key("campaign"),
    _key("kind", Text),
    _key("number"),
    _key("revision"),
    Column("digest", Text, nullable=False),
    Column("severity", Text),
    Column("secret", Boolean, nullable=False),
    Column("by_player", Boolean, nullable=False),
    Column("position", Integer, nullable=False),
    Column("session", Integer),
    Column("author", Text, nullable=False),
    Column("written_at", Text, nullable=False),
    Index("writings_by_position", "campaign", "kind", "position"),
)
"""Notes and descriptions, without their text. `position` is the story's length when each was written."""

disputes = Table(
    "disputes",
    metadata,
    _key("campaign"),
    _key("number"),
    Column("character", Text, nullable=False),
    Column("raised", Integer, nullable=False),
    Column("settled", Integer),
    Column("correction", Integer),
    Column("undone", Boolean, nullable=False),
)
"""Who disputed something, and the revisions whose entries say what, and how it ended.

`correction` is the revision of an accepted one's change, and `undone` says that this has been taken back.
"""

corrections = Table("corrections", metadata, _key("campaign"), _key("revision"), sqlite_with_rowid=False)
"""The revisions that changed the past: rewinds, undos and redos."""

requests = Table(
    "requests",
    metadata,
    _key("campaign"),
    _key("id", Text),
    Column("fingerprint", Text, nullable=False),
    Column("revision", Integer, nullable=False),
)


@lru_cache(maxsize=16)
def same_take(one: FromClause, other: FromClause) -> ColumnElement[bool]:
    """The condition that joins two tables' rows about one take."""
    return and_(*(one.c[column] == other.c[column] for column in ("campaign", "position", "revision")))
