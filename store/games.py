"""Writing and reading games and their packed moves."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, chain, pairwise, repeat
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, bindparam, select

from lab2048.engine import Board
from lab2048.engine.errors import NotFoundError
from lab2048.engine.played import PlayedGames
from lab2048.engine.trace import MOVE_BYTES
from lab2048.store import depths
from lab2048.store.database import Database
from lab2048.store.records import RunRecord, StoredGame
from lab2048.store.runs import MAX_ID
from lab2048.store.schema import (
    CHUNK_MOVES,
    depth_totals,
    entrants,
    game_records,
    move_chunks,
    workers,
)

_CHUNK_BYTES = CHUNK_MOVES * MOVE_BYTES
_PAGE_GAMES = 2_000
_PAGE_MOVES = 200_000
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
    traces = played.traces
    spans = list(pairwise(accumulate([count * MOVE_BYTES for count in played.moves], initial=0)))
    sole_depths = [depths.sole_depth(traces)] * len(played)  # As a rule a batch has one depth.
    if None in sole_depths:
        sole_depths = [depths.sole_depth(traces[start:end]) for start, end in spans]
    columns = {
        "entrant_id": repeat(entrant_id),
        "seed": seeds,
        "worker_id": repeat(worker_id),
        "seconds": [nanoseconds / 1e9 for nanoseconds in played.nanoseconds],
        "score": played.scores,
        "max_tile": played.max_tiles,
        "moves": played.moves,
        "depth": sole_depths,
        "start_board": played.start_boards,
    }
    _load(connection, game_records, list(columns), zip(*columns.values(), strict=False))
    batch = {"entrant": entrant_id, "first": seeds[0], "last": seeds[-1]}
    ids = connection.execute(_NEW_IDS, batch).scalars().all()
    _load(connection, move_chunks, ["game_id", "chunk", "data"], _chunks(ids, spans, traces))
    if None in sole_depths:
        totals = [
            (game_id, *total)
            for game_id, (start, end), depth in zip(ids, spans, sole_depths, strict=True)
            if depth is None
            for total in depths.by_depth(traces[start:end])
        ]
        _load(connection, depth_totals, ["game_id", "depth", "moves", "seconds"], totals)


def _chunks(
    ids: Iterable[int], spans: Iterable[tuple[int, int]], traces: bytes
) -> Iterator[tuple[int, int, bytearray]]:
    data = bytearray(traces)  # sqlite3 binds this as it is, but looks for an adapter for `bytes`.
    for game_id, (start, end) in zip(ids, spans, strict=True):
        chunk, offset = 0, start
        while end - offset > _CHUNK_BYTES:
            yield game_id, chunk, data[offset : offset + _CHUNK_BYTES]
            chunk, offset = chunk + 1, offset + _CHUNK_BYTES
        yield game_id, chunk, data[offset:end]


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
    entrant = run.entrant(label)
    query = (
        select(game_records.c.score, game_records.c.max_tile)
        .where(game_records.c.entrant_id == entrant.id)
        .where(game_records.c.seed < run.seed + entrant.tally.games)
        .order_by(game_records.c.seed)
    )
    with database.connect() as connection:
        return [(score, tile) for score, tile in connection.execute(query)]


def read_game(database: Database, game_id: int) -> StoredGame:
    found = read_games(database, game_records.c.id == game_id) if 0 < game_id <= MAX_ID else []
    if not found:
        raise NotFoundError(
            f"there is no game {game_id} in {database.location}. `lab2048 games` lists some."
        )
    return found[0]


def stream_games(database: Database, run: RunRecord, *, traces: bool) -> Iterator[StoredGame]:
    return chain.from_iterable(stream_pages(database, run, traces=traces))


def stream_pages(
    database: Database,
    run: RunRecord,
    *,
    traces: bool,
    agent: str | None = None,
    seeds: range | None = None,
) -> Iterator[list[StoredGame]]:
    """Stored games by agent and seed, in pages of bounded size, each its own short transaction."""
    seed, seeds = game_records.c.seed, seeds or range(MAX_ID)
    for entrant in run.entrants if agent is None else [run.entrant(agent)]:
        ours = (game_records.c.entrant_id == entrant.id) & (seed < seeds.stop)
        limit, first = _PAGE_GAMES, seeds.start
        if traces:
            limit = min(limit, 1 + _PAGE_MOVES * entrant.stored // (entrant.stored_moves + 1))
        while page := read_games(database, ours & (seed >= first), limit=limit, traces=traces):
            yield page
            first = page[-1].seed + 1


def read_games(
    database: Database, condition: ColumnElement[bool], *, limit: int = 1, traces: bool = True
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
        .limit(limit)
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
