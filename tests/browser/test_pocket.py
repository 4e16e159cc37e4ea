"""The pocket edition, from a plain file server under a path."""

import json
import os
import re
import time
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser import pockets
from tests.browser.pockets import IPHONE, open_copy, saved_copy, take, write_site
from tests.browser.table import arrives, put_in_storage, stored
from tests.support.chromium import ARGUMENTS, find_chromium
from tests.support.clients import FOUR, THREE, TWO, scores
from tests.support.other_browsers import with_lasting_storage
from tests.support.phone import Phone
from tests.support.share_sheet import with_share_sheet
from tests.support.steps import start_match

folder, host, site = pockets.folder, pockets.host, pockets.site

INSTALLED = "Boolean(navigator.serviceWorker.controller)"


def test_two_matches_are_played_with_no_host_across_a_restart_and_reach_a_server(
    playwright, host, site, api, tmp_path
):
    def restarted(**options):
        return playwright.chromium.launch_persistent_context(
            tmp_path / "profile",
            executable_path=find_chromium(playwright),
            args=ARGUMENTS,
            **options,
        )

    browser = SimpleNamespace(new_context=restarted)
    phone = Phone(browser, site).go("/")
    arrives(phone, lambda: phone.page.evaluate(INSTALLED))
    host.stop()
    start_match(phone, THREE)
    phone.enter_scores(260, 37.5, solo=1)
    phone.press("Rematch")
    phone.enter_scores(100, 20, solo=0)
    phone.context.close()

    phone = Phone(browser, site).go("/")
    phone.shows_totals("100", "10", "10")
    early = saved_copy(phone.go("/#/group"))
    phone.page.go_back()
    phone.enter_scores(160, 0, solo=0)
    phone.shows_totals("260", "10", "10")
    late = saved_copy(phone.go("/#/group"))
    phone.context.close()
    assert phone.faults == []

    assert len(api.call("POST", "/import", early).json["added"]) == 2
    report = api.call("POST", "/import?update=true", late).json
    assert (report["added"], len(report["updated"])) == ([], 1)
    assert [match["totals"] for match in api.call("GET", "/matches").json["matches"]] == [
        {"Ali": 260, "Ayşe": 10, "Can": 10},
        {"Ali": 18.75, "Ayşe": 260, "Can": 18.75},
    ]


def test_a_servers_export_opens_whole_and_a_later_one_brings_what_is_newer(api, new_phone):
    api.start(FOUR, [scores(260, 20, FOUR)], id="won", note="Çay", started="2026-01-01T20:00:00Z")
    api.start(TWO, [scores(1, 2, id="a"), scores(3, 4, id="b")], id="m")
    api.change("PUT", "m", "/hands/a", scores(5, 6))
    api.change("DELETE", "m", "/hands/b")
    phone, first = new_phone(), api.export()
    open_copy(phone, first)
    phone.sees("New matches: 2")
    take(phone)
    assert saved_copy(phone.go("/#/group")) == first

    phone.page.fill("[name=name]", "Salı")
    phone.go("/#/group/player?name=Ali").page.fill("[name=name]", "Alican")
    phone.press("Save")
    phone.sees("Tap a name")
    api.add("m", scores(10, 10))
    later = api.export()
    later["rules"]["target"] = 300
    later["history"]["edits"] = {"rules": 1}
    open_copy(phone, later)
    expect(phone.find("[data-change=newer]")).to_contain_text(["260 → 300", "New hands: 1"])
    expect(phone.find("[data-change=older]")).to_contain_text(["Salı → Cuma"])
    take(phone)
    expect(phone.find(".match-side").first).to_have_text("Alican15")
    copy = saved_copy(phone.go("/#/group"))
    assert (copy["name"], copy["rules"]["target"]) == ("Salı", 300)
    assert (copy["players"], len(copy["matches"])) == (["Alican", *FOUR[1:]], 2)

    open_copy(phone, b"Tarih;Ali;Can")
    phone.sees("This is not a whole Kanasta copy")


def test_no_link_leads_out_of_the_pocket_edition(api, new_phone):
    api.start(TWO, [scores(260, 20)], id="won")
    phone = new_phone()
    open_copy(phone, api.export())
    take(phone)
    waiting, seen = ["#/group"], set()
    while waiting:
        seen.add(address := waiting.pop())
        expect(phone.go(f"/{address}").loaded().find("main")).to_be_visible()
        expect(phone.find("h1")).not_to_have_text("Not found")
        links = phone.page.eval_on_selector_all(
            "a[href]", "all => all.map(a => a.getAttribute('href'))"
        )
        assert all(link.startswith("#") for link in links), links
        waiting += {link.split("?")[0] for link in links if link[1] == "/"} - {*seen, *waiting}
    assert len(seen) > 12


def test_the_first_screen_says_what_it_is_and_offers_links_and_installing(new_phone):
    phone = new_phone().go("/").loaded()
    phone.sees("A score pad for Kanasta")
    phone.page.evaluate("""dispatchEvent(Object.assign(
        new Event("beforeinstallprompt"), {prompt: async () => window.prompted = true}
    ))""")
    phone.press("Install the app")
    assert phone.page.evaluate("window.prompted")
    phone.press("I have a link")
    phone.sees("Paste the link, or the whole message")


