"""Forms tapped twice in a real browser, which drops the first reply while it is on its way."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

# The second tap comes after the server has had the first, and before its reply arrives.
ROUND_TRIP, BETWEEN_TAPS = 600, 300
SHOW_PLAIN_PAGE = """addEventListener("DOMContentLoaded", () => {
    const plain = document.querySelector("noscript");
    if (plain) plain.outerHTML = plain.textContent;
})"""


@pytest.fixture
def page(browser):
    """Without the app's script, whose own guard would drop the second tap."""
    context = browser.new_context(locale="en", viewport={"width": 360, "height": 640})
    context.add_init_script(SHOW_PLAIN_PAGE)
    page = context.new_page()
    network = context.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.setBlockedURLs", {"urls": ["*.js"]})

    def tap_twice(label):
        posts = []
        page.on("request", lambda sent: sent.method == "POST" and posts.append(sent))
        slow = {"latency": ROUND_TRIP, "downloadThroughput": -1, "uploadThroughput": -1}
        network.send("Network.emulateNetworkConditions", {"offline": False, **slow})
        with page.expect_event("load"):
            page.get_by_role("button", name=label).first.evaluate(
                "(button, wait) => { button.click(); setTimeout(() => button.click(), wait); }",
                BETWEEN_TAPS,
            )
        assert len(posts) == 2

    page.tap_twice = tap_twice
    yield page
    context.close()


def test_replacing_the_link(page, site, api):
    page.goto(f"{site}/join/{api.key}")
    page.goto(f"{site}/group/links")
    page.get_by_text("Can enter hands").click()
    page.get_by_text("Replace this link").first.click()
    page.tap_twice("Yes, replace it")
    expect(page.get_by_text("Both links are replaced.")).to_have_count(1)
    assert api.call("GET", "/matches").status_code == 401


def test_deleting_the_group(page, site, api):
    page.goto(f"{site}/join/{api.key}")
    page.goto(f"{site}/group/links")
    page.get_by_text("Delete the group").click()
    page.tap_twice("Yes, delete it")
    expect(page.get_by_text("“Cuma” is deleted.")).to_have_count(1)


def test_a_new_visitors_start(page, site, server):
    page.goto(f"{site}/new")
    page.fill("[name=player-0]", "Ali")
    page.fill("[name=player-1]", "Veli")
    page.tap_twice("Start the match")
    expect(page.get_by_role("link", name="Enter hand 1")).to_be_visible()
    with closing(sqlite3.connect(server.data / "scorekeeper.sqlite3")) as database:
        assert database.execute("SELECT count(*) FROM groups").fetchone() == (1,)
