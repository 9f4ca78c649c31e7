"""The search above the last layer.

A chance node first lists all its children and asks the cache for them together, without a branch.
It then searches those that were missing, and last takes the best reply to each spawn.
"""

from lab2048.engine.kernels.bitboard import empty_cells, transpose, transpose_offset
from lab2048.engine.kernels.cache import recall, recall_four, remember
from lab2048.engine.kernels.language import Quad, Words, inlined, kernel
from lab2048.engine.kernels.last_layer import last_layer_of_cells, last_layer_of_lines
from lab2048.engine.kernels.layout import ILLEGAL, Search
from lab2048.engine.kernels.outcomes import (
    COLUMNS,
    ROWS,
    best_reply,
    gap_number,
    gap_starts,
    mean_over_spawns,
    or_lost,
    sum_lines,
    with_spawn,
)
from lab2048.engine.kernels.primitives import (
    address_of,
    count_ones,
    lowest_one,
    read_shared,
    scratch,
    without_lowest_one,
)
from lab2048.engine.kernels.quads import by_tile, differing_lanes, each, load, store, where_equal
from lab2048.engine.kernels.scoring import evaluate


@inlined
def must_stop(search: Search) -> bool:
    """Show that the work advances, and see whether it is still wanted."""
    search.progress += 1
    search.abandoned |= read_shared(address_of(search.stop))
    return bool(search.abandoned)


@inlined
def _spawned(board: int, offset: int) -> Quad:
    return each(board) + (by_tile(1, 2) << each(offset))


@inlined
def _list_children(search: Search, board: int, axis: int, children: Words, first: int) -> int:
    """Write four children for each gap along an axis, and set a bit for each that can arise."""
    boards = search.slides.boards
    lines = board if axis == ROWS else transpose(board)
    unspawned, empty = sum_lines(boards, axis, lines), empty_cells(lines)
    starts, child, possible = gap_starts(empty), first, 0
    while starts:
        offset = lowest_one(starts)
        slid = with_spawn(boards, axis, lines, unspawned, offset)
        store(children, child, slid)
        moved = differing_lanes(
            slid, _spawned(board, offset if axis == ROWS else transpose_offset(offset))
        )
        # In a gap of two cells or more, a spawn on one of them is sure to move.
        is_wide = (empty ^ gap_starts(empty)) >> offset >> 4 & 1
        possible |= (moved | 15 * is_wide) << child
        child += 4
        starts = without_lowest_one(starts)
    return possible


@inlined
def _if_legal(children: Words, values: Words, child: int, spawned: Quad) -> Quad:
    return where_equal(load(children, child), spawned, each(ILLEGAL), load(values, child))


@inlined
def _average(board: int, children: Words, values: Words, lost: int) -> int:
    """Return the mean, over the spawns, of the best child that a legal move leads to."""
    empty = remaining = empty_cells(board)
    row_gaps, column_gaps = gap_starts(empty), gap_starts(empty_cells(transpose(board)))
    total = each(0)
    while remaining:
        offset = lowest_one(remaining)
        row_gap = gap_number(row_gaps, offset)
        column_gap = count_ones(row_gaps) + gap_number(column_gaps, transpose_offset(offset))
        spawned = _spawned(board, offset)
        best = best_reply(
            _if_legal(children, values, 4 * row_gap, spawned),
            _if_legal(children, values, 4 * column_gap, spawned),
        )
        total = total + or_lost(best, best, lost)
        remaining = without_lowest_one(remaining)
    return mean_over_spawns(total, empty)


@inlined
def _shallow_value(search: Search, board: int, depth: int) -> int:
    scoring = search.scoring
    if depth == 0:
        return evaluate(scoring, board)
    if scoring.scores_lines:
        return last_layer_of_lines(scoring, search.slides, board)
    return last_layer_of_cells(scoring, board)


@kernel
def _deep_value(search: Search, board: int, depth: int) -> int:
    if depth > 2:
        known = recall(search, board, depth)  # Another process may have just found it.
        if known != ILLEGAL or must_stop(search):
            return known
    after_two = depth - 1
    after_four = after_two - search.player.prune

    children, values = scratch(), scratch()  # At most 8 gaps on each axis, with 4 children each.
    count = 4 * count_ones(gap_starts(empty_cells(board)))
    possible = _list_children(search, board, ROWS, children, 0)
    possible |= _list_children(search, board, COLUMNS, children, count)
    count += 4 * count_ones(gap_starts(empty_cells(transpose(board))))

    missing = possible
    for child in range(0, count, 4):
        recalled = recall_four(search, load(children, child), after_two, after_four)
        store(values, child, recalled)
        missing &= ~(differing_lanes(recalled, each(ILLEGAL)) << child)

    while missing:
        child = lowest_one(missing)
        left = after_four if child & 2 else after_two
        if left <= 1:
            value = _shallow_value(search, children[child], left)
        else:
            value = _deep_value(search, children[child], left)
            if search.abandoned:
                return ILLEGAL
        remember(search, children[child], left, value)
        values[child] = value
        missing = without_lowest_one(missing)
    return _average(board, children, values, search.scoring.lost)


@kernel
def value_after_move(search: Search, board: int, depth: int) -> int:
    """Return the value of a board on which a tile is about to spawn."""
    if depth <= 1:
        return _shallow_value(search, board, depth)
    return _deep_value(search, board, depth)
