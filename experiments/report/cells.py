"""Cells of tables: rounded for people, and exact for CSV."""

from lab2048.analysis.units import duration, number, score_interval, signed, signed_interval
from lab2048.experiments.report.document import Cell, Column

AGENT = Column("Agent", "agent", is_text=True)


def text(value: object) -> Cell:
    return "–" if value is None else str(value), value


def amount(value: float | None) -> Cell:
    return number(value), value


def time(seconds: float | None) -> Cell:
    return duration(seconds), seconds


def span(low: float | None, high: float | None) -> Cell:
    return score_interval(low, high), low, high


def difference(value: float | None) -> Cell:
    return signed(value), value


def signed_span(low: float | None, high: float | None) -> Cell:
    return signed_interval(low, high), low, high
