"""The table view, the story and the shared picture. The share sheet and wake lock are stand-ins."""

import json
import struct

import pytest
from playwright.sync_api import expect

from tests.support.clients import THREE, scores
from tests.support.steps import more

LONG = ["Abdurrahman Karaosmanoğlu", "Ayşegül Büyükşahin", "Mehmet Ali Yıldırım", "Ayşegül Büyük"]
OUT_OF_ITS_CARD = """() => [...document.querySelectorAll("[data-side] > *")].filter(part => {
    const range = document.createRange();
    range.selectNodeContents(part);
    const [text, card] = [range, part.parentNode].map(box => box.getBoundingClientRect());
    const slack = 0.1 * parseFloat(part.style.fontSize);
    return text.left < card.left - slack || text.right > card.right + slack
        || text.top < card.top - slack || text.bottom > card.bottom + slack;
}).map(part => part.textContent)"""
# Like Safari's, it grants a lock only during a tap.
WAKE_LOCK = """window.locks = [];
addEventListener("click", () => {
    window.tapping = true;
    setTimeout(() => (window.tapping = false));
}, true);
Object.defineProperty(navigator, "wakeLock", {value: {async request() {
    if (!window.tapping) throw new DOMException("", "NotAllowedError");
    locks.push({released: false, async release() { this.released = true; }});
    return locks[locks.length - 1];
}}})"""
SHARE_SHEET = """window.shared = [];
navigator.canShare = () => true;
navigator.share = async ({files}) => {
    shared.push(`${files[0].name} ${files[0].type}`);
    if (window.failure) throw new DOMException("", window.failure);
}"""
INSTALLED = "navigator.standalone = true"
# Of the last drawing, which begins with its cloth. One may come before the fonts do.
NOTE_WRITING = """const {fillText, createRadialGradient} = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.createRadialGradient = function (...circles) {
    window.written = [];
    return createRadialGradient.apply(this, circles);
};
CanvasRenderingContext2D.prototype.fillText = function (text, x, y, room) {
    const size = Number(/([\\d.]+)px/.exec(this.font)[1]);
    written.push([text, size * Math.min(room / this.measureText(text).width, 1)]);
    fillText.call(this, text, x, y, room);
}"""


@pytest.fixture
def show(api, new_phone):
    def open_screen(match, screen, *scripts, **options):
        phone = new_phone(api.key, **options)
        for script in scripts:
            phone.page.add_init_script(script)
        return phone.go(f"/matches/{match}/{screen}".rstrip("/")).loaded()

    return open_screen


@pytest.mark.parametrize("count", [3, 4])
def test_the_table_view_fits_long_names_whichever_way_it_faces(api, show, count):
    players = LONG[:count]
    match = api.start(players, [scores(188.5, -122.5, players)])
    phone = show(match, "table", locale="tr-TR", size=(320, 568))
    expect(phone.find("[data-side] strong")).to_have_count(3 if count == 3 else 2)
    for button in ("#turn", "#both-ways", "#turn"):
        assert phone.page.evaluate(OUT_OF_ITS_CARD) == []
        phone.find(button).click()
    assert phone.page.evaluate(OUT_OF_ITS_CARD) == []
    phone.page.reload()
    expect(phone.find("#both-ways")).to_have_attribute("aria-pressed", "true")
    assert "rotate(180deg)" in phone.find("[data-faces]").get_attribute("style")


def test_the_table_view_follows_the_hands_and_then_the_rematch(api, new_phone, show):
    match = api.start()
    table = show(match, "table")
    api.add(match, scores(270, 20))
    expect(table.find("[data-side]")).to_have_text(["Ali270Winner", "Ayşe20RUBIK"])
    new_phone(api.key, match).press("Rematch")
    expect(table.find("[data-side] strong")).to_have_text(["0", "0"])
    assert match not in table.page.url


def test_the_screen_is_kept_on_from_the_first_tap_until_the_table_is_left(api, show):
    match = api.start()
    phone = show(match, "table", WAKE_LOCK)
    held = "locks.map(lock => !lock.released)"
    for _ in range(2):
        phone.find("#turn").click()
    assert phone.page.evaluate(held) == [True]
    phone.page.evaluate("locks[0].released = true")
    phone.find("#turn").click()
    assert phone.page.evaluate(held) == [False, True]
    api.add(match, scores(270, 20))
    phone.sees("Winner")
    phone.tap(".back")
    phone.sees("Ali won!")
    assert phone.page.evaluate(held) == [False, False]


