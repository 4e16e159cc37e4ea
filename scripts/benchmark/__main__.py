"""Each figure is a ratio of medians over alternating rounds. Name parts to run only those."""

import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from scripts.benchmark import arranging, imports, notebooks, phones, tables
from scripts.benchmark.client import Phone, serving
from scripts.benchmark.measuring import Work, compare, misses, report
from scripts.benchmark.server import fill
from scripts.benchmark.syncing import work_at_a_table

MEGABYTES = 150


class Databases:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._keys: dict[int, str] = {}

    def of(self, matches: int) -> tuple[Path, str]:
        folder = self._folder / str(matches)
        if matches not in self._keys:
            self._keys[matches] = fill(folder, matches)
        return folder, self._keys[matches]


def against_the_floor(databases: Databases) -> None:
    folder, key = databases.of(1000)
    with serving(folder) as server:
        phone = Phone(server, key)

        def page(path: str) -> Work:
            return lambda: phone.fetch(path)

        floor = page("/floor/")
        compare("the plain league table at 1,000 matches", page("/stats"), floor, 15, 20, 5)
        for name, work, goal in work_at_a_table(Phone(server), saves=31 * 20):
            compare(name, work, floor, goal, 30, 20)


def growth(databases: Databases) -> None:
    for small, path, goal, rounds, repeats in (
        (100, "/matches", 1.5, 30, 10),
        (100, "/matches/sample-100", 1.5, 30, 10),
        (1000, "/stats", 13, 9, 1),
        (1000, "/group/export.json", 13, 3, 1),
        (1000, "/group/export.xlsx", 13, 3, 1),
    ):
        (folder, key), (small_folder, small_key) = databases.of(10_000), databases.of(small)
        with serving(folder) as large_server, serving(small_folder) as small_server:
            large, base = Phone(large_server, key), Phone(small_server, small_key)
            name = f"{path}, 10,000 matches against {small:,}"
            compare(
                name, partial(large.fetch, path), partial(base.fetch, path), goal, rounds, repeats
            )
            if small == 1000:
                report("  peak memory", large_server.peak_megabytes(), MEGABYTES, "MB")


def many_tables(databases: Databases) -> None:
    with serving(databases.of(1000)[0]) as server:
        outcome = tables.play(server)
        note = f"{len(outcome.saved_at)} hands, median {median(outcome.delays):.2f} s"
        report("50 tables of four phones: slowest update", max(outcome.delays), 2, "s", note)
        failures = len(outcome.errors) + outcome.unseen
        report("  errors and updates never seen", failures, 0, "", " ".join(outcome.errors[:1]))
        report("  peak memory", server.peak_megabytes(), MEGABYTES, "MB")


PARTS: dict[str, Callable[[Databases], None]] = {
    "floor": against_the_floor,
    "growth": growth,
    "tables": many_tables,
    "imports": lambda _: imports.measure(),
    "phones": lambda _: phones.reopening(),
    "large": lambda _: phones.large_groups(),
    "arranging": lambda _: arranging.measure(),
    "notebooks": lambda _: notebooks.growth(compare),
}

if not set(sys.argv[1:]) <= set(PARTS):
    sys.exit(f"The parts are: {', '.join(PARTS)}")
with tempfile.TemporaryDirectory() as scratch:
    shared = Databases(Path(scratch))
    for part in sys.argv[1:] or PARTS:
        PARTS[part](shared)
sys.exit(f"Missed: {', '.join(misses)}" if misses else 0)
