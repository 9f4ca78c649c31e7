"""The cache of values: for each depth, a table in which a new entry replaces the old.

A slot is two words, `board ^ salt ^ value` and `value`. The salt is drawn from the search's id, the
depth and the evaluator, so a new id empties the cache at no cost. A slot that another process has
half written fails the same test as one that holds another board, so there are no locks.
"""

from lab2048.engine.kernels.chance import GOLDEN_GAMMA, draw
from lab2048.engine.kernels.language import Quad, inlined, kernel
from lab2048.engine.kernels.layout import ILLEGAL, NEAR_CACHE_BITS, SLOT_BYTES, Search
from lab2048.engine.kernels.primitives import (
    read_shared,
    shift_down,
    wrapping_multiply,
    write_shared,
)
from lab2048.engine.kernels.quads import (
    by_tile,
    each,
    even_lanes,
    odd_lanes,
    read_pairs,
    shift_lanes_down,
    where_equal,
)

_FOLD = 29
"""The hash folds the high half of a board onto the low, alike in `_slot` and `recall_four`."""


@kernel
def lay_out_cache(search: Search, root_depth: int, evaluator_id: int) -> None:
    """Give each depth a table just large enough, since a small table is a quick one.

    Depth 2 may fill half of the far cache, depth 3 a quarter, and so on, so that the many shallow
    values never push out the costly deep ones.
    """
    for depth in range(root_depth + 1):
        if depth <= 1:
            most = NEAR_CACHE_BITS if depth else 1
            table = search.near_cache + (0 if depth else SLOT_BYTES << NEAR_CACHE_BITS)
        else:
            most = search.far_cache_bits - (depth - 1)
            table = search.far_cache + (SLOT_BYTES << most)
        wanted = 6 + 7 * (root_depth - depth) // 2  # A layer has about 2^3.5 times the nodes.
        search.tables[depth] = table
        search.shifts[depth] = 64 - min(wanted, most)
        search.salts[depth] = draw(search.id, 16 * evaluator_id + depth)


@inlined
def _slot(search: Search, board: int, depth: int) -> int:
    hashed = wrapping_multiply(board ^ shift_down(board, _FOLD), GOLDEN_GAMMA)
    table: int = search.tables[depth]
    return table + SLOT_BYTES * shift_down(hashed, search.shifts[depth])


@inlined
def remember(search: Search, board: int, depth: int, value: int) -> None:
    slot = _slot(search, board, depth)
    write_shared(slot, board ^ search.salts[depth] ^ value)
    write_shared(slot + 8, value)


@inlined
def recall(search: Search, board: int, depth: int) -> int:
    """Return the value of a board, or ILLEGAL if it is not known."""
    slot = _slot(search, board, depth)
    value = read_shared(slot + 8)
    return value if read_shared(slot) ^ value == board ^ search.salts[depth] else ILLEGAL


@inlined
def recall_four(search: Search, boards: Quad, after_two: int, after_four: int) -> Quad:
    """`recall` in each lane, at the depth left after each tile. The four reads overlap."""
    hashed = (boards ^ shift_lanes_down(boards, each(_FOLD))) * each(GOLDEN_GAMMA)
    indexes = shift_lanes_down(hashed, by_tile(search.shifts[after_two], search.shifts[after_four]))
    slots = by_tile(search.tables[after_two], search.tables[after_four]) + indexes * each(
        SLOT_BYTES
    )
    keys = boards ^ by_tile(search.salts[after_two], search.salts[after_four])
    even, odd = read_pairs(slots[0], slots[2]), read_pairs(slots[1], slots[3])
    values = odd_lanes(even, odd)
    return where_equal(even_lanes(even, odd) ^ values, keys, values, each(ILLEGAL))
