"""The chance nodes of depth 1, where nearly all the time goes.

The children of one node go through it together, a step at a time. Each step is one long loop of
independent turns, so the processor overlaps their reads and seldom mistakes where a loop ends.

Leaves are scored without being built. Each entry of `Scoring.slid` carries 1 in its low bits if the
line moved, so the sum of four also tells whether the move is legal.
"""

from lab2048.engine.kernels.bitboard import transpose
from lab2048.engine.kernels.language import Quad, Words, inlined, kernel
from lab2048.engine.kernels.layout import FLAG_BITS, ILLEGAL, SITES, Layer, Scoring, Search, Slides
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
    count_ones,
    load_quarter,
    lowest_one,
    without_lowest_one,
)
from lab2048.engine.kernels.quads import (
    each,
    larger,
    load,
    load_pair,
    store,
    store_quarters,
    where_equal,
)

_FLAGS = (1 << FLAG_BITS) - 1
_EACH_QUARTER = 0x0001_0001_0001_0001


@inlined
def _append_sites(slides: Slides, sites: Words, count: int, node: int, bits: int, size: int) -> int:
    """List the sites whose bits are set, eight at a time. What lies past the count is junk."""
    first = each(SITES * node * _EACH_QUARTER)
    for low in range(0, size, 8):
        byte = bits >> low & 0xFF
        positions = load_pair(slides.positions, 2 * byte)
        store_quarters(sites, count, first + each(low * _EACH_QUARTER) + positions)
        count += count_ones(byte)
    return count


@inlined
def _open_nodes(search: Search, boards: Words, nodes: int, scores_lines: bool) -> None:
    """Sum each node's lines without a spawn, and list its empty cells and its gaps."""
    layer, slides, slid = search.layer, search.slides, search.scoring.slid
    cells = gaps = 0
    while nodes:
        node = lowest_one(nodes)
        board = boards[node]
        columns = transpose(board)
        empty = layer.empty[node] = find_sites(board, columns, layer.keys, node)
        store(layer.scores, 8 * node, sum_lines(slid, ROWS, board))
        store(layer.scores, 8 * node + 4, sum_lines(slid, COLUMNS, columns))
        cells = _append_sites(slides, layer.cells, cells, node, empty, 16)
        if scores_lines:
            store(layer.turned, 8 * node, sum_lines(slides.boards, COLUMNS, board))
            store(layer.turned, 8 * node + 4, sum_lines(slides.boards, COLUMNS, columns))
            layer.starts[node], layer.first_gaps[node] = gap_starts(empty), gaps
            gaps = _append_sites(slides, layer.gaps, gaps, node, gap_starts(empty), SITES)
        nodes = without_lowest_one(nodes)
    layer.cell_count, layer.gap_count = cells, gaps


@inlined
def _score_crossing_lines(layer: Layer, scoring: Scoring, slides: Slides) -> None:
    """For the four leaves of each gap, score the four lines that cross those that slide.

    The slid lines are laid out as columns, whichever they are, so that the lines that cross them
    are the four 16-bit quarters of the result.
    """
    gaps = layer.gap_count
    for gap in range(gaps):
        site = load_quarter(layer.gaps, gap)
        change = spawn_change(slides.spawn_boards, COLUMNS, layer.keys, site)
        store(layer.crossing, 4 * gap, load(layer.turned, 4 * (site >> 4)) + change)
    for gap in range(gaps):
        for lane in range(4):
            total = 0
            for number in range(4):
                total += scoring.lines[load_quarter(layer.crossing, 16 * gap + 4 * lane + number)]
            layer.crossing[4 * gap + lane] = total


@inlined
def _leaf_scores(
    layer: Layer, scoring: Scoring, axis: int, node: int, site: int, lines: bool
) -> Quad:
    """Score the four outcomes of a spawn along one axis, with ILLEGAL where nothing moves."""
    scores = load(layer.scores, 8 * node + 4 * axis)
    scores = scores + spawn_change(scoring.spawn_scores, axis, layer.keys, SITES * node + site)
    if lines:
        gap = layer.first_gaps[node] + gap_number(layer.starts[node], site)
        scores = scores + load(layer.crossing, 4 * gap)
    return where_equal(scores & each(_FLAGS), each(0), each(ILLEGAL), scores)


@inlined
def _sum_replies(layer: Layer, scoring: Scoring, scores_lines: bool) -> None:
    """Add up the best replies. Each node keeps the running total as of its last cell."""
    total, floor, lost = each(0), each(scoring.floor), scoring.lost
    for index in range(layer.cell_count):
        site = load_quarter(layer.cells, index)
        node, cell = site >> 5, site & 15
        best = best_reply(
            _leaf_scores(layer, scoring, ROWS, node, cell, scores_lines),
            _leaf_scores(layer, scoring, COLUMNS, node, column_site(cell), scores_lines),
        )
        total = total + or_lost(best, larger(best >> each(FLAG_BITS), floor), lost)
        store(layer.totals, 4 * node, total)


@kernel
def value_last_layer(search: Search, boards: Words, nodes: int, values: Words) -> None:
    """For each bit i that is set in `nodes`, write the value at depth 1 of `boards[i]`."""
    layer, scoring = search.layer, search.scoring
    if scoring.scores_lines:
        _open_nodes(search, boards, nodes, True)
        _score_crossing_lines(layer, scoring, search.slides)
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
