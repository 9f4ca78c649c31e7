"""Calling the command in this process, which saves starting an interpreter each time."""

import io
import json
import logging
import shlex
import signal
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from unittest.mock import patch

from lab2048.cli.main import main


@dataclass
class Call:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def call(line, *, stdin="", status=0):
    """Run `lab2048 LINE`, and check its exit status."""
    out, err, given = (
        io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8", write_through=True)
        for text in ("", "", stdin)
    )
    found = 0
    with (
        patch.multiple(sys, argv=["lab2048", *shlex.split(line)], stdin=given),
        patch.object(signal, "signal"),
        patch.object(logging.getLogger("lab2048.api"), "handlers", []),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as ending:
            found = int(ending.code or 0)
    done = Call(found, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())
    assert done.status == status, done
    return done
