"""A run's games and moves, as files and as tables. These are methods of `Run`."""

import io
import os
from collections.abc import Iterator
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

from lab2048.api.files import whole_file
from lab2048.engine import InputError
from lab2048.experiments import limits
from lab2048.experiments.export.choices import ExportFormat, ExportTable

if TYPE_CHECKING:
    from lab2048.api.run import Run
    from lab2048.store.move_columns import Columns

# ruff: noqa: A001, A002 - `format` is the name of the command's option.


def export(
    run: "Run",
    output: str | os.PathLike[str] | IO[bytes] | IO[str],
    *,
    table: str = "games",
    format: str | None = None,
    agent: str | None = None,
    seeds: range | None = None,
    boards: bool = False,
) -> None:
    """Write `games` or `moves` as csv, jsonl or parquet, by default as the file's name ends.

    A path gets a whole file or none. `boards` adds the board before each move.
    """
    if format is None:
        format = _format_of(Path(output)) if isinstance(output, str | os.PathLike) else "csv"
    chunks = export_chunks(run, table=table, format=format, agent=agent, seeds=seeds, boards=boards)
    if isinstance(output, str | os.PathLike):
        target = os.path.realpath(os.path.expanduser(output))  # noqa: PTH111 - As `whole_file`.
        if target.removesuffix("-wal").removesuffix("-shm") == str(run._database.location.path):
            raise InputError(f"{os.fspath(output)} is the database itself. Name another file.")
        with whole_file(output) as file:
            for chunk in chunks:
                file.buffer.write(chunk)
    elif not isinstance(output, io.TextIOBase):
        binary: Any = output
        binary.writelines(chunks)
    elif format == ExportFormat.PARQUET:
        raise InputError('Parquet is not text. Open the file with mode "wb".')
    else:
        output.writelines(chunk.decode() for chunk in chunks)


def _format_of(path: Path) -> str:
    ending = path.suffix[1:].lower() or ExportFormat.CSV
    if ending not in tuple(ExportFormat):
        raise InputError(
            f"cannot tell a format from the name {path.name}. End it in .csv, .jsonl or .parquet, "
            "or give --format."
        )
    return ending


def export_chunks(
    run: "Run",
    *,
    table: str = "games",
    format: str = "csv",
    agent: str | None = None,
    seeds: range | None = None,
    boards: bool = False,
) -> Iterator[bytes]:
    """The bytes of `export`, a piece at a time. A bad argument raises before the first."""
    from lab2048.experiments.export.formats import encode

    moves = limits.choice("table", table, ExportTable) is ExportTable.MOVES
    form = limits.choice("format", format, ExportFormat)
    return encode(_blocks(run, agent, seeds, moves=moves, boards=boards), form)


def games_table(
    run: "Run", *, agent: str | None = None, seeds: range | None = None, arrow: bool = False
) -> Any:
    """The games as a NumPy structured array, or an Arrow table. pandas and Polars take either."""
    return _table(_blocks(run, agent, seeds, moves=False, boards=False), arrow=arrow)


def moves_table(
    run: "Run",
    *,
    agent: str | None = None,
    seeds: range | None = None,
    boards: bool = False,
    arrow: bool = False,
) -> Any:
    """The moves, like `games_table`. All are held in memory: `export` streams them instead."""
    return _table(_blocks(run, agent, seeds, moves=True, boards=boards), arrow=arrow)


def _table(blocks: Iterator["Columns"], *, arrow: bool) -> Any:
    from lab2048.experiments.export.formats import to_arrow, to_numpy

    return to_arrow(blocks) if arrow else to_numpy(blocks)


def _blocks(
    run: "Run", agent: str | None, seeds: object, *, moves: bool, boards: bool
) -> Iterator["Columns"]:
    from lab2048.experiments.export.blocks import Selection, blocks

    record = run._record()
    if agent is not None:
        record.entrant(agent)
    if boards and not moves:
        raise InputError("boards belong to moves. Add --table moves.")
    if seeds is not None:
        if not isinstance(seeds, range) or seeds.step != 1 or not seeds:
            raise InputError(f"seeds must be a range such as range(100), found {seeds!r:.60}.")
        for seed in (seeds[0], seeds[-1]):
            limits.whole_number("a seed", seed, 0, limits.SEED_LIMIT)
        last = record.seed + record.games - 1
        if seeds[0] > last or seeds[-1] < record.seed:
            raise InputError(f"run {record.id} has only the seeds {record.seed}..{last}.")
    selection = Selection(moves=moves, agent=agent, seeds=seeds, boards=boards)
    return blocks(run._database, record, selection)
