"""New projections, and a constraint that keeps an older release from writing without them.

The projections are made from today's definitions after every migration, so none is described here.
"""

from alembic import op

revision = "0003"
down_revision = "0002"

_FENCE = 'CONSTRAINT "Mulligan has been upgraded, so restart this program" CHECK (projected >= revision)'
_ADD_COLUMN = "ALTER TABLE campaigns ADD COLUMN projected INTEGER DEFAULT '0' NOT NULL"
_FILL_COLUMN = "UPDATE campaigns SET projected = revision"


def upgrade() -> None:
    for renamed in ("touches", "deeds", "chapters"):
        op.execute(f"DROP TABLE IF EXISTS {renamed}")
    if op.get_bind().dialect.name == "postgresql":
        op.execute(_ADD_COLUMN)
        op.execute(_FILL_COLUMN)
        op.execute(f"ALTER TABLE campaigns ADD {_FENCE}")
        return
    # SQLite adds a constraint only together with a column, and so before that can be filled.
    op.execute("PRAGMA ignore_check_constraints=ON")
    op.execute(f"{_ADD_COLUMN} {_FENCE}")
    op.execute("PRAGMA ignore_check_constraints=OFF")
    op.execute(_FILL_COLUMN)
