"""History, the league table and a player's page, with no server at all."""

from playwright.sync_api import expect

from tests.browser import pockets
from tests.browser.table import violations
from tests.support.clients import FOUR
from tests.support.steps import back, seat

folder, host, site = pockets.folder, pockets.host, pockets.site


def test_a_notebook_is_ranked_by_period_and_listed_by_evening(new_phone):
    phone = new_phone(size=(320, 640)).go("/#/results/new")
    for date, first, second in (
        ("2019-05-05", "271", "100"),
        ("2021-05-05", "140", "262"),
        ("2021-05-05", "150", "263"),
    ):
        seat(phone, FOUR)
        for field, text in (("date", date), ("total-0", first), ("total-1", second)):
            phone.find(f"[name={field}]").fill(text)
        phone.page.keyboard.press("Enter")
        phone.sees(f"Ayşe & Elif {second}")

    phone.go("/#/stats")
    expect(phone.find("[data-standings] [scope=row]")).to_have_text(["Ayşe", "Elif", "Ali", "Can"])
    # Ali and Can share the third place, which has room for one.
    expect(phone.find("[data-place]")).to_have_text(["Ayşe1", "Elif1"])
    first_row = phone.find("[data-standings] tr:nth-child(2) td")
    expect(first_row).to_have_text(["1", "3", "2", "0", "53.8"])
    phone.tap("#partners summary")
    expect(phone.find("#partners [scope=row]")).to_have_text(["Ayşe & Elif", "Ali & Can"])
    assert violations(phone) == []

    phone.press("Ayşe")
    expect(phone.find("[data-form] a")).to_have_text(["Rubik", "Won", "Won"])
    phone.tap("[data-tile]:has-text('Wins')")
    expect(phone.find("[data-headline]")).to_contain_text(
        ["Ayşe & Elif won the evening", "Ali & Can won the evening"]
    )

    phone.go("/#/stats?period=2019&sort=given")
    expect(first_row).to_have_text(["1", "1", "1", "1", "54.5"])
    phone.tap("[data-act=share]")
    expect(phone.find("#result-text")).to_contain_text("2019 · Rubiks given")
    phone.page.keyboard.press("Escape")
    phone.tap("[data-year-link]")
    expect(phone.find("h1")).to_have_text("2019 in a picture")

    phone.go("/#/stats/player?name=Ayşe")
    phone.tap("[data-year-link]")
    expect(phone.find("h1")).to_have_text("2021 in a picture")
    back(phone)
    expect(phone.find("h1")).to_have_text("Ayşe")
