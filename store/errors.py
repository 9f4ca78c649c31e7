"""What can go wrong with a database."""

from lab2048.engine.errors import Lab2048Error, NotFoundError


class StoreError(Lab2048Error):
    """The database failed while in use. What was committed before is safe."""


class DatabaseUnavailableError(StoreError):
    """The database is down, locked or full. The same request may work later."""


class NoDatabaseError(NotFoundError):
    """A command that only reads was pointed at a database that does not exist yet."""
