"""The phone's rows, beside the latest release."""

import json
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from datetime import datetime
from functools import cache, partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from scorekeeper.formats.match_file import write_match
from scorekeeper.sample import season
from scripts.benchmark.browser import (
    HOST,
    PAINTED,
    alternately,
    chromium,
    new_page,
    pocket_site,
    reopen,
    slow,
    until_stored,
)
from scripts.benchmark.client import PLAYERS, Phone, Server, serving
from scripts.benchmark.databases import Databases
from scripts.benchmark.measuring import report
from scripts.benchmark.release import the_release

_MATCHES, _ROUND_TRIP_MS, _ROUNDS = 2000, 2000, 21
_GROUP_SIZES = (10, 200, _MATCHES, 10_000)
_REOPENING_GOAL = 0.8
_SHEET, _ENTRY = "/matches/now", "/matches/now/hands/new"
_KEY, _WHOLE_TABLE = "[data-key='1']", "main:not(:has(.still-coming)) [data-standings]"
_SAVE = f"""async total => {{
  const began = performance.now();
  document.querySelector(".key-save").click();
  return await ({PAINTED})("#sheet .tile-total", total) - began;
}}"""


class Group:
    """So many matches on a server, and one in play."""

    def __init__(self, server: Server, matches: int, key: str | None = None) -> None:
        """With `key`, the matches are there already."""
        phone = Phone(server, key)
        if key:
            phone.json("/api/v1/matches", json.dumps({"id": "now", "players": PLAYERS}))
        else:
            phone.fetch("/api/v1/import", _export(matches))
        self.matches, self.site = matches, f"http://{HOST}:{server.port}"
        self.link = f"{self.site}/join/{phone.key}?match=now"

    def joined(self, browser: Browser, first_thing: str) -> Page:
        """A phone that has fetched them all, and has been put away."""
        page = new_page(browser, first_thing)
        page.goto(self.link)
        until_stored(page, self.matches)
        return _put_away(page)


def reopening() -> None:
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser, the_release() as release:
        folder = Path(scratch)
        with serving(folder / "now") as now, serving(folder / "then", release) as then:
            groups = [Group(now, _MATCHES), Group(then, _MATCHES)]
            phones = [(one.joined(browser, _KEY), one.site) for one in groups]
            _reopening("reopening the entry screen, against the release", phones)
            # A slowed page keeps a core busy even when idle, so each phone saves alone.
            ours, theirs = (median(_saves(one.joined(browser, _KEY), one.site)) for one in groups)
            report("Save to the new total", ours, 100, "ms", f"the release: {theirs:.0f} ms")
        with pocket_site(folder / "a") as site, pocket_site(folder / "b", release) as old_site:
            phones = [(_filled_pocket(browser, one), f"{one}#") for one in (site, old_site)]
            _reopening("  in the pocket edition", phones)


def large_groups(databases: Databases) -> None:
    with ExitStack() as servers, chromium() as browser:

        def group_of(matches: int) -> Group:
            server, key = servers.enter_context(databases.serving(matches))
            return Group(server, matches, key)

        ten, some, many, most = map(group_of, _GROUP_SIZES)
        joining = [partial(_first_hand, browser, group) for group in (many, ten)]
        _ratio("a new phone's first hand, 2,000 matches against 10", joining, 1.5, 5)
        pages = {group: group.joined(browser, _WHOLE_TABLE) for group in (many, some)}
        opening = [partial(_records, page, group) for group, page in pages.items()]
        _ratio("opening the records, 2,000 matches against 200", opening, 12, 3)
        for page in pages.values():
            page.context.close()
        page = most.joined(browser, _WHOLE_TABLE)
        report("  of 10,000 matches", _records(page, most) / 1000, None, "s")
        report("Save among 10,000 matches", median(_saves(page, most.site)), None, "ms")


def _ratio(name: str, works: Sequence[Callable[[], float]], goal: float, rounds: int) -> None:
    ours, theirs = alternately(works, rounds)
    report(name, ours / theirs, goal, note=f"{ours:.0f} ms against {theirs:.0f} ms")


def _reopening(name: str, phones: list[tuple[Page, str]]) -> None:
    _ratio(
        name,
        [partial(reopen, page, site + _ENTRY) for page, site in phones],
        _REOPENING_GOAL,
        _ROUNDS,
    )
    for page, _ in phones:
        page.context.close()


@cache
def _export(matches: int) -> str:
    now = datetime.now().astimezone().replace(microsecond=0)
    played = [*map(write_match, season(matches, now, days=matches * 7 // 6))]
    playing = {"id": "now", "players": PLAYERS, "started": now.isoformat()}
    return json.dumps({"format": "kanasta-group/1", "matches": [*played, playing]})


def _put_away(page: Page) -> Page:
    page.wait_for_timeout(2000)
    page.goto("about:blank")
    slow(page)
    return page


def _records(page: Page, group: Group) -> float:
    return reopen(page, f"{group.site}/stats")


def _first_hand(browser: Browser, group: Group) -> float:
    """From following the group's link to the entry screen's keys, with nothing cached."""
    page = new_page(browser, "[data-entry]")
    slow(page)
    began = time.perf_counter()
    page.goto(group.link, wait_until="commit")
    page.evaluate(f"""async () => {{
      await usable;
      document.querySelector("[data-entry]").click();
      await ({PAINTED})("{_KEY}");
    }}""")
    taken = time.perf_counter() - began
    page.context.close()
    return taken * 1000


def _saves(page: Page, site: str) -> Iterator[float]:
    """Each hand gives the first side 9 points, entered on a signal that is there but slow."""
    page.goto(site + _SHEET)
    page.wait_for_timeout(5000)
    slow(page, _ROUND_TRIP_MS)
    for number in range(1, 16):
        page.tap(".dock [data-entry]")
        page.wait_for_timeout(600)
        for selector in ("[data-key='9']", "[data-part=b] [data-toggle=never_opened]"):
            page.tap(selector)
        page.wait_for_timeout(300)
        yield float(page.evaluate(_SAVE, str(9 * number)))
        page.wait_for_timeout(1000)
    page.context.close()


def _filled_pocket(browser: Browser, site: str) -> Page:
    page = new_page(browser, _KEY)
    page.goto(f"{site}#/group")
    content = _export(_MATCHES).encode()
    page.set_input_files(
        "[type=file]", {"name": "a.json", "mimeType": "text/plain", "buffer": content}
    )
    page.click("[data-act=take-link]", timeout=120_000)
    until_stored(page, _MATCHES)
    return _put_away(page)
