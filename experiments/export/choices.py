"""What can be exported, and in which formats."""

from enum import StrEnum


class ExportTable(StrEnum):
    """What can be exported. The columns are those of the SQL relation of the same name."""

    GAMES = "games"
    MOVES = "moves"


class ExportFormat(StrEnum):
    """The kinds of file."""

    CSV = "csv"
    JSONL = "jsonl"
    PARQUET = "parquet"
