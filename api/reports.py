"""Placeholder."""


def report() -> None:
    raise NotImplementedError
