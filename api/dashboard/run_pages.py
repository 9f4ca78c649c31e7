"""The queue and a run. What costs more as a run grows is fetched after the page."""

from collections.abc import Sequence
from dataclasses import replace
from importlib.util import find_spec
from typing import Annotated

from fastapi import APIRouter, Query, Request
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from lab2048.api.dashboard.rendering import page
from lab2048.api.http.backend import TheBackend, TheRun
from lab2048.api.http.errors import RefusalError
from lab2048.api.run import Run
from lab2048.engine import InputError
from lab2048.experiments.comparison.records import Pair
from lab2048.experiments.comparison.runs import method_for
from lab2048.experiments.report.document import Plot
from lab2048.experiments.report.run_plots import run_plots
from lab2048.experiments.report.samples import agents_of
from lab2048.experiments.results import AgentResults, Results
from lab2048.store.runs import MAX_ID

router = APIRouter()

_RUNS_A_PAGE = 25
_FORMATS = {"csv": "CSV", "jsonl": "JSON Lines"}
if find_spec("pyarrow"):
    _FORMATS["parquet"] = "Parquet"


@router.get("/")
def queue(
    request: Request,
    backend: TheBackend,
    before: Annotated[int | None, Query(ge=1, le=MAX_ID)] = None,
) -> Response:
    runs, older = backend.queue(_RUNS_A_PAGE, before)
    return page(
        request, "queue", runs=runs, before=before, older=older, workers=backend.lab.workers()
    )


@router.get("/runs/{id}")
async def run_page(request: Request, run: TheRun, backend: TheBackend) -> Response:
    results = await backend.results(run)

    def render() -> Response:
        ranked = _ranked(run, results)
        counted = sum(agent.games for agent in ranked)
        step = counted.bit_length() if results.state.is_active else counted
        return page(
            request,
            "run",
            run=results,
            ranked=ranked,
            scale=_scale(ranked),
            progress=backend.progress(run),
            waits_for=run.waits_for(),
            plots=_plots(run),
            # A changed address makes the browser fetch again: verdicts often, plots rarely.
            verdicts_version=f"{results.state}-{counted}",
            plots_version=f"{results.state}-{step}",
            formats=_FORMATS,
        )

    return await run_in_threadpool(render)


@router.get("/runs/{id}/verdicts")
async def verdicts(request: Request, run: TheRun, backend: TheBackend) -> Response:
    """Each agent against the next in rank, since all pairs of many agents would be thousands."""
    try:
        comparison = await backend.comparison([run], "5%")
    except InputError as error:
        return page(request, "verdicts", comparison=None, reason=str(error))
    ranked = sorted(comparison.agents, key=lambda agent: -(agent.mean_score or 0))
    rank = {agent.agent: place for place, agent in enumerate(ranked)}

    def places(pair: Pair) -> list[int]:
        return sorted((rank[pair.a], rank[pair.b]))

    pairs = [pair for pair in comparison.pairs if abs(rank[pair.a] - rank[pair.b]) == 1]
    return page(request, "verdicts", comparison=comparison, pairs=sorted(pairs, key=places))


@router.get("/runs/{id}/plots/{name}.svg")
async def plot(run: TheRun, name: str, backend: TheBackend) -> Response:
    svg = await backend.remembered(backend.figures, [run], lambda: draw(_plots(run), name), name)
    return Response(svg, media_type="image/svg+xml")


@router.get("/runs/{id}/tournament.toml")
def tournament_file(run: TheRun) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="run-{run.id}.toml"'}
    return Response(run.to_toml(), media_type="application/toml", headers=headers)


def draw(plots: Sequence[Plot], name: str) -> bytes:
    for each in plots:
        if each.name == name:
            return each.svg()
    raise RefusalError(404, "there is no such plot.", "name")


def _plots(run: Run) -> list[Plot]:
    return run_plots(run._database, run._record())


def _ranked(run: Run, results: Results) -> list[AgentResults]:
    """Best first, with intervals by the same method as the verdicts below them."""
    record = run._record()
    played = {each.label: each for each in agents_of(run._database, record)}
    agents = list(results.agents)
    for index, agent in enumerate(agents):
        if agent.games and (games := played.get(agent.agent)):
            mean = games.mean(method_for(record))
            agents[index] = replace(
                agent,
                games=games.tally.games,
                mean_score=mean.value,
                mean_low=mean.low,
                mean_high=mean.high,
            )
    return sorted(agents, key=lambda agent: -(agent.mean_score or 0))


def _scale(agents: Sequence[AgentResults]) -> float:
    """The score at the right end of the leaderboard's bars."""
    return max(agent.mean_high or agent.mean_score or 0 for agent in agents) or 1
