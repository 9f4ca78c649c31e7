"""`Lab.tune`."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from lab2048.api import submission
from lab2048.api.agent_loading import AgentSpec, load_agent
from lab2048.api.files import whole_file
from lab2048.engine import InputError
from lab2048.engine.definition import as_object
from lab2048.experiments.own_specs import own_spec
from lab2048.experiments.tuning import files as tuning_files
from lab2048.experiments.tuning.records import Tuning, TuningProgress
from lab2048.store.records import Tournament

if TYPE_CHECKING:
    from lab2048.api.lab import Lab


def tune(
    lab: "Lab",
    agent: AgentSpec = "snakey:depth=1",
    *,
    vary: Sequence[str] = (),
    trials: int | None = None,
    games: int = 100,
    final_games: int = 2000,
    seed: int = 0,
    name: str | None = None,
    output: str | os.PathLike[str] | None = None,
    on_progress: Callable[[TuningProgress], None] | None = None,
) -> Tuning:
    """Search for better weights or options, and measure the winner on seeds that it never saw.

    `vary` holds "weights", "NAME", "NAME=LOW..HIGH" or "NAME=A,B,C". By default the grid varies,
    and every term that is switched on. Each of the `trials` plays `games` games. `output` names a
    .toml file for the winner's tournament, or a .csv file for its grid. To repeat a search
    resumes it. Needs the extra `tune`.
    """
    from lab2048.experiments.tuning.plan import make_plan
    from lab2048.experiments.tuning.sampler import require_optuna
    from lab2048.experiments.tuning.search import Search  # Loads NumPy.

    require_optuna()
    plan = make_plan(
        load_agent(agent),
        vary=[vary] if isinstance(vary, str) else vary,
        trials=trials,
        games=games,
        final_games=final_games,
        seed=seed,
        name=name,
    )
    if output is not None:
        tuning_files.check_output(Path(output), plan.space)
        _check_folder(Path(output).expanduser())
        _check_not_input(agent, Path(output).expanduser())

    def play(tournament: Tournament, report: Callable[[int], None]) -> int:
        run = submission.queue(lab._session, tournament)
        run.wait(lambda progress: report(progress.stored))
        return run.id

    database = lab._session.database(create=True)
    tuning = Search(database, plan, play, on_progress or (lambda _progress: None)).finish()
    if output is not None:
        save(lab, tuning, Path(output))
    return tuning


def _check_not_input(agent: AgentSpec, output: Path) -> None:
    given = as_object(agent) if isinstance(agent, str | Mapping) and not own_spec(agent) else {}
    weights = given.get("weights")
    if isinstance(weights, str | os.PathLike) and os.path.realpath(weights) == str(
        output.resolve()
    ):
        raise InputError(f"{output} is the grid that the search starts from. Name another file.")


def default_file(tuning: Tuning) -> Path:
    return Path(re.sub(r"[^\w.-]+", "-", tuning.name).lstrip(".-") + ".tuned.toml")


def save(lab: "Lab", tuning: Tuning, path: Path) -> None:
    is_grid = tuning_files.is_grid_file(path)
    text = tuning_files.write_grid(tuning) if is_grid else lab.run(tuning.run_id).to_toml()
    with whole_file(path) as file:
        file.write(text)


def _check_folder(path: Path) -> None:
    if os.path.isdir(path):  # noqa: PTH112 - Unlike Path's, it never raises.
        raise InputError(f"cannot write {path}: it is a folder.")
    if not os.access(path.parent, os.W_OK):
        raise InputError(f"cannot write {path}: its folder is missing, or may not be written to.")
