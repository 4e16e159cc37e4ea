"""Plays a first evening on the real server, at phone size, and saves what it sees."""

import tempfile
from datetime import UTC, datetime, timedelta
from io import BytesIO
from pathlib import Path
from zoneinfo import ZoneInfo

from PIL import Image
from playwright.sync_api import Browser, expect, sync_playwright

from tests.support.chromium import TABLE_HOST, find_chromium, launch
from tests.support.phone import Phone
from tests.support.servers import ROOT, Server

PICTURES = ROOT / "docs" / "screenshots"
LOCALES = ["en-GB", "tr-TR"]
PLAYERS = ["Ali", "Ayşe", "Can", "Elif"]
# Who sat where, and each pair's total. They give the standings something to show.
EARLIER = [
    (["Ali", "Can", "Ayşe", "Elif"], 281, 96),
    (["Ali", "Ayşe", "Can", "Elif"], 201.5, 263),
    (["Ali", "Ayşe", "Elif", "Can"], 274, 188),
]


def shoot(phone: Phone, name: str) -> None:
    """A palette keeps the file small."""
    language = phone.page.locator("html").get_attribute("lang")
    phone.page.wait_for_function("document.fonts.status === 'loaded'")
    picture = Image.open(BytesIO(phone.page.screenshot(animations="disabled"))).convert("RGB")
    small = picture.quantize(256, Image.Quantize.MEDIANCUT, kmeans=1)
    small.save(PICTURES / f"{name}-{language}.png", optimize=True)


def seat_the_players(phone: Phone) -> None:
    for place, name in enumerate(PLAYERS):
        seat = phone.page.get_by_role("textbox").nth(place)
        seat.fill(name)
        seat.blur()
    shoot(phone, "new-match")


def play(phone: Phone) -> None:
    phone.enter_scores(41, 33)
    phone.enter_scores(72.5, -20)
    phone.open_entry()
    phone.choose_mode("details")
    phone.fill_hand(
        {"clean": 1, "dirty_trump": 1, "fiys_played": 1, "went_out": True, "table": 31.5},
        {"dirty": 1, "fiys_played": 1, "table": 23.5, "hand": 6},
    )
    shoot(phone, "entry")
    phone.save()
    shoot(phone, "sheet")
    phone.enter_scores(75.5, 48)
    phone.page.reload()
    expect(phone.find("[data-series]")).to_be_visible()
    shoot(phone.loaded(), "winner")


def look_back(phone: Phone) -> None:
    phone.tap("[data-act=share]")
    expect(phone.find("#share canvas")).to_be_visible()
    expect(phone.find("#share button:disabled")).to_have_count(0)
    shoot(phone, "share")
    phone.go("/stats").loaded().find("main table").first.wait_for()
    shoot(phone, "standings")


def zone_where_it_is_evening() -> ZoneInfo:
    hours_behind = (datetime.now(UTC).hour - 21 + 12) % 24 - 12
    return ZoneInfo(f"Etc/GMT{hours_behind:+}")


def first_evening(browser: Browser, server: Server, locale: str) -> None:
    site = f"http://{TABLE_HOST}:{server.port}"
    zone = zone_where_it_is_evening()
    phone = Phone(browser, site, locale=locale, timezone_id=zone.key, device_scale_factor=1.5)
    seat_the_players(phone.go("/").loaded())
    api = server.api()
    for number, (players, ours, theirs) in enumerate(EARLIER):
        started = datetime.now(zone) - timedelta(minutes=len(EARLIER) - number)
        totals = dict(zip(players, [ours, theirs] * 2, strict=True))
        api.start(players, result=totals, started=started.isoformat(timespec="seconds"))
    match = api.start(PLAYERS, started=datetime.now(zone).isoformat(timespec="seconds"))
    play(phone.go(f"/join/{api.key}?match={match}").loaded())
    look_back(phone)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder), DATABASE_URL="").start()
        try:
            browser = launch(playwright, find_chromium(playwright))
            for locale in LOCALES:
                first_evening(browser, server, locale)
        finally:
            server.kill()


if __name__ == "__main__":
    main()
