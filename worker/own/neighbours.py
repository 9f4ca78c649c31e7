"""The modules that a player's file imports from its own folder.

They are part of the player, so its hash covers them. Two players may each have a `model.py`, so
only one folder's modules are in `sys.modules` at a time.
"""

import ast
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from types import ModuleType

_shelved: dict[Path, dict[str, ModuleType]] = {}
_entered: list[Path] = []


def imported_files(text: str, folder: Path) -> list[Path]:
    """The files of `folder` that this source imports, directly or through each other."""
    found: set[Path] = set()
    waiting = [text]
    while waiting:
        for name in _imported_names(waiting.pop()):
            for path in set(_files_of(name, folder)) - found:
                found.add(path)
                with suppress(OSError):
                    waiting.append(path.read_text("utf-8-sig", "replace"))
    return sorted(found)


def enter(folder: Path) -> None:
    """From now on, imports find this folder's modules, and not those of the folder before."""
    if _entered == [folder]:
        return
    if _entered:
        last = _entered.pop()
        sys.path.remove(str(last))
        theirs = [name for name, module in sys.modules.copy().items() if _is_in(module, name, last)]
        _shelved[last] = {name: sys.modules.pop(name) for name in theirs}
    _entered.append(folder)
    sys.path.append(str(folder))  # Last, so that a user's `random.py` shadows nothing.
    sys.modules.update(_shelved.pop(folder, {}))


@lru_cache(maxsize=256)
def _imported_names(text: str) -> frozenset[str]:
    names: list[str] = []
    with suppress(SyntaxError, ValueError, RecursionError):  # Running it reports these better.
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.Import):
                names += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.append(node.module)
    return frozenset(name.partition(".")[0] for name in names) - sys.stdlib_module_names


def _files_of(name: str, folder: Path) -> Iterator[Path]:
    if (folder / name / "__init__.py").is_file():
        yield from (folder / name).rglob("*.py")
    elif (folder / f"{name}.py").is_file():
        yield folder / f"{name}.py"


def _is_in(module: ModuleType, name: str, folder: Path) -> bool:
    file, top = getattr(module, "__dict__", {}).get("__file__"), name.partition(".")[0]
    if not isinstance(file, str):
        return False
    return Path(file) == folder / f"{top}.py" or Path(file).is_relative_to(folder / top)
