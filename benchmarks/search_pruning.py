"""What exact pruning could save where only the best move is needed.

    python -m benchmarks.search_pruning

A move can be dropped once its spawns so far, with the highest possible value for each of the rest,
cannot reach the best move (Ballard's Star1). This counts the spawns at the root that would be
skipped in the best case: with the best move searched first, and each other move's worst spawns.
"""

from benchmarks.search import read_positions
from lab2048.engine import Agent, Board, make_agent
from lab2048.engine.agent import strategy_of
from lab2048.engine.machine import Machine
from lab2048.engine.split import Split, plan

DEPTH = 3
TENTHS = {2: 9, 4: 1}


def highest_value(agent: Agent, board: Board) -> float:
    """No leaf scores more: all tiles on the heaviest cell, or full marks for each line."""
    terms = agent.definition
    if "weights" in terms:
        return float((sum(map(sum, board.rows)) + 4 * DEPTH) * max(map(max, terms["weights"])))
    bulk = 2 * terms["bulk"] * (board.max_tile.bit_length() - 1) ** 3.5
    return float(8 * (terms["base"] + 4 * max(terms["empty"], terms["paired"])) - bulk)


def skipped_spawns(machine: Machine, agent: Agent, board: Board) -> tuple[int, int]:
    """Return the spawns that could be skipped, and all of them."""
    unit = 2.0 ** -strategy_of(agent).evaluator(board.rows).shift
    replies: dict[int, list[tuple[float, int]]] = {}
    for part in plan(agent, board, Split.SPAWNS, 1).parts:
        answer = machine.solve(agent, part, search_id=0)
        for branch, value in zip(part.branches, answer, strict=True):
            replies.setdefault(branch.move, []).append((value * unit, TENTHS[branch.tile]))
    best, highest = max(machine.analyze(agent, board).values.values()), highest_value(agent, board)
    skipped = 0
    for spawns in replies.values():
        weight, bound = sum(tenths for _, tenths in spawns), highest
        for shortfall in sorted(((highest - value) * t for value, t in spawns), reverse=True):
            skipped += bound < best
            bound -= shortfall / weight
    return skipped, sum(map(len, replies.values()))


def main() -> None:
    machine = Machine()
    for name in ("monotonic", "snakey"):
        agent = make_agent(name, depth=DEPTH)
        counts = [skipped_spawns(machine, agent, board) for board in read_positions()]
        skipped, spawns = map(sum, zip(*counts, strict=True))
        print(f"{agent.label}: at best {skipped / spawns:.0%} of {spawns} root spawns are skipped")


if __name__ == "__main__":
    main()
