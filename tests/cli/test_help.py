import re

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from lab2048.cli.main import app


@pytest.mark.parametrize("words", ["", *get_command(app).commands, "db upgrade"])
def test_no_option_shows_a_python_type_for_its_value(words):
    shown = CliRunner().invoke(app, [*words.split(), "--help"]).output
    assert "--help" in shown
    assert not re.findall(r"-\w+ +<(?:bool|str)>", shown)
