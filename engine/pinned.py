"""Telling whether two installations play the same games."""

import hashlib
from typing import TYPE_CHECKING

from lab2048.engine.agent_spec import make_agent
from lab2048.engine.board import Board
from lab2048.engine.trace import MOVE_BYTES

if TYPE_CHECKING:
    from lab2048.engine.machine import Machine

ENGINE_VERSION = 1
"""Rises only if a released agent's games change, which they should never do."""

FINGERPRINT = "33c72c421a8dbfd9"
"""What `fingerprint` returns when the engine is sound."""

# The tile at the bottom right sets the sign bit of a 64-bit board.
_CROWDED = ((4, 2, 2, 0), (128, 8, 256, 8192), (512, 32, 2048, 128), (16, 1024, 64, 4096))


def fingerprint(machine: "Machine") -> str:
    """Play a few short games that use the rules, the spawns and the search, and hash them."""
    digest = hashlib.sha256()
    for agent, start in (
        ("random", None),
        ("corner", None),
        ("monotonic:depth=3", Board(_CROWDED)),
    ):
        played = machine.play(make_agent(agent), range(2), start=start)
        digest.update(repr((played.start_boards, played.scores)).encode())
        digest.update(played.traces[::MOVE_BYTES])
    return digest.hexdigest()[:16]
