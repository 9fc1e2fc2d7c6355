"""Looking up running processes in /proc."""

import sys
from contextlib import suppress
from pathlib import Path

import pytest

needs_proc = pytest.mark.skipif(sys.platform != "linux", reason="The processes are looked up in /proc.")


def living():
    """Maps the id of each process to that of its parent. One that only waits to be reaped counts as ended."""
    parents = {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, parent = stat.read_text().rpartition(")")[2].split()[:2]
            if state != "Z":
                parents[int(stat.parent.name)] = int(parent)
    return parents


def children_of(*parents):
    return {process for process, parent in living().items() if parent in parents}


def workers_of(bot):
    return {child for child in children_of(bot.pid) if b"spawn_main" in Path(f"/proc/{child}/cmdline").read_bytes()}
