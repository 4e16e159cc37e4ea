"""A message that is missed, or opened in the wrong place, or never sent at all."""

import json
import textwrap
from io import BytesIO
from urllib.parse import quote

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser import pockets
from tests.browser.pockets import link_in, open_copy, paste, take
from tests.support.chromium import TABLE_HOST
from tests.support.clients import FOUR, TWO, scores
from tests.support.other_browsers import in_telegram, with_lasting_storage
from tests.support.share_sheet import shared, with_share_sheet
from tests.support.steps import more, start_match, tick

folder, host, site = pockets.folder, pockets.host, pockets.site


def won(day):
    started = f"2026-01-{day:02}T20:00:00+03:00"
    return {"id": f"m{day}", "started": started, "players": TWO, "hands": [scores(300, day)]}


def holding(phone, *days, **details):
    open_copy(with_share_sheet(phone), {"matches": [won(day) for day in days], **details})
    take(phone)
    return phone


def sent(phone, act="send-link"):
    phone.tap(f"[data-act={act}]")
    return shared(phone)["text"]


def record_of(phone):
    return json.loads(sent(phone.go("/#/group"), "save-copy"))


def opened(phone, message):
    phone.page.goto(link_in(message))
    return phone


def at_the_laptop(new_phone, server):
    phone = new_phone(device_scale_factor=2)
    phone.site = f"http://{TABLE_HOST}:{server.port}"
    return phone


def test_a_new_phone_says_what_it_lacks_until_a_friend_has_answered(new_phone):
    ali, can = holding(new_phone(), 2, 9, 16, 23), with_share_sheet(new_phone())
    latest = sent(ali.go("/#/evening?date=2026-01-23"))
    lacking = "This phone lacks matches or corrections from: 2 Jan 2026, 9 Jan 2026"
    expect(opened(can, latest).find("[data-missing]")).to_have_text(lacking)
    can.sees("New matches: 2")
    take(can)
    # Of four wins in a row it has two, so it can tell only of that night.
    expect(can.go("/#/matches/m23").find("[data-series]")).to_have_text("That night 2–0")
    expect(can.go("/#/stats/year").find("[data-missing]")).to_have_text(lacking)
    can.go("/#/stats?period=").page.reload()
    expect(can.find("[data-missing]")).to_have_text(lacking)

    request = sent(can, "ask-missing")
    assert len(request) < 500
    opened(can, request).sees("This phone has none of what they lack.")
    opened(ali, request).sees("Matches: 2")
    opened(can, sent(ali)).sees("New matches: 2")
    expect(can.find("[data-missing]")).to_have_count(0)
    take(can)
    expect(can.go("/#/matches/m23").find("[data-series]")).to_contain_text("8–0 in all")
    can.go("/#/stats?period=").sees("Rubiks given")
    expect(can.find("[data-missing]")).to_have_count(0)


def test_house_rules_are_offered_and_a_gap_can_be_done_without(new_phone):
    ali, can = holding(new_phone(), 2, 9, 16, rules={"target": 300}), holding(new_phone(), 9)
    message = sent(ali.go("/#/evening?date=2026-01-16"))
    expect(opened(can, message).page.get_by_role("checkbox", name="260 → 300")).to_be_checked()
    take(can)
    can.press("Do without them")
    expect(can.find("[data-missing]")).to_have_count(0)
    opened(can, message).sees("You already have all of this.")
    expect(can.find("[data-missing]")).to_have_count(0)
    assert record_of(can)["rules"]["target"] == 300
    # It still knows that its two matches are not all.
    can.go("/#/matches").sees("Ali won the evening")
    expect(can.go("/#/matches/m16").find("[data-series]")).to_have_text("That night 2–0")


def test_a_correction_rides_in_later_messages_though_one_was_shared(new_phone):
    ali, can = holding(new_phone(), 2, 9, 16, 23), holding(new_phone(), 2, 9)
    ali.go("/#/matches/m2/edit").press("Delete the match")
    ali.page.wait_for_url(lambda address: not address.endswith("/edit"))
    sent(ali.go("/#/evening?date=2026-01-16"))
    opened(can, sent(ali.go("/#/evening?date=2026-01-23"))).sees("This match was deleted.")
    can.sees("New matches: 2")
    expect(can.find("[data-missing]")).to_have_count(0)


