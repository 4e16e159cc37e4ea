"""What was typed and not saved is shown, is for one hand, and can be thrown away."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.table import scores_of
from tests.support.clients import THREE, scores
from tests.support.finger import ECHO_SECONDS
from tests.support.servers import wait_until
from tests.support.steps import more, pick_card, substitute


def note_trump(phone, match, card):
    pick_card(phone.open(f"/matches/{match}/deal"), card)
    expect(phone.find("#sheet")).to_be_visible()


def test_a_hand_taken_back_from_the_middle_is_not_the_coming_hand(api, new_phone):
    match = api.start(hands=[scores(n, 0, id=f"h{n}") for n in (1, 2, 3)])
    phone = new_phone(api.key).open(f"/matches/{match}/hands/new?before=h2")
    phone.fill_hand({"score": 7}, {"score": 5})
    phone.save()
    phone.press("Undo")
    expect(phone.find("#pad h1")).to_have_text("Hand 2")
    phone.tap(".pad-back")
    phone.sees("Hand 2 is begun, and not saved. Ali +7, Ayşe +5")
    phone.enter_scores(99, 88)
    wait_until(lambda: scores_of(api, match) == [1, 2, 3, 99])

    phone.press("Throw it away")
    expect(phone.find("[data-draft]")).to_have_count(0)
    phone.press("Undo")
    phone.press("Go on with it")
    phone.save()
    wait_until(lambda: scores_of(api, match) == [1, 7, 2, 3, 99])
    expect(phone.find("[data-draft]")).to_have_count(0)


def test_two_drafts_that_come_to_be_for_one_hand_each_open(api, new_phone):
    match = api.start(hands=[scores(1, 0, id="h")])
    phone = new_phone(api.key)
    for ending, typed in (("?before=h", "7"), ("", "9")):
        phone.go(f"/matches/{match}/hands/new{ending}").keys(typed)
    phone.tap(".pad-back")
    api.change("DELETE", match, "/hands/h")
    phone.sees("Enter hand 1")
    phone.tap("[data-draft]:has-text('Ali +9') a")
    expect(phone.field("a", "table")).to_have_value("9")


def test_the_deal_and_the_seats_are_the_sheets_when_the_hand_is_saved(api, new_phone):
    match = api.start(THREE, [scores(1, 2, THREE)])
    phone = new_phone(api.key)
    note_trump(phone, match, "AH")
    more(phone, "Change the dealer")
    phone.press("Can")
    phone.enter_scores(7, 4, solo=0)
    phone.press("Undo")
    phone.tap(".pad-back")
    phone.sees("Hand 2 is begun")
    expect(phone.find("[aria-label^='Trump: A♥']")).to_be_visible()
    phone.sees("Can deals")

    more(phone, "Change the dealer")
    expect(phone.find("h1")).to_contain_text("hand 2")
    pick_card(phone, "6C")
    substitute(phone, "Ali", "Ece")
    phone.tap("#ask button:has-text('Ece')")
    phone.open_entry()
    phone.sees("6♣")
    expect(phone.find("[data-part=a] [data-names]")).to_have_text("Ece")
    phone.save()
    wait_until(lambda: [hand.get("trump") for hand in api.hands(match)] == [None, "6C"])
    assert api.hands(match)[1]["dealer"] == "Can"
    phone.sees("Note the trump")


def test_a_second_tap_that_a_slow_phone_handles_late_is_still_a_double_tap(api, new_phone):
    phone = new_phone(api.key, api.start())
    phone.open_entry()
    phone.fill_hand({"table": 9}, {"never_opened": True})

    def until_the_guard_has_run_out():
        phone.shows_totals("9", "−10")
        # The guard listens between these two, and stops an echo.
        phone.page.evaluate("""() => {
            addEventListener("click", () => window.heard = true, true);
            document.body.addEventListener("click", () => window.pressed = true, true);
        }""")
        time.sleep(ECHO_SECONDS)

    phone.double_tap(".key-save", meanwhile=until_the_guard_has_run_out)
    phone.page.wait_for_function("() => window.heard")
    assert not phone.page.evaluate("window.pressed")


@pytest.mark.parametrize("gone", ["undone", "deleted"])
def test_a_hand_typed_again_stays_with_whoever_is_said_to_have_played_it(api, new_phone, gone):
    phone = new_phone(api.key, api.start(hands=[scores(200, 150)]))
    phone.enter_scores(7, 5)
    if gone == "undone":
        phone.press("Undo")
    else:
        phone.tap("summary.line >> nth=1")
        phone.press("Delete")
        phone.open_entry()
        phone.fill_hand({"score": 7}, {"score": 5})
    phone.tap(".pad-back")
    substitute(phone, "Ali", "Kaan")
    phone.tap("#ask button:text-is('Ali')")
    phone.press("Go on with it")
    phone.type_points("a", "score", "70")
    phone.save()
    phone.sees("Ali won!")
