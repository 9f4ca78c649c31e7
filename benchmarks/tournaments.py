"""Whole tournaments, storage included, against the bare engine and the bare database driver."""

import os
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from statistics import median
from typing import Any

from benchmarks.harness import LAB2048, Bench, connect, open_bench, report, time_in_turns, timed
from benchmarks.large_databases import KINDS
from lab2048.api import Lab
from lab2048.engine import make_agent
from lab2048.engine.machine import Machine
from lab2048.worker.hardware import usable_cores
from lab2048.worker.sizing import MAX_GAMES

AGENT = "snakey:depth=2"
ROUNDS = 3  # A shared host drifts by more than the overhead that is measured.


def play_bare(seconds: float, first_seed: int) -> tuple[float, float]:
    """The games and the moves a second of one engine that stores nothing."""
    machine, agent = Machine(), make_agent(AGENT)
    machine.play(agent, range(1))
    games, moves, began = 0, 0, time.perf_counter()
    while (spent := time.perf_counter() - began) < seconds:
        played = machine.play(agent, range(first_seed + games, 2**53), seconds=seconds - spent)
        games, moves = games + len(played), moves + sum(played.moves)
    return games / spent, moves / spent


def against_bare_engines(bench: Bench) -> None:
    """The bare engines play before and after each tournament, whose start and end count too."""
    seconds, cores = 4 if bench.is_trial else 60, usable_cores()

    def bare() -> list[float]:
        with ProcessPoolExecutor(cores, get_context("spawn")) as pool:
            rates = pool.map(partial(play_bare, seconds / 3), range(0, cores * 10**6, 10**6))
            return [sum(column) for column in zip(*rates, strict=True)]

    def tournament(lab: Lab) -> float:
        began = time.perf_counter()
        results = lab.submit([AGENT], games=round(games_a_second * seconds)).wait()
        return results.agents[0].moves / (time.perf_counter() - began)

    def compare(lab: Lab, executor: str) -> None:
        ratios, before = [], bare()[1]
        for _ in range(1 if bench.is_trial else ROUNDS):
            ours, after = tournament(lab), bare()[1]
            ratios.append(2 * ours / (before + after))
            before = after
        detail = f"the median of {', '.join(f'{ratio:.2f}' for ratio in ratios)}"
        report(f"{AGENT}, {executor} / {cores} bare engines", median(ratios), detail, least=0.95)

    games_a_second = bare()[0]
    with Lab(bench.empty_database("sqlite"), "") as lab:
        compare(lab, "local")
    with bench.fleet(workers=1, cores=cores) as rig:
        compare(rig.lab, "Celery")


def against_bare_driver(bench: Bench, kind: str) -> None:
    """The driver loads the run's own rows into the same tables, in its quickest way."""
    games, url = 20_000 if bench.is_trial else 200_000, bench.empty_database(kind)
    with Lab(url, "") as lab:
        lab.submit(["greedy"]).delete()  # Sets up the database, which is not what is timed.
        ours = timed(lab.submit(["random"], games=games).wait)
    with connect(url) as connection:
        batches = [
            {
                table: connection.execute(
                    f"SELECT * FROM {table} WHERE {key} > {low} AND {key} <= {low + MAX_GAMES}"
                ).fetchall()
                for table, key in (("game_records", "id"), ("move_chunks", "game_id"))
            }
            for low in range(0, games, MAX_GAMES)
        ]
        assert sum(len(batch["game_records"]) for batch in batches) == games
        if kind == "sqlite":
            connection.executescript("DELETE FROM move_chunks; DELETE FROM game_records; VACUUM")
            connection.execute("PRAGMA foreign_keys = ON")
        else:
            connection.execute("TRUNCATE game_records CASCADE")
            connection.commit()
        theirs = timed(lambda: [_insert(connection, kind, batch) for batch in batches])
    detail = f"{games / ours:,.0f} and {games / theirs:,.0f} games/s"
    report(f"random on {kind} / the bare driver", theirs / ours, detail, least=0.5)


def _insert(connection: Any, kind: str, batch: dict[str, list[tuple[Any, ...]]]) -> None:
    for table, rows in batch.items():
        if kind == "sqlite":
            marks = ",".join("?" * len(rows[0]))
            connection.executemany(f"INSERT INTO {table} VALUES ({marks})", rows)
            continue
        types = [c.type_code for c in connection.execute(f"TABLE {table} LIMIT 0").description]
        with connection.cursor().copy(f"COPY {table} FROM STDIN BINARY") as copy:
            copy.set_types(types)
            for row in rows:
                copy.write_row(row)
    connection.commit()


def warm_start(bench: Bench) -> None:
    settings = {"LAB2048_DATABASE_URL": bench.empty_database("sqlite"), "LAB2048_BROKER_URL": ""}
    start = partial(subprocess.run, check=True, capture_output=True, env=os.environ | settings)
    actions = (
        partial(start, [LAB2048, "run", "random", "--games", "1"]),
        partial(start, [sys.executable, "-c", "import numba"]),
    )
    time_in_turns(1, *actions)
    ours, theirs = time_in_turns(3 if bench.is_trial else 9, *actions)
    what = "run random --games 1 / import numba"
    report(what, ours / theirs, f"{ours:.2f} s and {theirs:.2f} s", most=3)


def main() -> None:
    with open_bench(__doc__) as bench:
        against_bare_engines(bench)
        for kind in KINDS:
            against_bare_driver(bench, kind)
        warm_start(bench)


if __name__ == "__main__":
    main()
