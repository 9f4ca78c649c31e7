"""Placeholder."""


def reproduce() -> None:
    raise NotImplementedError
