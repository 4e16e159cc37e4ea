"""Many tables at once: every phone polls each second, and each table keeps saving hands."""

import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from random import Random
from statistics import median

from scripts.benchmark.client import Phone, Server
from scripts.benchmark.databases import Databases
from scripts.benchmark.measuring import MEGABYTES, report
from scripts.benchmark.syncing import App

TABLES, PHONES_AT_A_TABLE, SECONDS = 50, 4, 60
_POLL_EVERY, _SAVE_EVERY, _LAST_POLLS = 1, 6, 4


@dataclass
class Outcome:
    saved_at: dict[str, float] = field(default_factory=dict)
    delays: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)

    @property
    def unseen(self) -> int:
        return len(self.saved_at) * PHONES_AT_A_TABLE - len(self.delays)


def measure(databases: Databases) -> None:
    with databases.serving(1000) as (server, _):
        outcome = _play(server)
        failures = len(outcome.errors) + outcome.unseen
        name = f"{TABLES} tables of four phones: errors, updates not seen"
        report(name, failures, 0, "", " ".join(outcome.errors[:1]))
        note = f"{len(outcome.saved_at)} hands, median {median(outcome.delays):.2f} s"
        report("  slowest update", max(outcome.delays), 2, "s", note)
        report("  peak memory", server.peak_megabytes(), MEGABYTES, "MB")


def _play(server: Server) -> Outcome:
    outcome, seats = Outcome(), []
    for _ in range(TABLES):
        first = Phone(server)
        others = [Phone(server, first.key) for _ in range(PHONES_AT_A_TABLE - 1)]
        match = first.start_match()
        seats += [(App(phone), match, phone is first) for phone in (first, *others)]
    end = time.monotonic() + SECONDS
    with ThreadPoolExecutor(len(seats)) as pool:
        phones = [
            pool.submit(_sit, *seat, Random(number), end, outcome)
            for number, seat in enumerate(seats)
        ]
    outcome.errors = [repr(error) for phone in phones if (error := phone.exception())]
    return outcome


def _sit(app: App, match: str, scorer: bool, random: Random, end: float, out: Outcome) -> None:
    revision, hands = 0, app.play(match, random)
    seen: set[str] = set()
    time.sleep(random.random() * _POLL_EVERY)
    next_save = time.monotonic() + random.random() * _SAVE_EVERY
    while (now := time.monotonic()) < end + _LAST_POLLS:
        if scorer and next_save <= now < end:
            last, copy = next(hands)
            out.saved_at[last], next_save = now, now + _SAVE_EVERY
            app.send(copy)
        if news := app.news(revision):
            revision = news["revision"]
            hands_heard = (hand for one in news["matches"] for hand in one["copy"]["hands"])
            for hand_id in {hand["id"] for hand in hands_heard} - seen:
                seen.add(hand_id)
                out.delays.append(time.monotonic() - out.saved_at[hand_id])
        time.sleep(_POLL_EVERY)
