"""The chance nodes of depth 1, where nearly all the time goes.

The children of one node go through it together, a step at a time. Each step is one long loop of
independent turns, so the processor overlaps their reads and seldom mistakes where a loop ends.

Leaves are scored without being built. Each entry of `Scoring.slid` carries 1 in its low bits if the
line moved, so the sum of four also tells whether the move is legal.

An evaluator that scores whole lines is `wide`: it also needs the four lines that cross those that
slide. Its tables hold, beside each score, the slid line laid out as a column. Four of those add up
to a board whose 16-bit quarters are the crossing lines, whichever way the move went. Such an
entry is eight words, four scores and then four turned lines, where a narrow one is four.

In the lists here a site is numbered across nodes, as 32 * node + site, so `site >> 4` is
2 * node + axis.
"""

from lab2048.engine.kernels.bitboard import line_at, transpose
from lab2048.engine.kernels.language import Quad, Words, inlined, kernel
from lab2048.engine.kernels.layout import (
    FLAG_BITS,
    ILLEGAL,
    KEYS,
    LINES,
    SITES,
    Layer,
    Scoring,
    Search,
    Slides,
)
from lab2048.engine.kernels.outcomes import (
    COLUMNS,
    ROWS,
    best_reply,
    find_sites,
    gap_starts,
    mean_over_spawns,
    or_lost,
    sum_lines,
)
from lab2048.engine.kernels.primitives import (
    count_ones,
    load_quarter,
    lowest_one,
    without_lowest_one,
)
from lab2048.engine.kernels.quads import (
    each,
    each_quarter,
    larger,
    load,
    load_pair,
    store,
    store_eight,
    store_quarters,
    where_equal,
)

_FLAGS = (1 << FLAG_BITS) - 1
_TWO_ROWS_DOWN = 0x0002_0008_0002_0008  # A cell's site grows by 8 in its row, and 2 in its column.


@inlined
def _list_cells(layer: Layer, slides: Slides, count: int, node: int, empty: int) -> int:
    """Append the two sites of each empty cell, two rows at a time. Past the count lies junk."""
    for half in range(2):
        byte = empty >> 8 * half & 0xFF
        first = each_quarter(SITES * node) + each(half * _TWO_ROWS_DOWN)
        store_quarters(layer.cells, 2 * count, first + load(slides.site_pairs, 4 * byte))
        count += count_ones(byte)
    return count


@inlined
def _list_gaps(layer: Layer, slides: Slides, count: int, node: int, starts: int) -> int:
    """Append the first site of each gap, and note for each site how many are listed by then."""
    for low in range(0, SITES, 8):
        byte, first = starts >> low & 0xFF, SITES * node + low
        store_eight(layer.gaps, count, each_quarter(first) + load_pair(slides.ones, 4 * byte))
        store_eight(layer.ranks, first, each_quarter(count) + load_pair(slides.ones, 4 * byte + 2))
        count += count_ones(byte)
    return count


@inlined
def _sum_entries(slid: Words, axis: int, lines: int, wide: bool) -> Quad:
    if not wide:
        return sum_lines(slid, axis, lines)
    total = each(0)
    for number in range(4):
        total = total + load(slid, 4 * (LINES * (4 * axis + number) + line_at(lines, number)))
    return total


@inlined
def _open_nodes(search: Search, boards: Words, nodes: int, wide: bool) -> None:
    """Sum each node's lines without a spawn, and list its empty cells and its gaps."""
    layer, slides, slid = search.layer, search.slides, search.scoring.slid
    cells = gaps = 0
    while nodes:
        node = lowest_one(nodes)
        board = boards[node]
        columns = transpose(board)
        empty = layer.empty[node] = find_sites(board, columns, layer.keys, node)
        store(layer.sums, 8 * node, _sum_entries(slid, ROWS, board, wide))
        store(layer.sums, 8 * node + 4, _sum_entries(slid, COLUMNS, columns, wide))
        cells = _list_cells(layer, slides, cells, node, empty)
        if wide:
            gaps = _list_gaps(layer, slides, gaps, node, gap_starts(empty))
        nodes = without_lowest_one(nodes)
    layer.cell_count, layer.gap_count = cells, gaps


@inlined
def _score_crossing_lines(layer: Layer, scoring: Scoring) -> None:
    """For the four leaves of each gap, score the four lines that cross those that slide."""
    gaps = layer.gap_count
    for gap in range(gaps):
        site = load_quarter(layer.gaps, gap)
        key = KEYS * (site >> 4 & 1) + load_quarter(layer.keys, site)
        unspawned = load_pair(layer.sums, 4 * (site >> 4) + 2)  # Two words in, past the scores.
        turned = unspawned + load(scoring.spawned, 8 * key + 4)
        store(layer.crossing, 4 * gap, turned)
    for gap in range(gaps):
        for lane in range(4):
            total = 0
            for number in range(4):
                total += scoring.lines[load_quarter(layer.crossing, 16 * gap + 4 * lane + number)]
            layer.crossing[4 * gap + lane] = total


@inlined
def _leaves(layer: Layer, scoring: Scoring, node: int, axis: int, site: int, wide: bool) -> Quad:
    """Score the four outcomes of a spawn along one axis, with ILLEGAL where nothing moves."""
    key = KEYS * axis + load_quarter(layer.keys, site)
    if wide:
        scores = load_pair(layer.sums, 8 * node + 4 * axis) + load(scoring.spawned, 8 * key)
        scores = scores + load(layer.crossing, 4 * (load_quarter(layer.ranks, site) - 1))
    else:
        scores = load(layer.sums, 8 * node + 4 * axis) + load(scoring.spawned, 4 * key)
    return where_equal(scores & each(_FLAGS), each(0), each(ILLEGAL), scores)


@inlined
def _sum_replies(layer: Layer, scoring: Scoring, wide: bool) -> None:
    """Add up the best replies. Each node keeps the running total as of its last cell."""
    total, floor, lost = each(0), each(scoring.floor), scoring.lost
    for cell in range(layer.cell_count):
        in_row, in_column = (
            load_quarter(layer.cells, 2 * cell),
            load_quarter(layer.cells, 2 * cell + 1),
        )
        node = in_row // SITES
        best = best_reply(
            _leaves(layer, scoring, node, ROWS, in_row, wide),
            _leaves(layer, scoring, node, COLUMNS, in_column, wide),
        )
        total = total + or_lost(best, larger(best >> each(FLAG_BITS), floor), lost)
        store(layer.totals, 4 * node, total)


@kernel
def value_last_layer(search: Search, boards: Words, nodes: int, values: Words) -> None:
    """For each bit i that is set in `nodes`, write the value at depth 1 of `boards[i]`."""
    layer, scoring = search.layer, search.scoring
    if scoring.scores_lines:
        _open_nodes(search, boards, nodes, True)
        _score_crossing_lines(layer, scoring)
        _sum_replies(layer, scoring, True)
    else:
        _open_nodes(search, boards, nodes, False)
        _sum_replies(layer, scoring, False)
    before = each(0)
    while nodes:
        node = lowest_one(nodes)
        total = load(layer.totals, 4 * node)
        values[node] = mean_over_spawns(total - before, layer.empty[node])
        before, nodes = total, without_lowest_one(nodes)
