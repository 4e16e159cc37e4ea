"""Matches passing between phones as messages, QR codes and files."""

import json
from datetime import UTC, datetime
from io import BytesIO

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from scorekeeper import sample
from scorekeeper.formats.match_file import write_match
from scorekeeper.rules import plain_number
from tests.browser import pockets
from tests.browser.pockets import IPHONE, link_in, open_copy, paste, saved_copy, take
from tests.browser.table import arrives, stored, violations
from tests.support.chromium import TABLE_HOST
from tests.support.clients import FOUR, THREE, TWO, scores
from tests.support.share_sheet import shared, with_share_sheet
from tests.support.steps import more, start_match, wrong_name

folder, host, site = pockets.folder, pockets.host, pockets.site

SETTABLE_CLOCK = """
const RealDate = Date, ahead = () => Number(localStorage.daysAhead ?? 0) * 864e5;
window.Date = class extends RealDate {
  constructor(...given) { given.length ? super(...given) : super(RealDate.now() + ahead()) }
  static now() { return RealDate.now() + ahead() }
};
"""
EVENING = {"started": "2026-01-02T20:00:00+03:00"}


@pytest.fixture
def served(new_phone, any_server):
    """A phone at the laptop's address, on plain HTTP."""

    def make(key=None):
        phone = new_phone()
        phone.site = f"http://{TABLE_HOST}:{any_server.port}"
        return phone.join(key) if key else phone

    return make


def tap_link(phone, message):
    phone.page.goto(link_in(message))
    expect(phone.find("[data-linked-match]").first).to_be_visible()
    return phone


def sent(phone):
    phone.tap("[data-act=send-link]")
    return shared(phone)["text"]


def copied(phone):
    """With no share sheet, the message is copied and shown."""
    phone.tap("[data-act=send-link]")
    phone.sees("Copied. Now paste it into the chat.")
    return phone.page.get_by_label("The message").input_value()


def test_three_pockets_and_a_server_agree_from_three_messages(new_phone, served):
    ali, ayse, can = phones = [with_share_sheet(new_phone()) for _ in range(3)]

    def keep_score(phone, day, players, *hands):
        phone.page.evaluate("day => localStorage.daysAhead = day", day)
        start_match(phone.go("/#/new"), players)
        for hand in hands:
            expect(phone.find("[data-act=send-link]")).to_have_count(0)
            phone.enter_scores(*hand)
        message = sent(phone)
        assert len(message) <= 2500
        return message

    for phone in phones:
        phone.context.add_init_script(SETTABLE_CLOCK)
    ali.go("/").loaded().context.set_offline(True)
    first = keep_score(ali, -21, FOUR, (10, 9), (250, 1))
    ali.context.set_offline(False)
    assert "Ali & Can: 260 🏆 – Ayşe & Elif: 10 (RUBIK)" in first

    tap_link(ayse, first).loaded()
    expect(ayse.find("[data-ranked] [scope=row]")).to_contain_text(["Ali", "Can", "Ayşe", "Elif"])
    expect(ayse.find(".yazboz details")).to_have_count(2)
    kept = stored(ayse)
    assert kept["matches"] == [group for group in kept["groups"] if group["people"]] == []
    take(ayse)
    take(tap_link(can, first))

    ayse.go("/#/group/player?name=Elif").page.fill("[name=name]", "Elif Abla")
    ayse.press("Save")
    ayse.sees("Tap a name")
    second = keep_score(ayse, -14, THREE, (260, 8, 1))
    tap_link(can, second).sees("Elif is renamed Elif Abla")
    take(can)

    can.go("/#/matches").tap(".match:has-text('Elif Abla')")
    can.tap(".yazboz summary >> nth=0")
    can.press("Correct")
    can.type_points("a", "score", "20")
    can.save()
    can.shows_totals("270", "10")
    third = keep_score(can, -7, TWO, (3, 260))

    tap_link(ayse, third)
    expect(ayse.find("[data-change]")).to_contain_text(["Hand 1"])
    take(ayse)
    for message in (third, second):
        take(tap_link(ali, message))
    tap_link(ali, first).sees("You already have all of this.")

    laptop = served()
    for message in (first, third, second):
        paste(laptop.go("/open"), message)
        take(laptop)
        arrives(laptop, lambda: not any(one.get("unsent") for one in stored(laptop)["matches"]))
    key = laptop.go("/group/links").page.content().split("/join/")[1][:24]

    def record(phone, prefix):
        expect(phone.go(f"{prefix}/matches").find(".match")).to_have_count(3)
        history = phone.find(".match").all_text_contents()
        expect(phone.go(f"{prefix}/stats?period=").find("[data-standings]").first).to_be_visible()
        return history, phone.find("[data-standings]").first.text_content()

    history, table = record(served(key), "")
    assert "Elif Abla" in table
    assert "270" in history[2]
    assert [record(phone, "/#") for phone in phones] == [(history, table)] * 3


