"""The one reader of 4 x 4 grids, behind both boards and weights. docs/boards.md lists the forms."""

from lab2048.engine.grid_cells import Grid, Source
from lab2048.engine.grid_json import is_object, read_object
from lab2048.engine.grid_lists import find_list, read_list
from lab2048.engine.grid_table import read_table
from lab2048.engine.grid_text import plain_text


def read_grid(text: str, source: Source) -> Grid:
    """Find the sixteen cells in `text`, which has been through `plain_text`."""
    if is_object(text):
        content = read_object(text, source)
        if isinstance(content, Grid):
            return content
        text = plain_text(content, source)
    start = find_list(text)
    return read_table(text, source) if start is None else read_list(text, start, source)
