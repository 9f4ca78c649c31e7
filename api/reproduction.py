"""`Lab.reproduce`: playing the original study again.

Its runs and timing studies are named after a hash of what decides them. So a second call finds and
resumes them, while another seed, another release of a player or another machine gets its own.
"""

import hashlib
import json
import shlex
import socket
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lab2048.api.agent_loading import AgentSpec, agent_specs, load_agent
from lab2048.api.reports import Folder, writable_folder, write_files
from lab2048.api.run import Run
from lab2048.engine import Agent, InputError, Lab2048Error, make_agent, pinned
from lab2048.engine.errors import NotFoundError
from lab2048.experiments import limits
from lab2048.experiments.report.document import Document, Finding
from lab2048.experiments.reproduction import published
from lab2048.experiments.study_results import Study
from lab2048.experiments.timing_study import STUDY_BOARD
from lab2048.store.records import RunState
from lab2048.worker.hardware import cpu_model, usable_cores

if TYPE_CHECKING:
    from lab2048.api.lab import Lab

MAX_GAMES = 100_000
MAX_GUESTS = 12
DEPTHS = range(1, 6)

OnProgress = Callable[[str, int, int], None]


@dataclass(frozen=True, kw_only=True)
class Reproduction:
    """Where the report is, what it rests on, and what it found."""

    page: Path
    runs: tuple[int, ...]
    studies: tuple[int, ...]
    claims: tuple[Finding, ...]

    def to_json(self) -> dict[str, Any]:
        """What `--json` prints."""
        return {**asdict(self), "page": str(self.page)}


def reproduce(
    lab: "Lab",
    folder: Folder = "reproduction",
    *,
    games: int = published.EXPECTIMAX_GAMES,
    agents: Sequence[AgentSpec] = (),
    seed: int = 0,
    depths: range = DEPTHS,
    reference_depths: range = DEPTHS,
    on_progress: OnProgress | None = None,
) -> Reproduction:
    """Play the original study's tournaments, take its timings, and write a report into `folder`.

    Whatever an earlier call has stored is used again. `games` is for each expectimax player and
    each of your own `agents`; the others play at least 200. `on_progress` gets the name of the
    stage, and its steps done and in all.
    """
    from lab2048.experiments.report.files import PAGE, report_files

    games = limits.whole_number("games", games, 2, MAX_GAMES)
    seed = limits.whole_number("seed", seed, 0, limits.SEED_LIMIT - MAX_GAMES)
    depths, reference_depths = map(limits.depth_range, (depths, reference_depths))
    specs = agent_specs(agents)
    guests = _guests(specs)
    target, tell = writable_folder(folder), on_progress or (lambda _stage, _done, _total: None)

    runs = play_tournaments(lab, games, seed, guests, tell)
    studies = [_time(lab, "reference", reference_depths, tell), _time(lab, "fast", depths, tell)]
    words = ["lab2048", "reproduce", "--games", str(runs[1]._record().games), "--seed", str(seed)]
    words += ["--depths", f"{depths[0]}..{depths[-1]}"]
    words += ["--reference-depths", f"{reference_depths[0]}..{reference_depths[-1]}"]
    for spec, guest in zip(specs, guests, strict=True):
        words += ["--with", spec if isinstance(spec, str) else guest.label]
    document = write_up(lab, runs, studies, shlex.join(words))
    write_files(target, report_files(document))
    return Reproduction(
        page=target / PAGE,
        runs=tuple(run.id for run in runs),
        studies=tuple(study.id for study in studies),
        claims=tuple(block for block in document.blocks if isinstance(block, Finding)),
    )


def play_tournaments(
    lab: "Lab", games: int, seed: int, guests: Sequence[Agent], tell: OnProgress
) -> list[Run]:
    """Each guest has a run of its own, so that a later call without it does not play it on."""
    simple, expectimax = ([*map(make_agent, g)] for g in (published.SIMPLE, published.EXPECTIMAX))
    runs = [
        _play(lab, "simple", simple, max(games, published.SIMPLE_GAMES), seed, tell),
        _play(lab, "expectimax", expectimax, games, seed, tell),
    ]
    stored = runs[1]._record().games
    return runs + [_play(lab, "guest", [guest], stored, seed, tell) for guest in guests]


def write_up(lab: "Lab", runs: Sequence[Run], studies: Sequence[Study], command: str) -> Document:
    from lab2048.experiments.reproduction.report import reproduction_report

    records = [run._record() for run in runs]
    # Workers elsewhere have cores of their own, but those on this host cannot exceed ours.
    hosts = {worker.host for worker in lab.workers() if worker.alive}
    is_here = studies[0].executor == "local" or hosts <= {socket.gethostname()}
    cores = usable_cores() if is_here else None
    database = lab._session.database()
    return reproduction_report(database, records, studies, cores=cores, command=command)


def _guests(specs: Sequence[AgentSpec]) -> list[Agent]:
    if len(specs) > MAX_GUESTS:
        raise InputError(f"at most {MAX_GUESTS} players can be added, found {len(specs):,}.")
    guests, taken = [load_agent(spec) for spec in specs], {*published.SIMPLE, *published.EXPECTIMAX}
    for guest in guests:
        if guest.label in taken:
            raise InputError(
                f'the reproduction already has a player "{guest.label}". Give yours its own '
                "label, with label=NAME."
            )
        taken.add(guest.label)
    return guests


def _name(part: str, *facts: object) -> str:
    return f"reproduction-{part}-{hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:8]}"


def _play(
    lab: "Lab", part: str, agents: Sequence[Agent], games: int, seed: int, tell: OnProgress
) -> Run:
    name = _name(part, [(agent.label, agent.key) for agent in agents], seed, pinned.FINGERPRINT)
    try:
        run = lab.run(name)
    except NotFoundError:
        run = lab.submit(agents, games=games, seed=seed, name=name)
    else:
        record = run._record()
        if record.state is RunState.CANCELLED or len(record.entrants) != len(agents):
            raise InputError(
                f"run {run.id} of the reproduction was cancelled or given other agents. Remove it "
                f"with `lab2048 delete {run.id}`, or choose another --seed."
            )
        if record.games < games:
            run.extend(to=games)
        run.resume()
    stage = f"games of {agents[0].label if part == 'guest' else f'the {part} players'}"
    state = run.wait(lambda progress: tell(stage, progress.stored, progress.games)).state
    if state is not RunState.FINISHED:
        raise Lab2048Error(
            f"run {run.id} of the reproduction did not finish: its state is {state}. "
            f"`lab2048 results {run.id}` says more, and the same command goes on from here."
        )
    return run


def _time(lab: "Lab", engine: str, depths: range, tell: OnProgress) -> Study:
    searcher = lab._session.searcher()
    machine = (searcher.executor, searcher.workers(), cpu_model(), version("lab2048"))
    name = _name(engine, *machine, make_agent("snakey").key, STUDY_BOARD)
    told = partial(tell, f"timings of the {engine} engine")
    return lab.study(depths=depths, engine=engine, name=name, on_progress=told)
