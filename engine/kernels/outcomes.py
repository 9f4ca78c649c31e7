"""What can follow a spawn, four outcomes at a time. `quads` says what the lanes are.

A slid board, and the score of its cells and slid lines, are each a sum of four table entries, one
for each line. A spawn changes one row and one column. So we sum once for the board without the
spawn, and add the tabulated change for each empty site.
"""

from lab2048.engine.kernels.bitboard import line_at
from lab2048.engine.kernels.language import Quad, Words, inlined
from lab2048.engine.kernels.layout import ILLEGAL, KEYS, LINES
from lab2048.engine.kernels.primitives import count_ones, floor_divide, load_quarter
from lab2048.engine.kernels.quads import (
    each,
    larger,
    load,
    load_pair,
    quad_of,
    repeat_lines,
    store,
    swap_directions,
    where_equal,
    zero_quarters,
)

ROWS, COLUMNS = 0, 1

# Masks with one quarter for each position in a line, the first lowest.
_OWN_CELL = 0xF000_0F00_00F0_000F - 2**64
_CELLS_BEFORE = 0x0FFF_00FF_000F_0000
_CELLS_AFTER = 0x0000_0F00_0FF0_0FFF  # Once they have moved down over the own cell.
_POSITIONS = 0x3000_2000_1000_0000
_NEXT_LINE = 0x4000_4000_4000_4000

_NOT_FIRST_IN_LINE = 0xEEEE_EEEE


@inlined
def column_site(cell: int) -> int:
    """A cell's site in its row is its own number. This is the other."""
    return 16 + ((cell & 3) << 2 | cell >> 2)


@inlined
def find_sites(board: int, columns: int, keys: Words, node: int) -> int:
    """Write the spawn key of every site, and return a bit for each that is empty."""
    empty = 0
    for axis in range(2):
        lines = repeat_lines(columns if axis else board)
        others = lines & each(_CELLS_BEFORE) ^ lines >> each(4) & each(_CELLS_AFTER)
        sites = each(_POSITIONS) + each(_NEXT_LINE) * quad_of(0, 1, 2, 3)
        store(keys, 8 * node + 4 * axis, others + sites)
        empty |= zero_quarters(lines & each(_OWN_CELL)) << 16 * axis
    return empty


@inlined
def sum_lines(table: Words, axis: int, lines: int) -> Quad:
    """Sum the entries of four lines, without a spawn."""
    total = each(0)
    for number in range(4):
        total = total + load_pair(table, 2 * (LINES * (4 * axis + number) + line_at(lines, number)))
    return total


@inlined
def spawn_change(changes: Words, axis: int, keys: Words, site: int) -> Quad:
    return load(changes, 4 * (KEYS * axis + load_quarter(keys, site)))


@inlined
def gap_starts(empty: int) -> int:
    """Keep the first of each run of empty sites in a line. A spawn anywhere in it slides alike."""
    return empty & ~(empty << 1 & _NOT_FIRST_IN_LINE)


@inlined
def gap_number(starts: int, site: int) -> int:
    """Count from 0 to the gap that holds an empty site."""
    return count_ones(starts << 63 - site) - 1


@inlined
def best_reply(horizontal: Quad, vertical: Quad) -> Quad:
    """Return the best of the four moves: after a 2 in lane 0, and after a 4 in lane 2."""
    best = larger(horizontal, vertical)
    return larger(best, swap_directions(best))


@inlined
def or_lost(best: Quad, value: Quad, lost: int) -> Quad:
    return where_equal(best, each(ILLEGAL), each(lost), value)


@inlined
def mean_over_spawns(total: Quad, empty_sites: int) -> int:
    """The weights are in tenths, and there are two sites to a cell."""
    return floor_divide(9 * total[0] + total[2], 5 * count_ones(empty_sites))
