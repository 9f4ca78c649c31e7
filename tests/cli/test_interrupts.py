import subprocess
import sys

import pytest

# The fault strikes in a special method, within a command that would go on for half a minute.
SCRIPT = """
import signal, time
from lab2048.cli import main

class Garbage:
    def {method}(self, *_):
        {fault}

@main.app.command()
def linger():
    Garbage()
    if hasattr(Garbage, "__set_name__"):
        type("Owner", (), dict(field=Garbage()))
    for _ in range({steps}):
        time.sleep(0.01)

signal.signal(signal.SIGINT, signal.{on_ctrl_c})
main.main()
"""


def linger(fault, on_ctrl_c="default_int_handler", steps=3_000, method="__del__"):
    script = SCRIPT.format(fault=fault, on_ctrl_c=on_ctrl_c, steps=steps, method=method)
    return subprocess.run(
        [sys.executable, "-c", script, "linger"], capture_output=True, text=True, check=False
    )


@pytest.mark.parametrize(
    ("name", "on_ctrl_c"), [("SIGINT", "default_int_handler"), ("SIGTERM", "SIG_IGN")]
)
def test_a_signal_that_meets_a_finaliser_still_ends_the_command(name, on_ctrl_c):
    done = linger(f"signal.raise_signal(signal.{name})", on_ctrl_c)
    assert done.returncode == 130
    assert "Traceback" not in done.stderr


def test_ctrl_c_as_a_class_is_defined_shows_no_traceback():
    done = linger("signal.raise_signal(signal.SIGINT)", method="__set_name__")
    assert done.returncode == 130
    assert "Traceback" not in done.stderr


def test_another_error_in_a_finaliser_is_shown_and_ends_nothing():
    done = linger("1 / 0", steps=20)
    assert done.returncode == 0
    assert "ZeroDivisionError" in done.stderr
