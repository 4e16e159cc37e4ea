"""On plain HTTP, where there is no service worker."""

import pytest
from playwright.sync_api import expect

from tests.support.clients import THREE, scores


def sent(phone):
    expect(phone.find("#sheet")).to_be_visible()


def commit_and_lose_the_reply(route):
    address = route.request.url.replace("table.test", "127.0.0.1")
    route.fetch(url=address, headers=route.request.all_headers())
    route.abort()


@pytest.mark.parametrize("page", ["", "/hands/new"])
def test_three_hands_entered_with_the_server_down_arrive_in_order(server, api, new_phone, page):
    match = api.start(THREE)
    phone = new_phone(api.key).go(f"/matches/{match}{page}")
    server.kill()
    if page:
        phone.tap(".pad-back")
    phone.enter_scores(60, 20.5, solo=0)
    phone.enter_scores(50, 10, solo=0)
    phone.sees("Ali passed 100: opens with 9.")
    phone.enter_scores(150, 30, solo=0)
    phone.shows_totals("260", "30¼", "30¼")
    phone.sees("Ali won!")
    phone.sees("Hands waiting to be sent: 3")
    expect(phone.find(".stamp")).to_have_count(2)
    phone.press("Copy as text")
    assert "Hand 2\nAli: +50\n  Score only 50" in phone.page.input_value("#waiting-text")

    server.start()
    sent(phone)
    assert [hand["sides"][0]["score"] for hand in api.hands(match)] == [60, 50, 150]


def test_a_hand_whose_reply_was_lost_counts_once_and_stays_deleted(api, new_phone):
    match = api.start()
    phone = new_phone(api.key, match)
    phone.page.route("**/hands/new?*", commit_and_lose_the_reply)
    phone.enter_scores(30, 20)
    phone.sees("Hands waiting to be sent: 1")
    (hand,) = api.hands(match)
    api.change("DELETE", match, f"/hands/{hand['id']}")
    phone.page.unroute_all(behavior="wait")
    sent(phone)
    assert api.hands(match) == []


def test_waiting_hands_outlive_their_tab_and_go_from_any_page(server, api, new_phone):
    match = api.start()
    phone = new_phone(api.key, match)
    server.kill()
    phone.enter_scores(30, 20)
    phone.page.close()
    server.start()
    phone.new_tab()
    with phone.page.expect_response("**/hands/new?*"):
        phone.go("/rules")
    assert api.totals(match) == [30, 20]


def test_a_waiting_hand_can_be_undone_or_mended_before_it_goes(server, api, new_phone):
    match = api.start(hands=[scores(1, 1)])
    phone = new_phone(api.key, match)
    server.kill()
    phone.enter_scores(30, 20)
    phone.press("Undo")
    phone.keys("31")
    phone.save()
    phone.enter_scores(5, 5)
    for row, score in ((1, "32"), (0, "2")):
        phone.tap(f".waiting-hands a >> nth={row}")
        phone.keys(score)
        phone.save()
    phone.shows_totals("39", "26")
    server.start()
    sent(phone)
    assert [hand["sides"][0]["score"] for hand in api.hands(match)] == [2, 32, 5]


def test_a_refused_hand_stops_the_queue_and_is_never_dropped(api, new_phone):
    match = api.start(hands=[scores(200, 0, id="first")])
    phone = new_phone(api.key, match)
    phone.context.set_offline(True)
    phone.enter_scores(1, 2)
    phone.enter_scores(3, 4)
    api.change("PUT", match, "/hands/first", scores(260, 0))
    phone.context.set_offline(False)
    phone.sees("The match is already over.")
    phone.page.reload()
    phone.sees("Hands waiting to be sent: 2")
    api.change("PUT", match, "/hands/first", scores(100, 0))
    phone.page.reload()
    sent(phone)
    assert api.totals(match) == [104, 6]


def test_a_rematch_is_played_with_the_server_down(server, api, new_phone):
    first = api.start(hands=[scores(260, 0)])
    phone = new_phone(api.key, first)
    server.kill()
    phone.sees("The server is out of reach.")
    phone.press("Rematch")
    phone.sees("Ayşe deals")
    phone.enter_scores(7, 8)
    server.start()
    sent(phone)
    phone.shows_totals("7", "8")
    other = new_phone(api.key, first)
    other.press("Rematch")
    other.shows_totals("7", "8")


def test_hands_are_still_sent_when_the_browser_stores_nothing(api, new_phone):
    match = api.start()
    phone = new_phone(api.key)
    phone.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    phone.go(f"/matches/{match}").enter_scores(3, 4)
    sent(phone)
    assert api.totals(match) == [3, 4]


def test_a_correction_goes_before_the_hands_that_it_makes_room_for(api, new_phone):
    match = api.start(hands=[scores(200, 0, id="first")])
    phone = new_phone(api.key, match)
    phone.context.set_offline(True)
    phone.enter_scores(1, 2)
    api.change("PUT", match, "/hands/first", scores(260, 0))
    phone.context.set_offline(False)
    phone.sees("The match is already over.")
    phone.tap(".waiting-hands a >> nth=0")
    phone.keys("100")
    phone.save()
    sent(phone)
    assert api.totals(match) == [101, 2]


def test_undoing_a_waiting_hand_that_did_arrive_takes_it_off_the_sheet(api, new_phone):
    match = api.start()
    phone = new_phone(api.key, match)
    phone.page.route("**/live?*", lambda route: route.abort())
    phone.page.route("**/hands/new?*", commit_and_lose_the_reply)
    phone.enter_scores(30, 20)
    phone.press("Undo")
    phone.keys("45")
    phone.page.unroute_all(behavior="wait")
    phone.page.reload()
    phone.save()
    sent(phone)
    assert api.totals(match) == [45, 20]


def test_two_tabs_that_queue_one_draft_differently_are_asked_which_is_right(server, api, new_phone):
    match = api.start()
    phone = new_phone(api.key, match)
    phone.open_entry()
    phone.fill_hand({"score": 3}, {"score": 2})
    first_tab = phone.page
    phone.new_tab()
    phone.go(f"/matches/{match}").open_entry()
    server.kill()
    phone.save()
    phone.page = first_tab
    phone.keys("0")
    phone.save()
    server.start()
    expect(phone.find(".theirs")).to_contain_text("Ayşe: +2")
    expect(phone.find(".mine")).to_contain_text("Ayşe: +20")


def test_what_needs_the_server_does_not_lead_to_the_browsers_error_page(server, api, new_phone):
    phone = new_phone(api.key, api.start())
    phone.enter_scores(1, 2)
    sent(phone)
    server.kill()
    phone.sees("The server is out of reach.")
    for label in ("Undo", "Rules"):
        phone.press(label)
        phone.press("Stay here")
    phone.page.evaluate("localStorage.clear()")
    phone.enter_scores(1, 2)
    phone.shows_totals("2", "4")
