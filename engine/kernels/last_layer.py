"""The chance nodes of depth 1, where nearly all the time goes.

Their leaves are scored without being built. Each entry of `Scoring.slid` carries 1 in its low bits
if the line moved, so the sum of four also tells whether the move is legal.
"""

from lab2048.engine.kernels.bitboard import empty_cells, transpose, transpose_offset
from lab2048.engine.kernels.language import Quad, Words, inlined
from lab2048.engine.kernels.layout import ILLEGAL, Scoring, Slides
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
from lab2048.engine.kernels.primitives import address_of, lowest_one, scratch, without_lowest_one
from lab2048.engine.kernels.quads import each, gather, larger, load, store, where_equal
from lab2048.engine.kernels.scoring import FLAG_BITS

_FLAGS = (1 << FLAG_BITS) - 1


@inlined
def _if_legal(scores: Quad) -> Quad:
    return where_equal(scores & each(_FLAGS), each(0), each(ILLEGAL), scores)


@inlined
def _reply(scoring: Scoring, horizontal: Quad, vertical: Quad) -> Quad:
    best = best_reply(_if_legal(horizontal), _if_legal(vertical))
    return or_lost(best, larger(best >> each(FLAG_BITS), each(scoring.floor)), scoring.lost)


@inlined
def last_layer_of_cells(scoring: Scoring, board: int) -> int:
    """The value at depth 1, for an evaluator in which each cell counts alone."""
    slid, columns = scoring.slid, transpose(board)
    of_rows, of_columns = sum_lines(slid, ROWS, board), sum_lines(slid, COLUMNS, columns)
    total = each(0)
    empty = remaining = empty_cells(board)
    while remaining:
        offset = lowest_one(remaining)
        horizontal = with_spawn(slid, ROWS, board, of_rows, offset)
        vertical = with_spawn(slid, COLUMNS, columns, of_columns, transpose_offset(offset))
        total = total + _reply(scoring, horizontal, vertical)
        remaining = without_lowest_one(remaining)
    return mean_over_spawns(total, empty)


@inlined
def _score_crossing_lines(
    scoring: Scoring, slides: Slides, lines: int, starts: int, scores: Words
) -> None:
    """For each gap, score the four lines that cross those that slide.

    The slid lines are laid out as columns, whichever they are, so that the lines that cross them
    are the four 16-bit quarters of the result.
    """
    unspawned = sum_lines(slides.boards, COLUMNS, lines)
    table, gap = each(address_of(scoring.lines)), 0
    while starts:
        crossing = with_spawn(slides.boards, COLUMNS, lines, unspawned, lowest_one(starts))
        total = each(0)
        for number in range(4):
            total = total + gather(table + (crossing >> each(16 * number) & each(0xFFFF)) * each(8))
        store(scores, 4 * gap, total)
        gap += 1
        starts = without_lowest_one(starts)


@inlined
def last_layer_of_lines(scoring: Scoring, slides: Slides, board: int) -> int:
    """The value at depth 1, for an evaluator that also scores whole rows and columns."""
    slid, columns = scoring.slid, transpose(board)
    empty = remaining = empty_cells(board)
    row_gaps, column_gaps = gap_starts(empty), gap_starts(empty_cells(columns))
    across_rows, across_columns = scratch(), scratch()
    _score_crossing_lines(scoring, slides, board, row_gaps, across_rows)
    _score_crossing_lines(scoring, slides, columns, column_gaps, across_columns)

    of_rows, of_columns = sum_lines(slid, ROWS, board), sum_lines(slid, COLUMNS, columns)
    total = each(0)
    while remaining:
        offset = lowest_one(remaining)
        turned = transpose_offset(offset)
        horizontal = with_spawn(slid, ROWS, board, of_rows, offset)
        vertical = with_spawn(slid, COLUMNS, columns, of_columns, turned)
        horizontal = horizontal + load(across_rows, 4 * gap_number(row_gaps, offset))
        vertical = vertical + load(across_columns, 4 * gap_number(column_gaps, turned))
        total = total + _reply(scoring, horizontal, vertical)
        remaining = without_lowest_one(remaining)
    return mean_over_spawns(total, empty)
