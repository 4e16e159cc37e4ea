"""On plain HTTP, where there is no service worker."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import (
    arrives,
    offline,
    replies_lost,
    scores_of,
    still_unsent,
    stored,
    visit,
)
from tests.support.clients import FOUR, THREE, scores
from tests.support.steps import more, pick_card, seat, start_match


@pytest.mark.parametrize("page", ["", "/hands/new"])
def test_three_hands_entered_with_the_server_down_arrive_in_order(server, api, new_phone, page):
    match = api.start(THREE)
    phone = new_phone(api.key).go(f"/matches/{match}{page}").loaded()
    server.kill()
    if page:
        phone.tap(".pad-back")
    phone.enter_scores(60, 20.5, solo=0)
    phone.enter_scores(50, 10, solo=0)
    phone.sees("Ali passed 100: opens with 9.")
    phone.enter_scores(150, 30, solo=0)
    phone.shows_totals("260", "30¼", "30¼")
    phone.sees("No connection · kept on this phone")
    expect(phone.find(".stamp")).to_have_count(2)
    server.start()
    arrives(phone, lambda: scores_of(api, match) == [60, 50, 150])


def test_every_screen_of_the_table_works_with_the_server_down(server, api, new_phone):
    phone = new_phone(api.key, api.start(FOUR, [scores(30, 20, FOUR)])).loaded()
    server.kill()
    phone.press("Note the trump")
    pick_card(phone, "3H")
    expect(phone.find("[aria-label^='Trump: 3♥']")).to_be_visible()
    for label, shown in (
        ("Chart", "[data-chart]"),
        ("Share", "#share [role=img]"),
        ("Match settings", "[name=note]"),
        ("Invite", ":text('That needs the server')"),
    ):
        more(phone, label)
        expect(phone.find(shown).first).to_be_visible()
        if label in ("Share", "Invite"):
            phone.page.keyboard.press("Escape")
        else:
            phone.page.go_back()
    phone.tap(".masthead a:has-text('Table view')")
    expect(phone.find("[data-side]")).to_have_count(2)
    phone.page.go_back()
    for place in ("Rules", "Standings", "Group"):
        visit(phone, place)
    phone.press("Phones and links")
    phone.press("Stay here")
    visit(phone, "Matches")
    phone.press("New match")
    for name in ("Can", "Elif"):
        phone.press(name)
    phone.press("Start the match")
    phone.shows_totals("0", "0")
    expect(phone.page.locator("html")).to_have_css("overscroll-behavior-y", "none")


def test_a_form_of_the_servers_stays_on_screen_when_the_server_is_down(server, api, new_phone):
    phone = new_phone().go("/join").loaded()
    phone.page.fill("[name=link]", f"{phone.site}/join/{api.key}?match={api.start()}")
    server.kill()
    phone.tap("main form button")
    phone.sees("That needs the server")
    server.start()
    phone.press("Try again")
    phone.shows_totals("0", "0")


def test_a_rename_with_no_signal_reaches_the_server_and_the_other_phone(api, new_phone):
    match = api.start()
    phone, other = new_phone(api.key).open("/group/player?name=Ali"), new_phone(api.key, match)
    with offline(phone):
        phone.page.fill("[name=name]", "Ali K.")
        phone.press("Save")
        phone.page.wait_for_url("**/group/players")
        other.enter_scores(1, 2)
    other.sees("Ali K.")
    arrives(phone, lambda: api.read(match)["standing"]["totals"] == {"Ali K.": 1, "Ayşe": 2})


def test_a_hand_whose_reply_was_lost_counts_once_and_stays_deleted(api, new_phone):
    match = api.start()
    phone = new_phone(api.key, match)
    with replies_lost(phone.loaded()):
        phone.enter_scores(30, 20)
        (hand,) = arrives(phone, lambda: api.hands(match))
        api.change("DELETE", match, f"/hands/{hand['id']}")
    phone.shows_totals("0", "0")
    arrives(phone, lambda: not still_unsent(phone))
    assert api.hands(match) == []


def test_unsent_hands_outlive_their_tab_and_go_from_any_page(server, api, new_phone):
    match = api.start()
    phone = new_phone(api.key, match).loaded()
    server.kill()
    phone.enter_scores(30, 20)
    phone.page.close()
    server.start()
    phone.new_tab()
    arrives(phone.go("/stats"), lambda: api.totals(match) == [30, 20])


def test_a_rematch_with_an_undone_hand_arrives(api, new_phone):
    phone = new_phone(api.key, api.start(hands=[scores(260, 0)]))
    with offline(phone):
        phone.press("Rematch")
        phone.sees("Ayşe deals")
        phone.enter_scores(7, 8)
        phone.press("Undo")
        phone.keys("9")
        phone.save()
    listed = lambda: api.call("GET", "/matches").json["matches"][0]["totals"]  # noqa: E731
    arrives(phone, lambda: listed() == {"Ali": 9, "Ayşe": 8})


def test_hands_past_a_corrected_end_are_kept_and_not_counted(api, new_phone):
    match = api.start()
    phone = new_phone(api.key, match)
    with offline(phone):
        for hand in ((100, 20), (16, 30), (50, 50), (95, 10)):
            phone.enter_scores(*hand)
        phone.tap("summary.line >> nth=1")
        phone.press("Correct")
        phone.keys("160")
        phone.save()
        expect(phone.find(".uncounted")).to_have_count(2)
    arrives(phone, lambda: scores_of(api, match) == [100, 160, 50, 95])
    counted = [hand["counted"] for hand in api.read(match)["standing"]["hands"]]
    assert counted == [True, True, False, False]


def test_each_unsent_hand_has_the_trump_that_its_sheet_showed(api, new_phone):
    match = api.start()
    phone = new_phone(api.key, match)

    def note(card):
        phone.tap("[data-act=deal]")
        pick_card(phone, card)

    with offline(phone):
        note("3H")
        phone.enter_scores(1, 2)
        note("4C")
        phone.open_entry()
        phone.fill_hand({"score": 3}, {"score": 4})
        phone.tap(".pad-back")
        note("5S")
        phone.open_entry()
        phone.save()
    arrives(phone, lambda: [hand.get("trump") for hand in api.hands(match)] == ["3H", "5S"])


def test_hands_are_still_sent_when_the_browser_stores_nothing(api, new_phone):
    match = api.start()
    phone = new_phone(api.key)
    phone.page.add_init_script(
        "Storage.prototype.setItem = indexedDB.open = () => { throw new Error('blocked') }"
    )
    phone.go(f"/matches/{match}")
    with offline(phone):
        phone.enter_scores(3, 4)
        phone.sees("This browser keeps nothing")
    arrives(phone, lambda: api.totals(match) == [3, 4])


def test_a_match_that_the_server_cannot_take_stays_readable_and_holds_up_no_other(api, new_phone):
    full, other = api.start(hands=[scores(0, 0)] * 499), api.start()
    phone = new_phone(api.key, full)
    expect(phone.find("#app #enter")).to_be_visible()
    with offline(phone):
        phone.enter_scores(1, 2)
        api.add(full, scores(3, 4))
        visit(phone, "Matches")
        phone.tap(f"[href$='{other}']")
        phone.enter_scores(5, 6)
    arrives(phone, lambda: api.totals(other) == [5, 6])
    phone.tap("#unsent a")
    phone.sees("The server says: A match can have at most 500 hands")
    expect(phone.find("[data-rival] .sum td")).to_have_text(["3", "4", "1", "2"])


def test_a_match_that_always_fails_on_its_way_holds_up_no_other(api, new_phone):
    failing, other = api.start(id="a"), api.start(id="b")
    phone = new_phone(api.key, failing).loaded()
    phone.page.route(
        "**/sync/matches?*",
        lambda route: (
            route.abort() if '"id":"a"' in (route.request.post_data or "") else route.continue_()
        ),
    )
    phone.enter_scores(1, 2)
    phone.go(f"/matches/{other}").loaded().enter_scores(3, 4)
    arrives(phone, lambda: api.totals(other) == [3, 4])


def test_a_first_match_that_is_changed_after_a_lost_reply_makes_one_group(new_phone):
    phone = new_phone().go("/").loaded()
    with replies_lost(phone):
        seat(phone, THREE[:2])
        phone.press("Start the match")
        phone.press("Stay here")
    start_match(phone, THREE)
    phone.enter_scores(1, 2, solo=0)
    arrives(phone, lambda: not still_unsent(phone))
    expect(phone.go("/matches").find(".match-side b")).to_have_text(["1", "1", "1"])
    assert len(stored(phone)["groups"]) == 1
    assert not phone.page.evaluate("JSON.parse(document.documentElement.dataset.page).several")


def test_an_error_page_leads_back_to_the_group(api, new_phone):
    api.start()
    phone = new_phone(api.key).go("/nowhere").loaded()
    phone.press("To the front page")
    expect(phone.find(".match")).to_have_count(1)
