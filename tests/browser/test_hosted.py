"""On HTTPS, behind the hosting recipe's nginx, at the root and under a path prefix."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support.clients import THREE, scores
from tests.support.servers import ROOT

CACHED = "navigator.serviceWorker.controller && Object.keys(localStorage).join().includes(':group')"
OFFLINE_PAGE = (
    "caches.match(`${document.documentElement.dataset.root}/offline`, {ignoreVary: true})"
    ".then(page => page?.text())"
)


@pytest.fixture
def server(start_server):
    return start_server(PROXIES=1)


@pytest.fixture(params=["", "/kanasta"])
def nginx(request, server, start_nginx):
    return start_nginx(server, request.param)


@pytest.fixture
def site(nginx):
    return nginx.url


def wait_for(phone, condition):
    for _ in range(300):
        if phone.page.evaluate(condition):
            return
        phone.page.wait_for_timeout(100)
    pytest.fail(f"never true: {condition}")


def test_links_cookies_assets_and_logs_are_right(server, nginx, api, new_phone):
    match = api.start()
    phone = new_phone()
    failures = []
    phone.page.on("response", lambda reply: reply.status >= 400 and failures.append(reply.url))
    phone.go(f"/join/{api.key}?match={match}").enter_scores(30, 20)
    phone.press("Türkçe")
    phone.press("Telefon ekle")
    assert phone.page.input_value("#link") == f"{nginx.url}/join/{api.key}?match={match}"
    for tab in ("Rekorlar", "Diziler", "Kurallar", "Grup", "Partiler"):
        phone.press(tab)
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


def test_in_a_cafe_whole_matches_are_played_with_no_signal_and_sent_later(server, api, new_phone):
    api.start(THREE, [scores(260, 0, THREE)])
    phone = new_phone(api.key)
    wait_for(phone, CACHED)
    phone.page.close()
    server.kill()
    phone.context.set_offline(True)
    phone.new_tab()
    phone.go("/").sees("On this phone")
    phone.press("Can")
    phone.press("Start the match")
    phone.sees("A match needs two, three or four players.")
    phone.page.fill("[name=player-1]", "İpek")
    phone.press("Start the match")
    phone.enter_scores(200, 20)
    phone.page.reload()
    phone.enter_scores(60, 20)
    phone.sees("Can won!")
    phone.press("Rematch")
    phone.enter_scores(5, 270)
    phone.sees("İpek won!")

    server.start()
    phone.context.set_offline(False)
    expect(phone.find("#sheet")).to_be_visible()
    listed = api.call("GET", "/matches").json["matches"]
    assert [match["totals"] for match in listed[:2]] == [
        {"Can": 5, "İpek": 270},
        {"Can": 260, "İpek": 40},
    ]


def test_the_offline_page_follows_the_language_under_the_same_worker(server, api, new_phone):
    """Under a debugger, Chromium drops a navigation that meets a change of workers."""
    phone, workers = new_phone(), []
    phone.context.on("serviceworker", lambda worker: workers.append(worker))
    phone.go(f"/join/{api.key}")
    wait_for(phone, CACHED)
    for language, code in (("Türkçe", "tr"), ("English", "en"), ("Türkçe", "tr")):
        phone.press(language)
        phone.page.wait_for_selector(f"html[lang={code}]")
        wait_for(phone, f"{OFFLINE_PAGE}.then(text => text?.includes('<html lang=\"{code}\"'))")
    assert len(workers) == 1
    server.kill()
    phone.go("/").sees("Bu telefonda")


def test_an_upgrade_replaces_open_pages_and_every_cached_file(server, api, new_phone, tmp_path):
    phone = new_phone(api.key, api.start())
    wait_for(phone, CACHED)
    before = phone.page.evaluate("document.documentElement.dataset.version")
    for folder in ("scorekeeper", "templates", "static"):
        shutil.copytree(ROOT / folder, tmp_path / "next" / folder)
    with (tmp_path / "next/static/css/base.css").open("a") as sheet:
        sheet.write("body { word-spacing: 3px; }")
    server.kill()
    server.cwd = tmp_path / "next"
    server.start()
    expect(phone.page.locator("body")).to_have_css("word-spacing", "3px")
    wait_for(
        phone, f"caches.keys().then(names => names.length == 1 && !names[0].includes('{before}'))"
    )
    server.kill()
    phone.page.reload()
    phone.sees("Provisional")
    expect(phone.page.locator("body")).to_have_css("word-spacing", "3px")
