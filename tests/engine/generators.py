"""Hypothesis strategies for boards and agents."""

from hypothesis import strategies as st

from lab2048.engine import Board, make_agent


def _board(exponents):
    tiles = [2**e if e else 0 for e in exponents]
    return Board([tiles[start : start + 4] for start in range(0, 16, 4)])


def boards(top=17):
    """Small tiles and gaps are common, so that lines merge."""
    exponent = st.one_of(st.integers(0, 3), st.integers(0, top))
    return st.lists(exponent, min_size=16, max_size=16).map(_board)


def playable(top=17):
    return boards(top).filter(lambda board: board.legal_moves)


_weights = st.one_of(st.integers(-1000, 1000), st.integers(-(10**6), 10**6).map(lambda n: n / 997))


def searching_agents(depths):
    search = {"depth": depths, "prune": st.booleans()}
    grids = st.fixed_dictionaries(
        {"weights": st.lists(_weights, min_size=16, max_size=16), **search},
        optional=dict.fromkeys(("corner", "empty", "lost"), _weights),
    )
    bonuses = st.fixed_dictionaries(
        search, optional=dict.fromkeys(("equal", "half", "rough", "lost"), _weights)
    )
    lines = st.fixed_dictionaries(
        {"floor": st.booleans(), **search},
        optional=dict.fromkeys(("base", "empty", "paired", "disorder", "bulk", "lost"), _weights),
    )
    experts = st.fixed_dictionaries(
        {"margin": st.sampled_from([0, 10, 1000, 1e100]), **search},
        optional=dict.fromkeys(("equal", "rough", "paired"), st.just(0)),
    )
    return st.one_of(
        experts.map(lambda options: make_agent("expert", **options)),
        grids.map(lambda options: make_agent("weighted", **options)),
        bonuses.map(lambda options: make_agent("heuristic", **options)),
        lines.map(lambda options: make_agent("monotonic", **options)),
    )
