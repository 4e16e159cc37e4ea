"""The sheet in play, and the winner's screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.legibility import hard_to_read, set_text_size
from tests.browser.table import offline
from tests.support.clients import FOUR, THREE, scores


def test_the_board_and_the_newest_row_stay_in_view_and_lead_to_the_table(api, new_phone):
    phone = new_phone(api.key, api.start(FOUR, [scores(3, -2, FOUR)] * 20)).loaded()
    phone.enter_scores(5, 7)
    for part in (".board", "[data-hand] >> nth=20", "#latest"):
        expect(phone.find(part)).to_be_in_viewport(ratio=0.95)
    expect(phone.find(".places")).to_have_count(0)
    expect(phone.find(".negative")).to_have_count(20)
    phone.tap(".tile >> nth=0 >> a >> nth=0")
    expect(phone.find("[data-side] strong")).to_have_count(2)
    phone.press("Enter hand 22")
    expect(phone.find("#pad")).to_be_visible()


@pytest.mark.parametrize(("count", "locale"), [(3, "tr-TR"), (4, "en-GB")])
def test_with_large_text_the_totals_and_the_newest_row_need_no_scrolling(
    api, new_phone, count, locale
):
    players = ["Abdurrahman", "Muhammed", "Şerafettin", "Gülümser"][:count]
    match = api.start(players, [scores(10.5, -2, players)] * 9)
    phone = new_phone(api.key, match, locale=locale).loaded()
    set_text_size(phone, 200)

    def check():
        for total in phone.find(".tile-total").all():
            expect(total).to_be_in_viewport(ratio=0.95)
        expect(phone.find("[data-newest]")).to_be_in_viewport(ratio=0.95)
        row, foot = (phone.find(part).bounding_box() for part in ("[data-newest]", "[data-foot]"))
        assert row["y"] + row["height"] <= foot["y"] + 1
        assert hard_to_read(phone) == []

    check()
    # The foot is at its tallest: no connection, and a toast that says who passed 100.
    with offline(phone):
        phone.enter_scores(20.5, -10.5, solo=0 if count == 3 else None)
        expect(phone.find("#link-down, #latest small")).to_have_count(2)
        check()


def test_a_canasta_of_twos_gets_a_moment_and_keeps_its_star(api, new_phone):
    sides = [{"players": ["Ali"], "dirty_twos": 1, "table": 14}, {"players": ["Ayşe"], "table": 9}]
    phone = new_phone(api.key, api.start(hands=[{"sides": sides}])).loaded()
    star = phone.page.get_by_role("img", name="A canasta of twos")
    expect(star).to_have_count(1)
    expect(phone.find("[data-twos]")).to_have_count(0)
    phone.tap("[data-hand]")
    phone.press("Delete")
    expect(star).to_have_count(0)
    phone.tap("#removed summary")
    phone.press("Restore")
    phone.sees("Ali made a canasta of twos")
    expect(phone.find("[data-twos]")).to_have_count(0)
    expect(star).to_have_count(1)


def test_the_series_counts_only_matches_between_the_same_sides(api, new_phone):
    swapped = [FOUR[0], FOUR[2], FOUR[1], FOUR[3]]
    for day, players, loser in ((1, FOUR, 200), (2, swapped, 200), (3, FOUR, 0)):
        match = api.start(
            players, [scores(loser, 260, players)], started=f"2025-03-0{day}T20:00+03:00"
        )
    phone = new_phone(api.key, match)
    expect(phone.find("[data-series]")).to_have_text("That night 2–0 · 3–0 in all")
    phone.press("Sheet")
    expect(phone.find("[data-hand]")).to_be_in_viewport()
    phone.press("Rematch")
    expect(phone.find(".masthead .heading")).to_have_text("Tonight 0–00–3 in all")


def test_the_winners_news_and_series_stay_above_the_toast(api, new_phone):
    phone = new_phone(api.key, api.start(FOUR, [scores(20, 150, FOUR)]), size=(360, 640))
    phone.enter_scores(270, 3)
    expect(phone.find("[data-brag]")).to_have_text("Ali & Can won from 130 behind")
    series, toast = (phone.find(it).bounding_box() for it in ("[data-series]", "#latest"))
    assert series["y"] + series["height"] <= toast["y"]


@pytest.mark.parametrize("winner", ["Ali", "Abdurrahman"])
def test_two_lines_of_news_about_three_players_stay_above_a_long_toast(api, new_phone, winner):
    three = [winner, *THREE[1:]]
    for _ in range(9):
        api.start(three, [scores(130, 0, three)] * 2, started="2025-03-01T20:00+03:00")
    phone = new_phone(api.key, api.start(three, [scores(60, 0, three)]), locale="tr-TR")
    phone.enter_scores(200, 120.5, solo=0)
    expect(phone.find("[data-brag]")).to_have_text(f"Grup rekoru: {winner} tek elde 200 puan yazdı")
    series, toast = (phone.find(it).bounding_box() for it in ("[data-series]", "#latest"))
    assert series["y"] + series["height"] <= toast["y"]


def test_a_watchers_series_stays_on_one_line(api, new_phone):
    api.start(THREE, [scores(260, 0, THREE)])
    phone = new_phone(api.watch_key, api.start(THREE), locale="tr-TR")
    expect(phone.find("h1")).to_have_text("Bu akşam 2–0–0")
    assert phone.find("h1").bounding_box()["height"] < 30
    set_text_size(phone, 200)
    expect(phone.find("html")).to_have_css("font-size", "32px")
    lines = "h1 => h1.offsetHeight / parseFloat(getComputedStyle(h1).fontSize)"
    assert phone.find("h1").evaluate(lines) < 2


def test_two_sides_that_pass_100_together_are_not_listed_by_name(api, new_phone):
    phone = new_phone(api.key, api.start(FOUR))
    phone.enter_scores(101, 102)
    phone.sees("Everyone passed 100: opens with 9.")
