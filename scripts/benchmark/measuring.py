"""Timing, and the lines that the benchmark prints."""

import time
from collections.abc import Callable
from statistics import median

Work = Callable[[], object]
misses: list[str] = []


def report(name: str, value: float, goal: float | None, unit: str = "×", note: str = "") -> None:
    verdict = "no goal" if goal is None else f"goal {goal}: {'MISSED' if value > goal else 'met'}"
    if verdict.endswith("MISSED"):
        misses.append(name)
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
