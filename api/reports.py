"""`Run.report`, and writing the files of any report."""

import os
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryFile
from typing import TYPE_CHECKING

from lab2048.api.files import whole_file
from lab2048.engine import InputError
from lab2048.engine.errors import failure_reason

if TYPE_CHECKING:
    from lab2048.api.run import Run
    from lab2048.experiments.study_results import Study

Folder = str | os.PathLike[str]


def report(run: "Run", folder: Folder | None = None) -> Path:
    """Write a report of the games so far, by default into report-ID, and return its HTML page.

    Beside the page stand the same in Markdown, the figures as SVG and PNG, and the tables as CSV.
    """
    from lab2048.experiments.report.files import PAGE, report_files
    from lab2048.experiments.report.run_report import run_report

    document = run_report(run._database, run._record())
    target = writable_folder(f"report-{run.id}" if folder is None else folder)
    write_files(target, report_files(document))
    return target / PAGE


def write_study_plots(study: "Study", folder: Path) -> None:
    from lab2048.experiments.report.study_plots import study_plots

    for plot in study_plots(study):
        names = (f"{plot.name}.svg", f"{plot.name}.png")
        write_files(folder, zip(names, plot.render("svg", "png"), strict=True))


def writable_folder(folder: Folder) -> Path:
    """Make a folder and try it. Call this before any long work, so as not to fail after it."""
    try:
        path = Path(folder).expanduser()
        path.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=path).close()
    except FileExistsError:
        raise InputError(f"cannot write into {folder}: it is a file, not a folder.") from None
    except (OSError, ValueError, RuntimeError) as error:
        reason = failure_reason(error)
        raise InputError(f"cannot write into the folder {folder} ({reason}).") from None
    return path


def write_files(folder: Path, files: Iterable[tuple[str, bytes]]) -> None:
    for name, content in files:
        writable_folder((folder / name).parent)
        with whole_file(folder / name) as file:
            file.buffer.write(content)
