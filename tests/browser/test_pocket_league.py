"""Past results, the league table and the evening, with no server at all."""

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from scorekeeper.cli import main
from tests.browser.table import violations
from tests.support.static_host import StaticHost


@pytest.fixture
def site(tmp_path):
    assert CliRunner().invoke(main, ["site", str(tmp_path / "www")]).exit_code == 0
    host = StaticHost(tmp_path / "www")
    yield host.url
    host.stop()


def name(phone, *names):
    for typed in names:
        phone.find("[name=newcomer]").fill(typed)
        phone.page.keyboard.press("Enter")


def test_a_notebook_is_ranked_by_period_and_a_round_is_seated(new_phone):
    phone = new_phone(size=(320, 640)).go("/#/results/new")
    name(phone, "Ali", "Can", "Ayşe", "Elif")
    for date, first, second in (
        ("2019-05-05", "271", "100"),
        ("2021-05-05", "140", "262"),
        ("2021-05-05", "150", "263"),
    ):
        for field, text in (("date", date), ("total-0", first), ("total-2", second)):
            phone.find(f"[name={field}]").fill(text)
        phone.page.keyboard.press("Enter")
        phone.sees(f"Ayşe & Elif {second}")
    assert violations(phone) == []

    phone.press("Records")
    names = phone.find(".league [scope=row]")
    expect(names).to_have_text(["1 Ayşe", "1 Elif", "3 Ali", "3 Can"])
    first_row = phone.find(".league tr:nth-child(2) td")
    expect(first_row).to_have_text(["53.8", "3", "2", "67%", "0", "1"])
    phone.press("Rubiks given")
    expect(names).to_have_text(["3 Ali", "3 Can", "1 Ayşe", "1 Elif"])
    phone.press("2019")
    expect(first_row).to_have_text(["54.5", "1", "1", "100%", "1", "0"])
    phone.press("Share the table")
    expect(phone.find("#result-text")).to_contain_text("2019 · Strength")
    phone.tap("#partners summary")
    expect(phone.find("#partners [scope=row]")).to_have_text(["Ali & Can", "Ayşe & Elif"])
    assert violations(phone) == []
    assert phone.find(".periods > :first-child").evaluate(
        "row => row.scrollWidth <= row.clientWidth"
    )

    phone.press("Evening by evening")
    phone.press("‹ 5 May 2021")
    expect(phone.find(".evening-table b")).to_have_text(["2", "2", "0", "0"])
    phone.press("Tonight ›")
    phone.press("Seat the next round")
    name(phone, "ALİ", "Can", "Ayşe", "Elif", "Ece", "Oya", "Cem")
    phone.press("Show the tables")
    assert violations(phone) == []
    phone.press("Start the matches")
    expect(phone.find(".match.in-play")).to_have_count(2)
    expect(phone.find(".evening-table [scope=row]")).to_have_text(
        ["Ali", "Ayşe", "Can", "Cem", "Ece", "Elif", "Oya"]
    )
    assert violations(phone) == []
