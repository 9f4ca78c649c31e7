"""A run's results as tables."""

from typing import TYPE_CHECKING

from lab2048.cli.output import counted, duration, number, out, plain, print_json, table

if TYPE_CHECKING:
    from lab2048.api import AgentResults, Results

_LISTED_FAILURES = 5


def run_title(run_id: int, name: str | None) -> str:
    return f'Run {run_id} "{plain(name)}"' if name else f"Run {run_id}"


def show_results(results: "Results", *, as_json: bool) -> None:
    if as_json:
        print_json(results.to_json())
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
    _show_failures(results)


def _interval(agent: "AgentResults") -> str:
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
        cells = (_percent(agent.reached.get(tile, 0)) for tile in tiles)
        shares.add_row(plain(agent.agent), str(agent.max_tile), *cells)
    out().print()
    out().print(shares)


def _percent(share: float) -> str:
    if 0 < share < 0.001 or 0.999 < share < 1:  # Rounding must not say never or always.
        return "<0.1%" if share < 0.5 else ">99.9%"
    return f"{share:.1%}"


def _notes(results: "Results") -> list[str]:
    if results.state == "finished":
        return []
    return [f"Partial: of {results.games:,} games each, only those before the first gap count."]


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
