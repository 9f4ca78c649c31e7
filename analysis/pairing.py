"""Sums of the differences between every two agents, gathered a block of seeds at a time."""

from collections.abc import Sequence

import numpy as np

from lab2048.analysis.differences import Sums

MAX_BLOCK = 2**16
"""Seeds in one block. Scores stay below 2^22, so the sums of their squares fit in 64 bits."""


class PairedSums:
    """Takes memory for each pair of agents, and none for each game."""

    def __init__(self, agents: int) -> None:
        # Python's integers, which cannot overflow. The diagonal holds each agent's own scores.
        self._sums = np.zeros((3, agents, agents), dtype=object)

    def add(self, agents: Sequence[int], scores: Sequence[Sequence[int]]) -> None:
        """Count the scores that these agents made on the same seeds."""
        block = np.array(scores, dtype=np.int64)
        totals, products = block.sum(axis=1), block @ block.T
        own = products.diagonal()
        differences = np.subtract.outer(totals, totals) + np.diag(totals)
        squares = np.add.outer(own, own) - 2 * products + np.diag(own)
        counts = np.full_like(squares, block.shape[1])
        cells = np.ix_(range(3), agents, agents)
        self._sums[cells] += np.stack([counts, differences, squares]).astype(object)

    def scores(self, agent: int) -> Sums:
        return Sums(*self._sums[:, agent, agent])

    def differences(self, a: int, b: int) -> Sums:
        """Of a − b, on the seeds that both played."""
        return Sums(*self._sums[:, a, b])
