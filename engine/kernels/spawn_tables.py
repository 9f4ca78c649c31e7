"""Building the tables that `outcomes` and `last_layer` read."""

from lab2048.engine.kernels.bitboard import transpose
from lab2048.engine.kernels.language import Quad, Words, inlined, kernel
from lab2048.engine.kernels.layout import LINES, PLACES, SITES, Slides
from lab2048.engine.kernels.outcomes import column_site
from lab2048.engine.kernels.primitives import count_ones
from lab2048.engine.kernels.quads import by_tile, load, load_pair, quad_of, store


@inlined
def _both_tiles(with_two: Quad, with_four: Quad) -> Quad:
    return quad_of(with_two[0], with_two[1], with_four[0], with_four[1])


@kernel
def fill_spawn_changes(changes: Words, table: Words, pairs: int) -> None:
    """Tabulate what each spawn adds to a table that holds some pairs for each place and line."""
    for site in range(SITES):
        two = 1 << 4 * (site & 3)
        for others in range(1 << 12):
            before = others & two - 1
            entry = LINES * (site >> 2) + before + (others - before << 4)
            for pair in range(pairs):
                with_two = load_pair(table, 2 * (pairs * (entry + two) + pair))
                with_four = load_pair(table, 2 * (pairs * (entry + 2 * two) + pair))
                change = _both_tiles(with_two, with_four) - load_pair(
                    table, 2 * (pairs * entry + pair)
                )
                store(changes, 4 * (pairs * (site << 12 | others) + pair), change)


@kernel
def _fill_bit_lists(slides: Slides) -> None:
    for byte in range(256):
        for bit in range(8):
            below = count_ones(byte & (1 << bit) - 1)
            is_set = byte >> bit & 1
            slides.ones[4 * byte + 2 + bit // 4] |= below + is_set << 16 * (bit % 4)
            if is_set:
                slides.ones[4 * byte + below // 4] |= bit << 16 * (below % 4)
                sites = bit | column_site(bit) << 16
                slides.site_pairs[4 * byte + below // 2] |= sites << 32 * (below % 2)


@kernel
def fill_boards(slides: Slides) -> None:
    """Lay each slid line out in each place, so that a slid board is the sum of four entries."""
    for place in range(PLACES):
        for entry in range(2 * LINES):
            as_row = slides.lines[entry] << 16 * (place & 3)
            slides.boards[2 * LINES * place + entry] = as_row if place < 4 else transpose(as_row)
    fill_spawn_changes(slides.spawn_boards, slides.boards, 1)
    for cell in range(16):
        store(slides.spawn_tiles, 4 * cell, by_tile(1 << 4 * cell, 2 << 4 * cell))
        store(slides.spawn_tiles, 4 * column_site(cell), load(slides.spawn_tiles, 4 * cell))
    _fill_bit_lists(slides)
