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


def wilson_interval(hits: int, count: int, confidence: float = 0.95) -> tuple[float, float]:
    """Wilson's score interval for a share. It stays within 0..1, also for no hits or all."""
    if not count:
        return 0.0, 1.0
    # SciPy's `binomtest` gives the same, but runs an exact test first, and is slow to load.
    from scipy.special import ndtri

    z = float(ndtri((1 + confidence) / 2))
    centre = (hits + z * z / 2) / (count + z * z)
    margin = z * math.sqrt(hits * (count - hits) / count + z * z / 4) / (count + z * z)
    return centre - margin if hits else 0.0, centre + margin if hits < count else 1.0
