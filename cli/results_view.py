"""A run's results as tables."""

from typing import TYPE_CHECKING

from lab2048.analysis.units import counted, duration, number, percent
from lab2048.cli.output import out, plain, print_json, table

if TYPE_CHECKING:
    from lab2048.api import AgentResults, Results
    from lab2048.experiments.comparison.records import ComparedAgent, Comparison

_LISTED_FAILURES = 5


def run_title(run_id: int, name: str | None) -> str:
    return f'Run {run_id} "{plain(name)}"' if name else f"Run {run_id}"


def show_results(
    results: "Results", *, as_json: bool, comparison: "Comparison | None" = None
) -> None:
    if as_json:
        print_json(results.to_json() | ({"comparison": comparison} if comparison else {}))
        return
    console = out()
    last = results.seed + results.games - 1
    seeds = f"seeds {results.seed}..{last}" if results.games > 1 else f"seed {last}"
    console.print(
        f"{run_title(results.id, results.name)}: {results.state}, {seeds}\n", style="bold"
    )
    scores = table("Agent", ">Games", ">Mean", ">95% interval", ">Median", ">Best", ">Time a move")
    for agent in results.agents:
        scores.add_row(
            plain(agent.agent),
            number(agent.games),
            number(agent.mean_score),
            _interval(agent),
            number(agent.median_score),
            number(agent.high_score),
            duration(agent.seconds_per_move),
        )
    console.print(scores)
    _show_tiles(results)
    for note in _notes(results):
        console.print(f"\n{note}", style="dim")
    if comparison:
        _show_verdict(results, comparison)
    _show_failures(results)


def _show_verdict(results: "Results", comparison: "Comparison") -> None:
    lines = [comparison.verdict] if comparison.pairs else []
    if results.until != "decided":
        lines += [
            f"The mean of {agent.agent} lies in {_interval(agent)}, by the sequential method."
            for agent in comparison.agents
        ]
    out().print()
    for line in lines:
        out().print(plain(line), style="bold")


def _interval(agent: "AgentResults | ComparedAgent") -> str:
    if agent.mean_low is None:
        return "–"
    return f"{number(max(0, agent.mean_low))}–{number(agent.mean_high)}"


def _show_tiles(results: "Results") -> None:
    played = [agent for agent in results.agents if agent.games]
    if not played:
        return
    tiles = sorted({tile for agent in played for tile in agent.reached})
    shares = table("Agent", ">Top tile", *(f">≥ {tile}" for tile in tiles))
    for agent in played:
        cells = (percent(agent.reached.get(tile, 0)) for tile in tiles)
        shares.add_row(plain(agent.agent), str(agent.max_tile), *cells)
    out().print()
    out().print(shares)


def _notes(results: "Results") -> list[str]:
    notes = []
    if results.state != "finished":
        notes.append(
            f"Partial: {results.games:,} games each are asked for. An agent's games count up to "
            "the first seed that is not in yet."
        )
    if results.until:
        notes.append(
            f"The intervals above do not allow for stopping early (until {results.until}). Those "
            f"of `lab2048 compare {results.id}` do."
        )
    return notes


def _show_failures(results: "Results") -> None:
    if not results.failures:
        return
    console, failures = out(), results.failures
    console.print(f"\n{counted(len(failures), 'game')} failed:", style="bold red")
    for failure in failures[:_LISTED_FAILURES]:
        where = f"{failure.agent}, seed {failure.seed}, {failure.tries} tries, on {failure.worker}"
        console.print(plain(f"  {where}: {failure.error.splitlines()[-1]}"), soft_wrap=True)
    console.print(
        f"`lab2048 results {results.id} --json` has them all, with tracebacks. "
        f"`lab2048 resume {results.id}` tries them again."
    )
