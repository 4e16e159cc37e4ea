"""The table's screens and one language come first, and the rest before the signal goes."""

from playwright.sync_api import expect

from scorekeeper.web import assets
from tests.browser.table import offline, visit

LATER = "**/later-screens.js*"
WEIGHED = """() => ["navigation", "resource"].flatMap(type => performance.getEntriesByType(type))
    .map(entry => [entry.name, entry.encodedBodySize])"""


def test_a_first_visit_to_the_entry_screen_takes_at_most_200_kb(api, new_phone):
    match = api.start()
    phone = new_phone(locale="tr-TR")
    phone.page.route(LATER, lambda route: route.abort())
    phone.go(f"/join/{api.key}?match={match}").tap("[data-entry]")
    expect(phone.find("[data-key='1']")).to_be_visible()
    phone.page.evaluate("document.fonts.ready")
    sizes = dict(phone.page.evaluate(WEIGHED))
    assert any(name.endswith(".woff2") and size for name, size in sizes.items())
    print(f"A first visit: {sum(sizes.values()) / 1000:.1f} kB")
    assert sum(sizes.values()) <= 200_000


def test_every_screen_and_the_other_language_work_once_the_signal_has_gone(api, new_phone):
    phone = new_phone(api.key, api.start()).go("/matches")
    with offline(phone):
        visit(phone, "Group")
        phone.tap("[lang=tr]")
        visit(phone, "Sıralama")
        expect(phone.find("h1")).to_have_text("Sıralama")


def test_files_that_failed_to_come_are_fetched_again(api, new_phone):
    api.start()
    phone = new_phone(locale="tr-TR")
    for file in (LATER, "**/turkish.js*"):
        phone.page.route(file, lambda route: route.abort())
    phone.go(f"/join/{api.key}").go("/matches")
    visit(phone, "Standings")
    phone.sees("This screen will open when the connection is back.")
    phone.page.unroute_all()
    expect(phone.find("h1")).to_have_text("Sıralama")


def test_no_screen_waits_for_a_font(api, new_phone):
    match = api.start()
    phone = new_phone()
    phone.page.route("**/*.woff2", lambda _never_answered: None)
    phone.page.goto(f"{phone.site}/join/{api.key}?match={match}", wait_until="commit")
    phone.enter_scores(1, 2)
    shown_as = phone.page.evaluate("[...document.fonts].map(font => font.display)")
    assert set(shown_as) == {"swap"}


def test_a_page_is_not_given_the_later_screens_of_another_release(api, new_phone):
    phone = new_phone()
    for version, status in ((assets.version(), 200), ("old", 404)):
        reply = phone.page.goto(f"{phone.site}/assets/{version}/app/later-screens.js")
        assert reply.status == status
