"""The search above the last layer.

A chance node first lists all its children and asks the cache for them together, without a branch.
It then searches those that were missing, and last takes the best reply to each spawn.
"""

from lab2048.engine.kernels.bitboard import transpose
from lab2048.engine.kernels.cache import recall, recall_four, remember
from lab2048.engine.kernels.language import Quad, Words, inlined, kernel
from lab2048.engine.kernels.last_layer import value_last_layer
from lab2048.engine.kernels.layout import ILLEGAL, Search, Slides
from lab2048.engine.kernels.outcomes import (
    COLUMNS,
    ROWS,
    best_reply,
    column_site,
    find_sites,
    gap_number,
    gap_starts,
    mean_over_spawns,
    or_lost,
    spawn_change,
    sum_lines,
)
from lab2048.engine.kernels.primitives import (
    address_of,
    count_ones,
    lowest_one,
    read_shared,
    scratch,
    without_lowest_one,
)
from lab2048.engine.kernels.quads import differing_lanes, each, load, store, where_equal
from lab2048.engine.kernels.scoring import evaluate

_AFTER_TWOS = 0x3333_3333_3333_3333
"""The children that follow a spawned 2. Each gap has two of those, and then two for a 4."""
_A_FOUR = 2
"""The number of a child that follows a spawned 4."""


@inlined
def _depth_below(search: Search, child: int, depth: int) -> int:
    """Return the depth of a child. Bit 1 of its number means a 4, which pruning counts twice."""
    return int(depth - 1 - (child >> 1 & search.player.prune))


@inlined
def _last_layer_children(search: Search, depth: int) -> int:
    """Set a bit for each child that has depth 1."""
    after_twos = _AFTER_TWOS if depth == 2 else 0
    return after_twos | (~_AFTER_TWOS if _depth_below(search, _A_FOUR, depth) == 1 else 0)


@inlined
def must_stop(search: Search) -> bool:
    """Show that the work advances, and see whether it is still wanted."""
    search.progress += 1
    search.abandoned |= read_shared(address_of(search.stop))
    return bool(search.abandoned)


@inlined
def _with_spawn(slides: Slides, board: int, site: int) -> Quad:
    return each(board) + load(slides.spawn_tiles, 4 * site)


@inlined
def _list_children(slides: Slides, board: int, empty: int, keys: Words, children: Words) -> int:
    """Write four children for each gap, and set a bit for each that a legal move leads to."""
    unspawned = scratch()
    store(unspawned, 0, sum_lines(slides.boards, ROWS, board))
    store(unspawned, 4, sum_lines(slides.boards, COLUMNS, transpose(board)))
    starts = gap_starts(empty)
    wide = (empty ^ starts) >> 1  # In a gap of two cells, a spawn on one of them is sure to move.
    child = possible = 0
    while starts:
        site = lowest_one(starts)
        axis = site >> 4
        slid = load(unspawned, 4 * axis) + spawn_change(slides.spawn_boards, axis, keys, site)
        store(children, child, slid)
        moved = differing_lanes(slid, _with_spawn(slides, board, site))
        possible |= (moved | 15 * (wide >> site & 1)) << child
        child += 4
        starts = without_lowest_one(starts)
    return possible


@inlined
def _if_legal(children: Words, values: Words, gap: int, spawned: Quad) -> Quad:
    return where_equal(load(children, 4 * gap), spawned, each(ILLEGAL), load(values, 4 * gap))


@inlined
def _average(search: Search, board: int, empty: int, children: Words, values: Words) -> int:
    """Return the mean, over the spawns, of the best child that a legal move leads to."""
    starts = gap_starts(empty)
    total, cells = each(0), empty & 0xFFFF
    while cells:
        cell = lowest_one(cells)
        spawned = _with_spawn(search.slides, board, cell)
        best = best_reply(
            _if_legal(children, values, gap_number(starts, cell), spawned),
            _if_legal(children, values, gap_number(starts, column_site(cell)), spawned),
        )
        total = total + or_lost(best, best, search.scoring.lost)
        cells = without_lowest_one(cells)
    return mean_over_spawns(total, empty)


@inlined
def _recall_children(search: Search, children: Words, count: int, depth: int, values: Words) -> int:
    """Copy what the cache knows into `values`, and set a bit for each child that it knew."""
    known, after_four = 0, _depth_below(search, _A_FOUR, depth)
    for child in range(0, count, 4):
        recalled = recall_four(search, load(children, child), depth - 1, after_four)
        store(values, child, recalled)
        known |= differing_lanes(recalled, each(ILLEGAL)) << child
    return known


@kernel
def _deep_value(search: Search, board: int, depth: int) -> int:
    """Return the value of a chance node of depth 2 or more, or ILLEGAL if told to stop."""
    if depth > 2:
        known = recall(search, board, depth)  # Another process may have just found it.
        if known != ILLEGAL or must_stop(search):
            return known

    keys, children, values = scratch(), scratch(), scratch()
    empty = find_sites(board, transpose(board), keys, 0)
    missing = _list_children(search.slides, board, empty, keys, children)
    missing &= ~_recall_children(search, children, 4 * count_ones(gap_starts(empty)), depth, values)

    last = _last_layer_children(search, depth)
    if missing & last:
        value_last_layer(search, children, missing & last, values)
    while missing:
        child = lowest_one(missing)
        below = _depth_below(search, child, depth)
        if below == 0:
            values[child] = evaluate(search.scoring, children[child])
        elif below > 1:
            values[child] = _deep_value(search, children[child], below)
            if search.abandoned:
                return ILLEGAL
        remember(search, children[child], below, values[child])
        missing = without_lowest_one(missing)
    return _average(search, board, empty, children, values)


@kernel
def value_after_move(search: Search, board: int, depth: int) -> int:
    """Return the value of a board on which a tile is about to spawn."""
    if depth == 0:
        return evaluate(search.scoring, board)
    if depth > 1:
        return _deep_value(search, board, depth)
    one = scratch()
    one[0] = board
    value_last_layer(search, one, 1, one)
    return one[0]
