"""Looking at runs and managing them: `runs`, `results`, `file`, `pause`, `cancel` and `delete`."""

import sys
from typing import Annotated

import typer

from lab2048.cli.options import Broker, Database, Json, RunName, open_lab
from lab2048.cli.output import counted, out, plain, print_json, say, table
from lab2048.cli.results_view import run_title, show_results
from lab2048.engine import InputError

_LISTED_AGENTS = 3


def runs(
    limit: Annotated[int | None, typer.Option(metavar="N", help="Only the newest N.")] = None,
    as_json: Json = False,
    database: Database = None,
    broker: Broker = None,
) -> None:
    """List the runs."""
    from lab2048.store.errors import NoDatabaseError

    with open_lab(database, broker) as lab:
        try:
            found, lack = lab.runs(limit), "No runs yet."
        except NoDatabaseError as error:
            found, lack = [], f"No runs yet: {error}"
    if not found:
        say(f"{lack} Try `lab2048 run snakey random`.")
    if as_json:
        print_json(found)
    elif found:
        listing = table(">Id", "Name", "State", ">Games", "Agents", ">Created")
        for run in found:
            more = len(run.agents) - _LISTED_AGENTS
            agents = " ".join(run.agents[:_LISTED_AGENTS]) + (f" +{more}" if more > 0 else "")
            games = f"{run.stored:,}" + (f"/{run.games:,}" if run.stored < run.games else "")
            created = run.created_at.astimezone().strftime("%Y-%m-%d %H:%M")
            listing.add_row(
                str(run.id), plain(run.name or ""), run.state, games, plain(agents), created
            )
        out().print(listing)


def results(
    run: RunName, as_json: Json = False, database: Database = None, broker: Broker = None
) -> None:
    """Show a run's results, or those so far."""
    with open_lab(database, broker) as lab:
        found = lab.run(run)
        show_results(found.results(), as_json=as_json)
        if missing := found.waits_for():
            say(f"Waiting: {missing}")


def file(run: RunName, database: Database = None) -> None:
    """Print the tournament file that repeats a run."""
    with open_lab(database) as lab:
        sys.stdout.buffer.write(lab.run(run).to_toml().encode())  # TOML is UTF-8 in any locale.


def pause(
    run: RunName, as_json: Json = False, database: Database = None, broker: Broker = None
) -> None:
    """Stop playing a run until it is resumed."""
    with open_lab(database, broker) as lab:
        found = lab.run(run)
        found.pause()
        text = f"Run {found.id} is paused. Go on with `lab2048 resume {found.id}`."
        _report(found.id, "paused", text, as_json=as_json)


def cancel(
    run: RunName, as_json: Json = False, database: Database = None, broker: Broker = None
) -> None:
    """End a run for good, and keep the games it has."""
    with open_lab(database, broker) as lab:
        found = lab.run(run)
        found.cancel()
        text = f"Run {found.id} is cancelled. Its stored games stay."
        _report(found.id, "cancelled", text, as_json=as_json)


def delete(
    run: RunName,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
    as_json: Json = False,
    database: Database = None,
    broker: Broker = None,
) -> None:
    """Remove a run with all its games, after asking."""
    with open_lab(database, broker) as lab:
        found = lab.run(run)
        now = found.progress()
        what = f"{run_title(now.id, now.name)} has {counted(now.stored, 'stored game')}."
        if not yes and not _confirm(f"{what} Delete it for good? [y/N] "):
            say("Nothing was deleted.")
            raise typer.Exit(1)
        found.delete()
        _report(found.id, "deleted", f"Run {found.id} is deleted.", as_json=as_json)


def _confirm(question: str) -> bool:
    sys.stderr.write(question)
    sys.stderr.flush()
    answer = sys.stdin.readline()
    if not answer:
        sys.stderr.write("\n")
        raise InputError("nobody answered, so nothing was deleted. In a script, pass --yes.")
    return answer.strip().lower() in ("y", "yes")


def _report(run_id: int, state: str, text: str, *, as_json: bool) -> None:
    if as_json:
        print_json({"id": run_id, "state": state})
    else:
        typer.echo(text)
