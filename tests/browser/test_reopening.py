"""A match that was put away is drawn before storage is opened, unless something has changed."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import scores_of, stored
from tests.support.clients import scores

# Notes the heading that is on screen when the page first turns to IndexedDB.
SPY = """{
  const open = indexedDB.open.bind(indexedDB);
  indexedDB.open = (...given) => {
    window.drawnFirst ??= document.querySelector("#app h1")?.textContent ?? "";
    return open(...given);
  };
}"""


@pytest.fixture
def match(api):
    return api.start()


@pytest.fixture
def phone(api, match, new_phone):
    """It was entering the first hand when it left for a page on which no app runs."""
    phone = new_phone(api.key, match).loaded()
    phone.context.add_init_script(SPY)
    phone.open_entry()
    phone.page.wait_for_event("response", lambda reply: reply.status == 204)
    return phone.go("/service-worker.js")


def drawn_first(phone, path):
    return phone.go(path).loaded().page.evaluate("drawnFirst")


def test_the_entry_screen_comes_before_storage_and_its_hand_is_saved(phone, api, match):
    assert drawn_first(phone, f"/matches/{match}/hands/new") == "Hand 1"
    phone.fill_hand({"score": 1}, {"score": 2})
    phone.save()
    phone.shows_totals("1", "2")
    assert len(stored(phone)["matches"][0]["copy"]["hands"]) == 1


def test_another_match_waits_for_storage(phone, api):
    assert drawn_first(phone, f"/matches/{api.start()}/hands/new") == ""


def test_so_does_a_match_that_another_phone_has_played_on(phone, api, match):
    api.add(match, scores(1, 2))
    assert drawn_first(phone, f"/matches/{match}/hands/new") == ""
    expect(phone.find("h1")).to_have_text("Hand 2")


def test_so_does_one_with_an_unsent_hand_from_another_tab(phone, api, match):
    put_away = phone.page
    phone.new_tab()
    phone.context.route("**/sync/**", lambda route: route.abort())
    phone.go(f"/matches/{match}").loaded().enter_scores(1, 2)
    phone.page = put_away
    assert drawn_first(phone, f"/matches/{match}/hands/new") == ""
    expect(phone.find("h1")).to_have_text("Hand 2")
    assert scores_of(api, match) == []


def test_a_wiped_database_is_not_taken_for_a_whole_one(phone, match):
    phone.page.evaluate("""() => new Promise(done => {
      const bookmark = JSON.parse(localStorage["kanasta.2:bookmark"]);
      bookmark.groups[0].whole = true;
      localStorage["kanasta.2:bookmark"] = JSON.stringify(bookmark);
      indexedDB.deleteDatabase("kanasta").onsuccess = () => done();
    })""")
    phone.page.route("**/sync**", lambda route: route.abort())
    assert drawn_first(phone, f"/matches/{match}/hands/new") == "Hand 1"
    records = stored(phone)
    assert [row["id"] for row in records["matches"]] == [match]
    assert not records["groups"][0].get("whole")


def test_a_forgotten_group_leaves_no_bookmark(phone, match):
    kept = "JSON.stringify(localStorage)"
    assert match in phone.page.evaluate(kept)
    phone.go("/group/links").loaded().press("Forget the group on this phone")
    with phone.page.expect_navigation():
        phone.press("Yes, forget it")
    assert match not in phone.page.evaluate(kept)
