"""Entering a hand on any screen, with large text, a keyboard or a screen reader."""

import pytest
from playwright.sync_api import expect

from tests.browser.legibility import hard_to_read, set_text_size
from tests.browser.pad import ACTIVE_FIELD_SHOWS, CUT_OFF, LONG, OPENED, SCROLLS, TOO_SMALL
from tests.browser.table import axe_faults
from tests.support.clients import THREE, scores
from tests.support.servers import wait_until


@pytest.mark.parametrize(
    ("count", "locale"), [(2, "tr-TR"), (3, "tr-TR"), (3, "en-GB"), (4, "tr-TR"), (4, "en-GB")]
)
def test_the_whole_hand_fits_one_screen_with_44_px_targets(api, entry, count, locale):
    players = LONG[:count]
    match = api.start(players, [scores(188.5, 222.5, players)])
    phone, _ = entry(match=match, locale=locale)
    phone.fill_hand(
        OPENED, {"fiys_played": 1, "went_out": True, "table": 21.5}, solo=2 if count == 3 else None
    )
    for height in (640, 580):
        phone.page.set_viewport_size({"width": 360, "height": height})
        assert not phone.page.evaluate(SCROLLS)
        assert phone.page.evaluate(TOO_SMALL) == []
        assert phone.page.evaluate(CUT_OFF) == []
    names = phone.find("[data-names]").all_inner_texts()
    assert len(set(names)) == len(names)


@pytest.mark.parametrize(
    ("size", "text"), [((320, 568), 100), ((640, 320), 100), ((320, 568), 200)]
)
def test_it_works_narrow_sideways_and_with_enlarged_text(entry, size, text):
    phone, _ = entry(THREE, size=size)
    set_text_size(phone, text)
    phone.fill_hand(OPENED | {"fiys_played": 1}, OPENED, solo=0)
    assert (hard_to_read(phone), phone.page.evaluate(CUT_OFF)) == ([], [])
    phone.type_points("b", "hand", "1+2+3+4+0+0+0+0+0+0")
    expect(phone.find("[data-active] span")).to_have_text("= 10")
    assert phone.page.evaluate(ACTIVE_FIELD_SHOWS)
    phone.save()
    phone.shows_totals("40", "10", "10")


def test_it_works_by_keyboard_on_a_laptop(entry):
    phone, _ = entry(size=(1280, 720), is_mobile=False)
    keyboard = phone.page.keyboard
    keyboard.type("4+7,5+3")
    keyboard.press("Tab")
    keyboard.type("2")
    keyboard.press("Tab")
    keyboard.press("Space")
    keyboard.type("12.5")
    keyboard.press("Enter")
    phone.shows_totals("12½", "32½")


def test_a_keyboard_edits_in_place_and_a_second_enter_saves_nothing_more(api, entry):
    phone, match = entry(is_mobile=False)
    keyboard = phone.page.keyboard
    phone.choose_mode("scores")
    keyboard.type("130")
    for key in ("ArrowLeft", "Backspace", "2", "Tab", "9", "Shift+Tab", "Tab", "Backspace"):
        keyboard.press(key)
    expect(phone.field("b", "score")).to_have_value("")
    keyboard.type("12-\n\n")
    phone.shows_totals("120", "−12")
    assert len(wait_until(lambda: api.hands(match))) == 1


def test_a_letter_is_never_read_as_points(entry):
    phone, _ = entry(is_mobile=False)
    phone.page.keyboard.type("y")
    phone.sees("“y” is not a number.")


def test_the_preview_follows_every_tap_with_no_server_and_is_read_aloud(server, api, entry):
    phone, _ = entry(match=api.start(THREE, start={"Ali": 98.5}), size=(360, 740))
    server.kill()
    phone.fill_hand({"clean": 1}, {"dirty": 1, "table": 27.5}, solo=1)
    expect(phone.find("[data-outcome] strong")).to_have_text(["+20", "+18¾"])
    expect(phone.find("[data-part=b] [data-total]")).to_have_text(
        ["Ali 117¼ opens with 9", "Can 18¾ opens with 5"]
    )
    expect(phone.page.locator("[data-heard][role=status]")).to_contain_text(
        "Ali: +18¾, total 117¼."
    )
    assert phone.field("a", "table").get_attribute("inputmode") == "none"


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_at_any_step(entry, theme):
    phone, _ = entry(THREE, color_scheme=theme)
    for step in (None, "[data-solo='1']", "[data-mode=scores]", "[data-mode=count]", "[data-more]"):
        if step:
            phone.tap(step)
        assert axe_faults(phone.page) == [], step
