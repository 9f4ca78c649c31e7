"""Numbers as people read them."""


def number(value: float | None) -> str:
    return "–" if value is None else f"{value:,.0f}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def percent(share: float, digits: int = 1) -> str:
    """Rounding never turns a rare event into none, or a common one into all."""
    least = 10 ** -(digits + 2)
    if 0 < share < least:
        return f"<{least:.{digits}%}"
    return f">{1 - least:.{digits}%}" if 1 - least < share < 1 else f"{share:.{digits}%}"


def factor(ratio: float) -> str:
    return f"{ratio:.{2 if ratio >= 0.1 else 3}f}×"


def duration(seconds: float | None) -> str:
    """Three digits, in the unit that suits."""
    if seconds is None:
        return "–"
    units = ((86_400 * 2, 86_400, "days"), (7_200, 3_600, "h"), (120, 60, "min"))
    small = ((0.9995, 1, "s"), (0.9995e-3, 1e-3, "ms"), (0.9995e-6, 1e-6, "µs"), (0, 1e-9, "ns"))
    size, unit = next((size, unit) for least, size, unit in units + small if abs(seconds) >= least)
    value = seconds / size
    return f"{value:,.{0 if value >= 99.95 else 1 if value >= 9.995 else 2}f} {unit}"
