"""The errors that lab2048 raises on purpose. Each message is fit to show to a user."""


class Lab2048Error(Exception):
    """The root of all our errors."""


class InputError(Lab2048Error, ValueError):
    """A request, file or setting is malformed or out of range. Nothing was changed."""


class IllegalMoveError(Lab2048Error):
    """A well-formed move that the rules do not allow on this board."""


class NotFoundError(InputError):
    """There is no such run, game or study."""


class NameTakenError(InputError):
    """The name belongs to another run or study."""


def failure_reason(error: Exception) -> str:
    """The system's words for a failure, to go in brackets: "no such file or directory"."""
    return str(getattr(error, "strerror", None) or error).lower()
