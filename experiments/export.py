"""What can be exported, and CSV that is safe to open in a spreadsheet."""

import csv
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import IO


class ExportTable(StrEnum):
    """What can be exported. The columns are those of the SQL relation of the same name."""

    GAMES = "games"
    MOVES = "moves"


class ExportFormat(StrEnum):
    """The kinds of file."""

    CSV = "csv"
    JSONL = "jsonl"
    PARQUET = "parquet"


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
