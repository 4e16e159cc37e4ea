"""No slip of the thumb saves a hand or ends a match unasked."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import arrives, scores_of
from tests.browser.test_counting import ranks
from tests.browser.test_past_results import add, until_stored
from tests.support.clients import THREE
from tests.support.steps import seat

KEYS = "[data-keys] button:enabled:not(.key-save)"
NOTE_SUBMITS = """() => {
  window.submits = 0;
  document.addEventListener("submit", () => window.submits++, true);
}"""
FULL = {"clean": 1, "table": 20}


@pytest.fixture
def watched_entry(api, new_phone):
    def open_entry(**match):
        phone = new_phone(api.key, api.start(id="m", **match))
        phone.open_entry()
        phone.page.evaluate(NOTE_SUBMITS)
        return phone

    return open_entry


def touch_every_key(phone, restore=lambda: None):
    """A real touch, since a click by script leaves no moment for a redraw before the submit."""
    count = phone.find(KEYS).count()
    assert count > 1
    for at in range(count):
        phone.tap(f"{KEYS} >> nth={at}")
        assert phone.page.evaluate("submits") == 0, f"key {at} pressed Save"
        restore()


def nothing_is_saved(phone, api):
    expect(phone.find("#pad")).to_be_visible()
    assert api.hands("m") == []


def test_no_key_saves_typed_points(api, watched_entry):
    phone = watched_entry()
    phone.fill_hand(FULL, FULL)
    touch_every_key(phone)
    for mode in ("count", "scores", "details"):
        phone.choose_mode(mode)
    assert phone.page.evaluate("submits") == 0
    nothing_is_saved(phone, api)


def test_no_key_saves_just_the_scores(api, watched_entry):
    phone = watched_entry()
    phone.choose_mode("scores")
    phone.fill_hand({"score": 30}, {"score": 20})
    touch_every_key(phone)
    nothing_is_saved(phone, api)


def test_no_key_saves_three_lone_scores(api, watched_entry):
    phone = watched_entry(players=THREE)
    phone.choose_solo("none")
    for seat_number in range(3):
        phone.fill_side(f"lone{seat_number}", {"score": 5})
    touch_every_key(phone)
    nothing_is_saved(phone, api)


@pytest.mark.parametrize(
    "taps",
    [[], ["7"], ["JK"], ["7", "×7"], ["7", "×6", "JK"], ["hand"]],
    ids=["first rank", "length or last rank", "wild", "trump", "six or seven", "left in hand"],
)
def test_no_key_saves_counted_cards(api, watched_entry, taps):
    phone = watched_entry()
    phone.fill_hand({}, FULL)
    phone.tap("[data-part=a] [data-field=table]")
    phone.choose_mode("count")
    ranks(phone, "8", "K")
    if taps == ["hand"]:
        phone.tap("[data-pile=hand]")
        ranks(phone, "3")
    else:
        ranks(phone, *taps)
    kept = phone.page.evaluate("({...localStorage})")
    step = phone.find("[data-keys]").text_content()

    def go_back_to_this_step():
        phone.open("/matches/m").page.evaluate("kept => Object.assign(localStorage, kept)", kept)
        expect(phone.open("/matches/m/hands/new").find("[data-keys]")).to_have_text(step)

    touch_every_key(phone, restore=go_back_to_this_step)
    nothing_is_saved(phone, api)


def test_840_for_84_is_asked_about_and_can_be_mended_or_kept(api, watched_entry):
    phone = watched_entry()
    phone.fill_hand({"score": 840}, {"score": -92})
    phone.tap(".key-save")
    phone.sees("Ali: 840 in one hand would win a whole match.")
    phone.sees("Ayşe: −92 is more than one hand can lose.")
    phone.press("Go back and mend it")
    phone.type_points("a", "score", "84")
    phone.tap(".key-save")
    expect(phone.find("#ask p")).to_have_count(1)
    phone.press("Save anyway")
    arrives(phone, lambda: scores_of(api, "m") == [84])
    expect(phone.page.get_by_text("queried")).to_have_count(0)


def test_a_past_result_above_twice_the_target_is_asked_about(api, new_phone):
    phone = new_phone(api.key).open("/results/new")
    phone.find("[name=date]").fill("2020-03-08")
    seat(phone, ["Ali", "Veli"])
    add(phone, "520", "120")
    phone.sees("Saved:")
    add(phone, "2700", "120")
    phone.sees("2700 is more than twice the 260 that wins.")
    phone.press("Save anyway")
    until_stored(phone, api, [{"Ali": 520, "Veli": 120}, {"Ali": 2700, "Veli": 120}])
