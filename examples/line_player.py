"""A function of one row or column. It is tabulated once, and then runs at the engine's full speed.

lab2048 run examples/line_player.py:score,depth=2 snakey:depth=2
"""

from itertools import pairwise


def score(line: tuple[int, ...]) -> float:
    """Take four tile values, from the left or from the top, with 0 for an empty cell."""
    # Large tiles belong at the start of a line, in falling order, beside tiles of their own size.
    out_of_order = sum(b - a for a, b in pairwise(line) if b > a)
    uneven = sum(abs(a - b) for a, b in pairwise(line) if a and b)
    return 4 * line[0] + 30 * line.count(0) - 3 * out_of_order - uneven
