"""On HTTPS, behind the hosting recipe's nginx, at the root and under a path prefix."""

import gzip
import shutil
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.table import arrives, still_unsent, stored, visit, wipe_storage
from tests.support.clients import THREE, scores
from tests.support.servers import ROOT
from tests.support.steps import more

CACHED = "Boolean(navigator.serviceWorker.controller)"
CHANGING = shutil.ignore_patterns("__pycache__")


@pytest.fixture
def server(start_server, migrated_data):
    return start_server(migrated_data, PROXIES=1)


@pytest.fixture(params=["", "/kanasta"])
def nginx(request, server, start_nginx):
    return start_nginx(server, request.param)


@pytest.fixture
def site(nginx):
    return nginx.url


def wait_for(phone, condition):
    arrives(phone, lambda: phone.page.evaluate(condition))


def installed(phone, matches):
    wait_for(phone, CACHED)
    arrives(phone, lambda: len(stored(phone)["matches"]) == matches)
    return phone


def test_links_cookies_assets_and_logs_are_right(server, nginx, api, new_phone):
    match = api.start()
    phone = new_phone()
    failures = []
    phone.page.on("response", lambda reply: reply.status >= 400 and failures.append(reply.url))
    phone.go(f"/join/{api.key}?match={match}").enter_scores(30, 20)
    more(phone, "Invite")
    expect(phone.find("#link")).to_have_value(f"{nginx.url}/join/{api.key}?match={match}")
    phone.page.keyboard.press("Escape")
    visit(phone, "Group")
    phone.press("Türkçe")
    arrives(phone, lambda: "language" in [cookie["name"] for cookie in phone.context.cookies()])
    for place in ("Sıralama", "Kurallar", "Grup", "Partiler"):
        visit(phone, place)
        phone.page.reload()
        expect(phone.find(".places [aria-current]")).to_have_text(place)
        assert phone.page.url.startswith(f"{nginx.url}/")
    assert failures == []
    prefix = nginx.url.partition(str(nginx.port))[2]
    assert {(cookie["path"], cookie["secure"]) for cookie in phone.context.cookies()} == {
        (f"{prefix}/", True)
    }
    devtools = phone.context.new_cdp_session(phone.page)
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], f"{nginx.url}/")

    server.kill()
    new_phone().go(f"/join/{api.key}")
    assert '/join/" 502' in nginx.logs()
    assert api.key not in nginx.logs() + server.output


@pytest.mark.parametrize("nginx", ["/kanasta"], indirect=True)
def test_in_a_cafe_whole_matches_are_played_with_no_signal_and_listed_at_once(
    server, api, new_phone
):
    played = [
        {"id": f"m{n}", "players": THREE, "hands": [scores(260, n, THREE)]}
        | {"started": f"2020-01-01T{n // 60 + 18}:{n % 60:02}Z"}
        for n in range(1, 121)
    ]
    api.call("POST", "/import", {"matches": played})
    phone = installed(new_phone(api.key), 120)
    phone.page.close()
    server.kill()
    phone.context.set_offline(True)
    phone.new_tab()
    phone.go("/matches/m1").shows_totals("260", "½", "½")
    phone.go("/stats?period=2020").sees("120")
    for path in ("/", "/group/players", "/group/rules", "/rules", "/check", "/evening", "/open"):
        assert not phone.go(path).loaded().find("h1").inner_text().startswith("Not ")
    phone.go("/group/links").sees("No connection")
    phone.go("/new").press("Can")
    phone.press("Start the match")
    phone.sees("A match needs two, three or four players.")
    phone.page.fill("[name=player-1]", "İpek")
    phone.press("Start the match")
    phone.enter_scores(200, 20)
    phone.page.reload()
    phone.enter_scores(60, 20)
    phone.sees("Can won!")
    for hand in ((5, 270), (1, 2)):
        phone.press("Rematch")
        phone.enter_scores(*hand)
    phone.go("/").sees("Not sent yet")
    newest = ["1", "2", "5", "270", "260", "40"]
    assert phone.find(".match-side b").all_inner_texts()[:6] == newest

    phone.page.close()
    server.start()
    phone.context.set_offline(False)
    phone.new_tab()
    assert phone.go("/").loaded().find(".match-side b").all_inner_texts()[:6] == newest
    listed = lambda: api.call("GET", "/matches").json["matches"][:3]  # noqa: E731
    expected = [{"Can": 1, "İpek": 2}, {"Can": 5, "İpek": 270}, {"Can": 260, "İpek": 40}]
    arrives(phone, lambda: [match["totals"] for match in listed()] == expected)


