"""Each figure is a ratio of medians over alternating rounds. Name parts to run only those."""

import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from scripts.benchmark import tables
from scripts.benchmark.client import Phone, serving
from scripts.benchmark.server import fill

Work = Callable[[], object]
MEGABYTES = 150
_misses: list[str] = []


def report(name: str, value: float, goal: float | None, unit: str = "×", note: str = "") -> None:
    verdict = "no goal" if goal is None else f"goal {goal}: {'MISSED' if value > goal else 'met'}"
    if verdict.endswith("MISSED"):
        _misses.append(name)
    print(f"{name:<52}{value:>7.2f} {unit:<3} {verdict:<18}{note}", flush=True)


def compare(
    name: str, work: Work, base: Work, goal: float | None, rounds: int, repeats: int
) -> None:
    times: dict[Work, list[float]] = {work: [], base: []}
    for _ in range(rounds + 1):
        for task, taken in times.items():
            for _ in range(repeats):
                start = time.perf_counter()
                task()
                taken.append(time.perf_counter() - start)
    # The first round only warms up.
    ours, theirs = (median(taken[repeats:]) * 1000 for taken in times.values())
    report(name, ours / theirs, goal, note=f"{ours:.2f} ms against {theirs:.2f} ms")


class Databases:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._keys: dict[int, str] = {}

    def of(self, matches: int) -> tuple[Path, str]:
        folder = self._folder / str(matches)
        if matches not in self._keys:
            self._keys[matches] = fill(folder, matches)
        return folder, self._keys[matches]


def _saves(phone: Phone, matches: int) -> Iterator[tuple[str, str]]:
    """Forms for the first five hands of some new matches."""
    random = Random(5)
    for _ in range(matches):
        match, last = phone.start_match(), ""
        for _ in range(5):
            last, form = phone.hand_form(random, after=last)
            yield match, form


def against_the_floor(databases: Databases) -> None:
    folder, key = databases.of(1000)
    with serving(folder) as server:
        phone = Phone(server, key)

        def page(path: str) -> Work:
            return lambda: phone.fetch(path)

        floor = page("/floor/")
        compare("records at 1,000 matches", page("/stats"), floor, 50, 20, 5)
        phone = Phone(server)
        for match, form in _saves(phone, 1):
            phone.save(match, form)
        revision = phone.json(f"/matches/{match}/live")["state"]["revision"]
        poll = page(f"/matches/{match}/live?view=sheet&since={revision}")
        compare("a poll that finds nothing new", poll, floor, 2, 30, 20)
        compare("the score sheet of a 5-hand match", page(f"/matches/{match}"), floor, 5, 30, 20)
        forms = list(_saves(phone, 124))
        saves = iter(forms)
        compare("saving a hand", lambda: phone.save(*next(saves)), floor, 7, 30, 20)
        unseen = iter(dict(forms))
        name = "  a 5-hand sheet that nobody has seen yet"
        compare(name, lambda: phone.fetch(f"/matches/{next(unseen)}"), floor, None, 11, 10)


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


PARTS = {"floor": against_the_floor, "growth": growth, "tables": many_tables}

if not set(sys.argv[1:]) <= set(PARTS):
    sys.exit(f"The parts are: {', '.join(PARTS)}")
with tempfile.TemporaryDirectory() as scratch:
    shared = Databases(Path(scratch))
    for part in sys.argv[1:] or PARTS:
        PARTS[part](shared)
sys.exit(f"Missed: {', '.join(_misses)}" if _misses else 0)