def test_a_link_changes_nothing_unseen_and_what_is_declined_stays(api, new_phone, served):
    for match in ("corrected", "deleted"):
        api.start(FOUR, [scores(100, 20, FOUR, id="a")], id=match, **EVENING)
    phone = new_phone(size=(320, 640))
    open_copy(phone, api.export())
    take(phone)

    api.start(["Ali", "<i>Nur</i>"], [], note="<img src=x onerror=alert(1)>", **EVENING)
    api.change("PUT", "corrected", "/hands/a", scores(5, 6, FOUR))
    laptop = served(api.key)
    laptop.open("/matches/deleted/edit").press("Delete the match")
    arrives(laptop, lambda: api.export()["deleted_matches"])
    laptop.open("/group").page.fill("[name=name]", "Salı")
    laptop.page.keyboard.press("Enter")
    arrives(laptop, lambda: api.export()["name"] == "Salı")
    laptop.open("/group/player?name=Can").page.fill("[name=name]", "Canan")
    laptop.press("Save")
    laptop.sees("Tap a name")
    message = copied(laptop.open("/evening?date=2026-01-02"))
    assert "paste it into Kanasta" in message
    assert f"{TABLE_HOST}:" in link_in(message)
    assert api.key not in message
    assert copied(laptop.go("/evening?date=2026-01-02").loaded()) == message

    phone.go("/#/open")
    paste(phone, message[:-9])
    phone.sees("cut short or altered")
    paste(phone, f"*{message}*.")
    phone.sees("<img src=x onerror=alert(1)>")
    changes = ["Can is renamed Canan", "Hand 1", "deleted"]
    expect(phone.find("[data-change]")).to_contain_text(changes)
    expect(phone.find("[data-change]")).to_have_count(3)
    assert violations(phone) == []
    phone.find("[data-change]:has-text('Canan') input >> nth=0").uncheck()
    phone.find("[data-change]:has-text('deleted') input").uncheck()
    take(phone)
    copy = saved_copy(phone.go("/#/group"))
    assert (copy["name"], copy["players"]) == ("Cuma", [*FOUR, "<i>Nur</i>"])
    firsts = {
        one["id"]: one["hands"][0]["sides"][0]["score"] for one in copy["matches"] if one["hands"]
    }
    assert firsts == {"corrected": 5, "deleted": 100}

    watcher = served(api.watch_key)
    tap_link(watcher, message).sees("can look, but not add")
    expect(watcher.find("[data-act=take-link]")).to_have_count(0)
    expect(watcher.open("/evening?date=2026-01-02").find(".match")).to_have_count(2)
    expect(watcher.find("[data-act=send-link]")).to_have_count(0)

    paste(watcher.go("/open"), f"Gel: http://laptop.test/join/{api.key}.")
    watcher.page.wait_for_url("**/matches")
    expect(watcher.go("/evening?date=2026-01-02").find("[data-act=send-link]")).to_be_visible()


