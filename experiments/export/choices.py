"""What can be exported, and in which formats."""

from dataclasses import dataclass
from enum import StrEnum

from lab2048.store.records import RunRecord


class ExportTable(StrEnum):
    """What can be exported. The columns are those of the SQL relation of the same name."""

    GAMES = "games"
    MOVES = "moves"


class ExportFormat(StrEnum):
    """The kinds of file."""

    CSV = "csv"
    JSONL = "jsonl"
    PARQUET = "parquet"


@dataclass(frozen=True, kw_only=True)
class Selection:
    """Which rows of a run. With `boards`, a move has the board before it as cell_0 to cell_15."""

    run: RunRecord
    moves: bool
    agent: str | None = None
    seeds: range | None = None
    boards: bool = False
