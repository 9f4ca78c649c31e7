"""The memory that Python and the kernels share.

A board is 64 bits: four for each cell, holding the tile's exponent, with the top left cell lowest.
A line is the 16 bits of one row, or of one column read downward. Its place is 0 to 3 for the rows
and 4 to 7 for the columns. It slides toward its start (left, up) or its end (right, down).

The axis is 0 for rows and 1 for columns. A site is a cell as a member of a line, 4 * place + its
position in the line, so each cell is two sites. A spawn key is 16 bits for an empty site: four for
the site within its axis, above twelve for the other three cells of the line.
"""

import sys
from ctypes import POINTER, Structure, c_int32, c_int64, c_uint8

from lab2048.engine.strategy import COUNTS, MAX_DEPTH

CLOCK = "PyTime_PerfCounterRaw" if sys.version_info >= (3, 13) else "_PyTime_GetPerfCounter"
"""The one outside function that the kernels call."""

LINES = 1 << 16
PLACES = 8
SITES = 32
KEYS = 1 << 16
CHILDREN = 64
"""The most children of a chance node: 16 gaps, with two tiles and two directions for each."""
ILLEGAL = -(1 << 63)
"""The value of a move that is not legal, below all others."""
FLAG_BITS = 3
"""Scores of lines are shifted up by this, to leave room for counting moved lines."""
NO_MOVE = -1
SLOT_BYTES = 16
NEAR_CACHE_BITS = 15
"""The cache of depth 1 has at most 2^15 slots, so that it stays in the processor's own cache."""

BATCH_GAMES = 1024
BATCH_MOVES = 1 << 18
LONGEST_GAME = 16 * 32768 // 2
"""Each move adds at least 2 to the tile sum."""

FINISHED, STOPPED, OUTGROWN = range(3)
"""How a game left the kernel. One that is outgrown could make a 65536, and goes on in Python."""


class Slides(Structure):
    """The rules, tabulated."""

    _fields_ = (
        # [place][line][toward end]: an empty board but for that line, slid.
        ("boards", c_int64 * (PLACES * LINES * 2)),
        # [axis][spawn key][lane]: what a spawn adds to that.
        ("spawn_boards", c_int64 * (2 * KEYS * 4)),
        ("spawn_tiles", c_int64 * (SITES * 4)),  # [site][lane]: the spawned tile, not slid.
        # [byte]: 8 quarters that list its set bits, and 8 that count them up to each bit.
        ("ones", c_int64 * (256 * 4)),
        # [byte of empty cells in the top two rows]: 16 quarters that list the two sites of each.
        ("site_pairs", c_int64 * (256 * 4)),
        # [line][toward end]. Signed, since Numba turns a mix of signed and unsigned into floats.
        ("lines", c_int32 * (LINES * 2)),
        ("points", c_int32 * LINES),
    )


class Scoring(Structure):
    """An evaluator, tabulated. The first three tables hold 8 times the score."""

    _fields_ = (
        # [place][line][toward end]: the score of the slid line and its cells, + 1 if it moved.
        # If `scores_lines`, each pair is followed by the pair of `Slides.boards` for a column.
        ("slid", c_int64 * (PLACES * LINES * 4)),
        # [axis][spawn key][lane]: what a spawn adds to each of those pairs.
        ("spawned", c_int64 * (2 * KEYS * 8)),
        ("lines", c_int64 * LINES),
        ("cells", c_int64 * (16 * 16)),  # [cell][exponent]
        ("pairs", c_int64 * (16 * 16)),  # [exponent][exponent of its neighbour]
        ("paired", c_int64),
        ("disorder", c_int64),
        ("scores_lines", c_int64),
        ("floor", c_int64),  # No board scores less.
        ("lost", c_int64),
        ("function", c_int64),  # If not 0, the address of a user's function that scores boards.
    )


class Player(Structure):
    """A `Strategy`, tabulated."""

    _fields_ = (
        ("policy", c_int64),
        ("prune", c_int64),
        ("depths", c_int64 * (len(COUNTS) ** 2)),  # [large tiles][empty cells]
        ("scorings", POINTER(Scoring) * 16),  # [exponent of the top tile]
    )


class Layer(Structure):
    """Working room for the last layer under one node. Lists and keys take 16 bits an item."""

    _fields_ = (
        ("sums", c_int64 * (CHILDREN * 2 * 4)),  # [node][axis]: of `Scoring.slid`, with no spawn.
        ("keys", c_int64 * (CHILDREN * SITES // 4)),  # [node][site]
        ("ranks", c_int64 * (CHILDREN * SITES // 4)),  # [node][site]: its gap, counted from 1.
        ("totals", c_int64 * (CHILDREN * 4)),  # [node][lane]
        ("crossing", c_int64 * (CHILDREN * 16 * 4)),  # [gap][lane]
        # Lists of 32 * node + site: two for each empty cell, and one for each gap.
        ("cells", c_int64 * (CHILDREN * SITES // 4 + 4)),
        ("gaps", c_int64 * (CHILDREN * 16 // 4 + 4)),
        ("empty", c_int64 * CHILDREN),  # [node]: a bit for each empty site.
        ("cell_count", c_int64),
        ("gap_count", c_int64),
    )


class Search(Structure):
    """The state of one machine's search."""

    _fields_ = (
        ("slides", POINTER(Slides)),
        ("player", POINTER(Player)),
        ("scoring", POINTER(Scoring)),
        ("layer", POINTER(Layer)),
        ("id", c_int64),  # Cache entries made under another id are not seen.
        ("near_cache", c_int64),  # An address, as is the next.
        ("far_cache", c_int64),
        ("far_cache_bits", c_int64),  # It has 2^bits slots.
        # By depth: the address of its part of a cache, 64 - log2(slots), and the salt of its keys.
        ("tables", c_int64 * (MAX_DEPTH + 1)),
        ("shifts", c_int64 * (MAX_DEPTH + 1)),
        ("salts", c_int64 * (MAX_DEPTH + 1)),
        ("values", c_int64 * 4),  # The answer: up, right, down, left.
        ("stop", c_int64 * 1),  # Set by another thread.
        ("abandoned", c_int64),  # Set on seeing `stop`: no value can be trusted from then on.
        ("progress", c_int64),
    )


class Batch(Structure):
    """A request for games of consecutive seeds, and their results."""

    _fields_ = (
        ("first_seed", c_int64),
        ("wanted", c_int64),
        ("start", c_int64),  # 0 for the two start tiles of each seed.
        ("max_nanoseconds", c_int64),
        ("max_moves", c_int64),
        ("finished", c_int64),  # The columns also describe the unfinished game after these.
        ("starts", c_int64 * BATCH_GAMES),
        ("scores", c_int64 * BATCH_GAMES),
        ("max_tiles", c_int64 * BATCH_GAMES),
        ("moves", c_int64 * BATCH_GAMES),
        ("nanoseconds", c_int64 * BATCH_GAMES),
        ("board", c_int64),  # Where the last game got to, and by which move.
        ("previous", c_int64),
        ("traces", c_uint8 * (4 * (BATCH_MOVES + LONGEST_GAME))),
    )
