"""Each figure is a ratio of medians over alternating rounds. Name parts to run only those."""

import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from pathlib import Path

from scripts.benchmark import arranging, imports, notebooks, pages, phones, tables
from scripts.benchmark.databases import Databases
from scripts.benchmark.measuring import compare, misses

PARTS: dict[str, Callable[[Databases], None]] = {
    "floor": pages.against_the_floor,
    "growth": pages.growth,
    "tables": tables.measure,
    "imports": lambda _: imports.measure(),
    "phones": lambda _: phones.reopening(),
    "large": phones.large_groups,
    "arranging": lambda _: arranging.measure(),
    "notebooks": lambda _: notebooks.growth(compare),
}


def run(part: str, databases: Databases) -> None:
    """A part that fails counts as missed, and the others still run."""
    began = time.monotonic()
    try:
        PARTS[part](databases)
    except Exception:
        traceback.print_exc()
        misses.append(f"{part}, which failed")
    print(f"({part} took {time.monotonic() - began:.0f} s)\n", flush=True)


if not set(sys.argv[1:]) <= set(PARTS):
    sys.exit(f"The parts are: {', '.join(PARTS)}")
with tempfile.TemporaryDirectory() as scratch:
    shared = Databases(Path(scratch))
    for name in sys.argv[1:] or PARTS:
        run(name, shared)
sys.exit(f"Missed: {'; '.join(name.strip() for name in misses)}" if misses else 0)
