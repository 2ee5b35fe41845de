"""Alembic's entry point. Migrations run on the caller's connection, inside its locked transaction."""

from alembic import context

context.configure(
    connection=context.config.attributes["connection"],
    version_table="mulligan_version",
    transactional_ddl=True,
    render_as_batch=True,
)
context.run_migrations()
