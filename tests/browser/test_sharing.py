"""An evening's poster and its message."""

import json
from datetime import UTC, datetime

from playwright.sync_api import expect

from scorekeeper import sample
from scorekeeper.formats.match_file import write_match
from scorekeeper.rules import plain_number
from tests.browser import pockets
from tests.browser.pockets import link_in, open_copy, take
from tests.support.clients import FOUR, scores
from tests.support.share_sheet import shared, with_share_sheet

folder, host, site = pockets.folder, pockets.host, pockets.site


def share_evening(phone, matches):
    for number, match in enumerate(matches):
        match |= {"id": f"m{number}", "started": f"2026-01-02T{10 + number}:00:00+03:00"}
    open_copy(phone, json.dumps({"matches": matches}, default=plain_number).encode())
    take(phone)
    phone.go("/#/matches/m0").press("Share")
    phone.press("The evening")
    phone.press("Send the message")
    return shared(phone)["text"]


def test_an_evening_is_told_before_its_link(new_phone):
    ali, ayse, can, elif_ = FOUR
    seatings = [FOUR, [ali, can, ayse, elif_]]
    matches = [{"players": seats, "hands": [scores(270, 96, seats)]} for seats in seatings]
    matches[0]["note"] = "Tea\nat https://tea.test/menu"
    phone = with_share_sheet(new_phone())
    phone.context.add_init_script("window.TelegramWebview = {}")
    message = share_evening(phone, matches)
    assert message.splitlines()[1:6] == [
        "Ali won the evening",
        "Elif went rubik twice",
        "Ali & Can: 270 🏆 – Ayşe & Elif: 96 (RUBIK)",
        "“Tea at …”",
        "Ali & Ayşe: 270 🏆 – Can & Elif: 96 (RUBIK)",
    ]
    assert message.splitlines()[-1] == link_in(message)
    assert message.startswith(phone.find("canvas").get_attribute("aria-label"))
    expect(phone.page.get_by_text("was shortened")).to_have_count(0)

    phone.press("Save the picture")
    phone.sees("may not save pictures")


def test_an_evening_of_twelve_matches_is_one_message(new_phone):
    season = [write_match(match) for match in sample.season(13, datetime(2025, 6, 1, tzinfo=UTC))]
    phone = with_share_sheet(new_phone())
    message = share_evening(phone, season[:12])
    assert len(message) <= 4096
    assert message.count("⭐") <= 2
    assert phone.find("canvas").get_attribute("aria-label").count(" – ") >= 12
    preview = phone.find("canvas").bounding_box()
    assert preview["width"] >= 180
    assert preview["height"] > 3 * preview["width"]
    expect(phone.find("[data-act=send-link]")).to_be_in_viewport(ratio=1)
    friend = new_phone()
    friend.page.goto(link_in(message))
    expect(friend.find("[data-linked-match]")).to_have_count(12)


def test_a_message_that_had_to_be_shortened_says_so(new_phone):
    season = [write_match(match) for match in sample.season(12, datetime(2025, 6, 1, tzinfo=UTC))]
    phone = with_share_sheet(new_phone())
    message = share_evening(phone, [match | {"note": "Tea. " * 16} for match in season])
    assert "Tea." in phone.find("#result-text").inner_text()
    assert "Tea." not in message
    phone.sees("The message was shortened to fit the chat.")
