"""Writing and reading games and their packed moves."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import repeat
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, bindparam, select

from lab2048.engine import Board, InputError
from lab2048.engine.played import PlayedGames
from lab2048.engine.trace import MOVE_BYTES
from lab2048.store.database import Database
from lab2048.store.records import RunRecord, StoredGame
from lab2048.store.runs import MAX_ID
from lab2048.store.schema import CHUNK_MOVES, entrants, game_records, move_chunks, workers

_CHUNK_BYTES = CHUNK_MOVES * MOVE_BYTES
_PAGE_GAMES = 200
_COPY_TYPES = {"BIGINT": "int8", "INTEGER": "int4", "DOUBLE PRECISION": "float8"}

_NEW_IDS = (
    select(game_records.c.id)
    .where(
        game_records.c.entrant_id == bindparam("entrant"),
        game_records.c.seed.between(bindparam("first"), bindparam("last")),
    )
    .order_by(game_records.c.seed)
)


def insert_games(
    connection: Connection, entrant_id: int, worker_id: int, played: PlayedGames
) -> None:
    seeds = range(played.first_seed, played.first_seed + len(played))
    columns = {
        "entrant_id": repeat(entrant_id),
        "seed": seeds,
        "worker_id": repeat(worker_id),
        "seconds": [nanoseconds / 1e9 for nanoseconds in played.nanoseconds],
        "score": played.scores,
        "max_tile": played.max_tiles,
        "moves": played.moves,
        "start_board": played.start_boards,
    }
    _load(connection, game_records, list(columns), zip(*columns.values(), strict=False))
    span = {"entrant": entrant_id, "first": seeds[0], "last": seeds[-1]}
    ids = connection.execute(_NEW_IDS, span).scalars().all()
    _load(connection, move_chunks, ["game_id", "chunk", "data"], _chunks(ids, played))


def _chunks(ids: Sequence[int], played: PlayedGames) -> Iterator[tuple[int, int, bytes]]:
    traces, end = played.traces, 0
    for game_id, moves in zip(ids, played.moves, strict=True):
        start, end = end, end + moves * MOVE_BYTES
        for chunk, offset in enumerate(range(start, end, _CHUNK_BYTES)):
            yield game_id, chunk, traces[offset : min(offset + _CHUNK_BYTES, end)]


def _load(
    connection: Connection, table: Table, columns: list[str], rows: Iterable[tuple[Any, ...]]
) -> None:
    """Insert through the driver's quickest way, since storage limits the quickest agents."""
    driver: Any = connection.connection.driver_connection
    target = f"{table.name} ({', '.join(columns)})"
    if connection.dialect.name == "sqlite":
        marks = ", ".join("?" * len(columns))
        driver.executemany(f"INSERT INTO {target} VALUES ({marks})", rows)  # noqa: S608 - Our names.
        return
    kinds = [table.c[name].type.compile(connection.dialect) for name in columns]
    with driver.cursor() as cursor, cursor.copy(f"COPY {target} FROM STDIN BINARY") as copy:
        copy.set_types([_COPY_TYPES.get(kind, kind.lower()) for kind in kinds])
        for row in rows:
            copy.write_row(row)


def median_score(
    connection: Connection, entrant_id: int, games: int, *, below_seed: int | None = None
) -> float:
    """The median of an entrant's `games` scores: all of them, or those below a seed."""
    scores = select(game_records.c.score).where(game_records.c.entrant_id == entrant_id)
    if below_seed is not None:
        scores = scores.where(game_records.c.seed < below_seed)
    middle = scores.order_by(game_records.c.score).offset((games - 1) // 2).limit(2 - games % 2)
    found = connection.execute(middle).scalars().all()
    return float(sum(found) / len(found)) if found else 0.0


def read_outcomes(database: Database, run: RunRecord, label: str) -> list[tuple[int, int]]:
    """Score and top tile of an agent's games in order of seed, up to the first gap."""
    entrant = next(entrant for entrant in run.entrants if entrant.label == label)
    query = (
        select(game_records.c.score, game_records.c.max_tile)
        .where(game_records.c.entrant_id == entrant.id)
        .where(game_records.c.seed < run.seed + entrant.tally.games)
        .order_by(game_records.c.seed)
    )
    with database.connect() as connection:
        return [(score, tile) for score, tile in connection.execute(query)]


def read_game(database: Database, game_id: int) -> StoredGame:
    found = _read(database, game_records.c.id == game_id) if 0 < game_id <= MAX_ID else []
    if not found:
        raise InputError(
            f"there is no game {game_id} in {database.location}. "
            "`lab2048 export RUN` lists a run's games with their ids."
        )
    return found[0]


def stream_games(database: Database, run: RunRecord, *, traces: bool) -> Iterator[StoredGame]:
    """Every stored game, by agent and seed, read a page at a time in short transactions."""
    for entrant in run.entrants:
        after = -1
        ours = game_records.c.entrant_id == entrant.id
        while page := _read(database, ours & (game_records.c.seed > after), traces=traces):
            yield from page
            after = page[-1].seed


def _read(
    database: Database, condition: ColumnElement[bool], *, traces: bool = True
) -> list[StoredGame]:
    games = (
        select(
            *game_records.c["id", "seed", "start_board", "score", "max_tile", "moves", "seconds"],
            *entrants.c["run_id", "agent_key"],
            entrants.c.label.label("agent"),
            workers.c.name.label("worker"),
        )
        .select_from(game_records.join(entrants).join(workers))
        .where(condition)
        .order_by(game_records.c.seed)
        .limit(_PAGE_GAMES)
    )
    chunks: defaultdict[int, list[bytes]] = defaultdict(list)
    with database.read() as connection:
        rows = connection.execute(games).mappings().all()
        if traces:
            wanted = select(move_chunks).where(move_chunks.c.game_id.in_([r["id"] for r in rows]))
            for game_id, _, data in connection.execute(wanted.order_by(*move_chunks.primary_key)):
                chunks[game_id].append(data)
    return [
        StoredGame(
            **{**row, "start_board": _board(row["start_board"])}, trace=b"".join(chunks[row["id"]])
        )
        for row in rows
    ]


@lru_cache(maxsize=1024)  # There are only 480 ordinary starts.
def _board(text: str) -> Board:
    return Board.parse(text)
