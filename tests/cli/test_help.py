import re

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from lab2048.cli.main import app


@pytest.mark.parametrize("words", ["", *get_command(app).commands, "db upgrade"])
def test_help_shows_no_python_type_and_a_plain_usage_line(words):
    shown = CliRunner().invoke(app, [*words.split(), "--help"]).output
    assert "--help" in shown
    assert not re.findall(r"<(?:bool|str|list)", shown)
    assert not re.findall(r"Usage:.*(?:\{|\[\[|None|\.\]\.)", shown)
