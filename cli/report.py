"""Placeholder."""


def report() -> None:
    raise NotImplementedError


def reproduce() -> None:
    raise NotImplementedError

