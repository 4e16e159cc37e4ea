"""Phones, and their servers, with the data that each earlier release stored.

`synced_phones/` has what each release's own app stored once it had joined that release's frozen
database. Like the frozen data, it is never regenerated.
"""

import json
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser import pockets
from tests.browser.pockets import saved_copy
from tests.browser.table import arrives, as_released, scores_of, still_unsent, stored
from tests.support.chromium import TABLE_HOST
from tests.support.phone import Phone
from tests.support.servers import ROOT
from tests.support.steps import start_match

folder, host = pockets.folder, pockets.host

RELEASES = ROOT / "tests/storage/releases"
KEYS = {
    "1.0.0": "fixture-full-key-0000000",
    "1.1.0": "2eQU7pb8gQ8gK_TvHtT0-WtY",
    "1.2.0": "2eQU7pb8gQ8gK_TvHtT0-WtY",
    "1.3.0": "2eQU7pb8gQ8gK_TvHtT0-WtY",
}
WITH_INDEXEDDB = ["1.1.0", "1.2.0", "1.3.0"]
FOUR = ["Ayşe", "Can", "Işık", "İpek"]
TWO, THREE = FOUR[:2], FOUR[:3]
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"
BECOME_OUTDATED = """() => {
  const realFetch = fetch;
  window.outdated = true;
  window.fetch = async (address, options) => {
    const reply = await realFetch(address.replace(/v=\\d+/, "v=0"), options);
    return new Response(reply.body, {status: reply.status, headers: {"X-App-Version": "later"}});
  };
}"""
FAIL_AT_THE_FIRST_MATCH = """
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (record) {
    if (this.name === "matches" && !sessionStorage.mended)
      throw new DOMException("", "QuotaExceededError");
    return put.call(this, record);
  };
"""


def frozen(release, name):
    return json.loads((RELEASES / release / f"{name}.json").read_bytes())


@pytest.fixture
def any_server(server):
    """What the releases left names group 1."""
    return server


@pytest.fixture
def phone_at(browser):
    phones = []

    def make(site):
        phones.append(Phone(browser, site))
        return phones[-1]

    yield make
    for phone in phones:
        phone.context.close()
        assert phone.faults == []


@pytest.fixture
def pocket(phone_at, host):
    return phone_at(f"{host.url}/oyun/kanasta")


@pytest.fixture
def upgraded_server(start_server, tmp_path):
    def start(release):
        (tmp_path / "data").mkdir()
        database = RELEASES / release / "database.sqlite3"
        shutil.copyfile(database, tmp_path / "data/scorekeeper.sqlite3")
        return start_server()

    return start


def synced_phone(phone_at, server, release):
    phone = phone_at(f"http://{TABLE_HOST}:{server.port}")
    if release not in WITH_INDEXEDDB:
        return phone
    file = Path(__file__).parent / f"synced_phones/{release}.json"
    return as_released(phone, json.loads(file.read_bytes()))


def play_two_three_and_four(phone, new_match):
    for players, solo, totals in (
        (TWO, None, ("310", "20")),
        (THREE, 0, ("310", "10", "10")),
        (FOUR, None, ("310", "20")),
    ):
        start_match(phone.open(new_match), players)
        phone.enter_scores(10, 20, solo)
        phone.enter_scores(300, 0, solo)
        phone.shows_totals(*totals)
        expect(phone.find(".won").first).to_be_visible()


def assert_three_more(export, before):
    earlier = {match["id"] for match in before["matches"]}
    new = [match for match in export["matches"] if match["id"] not in earlier]
    assert sorted((match["players"] for match in new), key=len) == [TWO, THREE, FOUR]
    assert [len(match["hands"]) for match in new] == [2, 2, 2]
    assert [match for match in export["matches"] if match not in new] == before["matches"]


