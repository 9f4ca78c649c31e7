"""`Lab.compare`."""

from typing import TYPE_CHECKING

from lab2048.api.run import Run
from lab2048.engine import InputError
from lab2048.experiments.comparison.records import Comparison
from lab2048.store.runs import find_run

if TYPE_CHECKING:
    from lab2048.api.lab import Lab

MAX_RUNS = 1_000


def compare(
    lab: "Lab", *runs: Run | int | str, margin: str | float = "5%", sequential: bool = False
) -> Comparison:
    """Say which agents of these runs are better than which, and how surely.

    `margin`, in points or as a percentage, is the difference that an undecided pair is sized for.
    `sequential` forces the method that unfinished, extended and `until` runs always get.
    """
    from lab2048.experiments.comparison.runs import compare_runs  # Loads NumPy.

    if not 1 <= len(runs) <= MAX_RUNS:
        raise InputError(f"compare takes from 1 to {MAX_RUNS:,} runs, found {len(runs):,}.")
    database = lab._session.database()
    records = [find_run(database, run.id if isinstance(run, Run) else run) for run in runs]
    return compare_runs(database, records, margin, sequential=sequential)