def test_another_groups_link_asks_who_each_name_is_once(new_phone):
    ours, theirs = new_phone(user_agent=IPHONE), with_share_sheet(new_phone())
    start_match(ours.go("/"), ["Gülşen", "Hasan"])
    start_match(theirs.go("/"), ["Gulsen", "Kaptan"])
    message = sent(theirs.go("/#/evening"))
    tap_link(ours, message).sees("shares no match and no player")
    ours.tap("#other-app button")
    ours.sees("Copied")
    ours.tap("[data-act=take-link]")
    expect(ours.page.get_by_label("Who is “Gulsen”?")).to_be_focused()
    ours.page.get_by_label("Who is “Gulsen”?").select_option(label="Gülşen")
    ours.page.get_by_label("Who is “Kaptan”?").select_option(label="Gülşen")
    ours.tap("[data-act=take-link]")
    ours.sees("Gulsen and Kaptan played in one match")
    ours.page.get_by_label("Who is “Kaptan”?").select_option(label="A new player")
    take(ours)
    assert saved_copy(ours.go("/#/group"))["players"] == ["Gülşen", "Hasan", "Kaptan"]

    theirs.go("/").enter_scores(1, 2)
    tap_link(ours, sent(theirs.go("/#/evening"))).sees("What will change")
    expect(ours.find("select")).to_have_count(0)


def test_a_sent_match_overrules_a_correction_only_after_a_warning_and_it_can_be_put_back(new_phone):
    ours, theirs = new_phone(), with_share_sheet(new_phone())

    def correct(phone, score):
        phone.go("/#/matches").tap(".match")
        phone.tap(".yazboz summary")
        phone.press("Correct")
        phone.type_points("a", "score", score)
        phone.save()

    def send_match():
        more(theirs, "Share")
        theirs.press("Send the message")
        message = shared(theirs)["text"]
        theirs.page.keyboard.press("Escape")
        return message

    start_match(theirs.go("/"), TWO)
    theirs.enter_scores(30, 20)
    take(tap_link(ours, send_match()))
    correct(ours, "31")
    correct(theirs, "32")
    tap_link(ours, send_match()).sees("This replaces a change made on this phone.")
    take(ours)
    ours.sees("Hand 1: was 31 / 20, now 32 / 20")
    ours.press("Change it back")
    ours.save()
    ours.shows_totals("31", "20")


def test_a_rematch_is_nothing_to_approve_and_is_not_offered_until_it_has_come(new_phone):
    ours, theirs = new_phone(), with_share_sheet(new_phone())
    start_match(theirs.go("/"), TWO)
    theirs.enter_scores(260, 200)
    won = theirs.page.url
    take(tap_link(ours, sent(theirs)))
    theirs.press("Rematch")
    theirs.enter_scores(1, 2)
    theirs.page.goto(won)
    theirs.press("Share")
    theirs.press("Send the message")
    alone = shared(theirs)["text"]
    ours.page.evaluate("scrollTo(0, 200)")
    tap_link(ours, alone).sees("You already have all of this.")
    assert ours.page.evaluate("scrollY") == 0
    take(ours)
    ours.shows_totals("260", "200")
    expect(ours.find("a:text-is('Go to the rematch')")).to_have_count(0)
    tap_link(ours, sent(theirs.go("/#/evening"))).sees("New matches: 1")
    expect(ours.find("[data-change]")).to_have_count(0)


def test_what_was_approved_is_not_told_again_and_an_older_link_asks_nothing(new_phone):
    ours, theirs = new_phone(), with_share_sheet(new_phone())
    start_match(theirs.go("/"), TWO)
    theirs.enter_scores(260, 200)
    sheet, first = theirs.page.url, sent(theirs)
    wrong_name(theirs, "Ayşe", "Zeynep")
    take(tap_link(ours, sent(theirs.go("/#/evening"))))
    tap_link(ours, first).sees("You already have all of this.")
    expect(ours.find("select")).to_have_count(0)
    theirs.page.goto(sheet)
    theirs.tap(".yazboz summary")
    theirs.tap(".yazboz a:text-is('Correct')")
    theirs.type_points("b", "score", "270")
    theirs.save(anyway=True)
    take(tap_link(ours, sent(theirs.go("/#/evening"))))
    ours.go("/#/matches").sees("270")
    expect(ours.find("#overruled-elsewhere")).to_have_count(0)


