"""The tables of a comparison as Markdown and as LaTeX."""

from collections.abc import Sequence

from lab2048.experiments import markdown
from lab2048.experiments.comparison.tables import Table

_LATEX = str.maketrans(
    {mark: "\\" + mark for mark in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}"}
    | {"[": "{[}", "]": "{]}", "*": "{*}"}  # At the start of a row, the \\ before would eat them.
    | {"−": "$-$", "–": "--", "≥": r"$\geq$", "±": r"$\pm$", "µ": r"$\mu$"}
)


def as_markdown(tables: Sequence[Table], sentences: Sequence[str]) -> str:
    blocks = []
    for table in tables:
        columns = [(header.removeprefix(">"), header.startswith(">")) for header in table.headers]
        blocks += [f"**{markdown.inline(table.title)}**", markdown.table(columns, table.rows)]
    return "\n\n".join([*blocks, *map(markdown.paragraph, sentences)]) + "\n"


def as_latex(tables: Sequence[Table], sentences: Sequence[str]) -> str:
    """Needs the package booktabs."""

    def escape(text: str) -> str:
        return " ".join(text.split()).replace("--", "-\0-").translate(_LATEX).replace("\0", "{}")

    def row(cells: Sequence[str]) -> str:
        return "    " + " & ".join(map(escape, cells)) + r" \\"

    blocks = [r"% Needs \usepackage{booktabs}"]
    for table in tables:
        columns = "".join("r" if header.startswith(">") else "l" for header in table.headers)
        lines = [
            r"\begin{table}",
            r"  \centering",
            rf"  \caption{{{escape(table.title)}}}",
            rf"  \begin{{tabular}}{{{columns}}}",
            r"    \toprule",
            row([header.removeprefix(">") for header in table.headers]),
            r"    \midrule",
            *map(row, table.rows),
            r"    \bottomrule",
            r"  \end{tabular}",
            r"\end{table}",
        ]
        blocks.append("\n".join(lines))
    return "\n\n".join([*blocks, *map(escape, sentences)]) + "\n"