@pytest.mark.parametrize("release", KEYS)
def test_matches_are_played_on_a_releases_server_and_phone(upgraded_server, phone_at, release):
    server = upgraded_server(release)
    api = server.api(KEYS[release])
    before = api.export()
    phone = synced_phone(phone_at, server, release)
    calls = []
    phone.page.on("request", lambda call: calls.append((call.method, urlsplit(call.url).path)))
    phone.go(f"/join/{api.key}").loaded()
    # The second poll after the marks were compared comes when nothing is left to fetch or send.
    survey, poll = ("GET", "/sync/marks"), ("GET", "/sync")
    arrives(phone, lambda: survey in calls and calls[calls.index(survey) :].count(poll) > 1)

    assert ("POST", "/sync/matches") not in calls
    # Earlier releases kept only some of the matches on a phone, and no marks.
    assert (("GET", "/sync/matches") in calls) == (release in ("1.0.0", "1.1.0"))
    assert stored(phone)["groups"][0]["whole"]
    assert api.export() == before

    play_two_three_and_four(phone, "/new")
    arrives(phone, lambda: not still_unsent(phone))
    assert_three_more(api.export(), before)
    assert api.export()["players"] == before["players"]


@pytest.mark.parametrize("release", WITH_INDEXEDDB)
def test_a_releases_pocket_opens_whole_and_matches_are_played_on_it(pocket, release):
    left = frozen(release, "pocket")
    before = saved_copy(as_released(pocket, left).go("/#/group"))
    if "history" not in left["export"]:
        assert [*before.pop("history")["ids"]] == left["export"]["players"]
    assert before == left["export"]
    pocket.go("/").open_entry()
    expect(pocket.field("a", "table")).to_have_value("12½")

    play_two_three_and_four(pocket, "/#/new")
    assert_three_more(saved_copy(pocket.go("/#/group")), before)


def test_what_the_first_release_left_on_a_phone_is_delivered(api, new_phone):
    left = frozen("1.0.0", "phone")
    api.call("POST", "/import", left["export"])
    phone = new_phone().go("/health")
    phone.page.evaluate("kept => Object.assign(localStorage, kept)", left["localStorage"])
    phone.go(f"/join/{api.key}?match=drafted")
    arrives(phone, lambda: scores_of(api, "waiting") == [11, 1, 30, 50])
    matches = lambda: api.call("GET", "/matches").json["matches"]  # noqa: E731
    arrives(phone, lambda: len(matches()) == 4)
    (rematch,) = (one for one in matches() if len(one["id"]) == 16)
    assert rematch["totals"] == {"Ali": 4, "Ayşe": 4, "Can": 7}
    assert api.read(rematch["id"])["match"]["first_dealer"] == "Ayşe"

    phone.go("/matches/drafted/hands/new")
    expect(phone.field("a", "table")).to_have_value("12½")
    phone.fill_side("b", {"never_opened": True})
    phone.save()
    phone.shows_totals("37½", "−4")
    assert not [
        key for key in phone.page.evaluate("Object.keys(localStorage)") if "kanasta:" in key
    ]
    phone.go("/matches/drafted/hands/d1/edit")
    expect(phone.page.locator("[data-part=a] [data-field=score]")).to_have_value("7")


def waiting_phone(new_phone, api, release):
    """A phone that has joined, and what that release left on it for the same group."""
    phone = new_phone(api.key).loaded()
    left = frozen(release, "phone")
    uids = left["indexedDB"]["groups"][0]["uid"], stored(phone)["groups"][0]["uid"]
    return phone, json.loads(json.dumps(left).replace(*uids))


@pytest.mark.parametrize("release", WITH_INDEXEDDB)
def test_what_a_release_left_in_indexeddb_is_delivered(api, new_phone, release):
    phone, left = waiting_phone(new_phone, api, release)
    as_released(phone, left).go("/")
    arrives(phone, lambda: api.export()["matches"] == left["export"]["matches"])
    assert sorted(api.export()["players"]) == sorted(left["export"]["players"])
    phone.go("/matches/m/hands/new")
    expect(phone.field("a", "table")).to_have_value("12½")


