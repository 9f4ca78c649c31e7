"""The default search from start to end, and how its winner does at adaptive depth.

python -m benchmarks.tuning
"""

import argparse
import tempfile
import time
from pathlib import Path

from lab2048.api import Lab


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune snakey's grid at depth 1.")
    parser.add_argument("--trials", type=int, help="by default as many as `tune` takes")
    parser.add_argument("--adaptive-games", type=int, default=200)
    parser.add_argument("--output", help="a .csv file for the winner's grid")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Lab(Path(folder, "lab.db"), broker="") as lab:
        began = time.perf_counter()
        found = lab.tune(trials=options.trials, output=options.output)
        print(f"{found.trials:,} trials in {time.perf_counter() - began:.0f} s")
        print(f"At depth 1: {found.gain:+.1%}. {found.comparison.verdict}")

        tuned = {"name": "weighted", "label": "tuned", "weights": found.changes["weights"]}
        run = lab.submit([tuned, "snakey"], games=options.adaptive_games)
        ours, theirs = (agent.mean_score or 0 for agent in run.wait().agents)
        print(f"At adaptive depth: {ours / theirs - 1:+.1%}. {lab.compare(run).verdict}")


if __name__ == "__main__":
    main()
