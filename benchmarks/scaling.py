"""Costs that must not grow: queueing a huge run, and reading from a large database."""

from collections.abc import Callable
from functools import partial

from redis import Redis

from benchmarks.harness import Bench, open_bench, report, time_in_turns
from benchmarks.large_databases import KINDS, SIZES, large_databases
from lab2048.api import Lab

FEW, MANY = 100, 10_000_000


def queueing(bench: Bench, kind: str) -> None:
    def keys_after(games: int) -> int:
        bench.redis.flush()
        lab.submit(["snakey"], games=games)
        with Redis.from_url(bench.redis.url) as client:
            return client.dbsize()

    with Lab(bench.empty_database(kind), bench.redis.url) as lab:
        keys_after(1)  # Connects, and declares the queue.
        few_keys, many_keys = keys_after(FEW), keys_after(MANY)
        few, many = time_in_turns(
            25, *(partial(lab.submit, ["snakey"], games=games) for games in (FEW, MANY))
        )
    what = f"queueing {MANY:,} / {FEW} games on {kind}"
    report(what, many / few, f"{many * 1e3:.1f} ms and {few * 1e3:.1f} ms", most=2)
    report("  further keys in Redis", many_keys - few_keys, f"{many_keys} and {few_keys}", most=0)


def readings(lab: Lab) -> dict[str, Callable[[], object]]:
    """The game is the same one in both databases."""
    run, game_id = lab.run(1), lab.games(1, agent="random", sort="seed").games[0].id
    return {
        "runs": lab.runs,
        "a progress update": run.progress,
        "results": run.results,
        "one game": partial(lab.game, game_id),
        "one game's moves in SQL": partial(lab.sql, f"SELECT * FROM moves WHERE game_id={game_id}"),
    }


def reading(bench: Bench, kind: str) -> None:
    sizes = (200, 20_000) if bench.is_trial else SIZES
    print(f"With {sizes[1]:,} games stored on {kind}, against {sizes[0]:,}:")
    with (
        large_databases(kind, sizes) as (small_url, large_url),
        Lab(small_url, "") as small_lab,
        Lab(large_url, "") as large_lab,
    ):
        on_small, on_large = readings(small_lab), readings(large_lab)
        for what in on_small:
            small, large = time_in_turns(50, on_small[what], on_large[what])
            detail = f"{large * 1e3:.2f} ms and {small * 1e3:.2f} ms"
            report(f"  {what}", large / small, detail, most=2)


def main() -> None:
    with open_bench(__doc__) as bench:
        for kind in KINDS:
            queueing(bench, kind)
            reading(bench, kind)


if __name__ == "__main__":
    main()
