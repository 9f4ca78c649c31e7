"""lab2048 from Python. Start with `Lab`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lab2048.api.lab import Lab
    from lab2048.api.run import Run
    from lab2048.experiments.comparison_records import Comparison
    from lab2048.experiments.progress import Progress
    from lab2048.experiments.results import AgentResults, Results
    from lab2048.experiments.study_results import Study
    from lab2048.experiments.tuning_records import Tuning
    from lab2048.store.records import RunState, StoredGame

__all__ = [
    "AgentResults",
    "Comparison",
    "Lab",
    "Progress",
    "Results",
    "Run",
    "RunState",
    "StoredGame",
    "Study",
    "Tuning",
]

# Loaded on first use, so that `lab2048 --help` does not wait for SQLAlchemy.
_HOMES = {
    "AgentResults": "experiments.results",
    "Comparison": "experiments.comparison_records",
    "Lab": "api.lab",
    "Progress": "experiments.progress",
    "Results": "experiments.results",
    "Run": "api.run",
    "RunState": "store.records",
    "StoredGame": "store.records",
    "Study": "experiments.study_results",
    "Tuning": "experiments.tuning_records",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"lab2048.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