def test_a_hand_that_an_old_tab_saves_after_the_upgrade_is_delivered(api, new_phone):
    phone, left = waiting_phone(new_phone, api, "1.2.0")
    (group,), (row,) = left["indexedDB"]["groups"], left["indexedDB"]["matches"]
    as_released(phone, left).go("/matches/m").loaded()
    arrives(phone, lambda: not still_unsent(phone))

    sides = [{"seats": [0], "score": 77}, {"seats": [1, 2], "score": 8}]
    row["copy"]["hands"].append(
        row["copy"]["hands"][-1] | {"id": "late", "place": [2], "sides": sides}
    )
    key = f"kanasta.2:in/{group['uid']}/spare/old-tab"
    fallback = json.dumps({"group": group, "matches": [row | {"unsent": True, "unstored": True}]})
    phone.page.evaluate("kept => Object.assign(localStorage, kept)", {key: fallback})
    phone.page.evaluate(COME_BACK)
    arrives(phone, lambda: scores_of(api, "m")[2:] == [77])
    keys = " ".join(phone.page.evaluate("Object.keys(localStorage)"))
    assert ("/spare/" in keys, "/fallback/" in keys) == (False, False)


def test_a_page_whose_calls_are_refused_keeps_its_hand_reloads_and_delivers_it(api, new_phone):
    match = api.start()
    phone = new_phone(api.key, match).loaded()
    phone.page.evaluate(BECOME_OUTDATED)
    phone.enter_scores(30, 20)
    arrives(phone, lambda: api.totals(match) == [30, 20])
    assert not phone.page.evaluate("window.outdated")


def test_the_losses_that_the_release_had_noted_are_still_shown(pocket):
    left = frozen("1.2.0", "pocket")
    (row,) = left["indexedDB"]["matches"]
    was, now = {"holder": "Ali", "stints": []}, {"holder": "Ece", "stints": row["copy"]["stints"]}
    change = {"kind": "seat", "at": "2", "was": was, "now": now, "own": True}
    key = "kanasta.2/oyun/kanasta:in/pocket/overruled"
    left["localStorage"][key] = json.dumps([[row["id"], [change]]])
    left["localStorage"][key.replace("overruled", "own-details")] = '{"rules target": 333}'
    as_released(pocket, left).go(f"/#/matches/{row['id']}").sees("Player: was Ali K., now")
    pocket.sees("Total that wins: was 333, now")
    for _ in range(2):
        pocket.page.get_by_role("button", name="Leave it so").first.click()
        pocket.page.reload()
        pocket.loaded()
    expect(pocket.page.get_by_text("Changed on another phone")).to_have_count(0)


def test_an_upgrade_that_fails_changes_nothing_and_is_tried_again(pocket):
    left = frozen("1.1.0", "pocket")
    as_released(pocket, left).page.add_init_script(FAIL_AT_THE_FIRST_MATCH)
    pocket.go("/").sees("storage is not answering")
    assert stored(pocket.go("/service-worker.js")) == left["indexedDB"] | {"unreadable": []}
    pocket.page.evaluate("sessionStorage.mended = true")
    assert saved_copy(pocket.go("/#/group"))["matches"] == left["export"]["matches"]


def test_play_goes_on_while_a_sleeping_tab_blocks_the_upgrade(pocket):
    left = frozen("1.2.0", "pocket")
    sleeping = as_released(pocket, left).page
    sleeping.evaluate("""() => new Promise(done => {
      const opening = indexedDB.open("kanasta/oyun/kanasta");
      opening.onsuccess = () => done(void (window.connection = opening.result));
    })""")
    pocket.new_tab()
    pocket.go("/").sees("storage is not answering")
    start_match(pocket, ["Ayşe", "Elif"])
    pocket.enter_scores(1, 2)
    sleeping.close()

    whole = saved_copy(pocket.go("/?again#/group").loaded())
    assert sorted(whole["players"]) == sorted([*left["export"]["players"], "Elif"])
    hands = sorted((match["players"], len(match["hands"])) for match in whole["matches"])
    assert hands == [(["Ali K.", "Ayşe", "Ece"], 2), (["Ayşe", "Elif"], 1)]


def test_the_upgrade_keeps_what_it_cannot_read(pocket):
    left = frozen("1.2.0", "pocket")
    broken = {"group": "pocket", "id": "x", "time": 1, "copy": {"hands": "?"}}
    left["indexedDB"]["matches"].append(broken)
    left["indexedDB"]["groups"] = [{"uid": "pocket", "people": "?"}]
    as_released(pocket, left).go("/").sees("cannot be read")
    pocket.sees("Ece")
    assert broken in stored(pocket)["matches"]
    assert stored(pocket)["unreadable"] == left["indexedDB"]["groups"]
