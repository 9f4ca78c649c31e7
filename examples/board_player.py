"""A function of a whole board. Loops and arithmetic compile, and run inside the fast search.

lab2048 run examples/board_player.py:score,depth=2 snakey:depth=2
"""


def score(board: tuple[tuple[int, ...], ...]) -> float:
    """Take four rows of four tile values, with 0 for an empty cell."""
    total, empty = 0.0, 0
    for row in range(4):
        for column in range(4):
            tile = board[row][column]
            step = 4 * row + (column if row % 2 else 3 - column)  # Along a snake.
            total += tile * (1 << step)
            empty += tile == 0
    return total + 4096 * empty


score.lost = 0  # What a position with no legal move is worth.