@pytest.mark.parametrize("nginx", [""], indirect=True)
def test_with_no_signal_a_phone_switches_groups_and_lacks_a_deleted_one(server, api, new_phone):
    other = server.api(server.api().call("POST", "/groups", {"name": "Pazar"}).json["key"])
    first, second = api.start(), other.start(THREE)
    phone = installed(new_phone(api.key, first), 1)
    installed(phone.go(f"/join/{other.key}"), 2)
    server.kill()
    for match, name in ((first, "Cuma"), (second, "Pazar")):
        phone.go(f"/matches/{match}").loaded()
        visit(phone, "Matches")
        phone.page.reload()
        expect(phone.find("#group-name")).to_have_text(name)
        expect(phone.find(".match")).to_have_count(1)
    visit(phone, "Group")
    phone.press("Switch to Cuma")
    phone.tap(".match")
    phone.enter_scores(1, 2)
    expect(phone.go("/").find("#group-name")).to_have_text("Cuma")

    server.start()
    arrives(phone, lambda: api.totals(first) == [1, 2] and not still_unsent(phone))
    phone.go(f"/group/links?group={stored_id(phone, 'Cuma')}").loaded()
    phone.press("Delete the group")
    phone.press("Yes, delete it")
    expect(phone.find("#group-name")).to_have_text("Pazar")
    server.kill()
    phone.go("/group").loaded()
    assert [group["name"] for group in stored(phone)["groups"]] == ["Pazar"]


@pytest.mark.parametrize("nginx", [""], indirect=True)
def test_a_switch_and_a_wipe_with_no_signal_lose_neither_group(server, api, new_phone):
    other = server.api(server.api().call("POST", "/groups", {"name": "Pazar"}).json["key"])
    first, second = api.start(), other.start()
    phone = installed(new_phone(api.key, first), 1)
    installed(phone.go(f"/join/{other.key}?match={second}"), 2)
    server.kill()
    phone.enter_scores(7, 8)
    visit(phone, "Group")
    phone.press("Switch to Cuma")
    # Only what has been read can be stored again, and the name shows once it has.
    expect(phone.find("#group-name")).to_have_text("Cuma")
    wipe_storage(phone)
    phone.sees("storage was wiped")
    arrives(phone, lambda: len(stored(phone)["matches"]) == 2)

    with phone.page.expect_response(lambda reply: "/group?" in reply.url and reply.ok):
        server.start()
    arrives(phone, lambda: other.totals(second) == [7, 8])
    expect(phone.go("/").find("#group-name")).to_have_text("Cuma")


@pytest.mark.parametrize("nginx", [""], indirect=True)
def test_lasting_storage_is_asked_for_once_the_phone_has_a_hand_to_send(api, new_phone):
    phone = new_phone()
    phone.page.add_init_script("window.asked = 0; navigator.storage.persist = async () => ++asked")
    installed(phone.go(f"/join/{api.key}?match={api.start()}"), 1).loaded()
    assert phone.page.evaluate("asked") == 0
    phone.enter_scores(1, 2)
    phone.enter_scores(3, 4)
    assert phone.page.evaluate("asked") == 1


def stored_id(phone, name):
    return next(group["id"] for group in stored(phone)["groups"] if group["name"] == name)


class DeadTunnel(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(404, "The tunnel is down")

    def log_message(self, *_):
        pass


@pytest.mark.parametrize("nginx", [""], indirect=True)
def test_the_installed_app_opens_when_a_tunnel_answers_404_for_it(server, api, new_phone):
    api.start()
    phone = installed(new_phone(api.key), 1)
    server.kill()
    with HTTPServer(("127.0.0.1", server.port), DeadTunnel) as tunnel:
        threading.Thread(target=tunnel.serve_forever).start()
        try:
            phone.go("/").tap(".match")
            phone.enter_scores(1, 2)
            phone.sees("No connection")
        finally:
            tunnel.shutdown()


@pytest.mark.parametrize("nginx", ["/kanasta"], indirect=True)
def test_an_upgrade_replaces_open_pages_and_every_cached_file(server, api, new_phone, tmp_path):
    phone = new_phone(api.key, api.start())
    wait_for(phone, CACHED)
    # So that the network is never quiet, and a request always meets the worker's change.
    phone.context.add_init_script("""setInterval(() => {
        const { version } = JSON.parse(document.documentElement.dataset.page);
        for (const path of ["sync", `assets/${version}/icons/icon.svg`])
            fetch(`/kanasta/${path}`).catch(() => 0);
    }, 15)""")
    before = phone.page.evaluate("JSON.parse(document.documentElement.dataset.page).version")
    for folder in ("scorekeeper", "templates", "static"):
        shutil.copytree(ROOT / folder, tmp_path / "next" / folder, ignore=CHANGING)
    styles = (ROOT / "static/app/main.css").read_bytes() + b"body { word-spacing: 3px; }"
    (tmp_path / "next/static/app/main.css.gz").write_bytes(gzip.compress(styles))
    server.kill()
    server.cwd = tmp_path / "next"
    server.start()
    expect(phone.page.locator("body")).to_have_css("word-spacing", "3px")
    wait_for(
        phone, f"caches.keys().then(names => names.length == 1 && !names[0].includes('{before}'))"
    )
    server.kill()
    phone.page.reload()
    phone.sees("No connection")
    expect(phone.page.locator("body")).to_have_css("word-spacing", "3px")
