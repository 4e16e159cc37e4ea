"""Back closes a bottom sheet, and otherwise leaves the screen in one press."""

import pytest
from playwright.sync_api import expect

from tests.browser import pockets
from tests.support.clients import scores

folder, host = pockets.folder, pockets.host

SHEET = "[role=dialog]"


@pytest.fixture
def phone(api, new_phone):
    """At a match's sheet, reached from the list."""
    api.start(hands=[scores(30, 20)])
    phone = new_phone(api.key).open("/matches")
    phone.tap("a.match")
    return phone


def back_closes_the_sheet(phone):
    expect(phone.find(SHEET)).to_have_count(1)
    address = phone.page.url
    phone.page.go_back()
    expect(phone.find(SHEET)).to_have_count(0)
    assert phone.page.url == address


def back_leads_to_the_list(phone):
    phone.page.go_back()
    expect(phone.find("a.match")).to_have_count(1)


def test_back_closes_a_list_a_way_out_and_a_question(phone):
    phone.tap("[data-act=more]")
    back_closes_the_sheet(phone)
    phone.tap("[data-act=more]")
    phone.press("Share")
    expect(phone.find("#share")).to_be_visible()
    back_closes_the_sheet(phone)
    phone.open_entry()
    phone.fill_hand({"score": 300}, {"score": 1})
    phone.tap(".key-save")
    back_closes_the_sheet(phone)
    expect(phone.field("a", "score")).to_have_value("300")
    phone.page.go_back()
    phone.shows_totals("30", "20")
    back_leads_to_the_list(phone)


def test_a_sheet_that_was_closed_costs_no_press_of_back(phone):
    for _ in range(2):
        phone.tap("[data-act=more]")
        phone.page.keyboard.press("Escape")
    phone.tap("[data-act=more]")
    phone.press("Chart")
    phone.page.go_back()
    phone.shows_totals("30", "20")
    expect(phone.find(SHEET)).to_have_count(0)
    phone.page.reload()
    back_leads_to_the_list(phone.loaded())


def test_back_never_reopens_a_hand_that_was_saved_after_a_question(phone):
    phone.enter_scores(260, 1)
    phone.shows_totals("290", "21")
    phone.page.wait_for_function("history.state.from === '/matches'")
    back_leads_to_the_list(phone)


def test_back_keeps_what_was_chosen_between_two_sheets(api, new_phone):
    api.start(result={"Ali": 270, "Ayşe": 1}, started="2020-02-02T12:00+03:00")
    phone = new_phone(api.key).open("/stats")
    period = phone.page.get_by_role("combobox", name="Period")
    period.select_option(label="Other…")
    phone.page.keyboard.press("Escape")
    period.select_option(label="2020")
    period.select_option(label="Other…")
    back_closes_the_sheet(phone)
    assert "since=2020-01-01" in phone.page.url


def test_back_closes_a_sheet_in_the_pocket_edition(new_phone, host):
    phone = new_phone()
    phone.site = f"{host.url}/oyun/kanasta"
    phone.go("/").loaded()
    for place, name in enumerate(("Ali", "Ayşe")):
        phone.page.fill(f"[name=player-{place}]", name)
    phone.tap(".dock .primary")
    phone.tap("[data-act=more]")
    back_closes_the_sheet(phone)
    phone.shows_totals("0", "0")
