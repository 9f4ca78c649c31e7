"""Finding games. This is a method of `Lab`."""

from typing import TYPE_CHECKING

from lab2048.api.run import Run
from lab2048.engine import InputError
from lab2048.engine.options import shown
from lab2048.experiments import limits
from lab2048.store.game_pages import GameFilter, GameOrder, GamePage, find_games
from lab2048.store.runs import find_run

if TYPE_CHECKING:
    from lab2048.api.lab import Lab

MAX_PAGE = 10_000
_MAX_SCORE = 10**9
_MAX_TILE = 131_072


def games(
    lab: "Lab",
    run: Run | int | str | None = None,
    *,
    agent: str | None = None,
    min_score: int | None = None,
    max_score: int | None = None,
    min_tile: int | None = None,
    sort: str = "-score",
    limit: int = 20,
    cursor: str | None = None,
) -> GamePage:
    """A page of games, of one run or of all. `sort` is seed or score, with - for highest first."""
    for what, value in (("the lowest score", min_score), ("the highest score", max_score)):
        if value is not None:
            limits.whole_number(what, value, 0, _MAX_SCORE)
    if (
        min_tile is not None
        and limits.whole_number("a tile", min_tile, 2, _MAX_TILE).bit_count() > 1
    ):
        raise InputError(f"a tile is a power of two, such as 2048, found {min_tile}.")
    if agent is not None and not agent.isprintable():
        raise InputError(f"no agent can be called {shown(agent)}.")
    order = limits.choice("sort", sort, GameOrder)
    limits.whole_number("limit", limit, 1, MAX_PAGE)
    database = lab._session.database()
    record = None if run is None else find_run(database, run.id if isinstance(run, Run) else run)
    if record and agent is not None:
        record.entrant(agent)
    wanted = GameFilter(
        run_id=record.id if record else None,
        agent=agent,
        min_score=min_score,
        max_score=max_score,
        min_tile=min_tile,
    )
    return find_games(database, wanted, order, limit, cursor)
