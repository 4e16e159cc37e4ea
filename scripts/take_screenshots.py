"""Plays part of a match on the real server, at phone size, and saves what it sees."""

import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from scorekeeper.formats.match_file import write_hand
from scorekeeper.sample import random_hand
from tests.support.chromium import TABLE_HOST, find_chromium, launch
from tests.support.clients import THREE
from tests.support.phone import Phone
from tests.support.servers import ROOT, Server

PICTURES = ROOT / "docs" / "screenshots"


def shoot(phone: Phone, name: str) -> None:
    phone.page.screenshot(path=PICTURES / f"{name}.png", animations="disabled")


def play(phone: Phone) -> None:
    shoot(phone.loaded(), "sheet")
    phone.open_entry()
    solo = {"clean": 1, "dirty_trump": 1, "fiys_played": 1, "went_out": True, "table": 31.5}
    phone.fill_hand(solo, {"dirty": 1, "fiys_played": 1, "table": 23.5, "hand": 6}, solo=1)
    shoot(phone, "entry")
    phone.save()
    phone.enter(solo | {"clean_trump": 1}, {"never_opened": True}, solo=1)
    phone.page.emulate_media(color_scheme="dark")
    phone.page.reload()
    phone.loaded().sees("won!")
    shoot(phone, "winner")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder), DATABASE_URL="").start()
        try:
            api, random = server.api(), Random(3)
            match = api.start(THREE, [write_hand(random_hand(random, 3), THREE) for _ in range(2)])
            browser = launch(playwright, find_chromium(playwright))
            phone = Phone(browser, f"http://{TABLE_HOST}:{server.port}", device_scale_factor=2)
            play(phone.go(f"/join/{api.key}?match={match}"))
        finally:
            server.kill()


if __name__ == "__main__":
    main()
