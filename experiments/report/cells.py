"""Cells of tables: rounded for people, and exact for CSV."""

from lab2048.analysis.units import duration, number
from lab2048.experiments.report.document import Cell, Column

AGENT = Column("Agent", "agent", is_text=True)


def text(value: object) -> Cell:
    return "–" if value is None else str(value), value


def amount(value: float | None) -> Cell:
    return number(value), value


def time(seconds: float | None) -> Cell:
    return duration(seconds), seconds


def span(low: float | None, high: float | None) -> Cell:
    """The interval of a mean score."""
    return "–" if low is None else f"{number(max(0, low))}–{number(high)}", low, high


def signed(value: float | None) -> str:
    return "–" if value is None else f"{value:+,.0f}".replace("-", "−")


def signed_span(low: float | None, high: float | None) -> Cell:
    return "–" if low is None else f"{signed(low)} to {signed(high)}", low, high
