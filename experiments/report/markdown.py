"""A document as GitHub's Markdown."""

import re
from collections.abc import Iterable

from lab2048.experiments.report.document import (
    Block,
    Code,
    Document,
    Finding,
    Heading,
    Paragraph,
    Plot,
    Table,
)

_MARKS = re.compile(r"[\\`*_\[\]<>|&~$#!]")
_LIST_START = re.compile(r"^(\d*)([-+.)])(?=\s|-|$)")


def to_markdown(document: Document) -> str:
    parts = [f"# {_escaped(document.title)}", _escaped(document.subtitle)]
    return "\n\n".join([*parts, *map(block_markdown, document.blocks)]) + "\n"


def block_markdown(block: Block, figures: str = "figures") -> str:
    match block:
        case Heading():
            return f"## {_escaped(block.text)}"
        case Paragraph():
            text = _escaped(block.text)
            return {"plain": text, "lead": f"**{text}**", "warning": f"> {text}"}[block.tone]
        case Code():
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", block.text))])
            return f"{fence}\n{block.text.rstrip()}\n{fence}"
        case Plot():
            return _captioned(block, f"![{_escaped(block.title)}]({figures}/{block.name}.svg)")
        case Table():
            lines = [
                _row(column.title for column in block.columns),
                _row("---" if column.is_text else "--:" for column in block.columns),
                *(_row(cell[0] for cell in row) for row in block.rows),
            ]
            return _captioned(block, "\n".join(lines))
        case Finding():
            parts = [
                f"**{block.number}. {_escaped(block.claim)}** Verdict: **{block.verdict}**.",
                "\n".join(f"- {_escaped(line)}" for line in block.evidence),
            ]
            return "\n\n".join(parts + ([f"*{_escaped(block.caveat)}*"] if block.caveat else []))


def _captioned(block: Plot | Table, body: str) -> str:
    return "\n\n".join(
        filter(None, [f"**{_escaped(block.title)}**", body, _escaped(block.caption)])
    )


def _row(cells: Iterable[str]) -> str:
    return "| " + " | ".join(map(_inline, cells)) + " |"


def _inline(text: str) -> str:
    return _MARKS.sub(r"\\\g<0>", " ".join(text.split()))


def _escaped(text: str) -> str:
    """A paragraph may begin with a label, which must not begin a list."""
    return _LIST_START.sub(r"\1\\\2", _inline(text))
