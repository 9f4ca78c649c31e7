"""What this machine is, and how much of it we may use."""

import math
import os
import platform
import subprocess
from contextlib import suppress
from functools import cache
from pathlib import Path


@cache
def cpu_model() -> str:
    with suppress(OSError), Path("/proc/cpuinfo").open(encoding="utf-8") as lines:
        for line in lines:
            if line.startswith("model name"):
                return " ".join(line.partition(":")[2].split())
    if platform.system() == "Darwin":
        with suppress(OSError, subprocess.CalledProcessError):
            command = ["/usr/sbin/sysctl", "-n", "machdep.cpu.brand_string"]
            return subprocess.check_output(command, text=True).strip()
    return platform.processor() or platform.machine()


def memory_megabytes() -> int:
    import psutil

    return int(psutil.virtual_memory().total) >> 20


def usable_cores(root: Path = Path("/")) -> int:
    """The cores that affinity and every enclosing cgroup's quota allow this process."""
    affinity = getattr(os, "sched_getaffinity", None)
    cores = len(affinity(0)) if affinity else os.cpu_count() or 1
    return min([cores, *(math.ceil(quota) for quota in _quotas(root))])


def _quotas(root: Path) -> list[float]:
    try:
        memberships = (root / "proc/self/cgroup").read_text("utf-8").splitlines()
    except OSError:
        return []
    quotas = []
    for membership in memberships:
        _, controllers, path = membership.split(":", 2)
        if controllers and "cpu" not in controllers.split(","):
            continue
        # Version 2 names no controller, and keeps quota and period in one file.
        files = ("cpu.cfs_quota_us", "cpu.cfs_period_us") if controllers else ("cpu.max",)
        group = Path(path.lstrip("/"))
        for level in (group, *group.parents):
            folder = root / "sys/fs/cgroup" / controllers / level
            with suppress(OSError, ValueError):  # No such file, or "max".
                words = " ".join((folder / name).read_text("utf-8") for name in files).split()
                quota, period = map(int, words)
                if quota > 0:
                    quotas.append(quota / period)
    return quotas
