import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.chromium import TABLE_HOST, find_chromium, launch
from tests.support.phone import Phone
from tests.support.skips import missing

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    chromium = launch(playwright, find_chromium(playwright) or missing("Chromium or Chrome"))
    yield chromium
    chromium.close()


@pytest.fixture
def api(server):
    return server.api()


@pytest.fixture
def site(server):
    """Plain HTTP at a name that is not localhost, as on a home network."""
    return f"http://{TABLE_HOST}:{server.port}"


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
