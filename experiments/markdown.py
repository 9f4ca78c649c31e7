"""Plain text as GitHub's Markdown, in which it stays text."""

import re
from collections.abc import Iterable, Sequence

_MARKS = re.compile(r"[\\`*_\[\]<>|&~$#!]")
_LIST_START = re.compile(r"^(\d*)([-+.)])(?=\s|-|$)")


def inline(text: str) -> str:
    return _MARKS.sub(r"\\\g<0>", " ".join(text.split()))


def paragraph(text: str) -> str:
    """It may begin with a label, which must not begin a list."""
    return _LIST_START.sub(r"\1\\\2", inline(text))


def table(columns: Sequence[tuple[str, bool]], rows: Iterable[Iterable[str]]) -> str:
    """A column is its title, and whether it holds numbers."""
    head = [title for title, _ in columns]
    rule = ["---:" if is_numeric else "---" for _, is_numeric in columns]
    return "\n".join(f"| {' | '.join(map(inline, row))} |" for row in (head, rule, *rows))
