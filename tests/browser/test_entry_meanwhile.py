"""A hand is being entered while another phone or tab changes the match."""

from playwright.sync_api import expect

from tests.support.clients import scores
from tests.support.servers import wait_until


def test_a_correction_does_not_replace_another_phones_unseen(api, new_phone):
    match = api.start(hands=[scores(30, 5, id="h")])
    phone = new_phone(api.key).open(f"/matches/{match}/hands/h/edit")
    phone.keys("40")
    api.change("PUT", match, "/hands/h", scores(35, 15))
    phone.sees("Hand 1 was corrected on another phone: Ali +35, Ayşe +15")
    phone.tap(".key-save")
    phone.press("Go back and mend it")
    phone.press("Start again")
    expect(phone.field("a", "score")).to_have_value("35")

    # A side that was left alone here follows the other phone, and needs no question.
    phone.type_points("a", "score", "41")
    api.change("PUT", match, "/hands/h", scores(35, 16))
    expect(phone.field("b", "score")).to_have_value("16")
    phone.save()
    phone.shows_totals("41", "16")


def test_a_hand_saved_meanwhile_is_announced_and_never_counts_twice(api, entry):
    phone, match = entry()
    phone.fill_hand({"score": 30}, {"score": 5})
    api.add(match, scores(30, 5))
    phone.sees("Hand 1 was saved on another phone: Ali +30, Ayşe +5")
    phone.save()
    phone.sees("It counts once.")
    phone.shows_totals("30", "5")

    phone.open_entry()
    api.add(match, scores(10, 10))
    phone.sees("Hand 2 was saved on another phone")
    phone.keys("7")
    api.add(match, scores(10, 10))
    phone.press("Start again")
    expect(phone.find("#pad h1")).to_have_text("Hand 4")
    expect(phone.field("a", "table")).to_have_value("")


def test_a_draft_saved_in_another_tab_is_not_overwritten(api, entry):
    phone, match = entry()
    phone.fill_hand({"score": 30}, {"score": 5})
    first = phone.page
    phone.new_tab()
    phone.go(f"/matches/{match}/hands/new").save()
    phone.page = first
    first.bring_to_front()
    phone.sees("Hand 1 was saved")
    phone.keys("0")
    phone.save()
    phone.shows_totals("30", "5")


def test_a_forgotten_hand_goes_into_a_finished_match_with_that_points_threshold(api, new_phone):
    match = api.start(hands=[scores(20, 20)])
    phone = new_phone(api.key).open(f"/matches/{match}/hands/new")
    api.add(match, scores(250, 20, id="last"))
    phone.sees("The match is already over.")
    phone.go(f"/matches/{match}/hands/new?before=last")
    expect(phone.find("#pad h1")).to_have_text("Hand 2")
    phone.fill_hand({"table": 6}, {"table": 5})
    phone.save()
    phone.shows_totals("276", "45")
    wait_until(lambda: len(api.hands(match)) == 3)
    assert api.hands(match)[2]["id"] == "last"
