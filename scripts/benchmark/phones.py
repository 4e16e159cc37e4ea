"""The phone's rows: a real browser with its processor slowed, beside the first release."""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from scorekeeper.exchange.match_file import write_match
from scorekeeper.sample import season
from scripts.benchmark.client import Phone, Server, serving
from scripts.benchmark.measuring import report
from scripts.benchmark.release import serving_the_release

_HOST = "table.test"
_SLOWED, _ROUND_TRIP_MS, _ROUNDS = 4, 2000, 15

# Resolves with the page's clock just after the first frame that shows `selector`.
_PAINTED = """(selector, text) => new Promise(resolve => {
  const look = () => {
    const node = document.querySelector(selector);
    if (node?.offsetParent && (!text || node.textContent === text))
      setTimeout(() => resolve(performance.now()));
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
})"""
_SAVE = f"""async total => {{
  const began = performance.now();
  document.querySelector(".key-save").click();
  return await ({_PAINTED})("#sheet:not([hidden]) .tile-total, #waiting:not([hidden]) .tile-total",
    total) - began;
}}"""


def measure() -> None:
    with tempfile.TemporaryDirectory() as scratch, _browser() as browser:
        folder = Path(scratch)
        with serving(folder / "now") as now, serving_the_release() as then:
            tables = [_at_a_table(browser, server) for server in (now, then)]
            ours, theirs = _alternately([lambda at=at: _reopen(*at) for at in tables])  # type: ignore[misc]
            note = f"{ours:.0f} ms against {theirs:.0f} ms"
            report("reopening the entry screen, against the release", ours / theirs, 1, note=note)
            # A slowed page keeps a core busy even when idle, so each phone saves alone.
            for page, _ in tables:
                page.context.close()
            ours, theirs = (median(_saves(*_at_a_table(browser, one))) for one in (now, then))
            report("Save to the new total", ours, 100, "ms", f"the release: {theirs:.0f} ms")
        _pocket(browser, folder)


@contextmanager
def _browser() -> Iterator[Browser]:
    arguments = [f"--host-resolver-rules=MAP {_HOST} 127.0.0.1", "--no-proxy-server"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=arguments)


def _page(browser: Browser, first_thing: str) -> Page:
    context = browser.new_context(
        viewport={"width": 360, "height": 640}, is_mobile=True, has_touch=True, locale="tr-TR"
    )
    page = context.new_page()
    # On the blank page between rounds it would look for ever, at the other phone's cost.
    looking = f"window.usable = ({_PAINTED})({json.dumps(first_thing)})"
    page.add_init_script(f"if (location.host) {looking}")
    return page


def _slow(page: Page, round_trip: int = 0) -> None:
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWED})
    if round_trip:
        session.send("Network.enable")
        unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        session.send("Network.emulateNetworkConditions", unlimited | {"latency": round_trip})


def _at_a_table(browser: Browser, server: Server) -> tuple[Page, str]:
    """A phone in a group of 50 matches, and the address of its entry screen."""
    phone = Phone(server)
    phone.fetch("/api/v1/import", _export(50))
    match, site = phone.start_match(), f"http://{_HOST}:{server.port}"
    page = _page(browser, "[data-key='1']")
    page.goto(f"{site}/join/{phone.key}?match={match}")
    page.wait_for_timeout(2000)
    page.goto("about:blank")
    _slow(page)
    return page, f"{site}/matches/{match}/hands/new"


def _export(matches: int) -> str:
    played = season(matches, datetime.now().astimezone(), days=matches * 7 // 6)
    return json.dumps({"format": "kanasta-group/1", "matches": [*map(write_match, played)]})


def _alternately(works: list[Callable[[], float]]) -> list[float]:
    times = [[work() for work in works] for _ in range(_ROUNDS + 1)]
    # The first round only warms up.
    return [median(taken) for taken in zip(*times[1:], strict=True)]


def _reopen(page: Page, address: str) -> float:
    page.goto(address)
    taken = float(page.evaluate("usable"))
    page.wait_for_timeout(1000)
    page.goto("about:blank")
    return taken


def _saves(page: Page, address: str) -> Iterator[float]:
    """Each hand gives the first side 9 points, entered on a signal that is there but slow."""
    page.goto(address.removesuffix("/hands/new"))
    page.wait_for_timeout(2000)
    _slow(page, _ROUND_TRIP_MS)
    for number in range(1, 8):
        page.locator(".dock [data-entry]").filter(visible=True).tap()
        page.wait_for_timeout(600)
        for selector in ("[data-key='9']", "[data-part=b] [data-toggle=never_opened]"):
            page.tap(selector)
        page.wait_for_timeout(300)
        yield float(page.evaluate(_SAVE, str(9 * number)))
        page.wait_for_timeout(1000)
    page.context.close()


def _pocket(browser: Browser, folder: Path) -> None:
    subprocess.run(
        [sys.executable, "-m", "scorekeeper", "site", folder / "site"],
        check=True,
        capture_output=True,
    )
    command = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=folder / "site", text=True, **pipes) as host:  # type: ignore[call-overload]
        try:
            site = f"http://127.0.0.1:{host.stdout.readline().partition('port ')[2].split()[0]}/"
            pages = [_filled_pocket(browser, site, matches) for matches in (2000, 10)]
            many, few = _alternately([lambda page=page: _reopen(page, site) for page in pages])  # type: ignore[misc]
        finally:
            host.kill()
    note = f"{many:.0f} ms against {few:.0f} ms"
    report("opening the pocket edition, 2,000 matches against 10", many / few, 1.5, note=note)


def _filled_pocket(browser: Browser, site: str, matches: int) -> Page:
    page = _page(browser, "#new-match")
    page.goto(f"{site}#/group")
    content = _export(matches).encode()
    page.set_input_files(
        "[type=file]", {"name": "a.json", "mimeType": "text/plain", "buffer": content}
    )
    page.wait_for_selector(f"#ask :text('{matches}')", timeout=120_000)
    page.goto("about:blank")
    _slow(page)
    return page
