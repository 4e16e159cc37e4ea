"""A pocket edition whose browser drops, wipes or shares its storage."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import pockets
from tests.browser.pockets import saved_copy
from tests.browser.table import arrives, as_released, stored, wipe_storage
from tests.support.clients import TWO
from tests.support.copies import hand
from tests.support.servers import ROOT
from tests.support.steps import start_match

folder, host, site = pockets.folder, pockets.host, pockets.site

# As iOS does after a spell in the background: every connection fails until the page is reloaded.
DROP = """() => {
  IDBDatabase.prototype.transaction = IDBFactory.prototype.open = () => {
    throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
  };
}"""
DROP_AFTER_THE_FIRST_SCREEN = f"""
  if (!sessionStorage.dropped) {{
    const getAll = IDBIndex.prototype.getAll;
    IDBIndex.prototype.getAll = function (range) {{
      if (document.querySelector("#app main")) ({DROP})(), sessionStorage.dropped = 1;
      if (sessionStorage.dropped) indexedDB.open("");
      return getAll.call(this, range);
    }};
  }}
"""
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"


@pytest.fixture
def phone(new_phone):
    """With 120 finished matches as release 1.1 stored them, and a later one in play."""
    left = json.loads((ROOT / "tests/storage/releases/1.1.0/pocket.json").read_bytes())
    blank = left["indexedDB"]["matches"][0]["copy"] | {"stints": [], "edits": {}}

    def row(name, time, *hands):
        started = f"2025-01-01T{time // 60:02}:{time % 60:02}:00+00:00"
        copy = blank | {"id": name, "players": TWO, "start": [0, 0], "started": started}
        copy["hands"] = hands
        return {"group": "pocket", "id": name, "time": 1735689600000 + time * 60000, "copy": copy}

    rows = [row(f"m{time}", time, hand("h", 0, 260, time)) for time in range(1, 121)]
    opened = as_released(new_phone(), {"indexedDB": {"matches": [*rows, row("open", 121)]}})
    return opened.go("/?again#/matches").loaded()


def hands_in(export):
    return {one["id"]: len(one["hands"]) for one in export["matches"]}


def test_a_hand_outlives_storage_that_fails_until_a_reload(phone):
    phone.page.add_init_script(DROP_AFTER_THE_FIRST_SCREEN)
    phone.go("/").loaded().enter_scores(30, 20)
    phone.sees("storage is not answering")
    phone.go("/#/group").tap("[data-act=save-copy]")
    phone.sees("This copy is not whole: it has only 50 of the matches.")

    phone.page.reload()
    hands = hands_in(saved_copy(phone.loaded()))
    assert (len(hands), hands["open"]) == (121, 1)
    expect(phone.find("#storage-trouble")).to_have_count(0)
    assert "fallback" not in json.dumps(phone.page.evaluate("Object.keys(localStorage)"))
    (group,) = stored(phone)["groups"]
    assert [player["name"] for player in group["players"]] == ["Ali", "Ayşe"]


def test_storage_that_is_wiped_under_an_open_page_is_filled_again(phone):
    saved_copy(phone.go("/?again#/group"))
    wipe_storage(phone)
    phone.sees("storage was wiped")
    arrives(phone, lambda: len(stored(phone)["matches"]) == 121)
    assert len(saved_copy(phone)["matches"]) == 121


def test_a_wipe_is_noticed_though_another_tab_has_begun_anew(phone):
    saved_copy(phone.go("/?again#/group"))
    first = phone.page
    # Asleep in the background, it runs no timers.
    first.evaluate("() => { window.wake = setTimeout; window.setTimeout = () => 0 }")
    wipe_storage(phone)
    phone.new_tab()
    start_match(phone.go("/"), ["Can", "Elif"])
    phone.page.close()
    phone.page = first
    first.evaluate("() => { window.setTimeout = wake }")
    first.evaluate(COME_BACK)
    arrives(phone, lambda: len(stored(phone)["matches"]) == 122)
    whole = saved_copy(phone.go("/#/group"))
    assert (len(whole["matches"]), sorted(whole["players"])) == (
        122,
        ["Ali", "Ayşe", "Can", "Elif"],
    )


def test_a_hand_that_one_tab_could_not_store_reaches_another(phone):
    first = phone.go("/?again#/matches/open").page
    phone.new_tab()
    second = phone.go("/#/matches/open").loaded().page
    phone.page = first
    first.evaluate(DROP)
    phone.enter_scores(10, 20)
    first.close()
    phone.page = second
    second.evaluate(COME_BACK)
    phone.shows_totals("10", "20")


def test_two_tabs_keep_each_others_hands_and_names(phone):
    first = phone.go("/?again#/matches/open").page
    phone.new_tab()
    phone.go("/#/group/player?name=Ali").loaded()
    phone.page.fill("[name=name]", "Ali K.")
    phone.press("Save")
    phone.page.wait_for_url("**/group/players")
    phone.go("/#/matches/open").enter_scores(1, 2)
    second, phone.page = phone.page, first
    phone.sees("Ali K.")
    phone.enter_scores(10, 20)
    phone.page = second
    phone.shows_totals("11", "22")
    assert saved_copy(phone.go("/#/group"))["players"] == ["Ali K.", "Ayşe"]


@pytest.mark.parametrize("visit", ["reload", "return"])
def test_files_that_another_app_cleared_are_kept_again(host, new_phone, visit):
    phone = new_phone().go("/")
    arrives(phone, lambda: phone.page.evaluate("Boolean(navigator.serviceWorker.controller)"))
    phone.page.evaluate(
        "caches.keys().then(all => Promise.all(all.map(one => caches.delete(one))))"
    )
    if visit == "reload":
        phone.page.reload()
    else:
        phone.page.evaluate(COME_BACK)
    arrives(phone, lambda: phone.page.evaluate("caches.match('./').then(Boolean)"))
    host.stop()
    phone.page.close()
    phone.new_tab()
    phone.go("/").sees("Start the match")
