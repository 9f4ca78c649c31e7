"""A run's games or moves as CSV."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from typing import IO

from lab2048.engine.trace import unpack
from lab2048.store.database import Database
from lab2048.store.games import stream_games
from lab2048.store.records import RunRecord


class ExportTable(StrEnum):
    """What can be exported. The columns are those of the SQL relation of the same name."""

    GAMES = "games"
    MOVES = "moves"


_GAME_COLUMNS = (
    *("id", "run_id", "agent", "agent_key", "seed", "start_board"),
    *("score", "max_tile", "moves", "seconds", "worker"),
)
_MOVE_COLUMNS = (
    *("game_id", "move_number", "direction", "spawn_cell", "spawn_value", "depth", "seconds"),
)


def export_csv(database: Database, run: RunRecord, table: ExportTable, output: IO[str]) -> int:
    """Write every stored row, by agent and seed, in constant memory. Return how many."""
    if table is ExportTable.MOVES:
        return write_csv(output, _MOVE_COLUMNS, _moves(database, run))
    games = stream_games(database, run, traces=False)
    rows = ([getattr(game, column) for column in _GAME_COLUMNS] for game in games)
    return write_csv(output, _GAME_COLUMNS, map(defused, rows))


def write_csv(output: IO[str], columns: Sequence[str], rows: Iterable[Sequence[object]]) -> int:
    writer = csv.writer(output, lineterminator="\n")
    writer.writerow(defused(columns))
    count = 0
    for row in rows:
        writer.writerow(row)
        count += 1
    return count


def defused(row: Sequence[object]) -> list[object]:
    """Put an apostrophe before any text that a spreadsheet would run as a formula."""
    return [
        f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@\t\r")) else cell
        for cell in row
    ]


def _moves(database: Database, run: RunRecord) -> Iterator[Sequence[object]]:
    for game in stream_games(database, run, traces=True):
        for number, move in enumerate(unpack(game.trace), 1):
            spawn = (move.spawn_cell, move.spawn_value)
            yield (game.id, number, move.direction, *spawn, move.depth, move.seconds)
