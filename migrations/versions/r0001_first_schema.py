"""Runs, games, packed moves, leases, timing studies and tunings."""

import uuid
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")
MOMENT = sa.DateTime(timezone=True)
CHUNK_MOVES = 240

GAMES_VIEW = """
CREATE VIEW games AS
SELECT g.id, e.run_id, e.label AS agent, e.agent_key, g.seed, g.start_board, g.score,
       g.max_tile, g.moves, g.seconds, w.name AS worker, w.engine_version
FROM game_records g
JOIN entrants e ON e.id = g.entrant_id
JOIN workers w ON w.id = g.worker_id
"""

DEPTHS_VIEW = """
CREATE VIEW game_depths AS
SELECT id AS game_id, depth, moves, seconds FROM game_records WHERE depth IS NOT NULL
UNION ALL
SELECT game_id, depth, moves, seconds FROM depth_totals
"""

FAILURES_VIEW = """
CREATE VIEW failures AS
SELECT e.run_id, e.label AS agent, b.first_seed AS seed, b.tries, w.name AS worker, b.error
FROM batches b
JOIN entrants e ON e.id = b.entrant_id
JOIN workers w ON w.id = b.worker_id
WHERE b.state = 'failed'
"""

# The four bytes of a move are described in engine/trace.py.
MOVES_VIEW = """
CREATE VIEW moves AS
SELECT game_id, move_number,
       CASE action % 4 WHEN 0 THEN 'up' WHEN 1 THEN 'right' WHEN 2 THEN 'down' ELSE 'left' END
           AS direction,
       action / 4 % 16 AS spawn_cell,
       2 + 2 * (action / 64) AS spawn_value,
       depth,
       CAST((time_code % 1000) || 'e' || (time_code / 1000 - 9) AS DOUBLE PRECISION) AS seconds
FROM (
    SELECT c.game_id, c.chunk * {chunk_moves} + s.slot + 1 AS move_number,
           {0} AS action, {1} AS depth, {2} + 128 * {3} AS time_code
    FROM move_chunks c CROSS JOIN {slots}
) AS unpacked
"""


def upgrade() -> None:
    _create_runs()
    _create_work()
    _create_games()
    _create_studies()
    _create_tunings()
    identity = op.create_table("database_identity", _required("uuid", sa.Text), _key("uuid"))
    op.bulk_insert(identity, [{"uuid": uuid.uuid4().hex}])
    for view in (GAMES_VIEW, DEPTHS_VIEW, FAILURES_VIEW, _moves_view()):
        op.execute(view)


def _required(name: str, kind: Any, *rest: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, *rest, nullable=False, autoincrement=False)


def _key(*columns: str) -> sa.PrimaryKeyConstraint:
    return sa.PrimaryKeyConstraint(*columns)


def _owner(name: str, table: str) -> sa.Column[Any]:
    return _required(name, ID, sa.ForeignKey(f"{table}.id", ondelete="CASCADE"))


def _create_numbered(name: str, *parts: Any) -> None:
    op.create_table(name, sa.Column("id", ID, primary_key=True), *parts, sqlite_autoincrement=True)


def _create_runs() -> None:
    op.create_table(
        "agents",
        _required("agent_key", sa.Text),
        _required("name", sa.Text),
        sa.Column("depth", sa.Integer),
        _required("definition", sa.JSON),
        _key("agent_key"),
    )
    _create_numbered(
        "runs",
        sa.Column("name", sa.Text),
        _required("state", sa.Text),
        _required("created_at", MOMENT),
        _required("seed", sa.BigInteger),
        sa.Column("start_board", sa.Text),
        _required("priority", sa.Integer),
        _required("split", sa.Text),
        sa.Column("until", sa.Text),
        sa.Column("cap", sa.BigInteger),
        _required("extended", sa.Boolean),
        _required("request", sa.Text),
        _required("fingerprint", sa.Text),
        sa.UniqueConstraint("name", name="uq_runs_name"),
    )
    op.create_index("ix_runs_state", "runs", ["state"])
    _create_numbered(
        "entrants",
        _owner("run_id", "runs"),
        _required("label", sa.Text),
        _required("agent_key", sa.Text, sa.ForeignKey("agents.agent_key")),
        sa.Column("code", sa.Text),
        _required("games", sa.BigInteger),
        _required("cut", sa.BigInteger),
        _required("stored", sa.BigInteger),
        _required("stored_moves", sa.BigInteger),
        _required("work_seconds", sa.Double),
        _required("failed", sa.Integer),
        _required("served_at", sa.Double),
        _required("tally", sa.JSON),
        sa.Column("median_score", sa.Double),
        sa.UniqueConstraint("run_id", "label", name="uq_entrants_run_id_label"),
    )


