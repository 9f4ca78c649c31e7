"""Mean score against time a move, for every player and a range of depths.

    python -m benchmarks.players [--seconds S] [--expert GAMES] [--plot FILE]

Each player gets about S seconds of games from seed 0, and at least 8 games. The default `expert`
takes some 20 seconds a game, so it plays only on request, on all cores and fresh seeds. Its time is
then set beside the yardstick's at depth 4.
"""

import argparse
import math
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from scipy.stats import sem
from scipy.stats import t as student

from benchmarks.search import build_yardstick, read_positions, run_yardstick
from lab2048.api import Lab
from lab2048.engine import make_agent
from lab2048.engine.catalog import CATALOG
from lab2048.engine.machine import Machine
from lab2048.engine.played import PlayedGames

LADDERS = {"snakey": range(4), "monotonic": range(4), "expert": range(5)}
COLOURS = {"snakey": "#0072B2", "monotonic": "#009E73", "expert": "#D55E00"}
FEWEST_GAMES, MOST_GAMES = 8, 5000
FRESH_SEED = 20_000  # No seed from here to 1,000,000 played a part in choosing the expert.


@dataclass(frozen=True)
class Result:
    """How one agent did."""

    label: str
    games: int
    mean: float
    margin: float
    """Half the width of the mean's 95% interval."""
    seconds_a_move: float


def measure(machine: Machine, spec: str, games: int, seconds: float) -> Result:
    agent = make_agent(spec)
    played = machine.play(agent, range(min(games, FEWEST_GAMES)), max_moves=10**9)
    seconds -= sum(played.nanoseconds) / 1e9
    if seconds > 0:
        more = machine.play(agent, range(len(played), games), seconds=seconds, max_moves=10**9)
        played = PlayedGames.join(0, [played, more])
    margin = sem(played.scores) * student.ppf(0.975, len(played) - 1)
    speed = sum(played.nanoseconds) / sum(played.moves) / 1e9
    result = Result(spec, len(played), fmean(played.scores), margin, speed)
    print(
        f"{spec:20} {len(played):6} {result.mean:9,.0f} {margin:8,.0f} {speed * 1e6:10.2f}",
        flush=True,
    )
    return result


def measure_expert(games: int) -> Result:
    with tempfile.TemporaryDirectory() as folder, Lab(Path(folder, "expert.db"), "") as lab:
        (found,) = lab.submit(["expert"], games=games, seed=FRESH_SEED).wait().agents
    margin = (found.mean_high or math.nan) - found.mean_score
    print(found, flush=True)
    return Result("expert", games, found.mean_score, margin, found.seconds_per_move)


def plot(results: list[Result], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 5.5), layout="constrained")
    axes = figure.subplots()
    others = [result for result in results if result.label.partition(":")[0] not in LADDERS]
    markers = iter("os^vD<>pPX*hH8d")
    for name, colour in COLOURS.items():
        ladder = [result for result in results if result.label.startswith(f"{name}:")]
        points = [(result.seconds_a_move * 1e6, result.mean) for result in ladder]
        margins = [result.margin for result in ladder]
        axes.errorbar(
            *zip(*points, strict=True), margins, marker="o", color=colour, label=f"{name}:depth=N"
        )
        for depth, point in enumerate(points):
            axes.annotate(str(depth), point, (-9, 5), textcoords="offset points", color=colour)
    for result in [result for result in results if result.label in LADDERS] + others:
        colour = COLOURS.get(result.label, "0.4")
        marker, size = ("*", 12) if result.label in LADDERS else (next(markers), 6)
        point = result.seconds_a_move * 1e6, result.mean
        axes.errorbar(*point, result.margin, fmt=marker, ms=size, color=colour, label=result.label)
    axes.set(xscale="log", yscale="log", title="What a move's time buys, with 95% intervals")
    axes.set(xlabel="Mean time a move (µs)", ylabel="Mean score")
    axes.set_ylim(800, 400_000)
    axes.set_yticks([1000 * n for n in (1, 3, 10, 30, 100, 300)])
    axes.xaxis.set_major_formatter("{x:g}")
    axes.yaxis.set_major_formatter("{x:,.0f}")
    axes.grid(alpha=0.3)
    figure.legend(loc="outside right center", frameon=False)
    figure.savefig(path, dpi=120)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=3)
    parser.add_argument("--expert", type=int, default=0, metavar="GAMES")
    parser.add_argument("--plot", type=Path, metavar="FILE")
    arguments = parser.parse_args()

    specs = [name for name in CATALOG if name not in ("weighted", "expert")]
    specs += [f"{name}:depth={depth}" for name, depths in LADDERS.items() for depth in depths]
    machine = Machine()
    print(f"{'agent':20} {'games':>6} {'mean':>9} {'± 95%':>8} {'µs a move':>10}")
    results = [measure(machine, spec, MOST_GAMES, arguments.seconds) for spec in specs]
    if arguments.expert:
        results.append(measure_expert(arguments.expert))
        with tempfile.TemporaryDirectory() as folder:
            program, agent = build_yardstick(Path(folder)), make_agent("monotonic:depth=4")
            theirs = fmean(
                seconds for _, seconds in run_yardstick(program, agent, read_positions())
            )
        print(f"expert takes {results[-1].seconds_a_move / theirs:.2f} of the yardstick's time")
    if arguments.plot:
        plot(results, arguments.plot)


if __name__ == "__main__":
    main()
