"""Runs the benchmark's parts, and fails if a figure misses its limit."""

import argparse
import asyncio
import compileall
import sys
import tempfile
from pathlib import Path

from tools.benchmark import isolation, long_histories, memory_use, speed
from tools.benchmark.verdicts import missed

PARTS = {
    "start": speed.starting,
    "booking": speed.booking,
    "burst": speed.many_bookings,
    "heavy": long_histories.heavy_answers,
    "memory": memory_use.many_chats,
    "isolation": isolation.beside_other_chats,
    "history": long_histories.everyday_commands,
    "growth": long_histories.growth,
    "stop": isolation.stop_and_resume,
    "hands": speed.hand_advice,
}


def compile_source() -> None:
    """Compiles the bot, as pip has the echo's libraries. Under PYTHONDONTWRITEBYTECODE, every start would do it."""
    root = Path(__file__).parents[2]
    for package in ("bot", "handlers", "sheets", "skat", "storage"):
        compileall.compile_dir(root / package, quiet=1)


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.benchmark")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all if none is named")
    names = parser.parse_args().parts or list(PARTS)
    if unknown := [name for name in names if name not in PARTS]:
        parser.error(f"no such part: {', '.join(unknown)}")
    compile_source()
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            database = Path(folder, "bench.db")
            asyncio.run(PARTS[name](database))
    if missed:
        sys.exit(f"Missed: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
