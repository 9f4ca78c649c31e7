"""Writing to the terminal: results to standard output, and all else to standard error."""

import json
import re
import sys
import textwrap
from dataclasses import asdict, is_dataclass
from datetime import datetime
from functools import cache
from typing import IO, TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table

_UNLIMITED_WIDTH = 10_000


@cache
def _console(stream: IO[str]) -> "Console":
    from rich.console import Console

    # Markup is off, since users' text passes through. In a file or a pipe nothing is wrapped.
    width = None if stream.isatty() else _UNLIMITED_WIDTH
    return Console(file=stream, width=width, markup=False, highlight=False, emoji=False)


def out() -> "Console":
    return _console(sys.stdout)


def err() -> "Console":
    return _console(sys.stderr)


def say(text: str) -> None:
    """Tell the user something that is not the result."""
    console, lines = err(), map(plain, text.split("\n"))
    console.print("\n".join(_wrapped(line, console.width) for line in lines), soft_wrap=True)


def _wrapped(line: str, width: int) -> str:
    """Break between words, but never inside a path or a `command`, which may be copied."""
    if len(line) <= width:
        return line
    glued = re.sub("`[^`]*`", lambda command: command[0].replace(" ", "\0"), line)
    indent = " " * (len(line) - len(line.removeprefix("error:").lstrip()))
    filled = textwrap.fill(
        glued, width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )
    return filled.replace("\0", " ")


def plain(text: str) -> str:
    """Show control characters instead of letting the terminal obey them."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def print_json(value: object) -> None:
    sys.stdout.write(json.dumps(value, indent=2, default=_jsonable) + "\n")


def _jsonable(value: object) -> object:
    if is_dataclass(value) and not isinstance(value, type):
        return asdict(value)
    return value.isoformat() if isinstance(value, datetime) else str(value)


def table(*headers: str) -> "Table":
    """A table in our one style. A header that starts with > is over numbers."""
    from rich import box
    from rich.table import Table

    made = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for header in headers:
        if header.startswith(">"):
            made.add_column(header[1:], justify="right", no_wrap=True)
        else:
            made.add_column(header, overflow="fold")
    return made


def number(value: float | None) -> str:
    return "–" if value is None else f"{value:,.0f}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def duration(seconds: float | None) -> str:
    """Three digits, in the unit that suits."""
    if seconds is None:
        return "–"
    units = ((86_400 * 2, 86_400, "days"), (7_200, 3_600, "h"), (120, 60, "min"))
    small = ((0.9995, 1, "s"), (0.9995e-3, 1e-3, "ms"), (0.9995e-6, 1e-6, "µs"), (0, 1e-9, "ns"))
    size, unit = next((size, unit) for least, size, unit in units + small if abs(seconds) >= least)
    value = seconds / size
    return f"{value:,.{0 if value >= 99.95 else 1 if value >= 9.995 else 2}f} {unit}"
