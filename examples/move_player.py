"""A function that chooses the move, as a neural network would.

lab2048 run examples/move_player.py:choose random
"""


def choose(board, rng):
    """Leave the most empty cells, never go up unless forced, and break ties at random.

    `rng` is optional, as is `previous`. Its stream follows from the seed, so games repeat.
    """
    moves = [move for move in board.legal_moves if move != "up"] or ["up"]
    return max(moves, key=lambda move: (len(board.slide(move)[0].empty_cells), rng.random()))
