"""The checker's rows: from the tap on a hand's last card to the painted answer."""

import random
import tempfile
from collections import Counter
from pathlib import Path
from statistics import median
from urllib.parse import quote

from playwright.sync_api import Page

from scorekeeper.rules.cards import COPIES, JOKER
from scripts.benchmark.browser import chromium, new_page, pocket_site, slow
from scripts.benchmark.measuring import report

_GOALS_MS = {19: 100, 30: 500}
_WILDS, _ROUNDS = (0, 2, 4, 7, 11), 3
# The hands that took the search the most positions, found by changing one card at a time.
_HARDEST = {
    19: "AS 2S 3S 5S 7S 8S AH 2H 4H 5H 5D QD AC 3C QC KC KC JK JK",
    30: "2S 3S 4S 6S 8S 9S 2H 3H 5H 9H JH QH QH AD 2D "
    "2D 3D 7D 9D KD AC 2C 4C 6C 7C 9C 10C 10C KC JK",
}
_TAP = """async card => {
  const began = performance.now();
  document.querySelector(`[data-card="${card}"]`).click();
  await new Promise(painted => requestAnimationFrame(() => setTimeout(painted)));
  return [performance.now() - began, document.querySelectorAll("#laid button").length];
}"""


def measure() -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        pocket_site(Path(scratch) / "site") as site,
        chromium() as browser,
    ):
        page = new_page(browser, "#checker")
        slow(page)
        for size, goal in _GOALS_MS.items():
            times = [_answer(page, site, hand) for hand in _hands(size)]
            note = f"median {median(times):.0f} ms over {len(times)} hands"
            report(f"the checker's slowest answer for {size} cards", max(times), goal, "ms", note)


def _hands(size: int) -> list[list[str]]:
    """The hardest known, then for each number of wilds one from the pack and one of close ranks."""
    chance, pack = random.Random(size), list(Counter(COPIES).elements())
    wilds = [card for card in pack if card.wild]
    naturals = [card for card in pack if not card.wild]
    close = [card for card in naturals if card.rank in ("3", "4", "5", "6", "7")]
    dealt = [
        chance.sample(wilds, count) + chance.sample(pool, size - count)
        for count in _WILDS
        for pool in (naturals, close)
    ]
    return [_HARDEST[size].split(), *([*map(str, hand)] for hand in dealt)]


def _answer(page: Page, site: str, hand: list[str]) -> float:
    *held, last = hand
    page.goto("about:blank")
    page.goto(f"{site}#/check?cards={quote(' '.join(held))}")
    page.wait_for_selector("body.loaded", state="attached")
    if last != str(JOKER):
        page.locator(f"[data-suit={last[-1]}]").dispatch_event("click")
    times = []
    for _ in range(_ROUNDS):
        page.wait_for_timeout(300)
        taken, shown = page.evaluate(_TAP, last)
        if shown != len(hand):
            raise RuntimeError(f"The checker showed {shown} of {len(hand)} cards")
        times.append(float(taken))
        page.get_by_role("button", name="Geri al", exact=True).dispatch_event("click")
    return median(times)
