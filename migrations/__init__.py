"""Alembic revisions. `lab2048.store.upgrade` runs them."""
