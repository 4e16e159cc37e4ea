"""A real browser at phone size, with its processor slowed."""

import json
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

HOST = "table.test"
SLOWED = 4

# Resolves with the page's clock just after the first frame that shows `selector`.
# It gives up after two minutes, so that one broken screen does not hang the whole benchmark.
PAINTED = """(selector, text) => new Promise((resolve, reject) => {
  const deadline = performance.now() + 120_000;
  const look = () => {
    const node = document.querySelector(selector);
    if (node?.offsetParent && (!text || node.textContent === text))
      setTimeout(() => resolve(performance.now()));
    else if (performance.now() > deadline) reject(new Error(`Never painted: ${selector}`));
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
})"""
_STORED = """async () => {
  const done = request => new Promise(resolve => request.onsuccess = () => resolve(request.result));
  const [found] = await indexedDB.databases();
  if (!found) return 0;
  const database = await done(indexedDB.open(found.name));
  const count = await done(database.transaction("matches").objectStore("matches").count());
  database.close();
  return count;
}"""


@contextmanager
def chromium() -> Iterator[Browser]:
    arguments = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium"),
            args=arguments,
        )


def new_page(browser: Browser, first_thing: str) -> Page:
    """`usable` in each of its documents gives the time at which `first_thing` was painted."""
    context = browser.new_context(
        viewport={"width": 360, "height": 640}, is_mobile=True, has_touch=True, locale="tr-TR"
    )
    page = context.new_page()
    # On the blank page between rounds it would look for ever, at the other phone's cost.
    looking = f"window.usable = ({PAINTED})({json.dumps(first_thing)})"
    page.add_init_script(f"if (location.host) {looking}")
    return page


def slow(page: Page, round_trip: int = 0) -> None:
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    if round_trip:
        session.send("Network.enable")
        unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        session.send("Network.emulateNetworkConditions", unlimited | {"latency": round_trip})


def until_stored(page: Page, matches: int) -> None:
    for _ in range(600):
        if page.evaluate(_STORED) >= matches:
            return
        page.wait_for_timeout(500)
    raise RuntimeError(f"The phone never held {matches} matches")


def reopen(page: Page, address: str) -> float:
    page.goto(address)
    taken = float(page.evaluate("usable"))
    page.wait_for_timeout(1000)
    page.goto("about:blank")
    return taken


def alternately(works: Sequence[Callable[[], float]], rounds: int) -> list[float]:
    times = [[work() for work in works] for _ in range(rounds + 1)]
    # The first round only warms up.
    return [median(taken) for taken in zip(*times[1:], strict=True)]


@contextmanager
def pocket_site(folder: Path, checkout: Path | None = None) -> Iterator[str]:
    """The pocket edition's address. With `checkout`, that code's."""
    site = [sys.executable, "-m", "scorekeeper", "site", str(folder)]
    subprocess.run(site, cwd=checkout, check=True, capture_output=True)
    command = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1"]
    with subprocess.Popen(
        command, cwd=folder, text=True, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as host:
        try:
            assert host.stdout
            yield f"http://127.0.0.1:{host.stdout.readline().partition('port ')[2].split()[0]}/"
        finally:
            host.kill()
