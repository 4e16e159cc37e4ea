"""A change that lost is put back on the usual screen."""

from playwright.sync_api import expect

from tests.browser.table import arrives, offline, scores_of
from tests.support.clients import THREE, scores
from tests.support.steps import more


def notice(phone):
    return phone.page.get_by_role("alert").filter(has_text="Changed on another phone")


def test_a_hand_that_was_deleted_and_entered_anew_never_counts_twice(api, new_phone):
    match = api.start()
    phone = new_phone(api.key, match)
    phone.enter_scores(130, 40)
    (hand,) = arrives(phone, lambda: api.hands(match))
    api.change("DELETE", match, f"/hands/{hand['id']}")
    phone.sees("Hand 1: was 130 / 40, now deleted")
    api.add(match, scores(135, 40))
    phone.sees("Hand 1: was 130 / 40, now 135 / 40")
    phone.press("Change it back")
    phone.page.go_back()
    phone.shows_totals("135", "40")
    phone.press("Change it back")
    phone.save()
    phone.shows_totals("130", "40")
    expect(notice(phone)).to_have_count(0)
    arrives(phone, lambda: scores_of(api, match) == [130])
    phone.press("Undo")
    arrives(phone, lambda: scores_of(api, match) == [135])


def test_putting_one_hand_back_deletes_none_that_the_table_restored(api, new_phone):
    match = api.start(hands=[scores(10, 20, id="agreed")])
    phone, friend = new_phone(api.key, match), new_phone(api.key, match)
    phone.enter_scores(30, 40)
    phone.tap("[data-hand=agreed]")
    phone.press("Delete")
    friend.press("Deleted hands (1)")
    friend.press("Restore")
    phone.sees("Hand 1: was deleted, now 10 / 20")
    api.change("DELETE", match, f"/hands/{api.hands(match)[1]['id']}")
    phone.press("Change it back")
    phone.save()
    arrives(phone, lambda: scores_of(api, match) == [10, 30])
    phone.press("Leave it so")
    expect(notice(phone)).to_have_count(0)


def test_a_lost_note_fills_the_settings_and_undo_takes_it_back(api, new_phone):
    match = api.start(THREE)
    phone, friend = (new_phone(api.key, match).loaded() for _ in range(2))
    with offline(phone):
        for one, note in ((phone, "Coffee"), (friend, "Tea")):
            more(one, "Match settings")
            one.page.get_by_label("Note").fill(note)
            one.press("Save")
    phone.sees("Note: was “Coffee”, now “Tea”")
    phone.press("Change it back")
    expect(phone.page.get_by_label("Note")).to_have_value("Coffee")
    phone.press("Save")
    friend.sees("Note: was “Tea”, now “Coffee”")
    phone.press("Undo")
    expect(notice(friend)).to_have_count(0)


def test_a_lost_total_fills_the_results_form(api, new_phone):
    match = api.start(result={"Ali": 270, "Ayşe": 100})
    phone, friend = (new_phone(api.key, match).loaded() for _ in range(2))
    with offline(phone):
        for one, side, total in ((phone, 1, "110"), (friend, 0, "280")):
            one.press("Correct")
            one.page.fill(f"[name=total-{side}]", total)
            one.press("Save")
    phone.press("Change it back")
    phone.press("Save")
    friend.shows_totals("280", "110")
    phone.press("Undo")
    friend.shows_totals("280", "100")
