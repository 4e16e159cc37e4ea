"""The server's answers: against the floor, and as a group grows."""

from functools import partial

from scripts.benchmark.client import Phone
from scripts.benchmark.databases import Databases
from scripts.benchmark.measuring import MEGABYTES, compare, report
from scripts.benchmark.syncing import work_at_a_table

FEW, MANY, MOST = 100, 1000, 10_000
_ROUNDS, _REPEATS = 30, 20


def against_the_floor(databases: Databases) -> None:
    with databases.serving(MANY) as (server, key):
        phone = Phone(server, key)
        floor, league = partial(phone.fetch, "/floor/"), partial(phone.fetch, "/stats")
        compare(f"the plain league table at {MANY:,} matches", league, floor, 15, 20, 5)
        for name, work, goal in work_at_a_table(Phone(server), saves=(_ROUNDS + 1) * _REPEATS):
            compare(name, work, floor, goal, _ROUNDS, _REPEATS)


def growth(databases: Databases) -> None:
    for size, path, goal, rounds, repeats in (
        (FEW, "/matches", 1.5, 15, 10),
        (FEW, f"/matches/sample-{FEW}", 1.5, 15, 10),
        (MANY, "/stats", 13, 9, 1),
        (MANY, "/group/export.json", 13, 3, 1),
        (MANY, "/group/export.xlsx", 13, 3, 1),
    ):
        with databases.serving(MOST) as (server, key), databases.serving(size) as smaller:
            large, base = (
                partial(one.fetch, path) for one in (Phone(server, key), Phone(*smaller))
            )
            compare(
                f"{path}, {MOST:,} matches against {size:,}", large, base, goal, rounds, repeats
            )
            if size == MANY:
                report("  peak memory", server.peak_megabytes(), MEGABYTES, "MB")
