"""Playing single games again on this machine, to check stored ones."""

import math

from lab2048.engine import Agent, Board
from lab2048.worker.channel import Kind
from lab2048.worker.errors import WorkerError
from lab2048.worker.jobs import play_job, read_played
from lab2048.worker.local_pool import LocalPool
from lab2048.worker.pool import Slot
from lab2048.worker.spawning import ChildSetup


class Replayer:
    """Plays in a child process, so that Ctrl-C acts at once and a crash is only an error."""

    def __init__(self, cache_megabytes: int) -> None:
        self._pool = LocalPool(1, ChildSetup(cache_megabytes=cache_megabytes))
        self._slot: Slot | None = None

    def close(self) -> None:
        self._pool.close()

    def __call__(self, agent: Agent, seed: int, start: Board | None) -> bytes:
        board = str(start) if start else None
        job = play_job(agent.definition, range(seed, seed + 1), board, math.inf)
        self._pool.fill(1)
        if self._slot:
            self._slot.send(job)
        while True:
            for slot, message in self._pool.news(0.1):
                if message["kind"] == Kind.READY:
                    self._slot = slot
                    slot.send(job)
                elif problem := message.get("reason") or message.get("error"):
                    raise WorkerError(f"cannot play seed {seed} of {agent.label} again: {problem}")
                elif message["kind"] == Kind.DONE:
                    return read_played(message).traces
