"""The Python interface. Every command is a thin layer over it."""

import os
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from threading import Event
from typing import Any, Self

from lab2048.api import comparing, game_search, reproduction, submission, tuning
from lab2048.api.agent_loading import AgentSpec, load_agent
from lab2048.api.run import Run
from lab2048.api.searches import BoardAnalysis, analyze, study
from lab2048.api.session import Session
from lab2048.api.settings import Settings
from lab2048.api.workers import Worker, list_fleet
from lab2048.engine import Board
from lab2048.experiments import limits
from lab2048.experiments.pilot import Estimate
from lab2048.experiments.progress import Progress, snapshot
from lab2048.experiments.study_results import Study, summarise
from lab2048.store.games import read_game
from lab2048.store.query import Rows, run_query
from lab2048.store.records import StoredGame
from lab2048.store.runs import MAX_ID, find_run, list_runs
from lab2048.store.studies import StudyRecord, list_studies, read_study, read_timings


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
        games: int | None = None,
        seed: int = 0,
        name: str | None = None,
        board: Board | str | None = None,
        priority: int = 0,
        split: str = "none",
        until: str | None = None,
    ) -> Run:
        """Queue `games` games (100) for each agent, of which game i has the seed `seed + i`.

        With `until`, such as "decided" or "2%", it stops when the answer is known, and `games` is
        the cap (10,000). To repeat a named run resumes it, and another under its name is refused.
        """
        options = {"name": name, "board": board, "priority": priority, "split": split}
        tournament = submission.from_agents(
            self._session, agents, games=games, seed=seed, until=until, **options
        )
        return submission.queue(self._session, tournament)

    def submit_file(self, path: str | os.PathLike[str], **overrides: object) -> Run:
        """Queue a TOML tournament. Keywords of `submit` take the place of the file's values."""
        tournament = submission.from_file(self._session, path, **overrides)
        return submission.queue(self._session, tournament)

    def estimate(
        self,
        agents: Sequence[AgentSpec] = (),
        *,
        file: str | os.PathLike[str] | None = None,
        **options: object,
    ) -> Estimate:
        """Project the time and disk of what `submit` or `submit_file` would queue."""
        if file is None:
            tournament = submission.from_agents(self._session, agents, **options)
        else:
            tournament = submission.from_file(self._session, file, **options)
        return submission.estimate(self._session, tournament)

    def run(self, run: int | str) -> Run:
        """The run with this id or name."""
        return Run(self._session, find_run(self._session.database(), run).id)

    def runs(self, limit: int | None = None, *, before: int | None = None) -> list[Progress]:
        """All runs or the newest `limit`, oldest first. With `before`, only those of lower ids."""
        for what, value in (("limit", limit), ("before", before)):
            if value is not None:
                limits.whole_number(what, value, 1, MAX_ID)
        return [snapshot(run) for run in list_runs(self._session.database(), limit, before)]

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
        self,
        board: Board | str,
        agent: AgentSpec,
        *,
        split: str = "auto",
        stop: Event | None = None,
    ) -> BoardAnalysis:
        """Search one position. Every split gives the same values. Setting `stop` abandons it."""
        return analyze(self._session, board, load_agent(agent), split, stop)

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
        stop: Event | None = None,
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
            stop=stop,
        )

    def studies(self) -> list[StudyRecord]:
        """The timing studies, oldest first."""
        return list_studies(self._session.database())

    def stored_study(self, study_id: int) -> Study:
        """A study's results, at the depths that it has timed in every split."""
        database = self._session.database()
        return summarise(read_study(database, study_id), read_timings(database, study_id))

    games = game_search.games
    tune = tuning.tune
    compare = comparing.compare
    reproduce = reproduction.reproduce
