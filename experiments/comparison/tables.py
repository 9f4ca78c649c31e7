"""A comparison as tables of text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lab2048.analysis.units import (
    duration,
    number,
    percent,
    score_interval,
    signed,
    signed_interval,
)
from lab2048.experiments.comparison.records import Comparison, Pair, TileRate

_TILE_COLUMNS = 3


@dataclass(frozen=True)
class Table:
    """Text in cells. A header that starts with > is over numbers."""

    title: str
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]


def make_tables(comparison: Comparison, pairs: Sequence[Pair]) -> list[Table]:
    scores = [
        (
            a.agent,
            f"{a.games:,}",
            number(a.mean_score),
            score_interval(a.mean_low, a.mean_high, " to "),
        )
        for a in comparison.agents
    ]
    differences = [
        (p.a, p.b, signed(p.difference), signed_interval(p.low, p.high), _outcome(p)) for p in pairs
    ]
    tables = [
        Table("Scores", ("Agent", ">Games", ">Mean", ">95% interval"), scores),
        Table("Differences", ("A", "B", ">A − B", ">95% interval", "Better"), differences),
        _tile_table(comparison),
        *_time_tables(comparison),
    ]
    return [table for table in tables if table.rows]


def _tile_table(comparison: Comparison) -> Table:
    """The highest tiles that were made. JSON has them all."""
    played = [agent for agent in comparison.agents if agent.reached]
    made = sorted({rate.tile for agent in played for rate in agent.reached if rate.games})
    tiles = made[-_TILE_COLUMNS:]
    rows = [(a.agent, *(_rate(r) for r in a.reached if r.tile in tiles)) for a in played]
    title = "Games that reach a tile, in percent (95% Wilson interval)"
    return Table(title, ("Agent", *(f">{tile}" for tile in tiles)), rows)


def _time_tables(comparison: Comparison) -> Iterator[Table]:
    timings = [(agent.agent, times) for agent in comparison.agents for times in agent.timings]
    for cpu in sorted({times.cpu for _, times in timings}):
        rows = [
            (
                label,
                *map(duration, (times.mean, times.p50, times.p90, times.p99)),
                f"{times.sampled_games:,} of {times.games:,}",
            )
            for label, times in timings
            if times.cpu == cpu
        ]
        headers = ("Agent", ">Mean", ">Median", ">90%", ">99%", ">Games sampled")
        yield Table(f"Time a move on {cpu}", headers, rows)


def _outcome(pair: Pair) -> str:
    word = "suspended" if pair.suspended else "undecided"
    if pair.winner is not None:
        word = "A" if pair.winner == pair.a else "B"
    return word if pair.paired else f"{word} (unpaired)"


def _rate(rate: TileRate) -> str:
    share = percent(rate.rate).removesuffix("%")
    return f"{share} ({100 * rate.low:.1f}–{100 * rate.high:.1f})"