def test_a_merge_in_a_link_is_listed_and_can_be_declined(api, new_phone, served):
    for name in ("Gulsen", "Gülşen"):
        api.start([name, "Can"], result={name: 270, "Can": 9}, **EVENING)
    phone = new_phone()
    open_copy(phone, api.export())
    take(phone)
    laptop = served(api.key).open("/group/player?name=Gulsen")
    laptop.press("Gülşen")
    laptop.press("Merge")
    laptop.press("Yes, merge them")
    arrives(laptop, lambda: sorted(api.export()["players"]) == ["Can", "Gülşen"])
    message = copied(laptop.open("/evening?date=2026-01-02"))
    for declined, players in ((True, 3), (False, 2)):
        paste(phone.go("/#/open"), message)
        phone.find("[data-change]:has-text('become one player') input").set_checked(not declined)
        take(phone)
        assert len(saved_copy(phone.go("/#/group"))["players"]) == players


def test_a_file_that_cannot_be_read_is_named(new_phone):
    phone = new_phone()
    failure = "new DOMException('', 'NotReadableError')"
    phone.context.add_init_script(f"Blob.prototype.arrayBuffer = () => Promise.reject({failure})")
    open_copy(phone, {})
    phone.sees("The file could not be read.")


def test_a_match_is_handed_over_as_a_qr_code_and_comes_back(new_phone):
    first, second = new_phone(device_scale_factor=2), with_share_sheet(new_phone())
    start_match(first.go("/"), FOUR)
    first.enter_scores(9, 4)
    more(first, "Invite")
    picture = Image.open(BytesIO(first.page.get_by_role("img", name="QR code").screenshot()))
    (code,) = zxingcpp.read_barcodes(picture)
    take(tap_link(second, code.text))
    second.shows_totals("9", "4")
    second.enter_scores(251, 1)
    take(tap_link(first, sent(second)))
    first.tap(".match")
    first.shows_totals("260", "5")


def test_what_is_too_long_goes_as_a_file_that_opens_again(api, new_phone):
    season = [write_match(match) for match in sample.season(30, datetime(2025, 6, 1, tzinfo=UTC))]
    hands = [scores(1, number % 3, id=f"{number * 7919**4:x}") for number in range(90)]
    document = {"matches": [*season, {"id": "long", "players": TWO, "hands": hands}]}
    phone = with_share_sheet(new_phone(), installed=True)
    open_copy(phone, json.dumps(document, default=plain_number).encode())
    take(phone)

    more(phone.go("/#/matches/long"), "Invite")
    phone.sees("too long for a QR code")
    phone.press("Send the file")
    assert len(json.loads(shared(phone)["text"])["matches"][0]["hands"]) == 90

    phone.go("/#/stats?period=").tap("[data-act=share]")
    phone.tap("[data-act=send-link]")
    phone.sees("Too long for a chat message")
    phone.press("Send the file")
    assert len(json.loads(shared(phone)["text"])["matches"]) >= 30

    phone.go(f"/#/evening?date={season[-1]['started'][:10]}").tap("[data-act=send-link]")
    assert len(shared(phone)["text"]) <= 2500

    phone.go("/#/group").tap("[data-act=save-copy]")
    file = shared(phone)
    phone.sees("Passed to the app that you chose.")
    assert file["name"].endswith(".txt")
    friend = new_phone()
    open_copy(friend, file["text"].encode(), file["name"])
    friend.sees("New matches: 31")
    assert len(api.call("POST", "/import", file["text"].encode()).json["added"]) == 31


def test_an_installed_app_downloads_the_workbook_that_it_may_not_send(api, served):
    api.start(TWO, [scores(260, 1)])
    phone = with_share_sheet(served(), installed=True).join(api.key).go("/group")
    phone.loaded().press("Download for Excel")
    with phone.page.expect_download() as download:
        phone.press("Save or send the file")
    assert download.value.path().read_bytes().startswith(b"PK")
