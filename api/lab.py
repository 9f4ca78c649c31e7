"""The Python interface. Every command is a thin layer over it."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import Any, Self

from lab2048.api.files import AgentSpec, load_agent, read_file
from lab2048.api.run import Run
from lab2048.api.searches import BoardAnalysis, analyze, study
from lab2048.api.session import Session
from lab2048.api.settings import Settings
from lab2048.api.workers import Worker, list_fleet
from lab2048.engine import Agent, Board, pinned
from lab2048.experiments import limits
from lab2048.experiments.progress import Progress, snapshot
from lab2048.experiments.study_results import Study
from lab2048.experiments.tournament import DEFAULT_GAMES, check_agent_count, make_tournament
from lab2048.experiments.tournament_file import read_tournament_file
from lab2048.store.games import read_game
from lab2048.store.query import Rows, run_query
from lab2048.store.records import StoredGame, Tournament
from lab2048.store.run_control import reconfigure_run
from lab2048.store.runs import MAX_ID, create_run, find_run, list_runs


class Lab:
    """A database of experiments, and the processes or the Celery workers that carry them out.

    `database` and `broker` default to LAB2048_DATABASE_URL and LAB2048_BROKER_URL, from the
    environment or `.env`. `workers` sizes the local pool, by default to the usable cores.
    Nothing is opened or started before it is needed.
    """

    def __init__(
        self,
        database: str | os.PathLike[str] | None = None,
        broker: str | None = None,
        *,
        workers: int | None = None,
    ) -> None:
        self._session = Session(Settings.load(database, broker, workers))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Lab on {self._session.location}>"

    def close(self) -> None:
        """End the local processes and close the connections."""
        self._session.close()

    def submit(
        self,
        agents: Sequence[AgentSpec],
        *,
        games: int = DEFAULT_GAMES,
        seed: int = 0,
        name: str | None = None,
        board: Board | str | None = None,
        priority: int = 0,
        split: str = "none",
    ) -> Run:
        """Queue `games` games for each agent, of which game i has the seed `seed + i`.

        To repeat a named run resumes it. Another tournament under that name is refused.
        """
        specs = [agents] if isinstance(agents, str | Mapping | Agent) else list(agents)
        check_agent_count(len(specs))
        return self._queue(
            make_tournament(
                [load_agent(spec) for spec in specs],
                games=games,
                seed=seed,
                name=name,
                board=board,
                priority=priority,
                split=split,
                cores=self._session.cores,
            )
        )

    def submit_file(self, path: str | os.PathLike[str], **overrides: object) -> Run:
        """Queue a TOML tournament. Keywords of `submit` take the place of the file's values."""
        beside = partial(read_file, folder=Path(path).expanduser().parent)
        source, overrides = os.fspath(path), {**overrides, "cores": self._session.cores}
        return self._queue(
            read_tournament_file(read_file(path), source=source, read_file=beside, **overrides)
        )

    def run(self, run: int | str) -> Run:
        """The run with this id or name."""
        return Run(self._session, find_run(self._session.database(), run).id)

    def runs(self, limit: int | None = None) -> list[Progress]:
        """All runs or the newest `limit`, oldest first."""
        if limit is not None:
            limits.whole_number("limit", limit, 1, MAX_ID)
        return [snapshot(run) for run in list_runs(self._session.database(), limit)]

    def game(self, game_id: int) -> StoredGame:
        return read_game(self._session.database(), game_id)

    def workers(self) -> list[Worker]:
        """The workers that have joined and not left, alive or not."""
        return list_fleet(self._session.database())

    def sql(self, query: str) -> list[dict[str, Any]]:
        """The rows of a query, each by column name. The database refuses any that writes."""
        with self.stream_sql(query) as answer:
            return [dict(zip(answer.columns, row, strict=True)) for row in answer.rows]

    def stream_sql(self, query: str) -> AbstractContextManager[Rows]:
        """For large answers: a context with `columns`, and `rows` to iterate once."""
        return run_query(self._session.database(), query)

    def analyze(
        self, board: Board | str, agent: AgentSpec, *, split: str = "auto"
    ) -> BoardAnalysis:
        """Search one position. Every split gives the same values."""
        return analyze(self._session, board, load_agent(agent), split)

    def study(
        self,
        *,
        depths: range = range(1, 6),
        engine: str = "fast",
        agent: AgentSpec = "snakey",
        board: Board | str | None = None,
        repeats: int | None = None,
        name: str | None = None,
        on_progress: Callable[[int, int], None] | None = None,
    ) -> Study:
        """Time three moves at each depth, in one process and in each split, and store the times.

        To repeat a named study takes only the timings that it lacks.
        """
        return study(
            self._session,
            depths=depths,
            engine=engine,
            agent=load_agent(agent),
            board=board,
            repeats=repeats,
            name=name,
            on_progress=on_progress or (lambda _done, _total: None),
        )

    def _queue(self, tournament: Tournament) -> Run:
        database = self._session.database(create=True)
        run_id, is_new = create_run(database, tournament, pinned.FINGERPRINT)
        run = Run(self._session, run_id)
        if not is_new:
            reconfigure_run(database, run_id, priority=tournament.priority, split=tournament.split)
        run.resume()
        return run