def test_an_iphone_is_told_of_the_home_screen_first_and_lasting_storage_is_asked_for(new_phone):
    phone = new_phone(user_agent=IPHONE)
    phone.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    phone.go("/").sees("First add Kanasta to the home screen")
    start_match(phone, TWO)
    arrives(phone, lambda: phone.page.evaluate("window.asked"))
    phone.page.add_init_script("navigator.standalone = true")
    phone.go("/?installed#/new").sees("Start the match")
    expect(phone.find("#home-screen")).to_have_count(0)


def test_a_copy_is_suggested_after_ten_matches_and_not_again_once_they_arrive(new_phone):
    phone = with_share_sheet(with_lasting_storage(new_phone(), granted=True))
    start_match(phone.go("/"), TWO)
    phone.page.evaluate("""() => {
        const key = Object.keys(localStorage).find(key => key.endsWith(":uncopied"));
        localStorage[key] = JSON.stringify([...JSON.parse(localStorage[key]), ..."abcdefgh"]);
    }""")
    phone.go("/#/new").sees("Start the match")
    expect(phone.find("#copy-reminder")).to_have_count(0)
    start_match(phone, THREE)
    phone.go("/#/matches").sees("on this phone alone: 10")
    phone.page.evaluate("window.cancelSharing = true")
    phone.press("Back up")
    phone.press("Save or send a copy")
    phone.go("/#/group").sees("Matches changed since the last copy: 10")
    phone.page.evaluate("window.cancelSharing = false")
    phone.go("/#/evening").tap("[data-act=send-link]")
    phone.press("I checked: it arrived")
    phone.go("/#/group").sees("Matches changed since the last copy: 8")


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }", "not answering"),
        (
            "IDBObjectStore.prototype.put = () => {"
            " throw new DOMException('', 'QuotaExceededError') }",
            "storage is full",
        ),
    ],
)
def test_storage_that_fails_is_named_and_a_copy_can_still_be_saved(new_phone, fault, message):
    phone = new_phone()
    phone.page.add_init_script(fault)
    start_match(phone.go("/"), TWO)
    phone.enter_scores(1, 2)
    phone.sees(message)
    # What cannot be opened may hold more, so that copy is not passed off as whole.
    whole = message == "storage is full"
    phone.go("/#/group")
    with phone.page.expect_download() as download:
        phone.tap("[data-act=save-copy]")
        if not whole:
            phone.press("Save what there is")
    phone.sees("Saved among" if whole else "This copy is not whole")
    assert ("incomplete" not in download.value.suggested_filename) == whole
    assert len(json.loads(download.value.path().read_bytes())["matches"][0]["hands"]) == 1


def test_what_cannot_be_read_is_named_and_left_as_it_is(new_phone):
    phone = new_phone().go("/")
    phone.sees("Start the match")
    broken = {"group": "pocket", "id": "x", "time": 1, "copy": {"hands": "?"}}
    put_in_storage(phone, {"matches": [broken]})
    phone.page.reload()
    phone.sees("cannot be read")
    start_match(phone, TWO)
    phone.enter_scores(1, 2)
    assert broken in stored(phone)["matches"]


def test_an_upgrade_waits_for_the_next_start_and_keeps_everything(folder, new_phone):
    # A host dates its files to the second, and would call two releases of one second the same.
    yesterday = time.time() - 24 * 60 * 60
    for path in folder.rglob("*"):
        os.utime(path, (yesterday, yesterday))
    phone = new_phone().go("/")
    arrives(phone, lambda: phone.page.evaluate(INSTALLED))
    start_match(phone, TWO)
    phone.enter_scores(1, 2)
    (old,) = (folder / "assets").iterdir()
    with (old.rename(old.with_name("0123456789")) / "app/main.css").open("a") as sheet:
        sheet.write("body{word-spacing:3px}")
    for name in ("index.html", "service-worker.js"):
        (folder / name).write_text((folder / name).read_text().replace(old.name, "0123456789"))
    phone.page.evaluate("window.untouched = true")
    phone.page.evaluate(
        "navigator.serviceWorker.ready.then(worker => worker.update()).then(() => 0)"
    )
    replaced = (
        "caches.keys().then(names => names.join().endsWith('0123456789') && names.length == 1)"
    )
    arrives(phone, lambda: phone.page.evaluate(replaced))
    phone.enter_scores(1, 2)
    assert phone.page.evaluate("window.untouched")
    phone.go("/").shows_totals("2", "4")
    expect(phone.page.locator("body")).to_have_css("word-spacing", "3px")

    assert write_site(folder).exit_code == 0
    assert [path.name for path in (folder / "assets").iterdir()] == [old.name]


def test_its_kept_assets_need_no_asking_again_but_its_page_does(new_phone):
    phone = new_phone().go("/")
    arrives(phone, lambda: phone.page.evaluate(INSTALLED))
    caching = "async address => (await caches.match(address)).headers.get('Cache-Control') ?? ''"
    script = phone.page.evaluate("document.querySelector('script').src")
    assert "immutable" in phone.page.evaluate(caching, script)
    assert "immutable" not in phone.page.evaluate(caching, f"{phone.site}/")


def test_it_names_no_other_host(folder):
    written = (".html", ".js", ".css", ".webmanifest")
    files = [path for path in folder.rglob("*") if path.suffix in written]
    hosts = {
        host for path in files for host in re.findall(r"https?://([^/\"']+)", path.read_text())
    }
    # SVG's and MathML's namespaces, which are never fetched.
    assert hosts <= {"www.w3.org"}


def test_another_sites_page_is_never_written_over(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    result = write_site(tmp_path)
    assert (result.exit_code, (tmp_path / "index.html").read_text()) == (1, "mine")
    assert "some other site's" in result.output
