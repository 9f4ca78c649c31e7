"""`study`: the timing study."""

from typing import TYPE_CHECKING, Annotated

import typer

from lab2048.analysis.units import factor
from lab2048.cli.options import (
    Broker,
    Database,
    Exponents,
    Json,
    Workers,
    open_lab,
    parse_range,
    read_board_argument,
)
from lab2048.cli.output import counted, duration, out, plain, print_json, say, table
from lab2048.cli.progress import step_progress

if TYPE_CHECKING:
    from lab2048.api import Study


def study(
    depths: Annotated[str, typer.Option(metavar="RANGE", help="The depths to time.")] = "1..5",
    engine: Annotated[
        str, typer.Option(metavar="NAME", help="fast, or reference for plain Python.")
    ] = "fast",
    agent: Annotated[str, typer.Option(help="The player. Its depth is replaced.")] = "snakey",
    board: Annotated[str | None, typer.Option(help="Another board: text, a file, or -.")] = None,
    exponents: Exponents = False,
    repeats: Annotated[
        int | None, typer.Option(metavar="N", help="By default 7, or 3 on the reference engine.")
    ] = None,
    name: Annotated[
        str | None, typer.Option(help="A name for the study. To repeat a named study resumes it.")
    ] = None,
    plots: Annotated[
        str | None, typer.Option(metavar="FOLDER", help="Write its figures there, as SVG and PNG.")
    ] = None,
    as_json: Json = False,
    workers: Workers = None,
    database: Database = None,
    broker: Broker = None,
) -> None:
    """Time a search in one process and in several, at each depth."""
    from lab2048.api.reports import writable_folder, write_study_plots

    span = parse_range(depths, "--depths")
    position = None if board is None else read_board_argument(board, exponents)
    folder = None if plots is None else writable_folder(plots)
    try:
        with open_lab(database, broker, workers) as lab, step_progress("timings") as show:
            found = lab.study(
                depths=span,
                engine=engine,
                agent=agent,
                board=position,
                repeats=repeats,
                name=name,
                on_progress=show,
            )
    except KeyboardInterrupt:
        advice = "The same command goes on from here" if name else "With --name, a study resumes"
        say(f"The timings so far are stored. {advice}.")
        raise
    if as_json:
        print_json(found.to_json())
    else:
        _show(found)
    if folder is not None:
        write_study_plots(found, folder)
        say(f"Wrote the figures into {folder}.")


def _show(found: "Study") -> None:
    from lab2048.cli.board_view import board_view
    from lab2048.experiments.study_results import MIN_REPEATS, PUBLISHED_SECONDS, SPLITS

    console, repeats = out(), found.timings[0].repeats
    counts = sorted({timing.workers for timing in found.timings if timing.split != "none"})
    pool = "local worker" if found.executor == "local" else "Celery worker"
    workers = "".join(f"{count} to " for count in counts[:-1][:1]) + counted(counts[-1], pool)
    title = f"Study {found.id}: {plain(found.agent)}, {found.engine} engine, {workers}"
    console.print(title, style="bold")
    console.print(f"{plain(found.cpu)}\n", style="dim")
    console.print(board_view(found.board, compact=True))
    listing = table(
        ">Depth", "Split", ">Time a move", ">Quartiles", ">Speed-up", ">Published", ">Theirs"
    )
    for timing in found.timings:
        is_single = timing.split == "none"
        published = ["", ""]
        if (pair := PUBLISHED_SECONDS.get(timing.depth)) and timing.split != "spawns":
            published = [duration(pair[0]), ""]
            if not is_single:
                published = [duration(pair[1]), factor(pair[0] / pair[1])]
        listing.add_row(
            str(timing.depth) if is_single else "",
            timing.split,
            duration(timing.seconds_per_move),
            f"{duration(timing.low)} – {duration(timing.high)}" if repeats > 1 else "–",
            "" if is_single else factor(timing.speed_up),
            *published,
            style="bold" if is_single else None,
        )
    console.print()
    console.print(listing)
    console.print("\nAll variants chose the same moves.")
    if repeats < MIN_REPEATS:
        console.print(f"It takes {MIN_REPEATS} repeats to tell where splitting pays.")
    else:
        for split in SPLITS[1:]:
            depth = found.pays_from(split)
            never = f"does not clearly pay up to depth {found.depths[-1]}"
            console.print(
                f"Splitting by {split} {never if depth is None else f'pays from depth {depth}'}."
            )
    console.print(
        f"Each time is the median of {counted(repeats, 'repeat')} of three moves. The published "
        "times are from another machine, and our board and weights are reconstructions.",
        style="dim",
    )
