"""A comparison as tables of text, and those tables as Markdown and LaTeX."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from lab2048.experiments.comparison.records import Comparison, Pair, TileRate

_TILE_COLUMNS = 3
_MARKDOWN_MARKS = re.compile(r"[\\`*_\[\]<>|&~$#!]")
_LATEX = str.maketrans(
    {mark: "\\" + mark for mark in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}"}
    | {"[": "{[}", "]": "{]}", "*": "{*}"}  # At the start of a row, the \\ before would eat them.
    | {"−": "$-$", "–": "--", "≥": r"$\geq$", "±": r"$\pm$", "µ": r"$\mu$"}
)


@dataclass(frozen=True)
class Table:
    """Text in cells. A header that starts with > is over numbers."""

    title: str
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]


def make_tables(
    comparison: Comparison, pairs: Sequence[Pair], duration: Callable[[float | None], str]
) -> list[Table]:
    scores = [
        (a.agent, f"{a.games:,}", _points(a.mean_score), _interval(a.mean_low, a.mean_high))
        for a in comparison.agents
    ]
    differences = [
        (p.a, p.b, _points(p.difference, "+"), _interval(p.low, p.high, "+"), _outcome(p))
        for p in pairs
    ]
    tables = [
        Table("Scores", ("Agent", ">Games", ">Mean", ">95% interval"), scores),
        Table("Differences", ("A", "B", ">A − B", ">95% interval", "Better"), differences),
        _tile_table(comparison),
        *_time_tables(comparison, duration),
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


def _time_tables(
    comparison: Comparison, duration: Callable[[float | None], str]
) -> Iterator[Table]:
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


def _points(value: float | None, sign: str = "") -> str:
    return "–" if value is None else f"{value:{sign},.0f}".replace("-", "−")


def _interval(low: float | None, high: float | None, sign: str = "") -> str:
    if low is None:
        return "–"
    return f"{_points(low if sign else max(low, 0), sign)} to {_points(high, sign)}"


def _outcome(pair: Pair) -> str:
    word = "suspended" if pair.suspended else "undecided"
    if pair.winner is not None:
        word = "A" if pair.winner == pair.a else "B"
    return word if pair.paired else f"{word} (unpaired)"


def _rate(rate: TileRate) -> str:
    share = f"{100 * rate.rate:.1f}"
    if 0 < rate.rate < 0.001 or 0.999 < rate.rate < 1:  # Rounding must not say never or always.
        share = "<0.1" if rate.rate < 0.5 else ">99.9"
    return f"{share} ({100 * rate.low:.1f}–{100 * rate.high:.1f})"


def as_markdown(tables: Sequence[Table], sentences: Sequence[str]) -> str:
    def escape(text: str) -> str:
        return _MARKDOWN_MARKS.sub(r"\\\g<0>", " ".join(text.split()))

    def row(cells: Sequence[str]) -> str:
        return "| " + " | ".join(map(escape, cells)) + " |"

    blocks = []
    for table in tables:
        head = row([header.removeprefix(">") for header in table.headers])
        rule = row(["---:" if header.startswith(">") else "---" for header in table.headers])
        blocks += [f"**{escape(table.title)}**", "\n".join([head, rule, *map(row, table.rows)])]
    # A sentence may begin with a label, which must not begin a list.
    blocks += [re.sub(r"^(\d*)([-+.)])", r"\1\\\2", escape(text)) for text in sentences]
    return "\n\n".join(blocks) + "\n"


def as_latex(tables: Sequence[Table], sentences: Sequence[str]) -> str:
    """Needs the package booktabs."""

    def escape(text: str) -> str:
        return " ".join(text.split()).replace("--", "-\0-").translate(_LATEX).replace("\0", "{}")

    def row(cells: Sequence[str]) -> str:
        return "    " + " & ".join(map(escape, cells)) + r" \\"

    blocks = [r"% Needs \usepackage{booktabs}"]
    for table in tables:
        columns = "".join("r" if header.startswith(">") else "l" for header in table.headers)
        lines = [
            r"\begin{table}",
            r"  \centering",
            rf"  \caption{{{escape(table.title)}}}",
            rf"  \begin{{tabular}}{{{columns}}}",
            r"    \toprule",
            row([header.removeprefix(">") for header in table.headers]),
            r"    \midrule",
            *map(row, table.rows),
            r"    \bottomrule",
            r"  \end{tabular}",
            r"\end{table}",
        ]
        blocks.append("\n".join(lines))
    return "\n\n".join([*blocks, *map(escape, sentences)]) + "\n"
