import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.chromium import FRUGAL, TABLE_HOST, find_chromium, launch
from tests.support.clients import TWO
from tests.support.phone import Phone
from tests.support.skips import missing

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    program = find_chromium(playwright) or missing("Chromium or Chrome")
    chromium = launch(playwright, program, *FRUGAL)
    yield chromium
    chromium.close()


@pytest.fixture
def api(any_server):
    return any_server.api()


@pytest.fixture
def site(any_server):
    """Plain HTTP at a name that is not localhost, as on a home network."""
    return f"http://{TABLE_HOST}:{any_server.port}"


@pytest.fixture
def new_phone(browser, site):
    phones = []

    def make(key=None, match="", **options):
        phones.append(Phone(browser, site, **options))
        return phones[-1].join(key, match) if key else phones[-1]

    yield make
    for phone in phones:
        phone.context.close()
        assert phone.faults == []


@pytest.fixture
def entry(api, new_phone):
    """A phone on the entry screen, and its match."""

    def open_entry(players=TWO, match=None, **options):
        match = match or api.start(players)
        phone = new_phone(api.key, **options).open(f"/matches/{match}/hands/new")
        expect(phone.find("#pad")).to_be_visible()
        return phone, match

    return open_entry
