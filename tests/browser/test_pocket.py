"""The pocket edition, from a plain file server under a path."""

import gzip
import json
import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from scorekeeper.cli import main
from tests.browser.table import arrives, put_in_storage, stored, violations
from tests.support.chromium import ARGUMENTS, find_chromium
from tests.support.clients import FOUR, THREE, TWO, scores
from tests.support.phone import Phone
from tests.support.static_host import StaticHost

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 15_0 like Mac OS X) Version/15.0 Safari/604.1"
INSTALLED = "Boolean(navigator.serviceWorker.controller)"
FROZEN = Path(__file__).parents[1] / "storage/releases/1.1.0/pocket.json"


def write_site(folder):
    return CliRunner().invoke(main, ["site", str(folder)])


@pytest.fixture
def folder(tmp_path):
    assert write_site(tmp_path / "www/oyun/kanasta").exit_code == 0
    return tmp_path / "www/oyun/kanasta"


@pytest.fixture
def host(folder):
    running = StaticHost(folder.parents[1])
    yield running
    running.stop()


@pytest.fixture
def site(host):
    return f"{host.url}/oyun/kanasta"


def start(phone, players):
    for seat, name in enumerate(players):
        phone.page.fill(f"[name=player-{seat}]", name)
    phone.press("Start the match")


def saved_copy(phone):
    with phone.page.expect_download() as download:
        phone.press("Save or send a copy")
    return json.loads(download.value.path().read_bytes())


def open_copy(phone, document):
    content = document if isinstance(document, bytes) else json.dumps(document).encode()
    file = {"name": "kanasta.json", "mimeType": "application/json", "buffer": content}
    phone.go("/#/group").page.set_input_files("[type=file]", file)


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
    start(phone, THREE)
    phone.enter_scores(260, 37.5, solo=1)
    phone.press("Rematch")
    phone.enter_scores(100, 20, solo=0)
    phone.context.close()

    phone = Phone(browser, site).go("/")
    phone.shows_totals("100", "10", "10")
    early = saved_copy(phone.go("/#/group"))
    phone.page.go_back()
    phone.enter_scores(160, 0, solo=0)
    expect(phone.find(".series td")).to_have_text(["", *"222222000"])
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


def test_a_servers_export_opens_whole_and_a_later_one_doubles_nothing(api, new_phone):
    api.start(FOUR, [scores(260, 20, FOUR)], id="won", note="Çay", started="2026-01-01T20:00:00Z")
    api.start(TWO, [scores(1, 2, id="a"), scores(3, 4, id="b")], id="m")
    api.change("PUT", "m", "/hands/a", scores(5, 6))
    api.change("DELETE", "m", "/hands/b")
    phone, first = new_phone(), api.export()
    open_copy(phone, first)
    phone.sees("Matches added: 2.")
    phone.press("Done")
    assert saved_copy(phone) == first

    phone.press("Players")
    phone.page.fill("[aria-label='Name: Ali']", "ayşe")
    phone.press("Save")
    phone.sees("There is already a")
    phone.page.fill("[aria-label='Name: Ali']", "Alican")
    phone.press("Save")
    phone.sees("Open a copy")
    api.add("m", scores(10, 10))
    open_copy(phone, api.export())
    phone.press("Bring them up to date")
    phone.sees("Matches added: 0. Brought up to date: 1.")
    phone.press("Done")
    phone.press("Matches")
    expect(phone.find(".match-side").first).to_have_text("Alican15")
    phone.page.select_option("[name=player]", "Elif")
    expect(phone.find(".match")).to_have_count(1)
    assert saved_copy(phone.go("/#/group"))["players"] == ["Alican", *FOUR[1:]]

    open_copy(phone, b"Tarih;Ali;Can")
    phone.sees("This is not a whole Kanasta copy")


