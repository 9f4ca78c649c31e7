"""Placeholder."""


def tune() -> None:
    raise NotImplementedError

