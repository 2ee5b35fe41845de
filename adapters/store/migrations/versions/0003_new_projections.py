"""New projections. They are made from today's definitions after every migration, so none is described here."""

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    pass
