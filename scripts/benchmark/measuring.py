"""Timing, and the lines that the benchmark prints."""

import time
from collections.abc import Callable
from statistics import median

# The most memory that a server may take in play.
MEGABYTES = 150

Work = Callable[[], object]
misses: list[str] = []


def report(name: str, value: float, goal: float | None, unit: str = "×", note: str = "") -> None:
    verdict = "no goal" if goal is None else f"goal {goal}: {'MISSED' if value > goal else 'met'}"
    if verdict.endswith("MISSED"):
        misses.append(name)
    print(f"{name:<52}{value:>7.2f} {unit:<3} {verdict:<18}{note}", flush=True)


def seconds(work: Work) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def compare(
    name: str, work: Work, base: Work, goal: float | None, rounds: int, repeats: int
) -> None:
    # Warming up. Work that is timed singly is long, and a cold start only counts against it.
    for task in (work, base) * repeats if repeats > 1 else (base,):
        task()
    times: dict[Work, list[float]] = {work: [], base: []}
    for _ in range(rounds):
        for task, taken in times.items():
            taken.extend(seconds(task) for _ in range(repeats))
    ours, theirs = (median(taken) * 1000 for taken in times.values())
    report(name, ours / theirs, goal, note=f"{ours:.2f} ms against {theirs:.2f} ms")
