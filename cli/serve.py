"""Placeholder."""


def serve() -> None:
    raise NotImplementedError

