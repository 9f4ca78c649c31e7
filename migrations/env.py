"""Alembic's entry point. The caller supplies a connection, and owns its one transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
