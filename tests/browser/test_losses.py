"""A change that lost is pointed out, and put back on the usual screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import arrives, offline, scores_of, violations, visit
from tests.support.clients import FOUR, THREE, scores
from tests.support.steps import more, pick_card, substitute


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


def test_a_lost_substitute_fills_the_seats_beside_the_other_phones(api, new_phone):
    match = api.start(FOUR, hands=[scores(10, 20, FOUR)])
    phone, friend = (new_phone(api.key, match).loaded() for _ in range(2))
    with offline(phone):
        substitute(phone, "Ali", "Nur")
        # Two edits outweigh one.
        substitute(friend, "Ayşe", "Ece")
        substitute(friend, "Ece", "Oya")
        arrives(friend, lambda: "Oya" in api.export()["matches"][0]["players"])
    phone.press("Change it back")
    expect(phone.find("#seats b")).to_have_text(
        ["Nur", "Oya", "Can", "Elif", "Nur plays in place of Ali", "Oya plays in place of Ayşe"]
    )
    assert violations(phone) == []
    phone.press("Save")
    friend.sees("Nur plays in place of Ali")
    expect(notice(phone)).to_have_count(0)
    expect(notice(friend)).to_have_count(0)
    phone.press("Undo")
    expect(friend.find(".takeover")).to_have_text(["⇄ Oya plays in place of Ayşe"])


def test_a_lost_reversal_is_saved_again_and_undone(api, new_phone):
    match = api.start(THREE, start={"Ali": 1, "Ayşe": 2, "Can": 3})
    phone, friend = (new_phone(api.key, match).loaded() for _ in range(2))
    for one, other, totals in ((phone, friend, "132"), (friend, phone, "123")):
        more(one, "Change a player")
        one.press("We sit the other way round")
        other.shows_totals(*totals)
    phone.press("Change it back")
    expect(phone.find("#seats b")).to_contain_text(["Ali", "Can", "Ayşe", "other way round"])
    phone.press("Save")
    friend.shows_totals(*"132")
    phone.press("Undo")
    friend.shows_totals(*"123")


@pytest.mark.parametrize("played", [False, True])
def test_a_lost_dealer_and_trump_fill_the_deal_though_the_seats_were_reversed(
    api, new_phone, played
):
    match = api.start(FOUR)
    phone, friend = (new_phone(api.key, match).loaded() for _ in range(2))

    def note(one, dealer, trump):
        one.tap("[data-act=deal]")
        one.press(dealer)
        one.tap("[data-act=deal]")
        pick_card(one, trump)

    def shows(one, dealer, trump):
        expect(one.find("#dealer [aria-pressed=true]")).to_have_text(dealer)
        expect(one.find("#deal").get_by_role("img")).to_have_accessible_name(trump)

    note(phone, "Ayşe", "7H")
    expect(friend.page.get_by_label("Trump: 7♥")).to_be_visible()
    note(friend, "Can", "KS")
    more(friend, "Change a player")
    friend.press("We sit the other way round")
    if played:
        friend.enter_scores(10, 20)
        phone.shows_totals("10", "20")
    expect(phone.find(".tile-names").last).to_have_text("Elif & Ayşe")
    phone.sees("Dealer of hand 1: was Ayşe, now Can")
    phone.press("Change it back")
    shows(phone, "Ayşe", "7 of hearts")
    address = phone.page.url.replace("mine=1", "")
    friend.page.goto(address)
    shows(friend, "Can", "king of spades")
    phone.press("Save")
    shows(friend, "Ayşe", "7 of hearts")
    expect(notice(phone)).to_have_count(0)
    phone.press("Undo")
    shows(friend, "Can", "king of spades")


def test_a_correction_that_loses_is_pointed_out_and_put_back_by_a_correction(api, new_phone):
    match = api.start()
    api.add(match, scores(30, 20, id="h"))
    phone = new_phone(api.key).open(f"/matches/{match}/hands/h/edit")
    with offline(phone):
        phone.keys("31")
        phone.save()
        api.change("PUT", match, "/hands/h", scores(32, 20))
        visit(phone, "Standings")
    phone.tap("#overruled-elsewhere a")
    phone.shows_totals("32", "20")
    phone.page.reload()
    phone.sees("Hand 1: was 31 / 20, now 32 / 20")
    assert violations(phone) == []
    phone.press("Change it back")
    phone.save()
    phone.shows_totals("31", "20")
    expect(phone.find("[data-overruled]")).to_have_count(0)
    arrives(phone, lambda: scores_of(api, match) == [31])
    phone.tap("summary.line")
    expect(phone.find("[data-earlier] .sum td")).to_have_text(["32", "20", "30", "20"])


def test_a_loss_comes_into_view_on_a_scrolled_sheet(api, new_phone):
    match = api.start(hands=[scores(1, 2, id=f"h{number}") for number in range(12)])
    phone = new_phone(api.key).open(f"/matches/{match}/hands/h1/edit")
    with offline(phone):
        phone.keys("3")
        phone.save()
        phone.find(".dateline").scroll_into_view_if_needed()
        api.change("PUT", match, "/hands/h1", scores(4, 2))
    expect(phone.find("[data-overruled]")).to_be_in_viewport()


def test_lost_changes_to_the_group_are_pointed_out_and_put_back(api, new_phone):
    match = api.start()

    def change(phone, rule, value, name):
        visit(phone, "Group")
        phone.page.fill("[name=name]", f"{name}'s")
        phone.press("House rules")
        phone.page.fill(f"[name$={rule}]", value)
        phone.press("Save")
        phone.press("Players")
        phone.press("Ali")
        phone.page.fill("[name=name]", name)
        phone.press("Save")
        phone.sees("Tap a name")

    def details():
        group = api.export()
        rules = group["rules"]
        return group["name"], rules["target"], rules["raised_above"], group["players"][0]

    first, second = (new_phone(api.key, match) for _ in range(2))
    with offline(first):
        change(first, "target", "300", "Ali A.")
        change(second, "raised_above", "150", "Ali B.")
        arrives(second, lambda: details() == ("Ali B.'s", 260, 150, "Ali B."))
    for line in ("was 300, now 260", "was Ali A., now Ali B.", "was Ali A.'s, now Ali B.'s"):
        first.sees(line)
    ways_back = first.page.get_by_role("link", name="Change it back")
    for left in (2, 1, 0):
        ways_back.first.tap()
        expect(ways_back).to_have_count(left)
        first.press("Save")
        first.sees("The change is saved.")
    arrives(first, lambda: details() == ("Ali A.'s", 300, 150, "Ali A."))
    expect(first.find("[data-overruled]")).to_have_count(0)
    first.press("Undo")
    arrives(first, lambda: details()[3] == "Ali B.")
    second.sees("was Ali B.'s, now Ali A.'s")
    second.press("Leave it so")
    second.page.reload()
    expect(second.loaded().find("[data-overruled]")).to_have_count(0)


def test_a_substitution_that_lost_cannot_be_undone(api, new_phone):
    match = api.start(hands=[scores(50, 20)])
    first, second = (new_phone(api.key, match) for _ in range(2))
    with offline(second):
        substitute(first, "Ali", "Kaan")
        substitute(second, "Ayşe", "Nur")
        second.sees("Nur plays in place of Ayşe")
    told = lambda: [one for one in (first, second) if one.find("[data-overruled]").count()]  # noqa: E731
    (loser,) = arrives(second, told)
    expect(loser.find("#latest")).to_have_count(0)
