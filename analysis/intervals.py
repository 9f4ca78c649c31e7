"""Confidence intervals."""

import math


def mean_interval(
    count: int, total: int, squares: int, confidence: float = 0.95
) -> tuple[float, float] | None:
    """Student's t interval for a mean, from the sum and the sum of squares. None below 2 values."""
    if count < 2:
        return None
    from scipy.special import stdtrit  # A third of the loading time of scipy.stats.

    # In whole numbers the subtraction is exact, however many games there are.
    variance = (count * squares - total * total) / (count * (count - 1))
    margin = float(stdtrit(count - 1, (1 + confidence) / 2)) * math.sqrt(variance / count)
    return total / count - margin, total / count + margin