def test_the_story_is_told_with_no_server(server, api, new_phone):
    detailed = [
        {"players": ["Ayşe"], "clean": 2, "table": 20},
        {"players": ["Ali", "Can"], "table": 9},
    ]
    match = api.start(THREE, [scores(30, 21, THREE), {"sides": detailed}], start={"Can": 5})
    phone = new_phone(api.key, match).loaded()
    phone.shows_totals("34½", "70½", "20")
    server.kill()
    more(phone, "Chart")
    expect(phone.find("[data-chart] g")).to_have_count(3)
    rows = [" ".join(row.split()) for row in phone.find("[data-rows] tr").all_inner_texts()]
    assert "Clean canasta – 2 –" in rows
    assert "Best hand 30 Hand 1 60 Hand 2 10½ Hand 1" in rows
    assert rows[-3:] == ["Start 0 0 5", "Hand 1 30 10½ 15½", "Hand 2 34½ 70½ 20"]


def test_a_match_that_seats_one_player_twice_has_its_story_and_no_rematch(api, new_phone):
    seats = ["Ali (2)", "Ali"]
    match = {"id": "m", "players": seats, "hands": [scores(270, 40, seats)]}
    match["history"] = {"same_player": {"Ali (2)": "Ali"}}
    copy = json.dumps({"players": ["Ali"], "matches": [match]}).encode()
    phone = new_phone(api.key).open("/open")
    file = {"name": "copy.json", "mimeType": "application/json", "buffer": copy}
    phone.page.set_input_files("[type=file]", file)
    phone.press("Add to my matches")
    phone.sees("Ali has two seats in this match")
    expect(phone.find(".dock :is(a, button)")).to_have_text(["Change a player", "Share", "Sheet"])
    more(phone, "Chart")
    phone.sees("Best hand270Hand 140Hand 1")


def test_on_plain_http_the_picture_is_saved_and_the_text_copied(api, show):
    players = [f"{name} Küçükçekmeceli" for name in LONG]
    match = api.start(players, [scores(270.5, -20, players)], started="2026-03-01T21:00+03:00")
    phone = show(match, "", NOTE_WRITING)
    phone.press("Share")
    expect(phone.find("#picture canvas")).to_be_visible()
    phone.lettered()
    with phone.page.expect_download() as download:
        phone.press("Save the picture")
    assert download.value.suggested_filename == "kanasta-2026-03-01.png"
    width, height = struct.unpack(">II", download.value.path().read_bytes()[16:24])
    assert width == 1080 <= height
    written = phone.page.evaluate("written")
    assert {word for name in players for word in name.split()} <= {
        word for line, _ in written for word in line.split()
    }
    assert min(size for _, size in written) >= 38

    phone.page.evaluate("addEventListener('copy', ({target}) => (window.copied = target.value))")
    phone.press("Copy without the link")
    phone.sees("✓ Copied")
    assert phone.page.evaluate("copied").splitlines()[1:] == [
        f"{players[0]} & {players[2]}: 270½ 🏆",
        f"{players[1]} & {players[3]}: −20 (RUBIK)",
        "1 Mar 2026 · Hands: 1",
    ]


def test_an_installed_app_uses_the_share_sheet_and_downloads_only_if_that_fails(api, show):
    match = api.start(hands=[scores(260, 0)], started="2026-03-01T21:00+03:00")
    phone, downloads = show(match, "", SHARE_SHEET, INSTALLED), []
    phone.press("Share")
    phone.page.on("download", lambda download: downloads.append(download))
    phone.press("Save the picture")
    phone.page.evaluate("window.failure = 'AbortError'")
    phone.press("Send the picture")
    phone.page.evaluate("window.failure = 'NotAllowedError'")
    with phone.page.expect_download():
        phone.press("Save the picture")
    assert phone.page.evaluate("shared") == ["kanasta-2026-03-01.png image/png"] * 3
    assert len(downloads) == 1


def test_what_is_shared_says_when_the_match_was_abandoned_or_deleted(api, show):
    match = api.start(hands=[scores(30, 20)])
    phone = show(match, "edit")
    for action, headline in (("Abandon the match", "abandoned"), ("Delete the match", "deleted")):
        phone.go(f"/matches/{match}/edit").press(action)
        phone.sees(f"{headline}.")
        more(phone.go(f"/matches/{match}"), "Share")
        phone.sees(f"Kanasta: This match was {headline}.")