def test_telegrams_browser_copies_for_the_app_and_calls_no_download_saved(new_phone):
    message = sent(holding(new_phone(), 2).go("/#/evening?date=2026-01-02"))
    chat = opened(in_telegram(new_phone), message)
    chat.sees("This is the chat's own browser.")
    chat.press("Copy for the app")
    chat.sees("Copied")
    link = chat.page.evaluate("navigator.clipboard.readText()")
    take(chat)
    chat.go("/#/group").tap("[data-act=save-copy]")
    chat.sees("may not save files")
    expect(chat.page.get_by_text("Saved among")).to_have_count(0)

    redirect = f"https://mail.test/out?url={quote(link, safe='')}&data=05"
    app = new_phone().go("/#/open")
    paste(app, "\n> ".join(textwrap.wrap(redirect, 70)))
    app.sees("New matches: 1")
    opened(app, message[:-40]).sees("unfold it")


def test_storage_that_may_not_last_brings_an_offer_until_the_evening_is_known_to_be_safe(new_phone):
    phone = with_share_sheet(with_lasting_storage(new_phone(), granted=False))
    start_match(phone.go("/"), TWO)
    phone.enter_scores(260, 1)
    phone.sees("This browser may erase its matches.")
    sent(phone)
    phone.sees("Check there that it went.")
    phone.go("/#/matches").sees("Matches that may be on this phone alone: 1.")
    phone.press("Back up")
    phone.tap("[data-act=save-copy]")
    phone.press("I checked: it arrived")
    expect(phone.find("#copy-reminder")).to_have_count(0)


def test_each_of_two_pocket_tables_sends_its_own_result(new_phone):
    first, second = (with_share_sheet(new_phone(device_scale_factor=2)) for _ in range(2))
    tick(first.go("/#/evening/seat"), [*FOUR, "Deniz", "Ece", "Fatma", "Gül"])
    first.press("Show the tables")
    first.press("Start the matches")
    first.press("Invite")
    take(opened(second, scanned(first)))
    first.page.keyboard.press("Escape")
    first.go("/#/evening").tap("a[href*='/matches/'] >> nth=0")
    for phone in (first, second):
        phone.enter_scores(260, 1)
    messages = [sent(phone) for phone in (first, second)]
    for phone, message in zip((second, first), messages, strict=True):
        take(opened(phone, message))
        expect(phone.find("[data-missing]")).to_have_count(0)
        assert [len(one["hands"]) for one in record_of(phone)["matches"]] == [1, 1]


def scanned(phone):
    picture = phone.page.get_by_role("img", name="QR code").screenshot()
    (code,) = zxingcpp.read_barcodes(Image.open(BytesIO(picture)))
    return code.text


def test_a_laptops_code_starts_no_group_and_its_unsent_hands_go_as_a_link(api, new_phone, server):
    api.start(FOUR, [scores(9, 4, FOUR)], id="m")
    api.start(TWO, [], id="other-table")
    member = at_the_laptop(new_phone, server).join(api.key, "m")
    more(member, "Invite")
    member.press("Hand over")
    member.sees("To play on in the pocket app")
    guest = opened(at_the_laptop(new_phone, server), scanned(member))
    guest.sees("Copy for the app")
    expect(guest.find("[data-act=take-link]")).to_have_count(0)
    pocket = new_phone().go("/#/open")
    paste(pocket, guest.page.url)
    take(pocket)
    pocket.shows_totals("9", "4")

    member.page.go_back()
    member.context.set_offline(True)
    member.enter_scores(251, 1)
    member.sees("The server lacks these hands.")
    member.tap("[data-act=send-link]")
    paste(pocket.go("/#/open"), member.page.get_by_label("The message").input_value())
    pocket.sees("New hands: 1")
