"""Phones join a group, follow its matches, and leave it."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import arrives, offline, stop_sending, stored
from tests.support.clients import scores
from tests.support.steps import more


@pytest.fixture
def match(api):
    return api.start()


def test_a_scanned_phone_lands_in_the_match_and_sees_changes_live(api, match, new_phone):
    first, second = new_phone(api.key, match).loaded(), new_phone()
    more(first, "Invite")
    expect(first.page.get_by_role("img", name="QR code")).to_be_visible()
    second.page.goto(first.page.input_value("#link"))
    assert second.page.url.endswith(f"/matches/{match}")
    listing = new_phone(api.watch_key)
    first.page.keyboard.press("Escape")
    first.enter_scores(105, 20)
    second.shows_totals("105", "20")
    expect(listing.find(".match-side b")).to_have_text(["105", "20"])

    second.tap("summary.line")
    api.change("PUT", match, f"/hands/{api.hands(match)[0]['id']}", scores(50, 20))
    second.shows_totals("50", "20")
    second.sees("it said")
    expect(second.page.locator("#announcer")).to_have_text("Ali 50 Ayşe 20")


def test_polling_pauses_while_hidden_and_catches_up_on_waking(api, match, new_phone):
    phone = new_phone(api.key, match).loaded()
    hide = """hidden => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    arrives(phone, lambda: stored(phone)["groups"][0].get("since"))
    phone.page.evaluate(hide, True)
    polls = []
    phone.page.on("request", lambda request: "/sync?" in request.url and polls.append(request))
    phone.page.wait_for_timeout(4500)
    api.add(match, scores(1, 2))
    # It polls each second, and one may have been on its way.
    assert len(polls) <= 1
    phone.page.evaluate(hide, False)
    phone.shows_totals("1", "2")


def test_a_rematch_tapped_apart_or_on_an_older_screen_is_one_match(api, new_phone):
    won = api.start(hands=[scores(260, 0)])
    first, second, late = (new_phone(api.key, won).loaded() for _ in range(3))
    with offline(second):
        first.press("Rematch")
        second.press("Rematch")
        second.enter_scores(0, 270)
    first.sees("Ayşe won!")
    first.press("Rematch")
    first.enter_scores(7, 8)
    arrives(late, lambda: len(stored(late)["matches"]) == 3)
    late.press("Rematch")
    late.shows_totals("7", "8")
    assert len(api.call("GET", "/matches").json["matches"]) == 3


def test_a_watcher_cannot_write_and_follows_a_match_that_is_deleted_and_restored(
    api, match, new_phone
):
    watcher, owner = new_phone(api.watch_key, match).loaded(), new_phone(api.key, match)
    watcher.sees("Watching")
    expect(watcher.find("[data-entry]")).to_have_count(0)
    more(owner, "Match settings")
    owner.press("Delete the match")
    watcher.sees("This match is not here.")
    owner.press("Restore")
    owner.enter_scores(1, 2)
    watcher.shows_totals("1", "2")
    watcher.go(f"/matches/{match}/hands/new").sees("This link is for watching.")


def test_forgetting_a_group_warns_of_unsent_hands_and_removes_its_data(api, match, new_phone):
    phone = new_phone(api.key, match)
    stop_sending(phone)
    phone.enter_scores(1, 2)
    phone.open_entry()
    phone.keys("4")
    phone.go("/group/links").loaded().press("Forget the group on this phone")
    for answer in ("Cancel", "Forget it anyway"):
        assert len(stored(phone)["matches"]) == 1
        phone.press("Yes, forget it")
        phone.sees("If you forget “Cuma” now")
        phone.press(answer)
    phone.sees("Start the match")
    assert not any(stored(phone).values())
    assert "draft" not in phone.page.evaluate("Object.keys(localStorage).join()")
