"""What can follow a spawn, four outcomes at a time. `quads` says what the lanes are.

A slid board, and the score of its cells and slid lines, are each a sum of four table entries, one
for each line. A spawn changes one row and one column. So we sum once for the board without the
spawn, and then exchange one entry for each cell.
"""

from lab2048.engine.kernels.bitboard import line_at
from lab2048.engine.kernels.language import Quad, Words, inlined
from lab2048.engine.kernels.layout import ILLEGAL, LINES
from lab2048.engine.kernels.primitives import count_ones, floor_divide
from lab2048.engine.kernels.quads import each, larger, load_pairs, swap_directions, where_equal

ROWS, COLUMNS = 0, 4 * LINES
"""Where the entries of each axis start, in a table by place and line."""

_HAS_CELL_BEFORE = 0x1110_1110_1110_1110


@inlined
def sum_lines(table: Words, axis: int, lines: int) -> Quad:
    """Sum the entries of four lines, without a spawn."""
    total = each(0)
    for number in range(4):
        entry = axis + number * LINES + line_at(lines, number)
        total = total + load_pairs(table, entry, entry)
    return total


@inlined
def with_spawn(table: Words, axis: int, lines: int, total: Quad, offset: int) -> Quad:
    """Turn the `total` of `sum_lines` into that with a 2, and with a 4, at `offset`."""
    entry = axis + (offset >> 4) * LINES + (lines >> (offset & 48) & 0xFFFF)
    two = 1 << (offset & 12)
    spawned = load_pairs(table, entry + two, entry + 2 * two)
    return total - load_pairs(table, entry, entry) + spawned


@inlined
def gap_starts(empty: int) -> int:
    """Keep the first of each run of empty cells in a line. A spawn anywhere in it slides alike."""
    return empty & ~(empty << 4 & _HAS_CELL_BEFORE)


@inlined
def gap_number(starts: int, offset: int) -> int:
    """Count from 0 to the gap that holds the empty cell at `offset`."""
    return count_ones(starts << 63 - offset) - 1


@inlined
def best_reply(horizontal: Quad, vertical: Quad) -> Quad:
    """Return the best of the four moves: after a 2 in lane 0, and after a 4 in lane 2."""
    best = larger(horizontal, vertical)
    return larger(best, swap_directions(best))


@inlined
def or_lost(best: Quad, value: Quad, lost: int) -> Quad:
    return where_equal(best, each(ILLEGAL), each(lost), value)


@inlined
def mean_over_spawns(total: Quad, empty: int) -> int:
    return floor_divide(9 * total[0] + total[2], 10 * count_ones(empty))