def test_every_link_leads_to_a_sound_screen_in_both_themes(api, new_phone):
    api.start(FOUR, [scores(260, 20, FOUR)], id="won")
    api.start(THREE, [scores(1, 2, THREE)], id="m")
    phone = new_phone(size=(320, 640), reduced_motion="reduce")
    open_copy(phone, api.export())
    phone.press("Done")
    phone.press("Türkçe")
    waiting, seen = ["#/group"], {}
    while waiting:
        address = waiting.pop()
        phone.page.emulate_media(color_scheme=("light", "dark")[len(seen) % 2])
        phone.go(f"/{address}").page.wait_for_timeout(100)
        expect(phone.find("main")).to_be_visible()
        expect(phone.find("h1:text-is('Bulunamadı')")).to_have_count(0)
        own = address.startswith(("#/group", "#/stats")) or address == "#/matches"
        seen[address] = violations(phone) if own else []
        links = phone.page.eval_on_selector_all(
            "a[href]", "all => all.map(a => a.getAttribute('href'))"
        )
        assert all(link.startswith(("#/", "blob:")) for link in links), links
        waiting += {link for link in links if link[0] == "#"} - {*seen, *waiting}
    assert len(seen) > 25
    assert {address: faults for address, faults in seen.items() if faults} == {}


def test_house_rules_apply_to_new_matches(new_phone):
    phone = new_phone().go("/#/group/rules")
    phone.page.fill("[name=target]", "100")
    phone.press("Save")
    phone.sees("Rubik at or below: Must be below the total that wins, 100.")
    phone.page.fill("[name=target]", "300,5")
    phone.press("Save")
    phone.sees("Open a copy")
    phone.go("/")
    start(phone, TWO)
    phone.sees("300½ to win")


def test_an_iphone_is_told_of_the_home_screen_first_and_lasting_storage_is_asked_for(new_phone):
    phone = new_phone(user_agent=IPHONE)
    phone.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    phone.go("/").sees("First add Kanasta to the home screen")
    start(phone, TWO)
    arrives(phone, lambda: phone.page.evaluate("window.asked"))
    phone.page.add_init_script("navigator.standalone = true")
    phone.go("/?installed#/new").sees("Start the match")
    expect(phone.find("#home-screen")).to_have_count(0)


def test_a_copy_is_suggested_after_ten_matches_and_not_again_once_it_is_saved(new_phone):
    phone = new_phone().go("/")
    for number in range(10):
        expect(phone.find("#copy-reminder")).to_have_count(0)
        start(phone.go(f"/?{number}#/new"), TWO)
        phone.sees("Enter hand 1")
    phone.tap(".brand")
    phone.sees("10 matches are on this phone alone")
    assert len(saved_copy(phone)["matches"]) == 10
    expect(phone.find("#copy-reminder")).to_have_count(0)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }", "keeps nothing"),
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
    start(phone.go("/"), TWO)
    phone.enter_scores(1, 2)
    phone.sees(message)
    assert len(saved_copy(phone.go("/#/group"))["matches"][0]["hands"]) == 1


def test_what_cannot_be_read_is_named_and_left_as_it_is(new_phone):
    phone = new_phone().go("/")
    phone.sees("Start the match")
    broken = {"group": "pocket", "id": "x", "time": 1, "copy": {"hands": "?"}}
    put_in_storage(phone, {"matches": [broken]})
    phone.page.reload()
    phone.sees("cannot be read")
    start(phone, TWO)
    phone.enter_scores(1, 2)
    assert broken in stored(phone)["matches"]


def test_this_releases_storage_opens_whole(new_phone):
    frozen = json.loads(FROZEN.read_bytes())
    phone = new_phone().go("/")
    phone.sees("Start the match")
    put_in_storage(phone, frozen["indexedDB"])
    phone.page.evaluate("kept => Object.assign(localStorage, kept)", frozen["localStorage"])
    assert saved_copy(phone.go("/?again#/group")) == frozen["export"]
    phone.go("/").open_entry()
    expect(phone.field("a", "table")).to_have_value("12½")


def test_an_upgrade_waits_for_the_next_start_and_keeps_everything(folder, new_phone):
    phone = new_phone().go("/")
    arrives(phone, lambda: phone.page.evaluate(INSTALLED))
    start(phone, TWO)
    phone.enter_scores(1, 2)
    (old,) = (folder / "assets").iterdir()
    with (old.rename(old.with_name("0123456789")) / "pocket.css").open("a") as sheet:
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


def test_it_is_at_most_120_kb_compressed_and_names_no_other_host(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and path.parent.name != "icons"]
    size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in files)
    print(f"{size} bytes in {len(files)} files")
    assert size <= 120_000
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