def _create_work() -> None:
    _create_numbered(
        "workers",
        _required("name", sa.Text),
        _required("host", sa.Text),
        _required("cpu", sa.Text),
        _required("version", sa.Text),
        _required("engine_version", sa.Integer),
        _required("executor", sa.Text),
        _required("cores", sa.Integer),
        _required("pid", sa.Integer),
        _required("process_start", sa.Double),
        sa.Column("only_run_id", sa.BigInteger),
        _required("code", sa.JSON),
        _required("joined_at", MOMENT),
        _required("seen_at", sa.Double),
        _required("active", sa.Boolean),
        _required("fingerprint", sa.Text),
        _required("games_per_second", sa.Double),
        sa.UniqueConstraint("name", name="uq_workers_name"),
    )
    op.create_index("ix_workers_active", "workers", ["active"])
    _create_numbered(
        "batches",
        _owner("entrant_id", "entrants"),
        _required("first_seed", sa.BigInteger),
        _required("games", sa.Integer),
        _required("state", sa.Text),
        _required("token", sa.Integer),
        sa.Column("worker_id", ID, sa.ForeignKey("workers.id")),
        _required("expires_at", sa.Double),
        _required("tries", sa.Integer),
        sa.Column("error", sa.Text),
        sa.Column("tally", sa.JSON),
    )
    op.create_index("ix_batches_entrant_id_state", "batches", ["entrant_id", "state"])


def _create_games() -> None:
    _create_numbered(
        "game_records",
        _owner("entrant_id", "entrants"),
        _required("seed", sa.BigInteger),
        _required("worker_id", ID, sa.ForeignKey("workers.id")),
        _required("seconds", sa.Double),
        _required("score", sa.Integer),
        _required("max_tile", sa.Integer),
        _required("moves", sa.Integer),
        sa.Column("depth", sa.Integer),
        _required("start_board", sa.Text),
        sa.UniqueConstraint("entrant_id", "seed", name="uq_game_records_entrant_id_seed"),
    )
    op.create_index(
        "ix_game_records_entrant_id_score_id_max_tile",
        "game_records",
        ["entrant_id", "score", "id", "max_tile"],
    )
    op.create_table(
        "move_chunks",
        _owner("game_id", "game_records"),
        _required("chunk", sa.Integer),
        _required("data", sa.LargeBinary),
        _key("game_id", "chunk"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "depth_totals",
        _owner("game_id", "game_records"),
        _required("depth", sa.Integer),
        _required("moves", sa.Integer),
        _required("seconds", sa.Double),
        _key("game_id", "depth"),
        sqlite_with_rowid=False,
    )
    slots = op.create_table("chunk_slots", _required("slot", sa.Integer), _key("slot"))
    op.bulk_insert(slots, [{"slot": slot} for slot in range(CHUNK_MOVES)])


def _create_studies() -> None:
    _create_numbered(
        "studies",
        sa.Column("name", sa.Text),
        _required("engine", sa.Text),
        _required("executor", sa.Text),
        _required("agent", sa.Text),
        _required("agent_key", sa.Text, sa.ForeignKey("agents.agent_key")),
        _required("board", sa.Text),
        _required("workers", sa.Integer),
        _required("cpu", sa.Text),
        _required("version", sa.Text),
        _required("created_at", MOMENT),
        sa.UniqueConstraint("name", name="uq_studies_name"),
    )
    op.create_table(
        "study_timings",
        _owner("study_id", "studies"),
        _required("depth", sa.Integer),
        _required("split", sa.Text),
        _required("repeat", sa.Integer),
        _required("move_number", sa.Integer),
        _required("workers", sa.Integer),
        _required("direction", sa.Text),
        _required("seconds", sa.Double),
        _required("part_seconds", sa.JSON),
        _required("cpu", sa.Text),
        _key("study_id", "depth", "split", "repeat", "move_number"),
    )


def _create_tunings() -> None:
    _create_numbered(
        "tunings",
        _required("name", sa.Text),
        _required("plan", sa.JSON),
        _required("created_at", MOMENT),
        sa.UniqueConstraint("name", name="uq_tunings_name"),
    )
    op.create_table(
        "tuning_trials",
        _owner("tuning_id", "tunings"),
        _required("generation", sa.Integer),
        _required("number", sa.Integer),
        _required("parameters", sa.JSON),
        sa.Column("mean_score", sa.Double),
        _key("tuning_id", "generation", "number"),
    )


def _moves_view() -> str:
    if op.get_bind().dialect.name == "sqlite":
        # SQLite cannot read a byte as a number, but it can read a character, and a byte below 128
        # is one. CROSS JOIN makes it visit each chunk once, and the chunk's slots in order.
        byte = "coalesce(unicode(substr(c.data, 4 * s.slot + {} + 1, 1)), 0)"
        slots = "chunk_slots s WHERE s.slot < length(c.data) / 4"
    else:
        byte = "get_byte(c.data, 4 * s.slot + {})"
        slots = "LATERAL generate_series(0, length(c.data) / 4 - 1) AS s (slot)"
    return MOVES_VIEW.format(*map(byte.format, range(4)), chunk_moves=CHUNK_MOVES, slots=slots)
