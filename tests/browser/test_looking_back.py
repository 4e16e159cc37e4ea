"""History, the league table, a player's page and the year, as the app draws them."""

import struct
from datetime import UTC, date, datetime, timedelta
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.legibility import hard_to_read, set_text_size
from tests.browser.table import offline, violations
from tests.support.clients import FOUR, THREE, TWO, scores

TABLE = "[data-standings]"


def won(players, started, loser=200, **fields):
    hands = [scores(260, loser, players)]
    return {"players": players, "hands": hands, "started": f"{started}+03:00", **fields}


@pytest.fixture
def holding(api, new_phone):
    """A phone of a group with these matches, once it has them all."""

    def join(matches, now="2026-06-10T18:00", **options):
        for match in matches:
            api.start(**match)
        phone = new_phone(**options)
        phone.context.clock.set_system_time(datetime.fromisoformat(now).replace(tzinfo=UTC))
        phone.join(api.key).go("/stats").loaded()
        expect(phone.find(TABLE)).to_be_visible()
        expect(phone.find(".still-coming")).to_have_count(0)
        return phone

    return join


def rows(phone, within):
    lines = phone.find(f"{within} tr + tr").all_inner_texts()
    return [" ".join(line.split()) for line in lines]


def choose_period(phone, label):
    phone.page.get_by_label("Period").select_option(label=label)


def listed(phone):
    links = phone.find(".match").evaluate_all("all => all.map(link => link.pathname)")
    return [link.removeprefix("/matches/") for link in links]


def test_history_goes_by_evenings_filters_restores_and_keeps_its_place(api, holding):
    days = (date(2026, 1, 1) + timedelta(days=number) for number in range(56))
    substituted = [scores(10, 0, played_by={"Ali": "Nur"}), scores(250, 200)]
    phone = holding(
        [
            {"id": "slow", "started": "2025-03-01T20:00+03:00"},
            *(won(TWO, f"{day}T20:00", id=f"d{day:%j}") for day in days),
            won(TWO, "2026-03-06T19:00", id="part") | {"hands": substituted},
            won(FOUR, "2026-03-06T21:00", id="four"),
            won(THREE[::-1], "2026-03-07T01:00", loser=0, id="three"),
        ]
    )
    phone.press("Matches")
    headings = phone.find("[data-headline]")
    expect(headings.first).to_contain_text("Can won the evening")
    expect(phone.find("main h2").first).to_have_text("Friday 6 March")
    assert listed(phone)[:5] == ["slow", "three", "four", "part", "d056"]

    with offline(phone):
        phone.press("Older")
        oldest = phone.find("a[href$=d001]")
        oldest.scroll_into_view_if_needed()
        place = oldest.bounding_box()["y"]
        phone.tap("a[href$=d001]")
        phone.shows_totals("260", "200")
        phone.tap(".back")
        expect(oldest).to_be_in_viewport()
        assert oldest.bounding_box()["y"] == pytest.approx(place, abs=2)

        phone.tap("button:has-text('Filter')")
        phone.page.select_option("[name=player]", "Nur")
        assert listed(phone) == ["part"]
        expect(headings).to_contain_text(["Can won the evening"])
        phone.page.select_option("[name=result]", "won")
        phone.sees("No match fits")
        phone.press("Clear")
        phone.page.fill("[name=since]", "2026-03-06")
        phone.press("Show")
        assert listed(phone) == ["three", "four", "part"]
        phone.press("Clear")
        expect(phone.find("[name=since]")).to_have_value("")

    api.change("DELETE", "three")
    expect(headings.first).to_contain_text("Ali won the evening")
    phone.tap("a:has-text('Deleted matches')")
    phone.press("Restore")
    expect(phone.find("[role=status]:focus")).to_contain_text("The match is back.")
    phone.tap(".back")
    phone.tap("[data-evening='2026-03-06'] h2 a")
    expect(phone.find(f"{TABLE} [scope=row]").first).to_have_text("Can")

    phone.go("/matches?player=ayşe&result=rubik&players=3&until=7.3.2026")
    expect(phone.page.locator("[name=player] option:checked")).to_have_text("Ayşe")
    expect(phone.find(".match")).to_have_attribute("href", "/matches/three")
    assert violations(phone) == []
    phone.go("/matches?since=x").sees("This is not a date.")


def test_the_table_has_periods_sorts_and_pages_and_follows_changes(api, holding):
    phone = holding(
        [
            won(TWO, "2015-01-01T20:00"),
            won(TWO, "2016-01-01T20:00"),
            won(THREE[::-1], "2024-01-01T20:00", loser=0, id="rubik"),
            won(["Ece", "Can"], "2026-06-10T20:00", id="tonight"),
        ],
        size=(320, 640),
    )
    table = ["1 Ali 3 2 0 55.1", "2 Ece 1 1 0 54.5", "3 Can 2 1 1 51.4", "4 Ayşe 3 0 0 39.7"]
    assert rows(phone, TABLE) == table
    can = phone.page.get_by_role("row").filter(has_text="Can")
    expect(can.get_by_label("Down 2 since the evening before")).to_be_visible()
    expect(can.get_by_label("newest last: Won, Lost")).to_be_visible()
    phone.press("Rubiks given")
    assert rows(phone, TABLE)[:2] == [table[2], table[0]]
    for label, notes in (("This month", ["June 2026"]), ("2026", [])):
        choose_period(phone, label)
        expect(phone.find("[data-period]")).to_have_text(notes)
        assert rows(phone, TABLE) == ["1 Ece 1 1 0 54.5", "2 Can 1 0 0 45.5"]
    expect(phone.page.locator("option")).to_contain_text(["2026", "2024", "2016", "2015"])
    choose_period(phone, "Other…")
    phone.page.fill("[name=since]", "2016-02-03")
    phone.page.fill("[name=until]", "2016-01-01")
    phone.press("Show")
    phone.sees("The last day comes before the first.")
    phone.page.fill("[name=until]", "2024-04-01")
    phone.press("Show")
    phone.sees("3 Feb 2016 – 1 Apr 2024")
    assert rows(phone, TABLE)[0] == "1 Can 1 1 1 56.1"
    assert violations(phone) == []

    choose_period(phone, "Ever")
    phone.press("Ali")
    phone.tap("summary:has-text('How the strength')")
    expect(phone.find("[data-formula]")).to_have_text("50 + 100 × (2 − 1⅓) ÷ (3 + 10) = 55.1")
    expect(phone.find("[data-form] a")).to_have_text(["Won", "Won", "Rubik"])
    phone.sees("Average hand173.3Hands: 3")
    assert rows(phone, "[data-career]") == ["2015 54.5 1/1", "2016 54.5 1/1", "2024 47.0 0/1"]
    drawn = phone.find("[data-career] polyline").get_attribute("points").split()[1::2]
    across, down = zip(*(map(float, point.split(",")) for point in drawn), strict=True)
    assert (across[2] - across[1]) / (across[1] - across[0]) == pytest.approx(8, abs=0.2)
    assert down[1] < down[2] < down[0]
    assert violations(phone) == []
    api.change("DELETE", "rubik")
    expect(phone.find("[data-form] a")).to_have_text(["Won", "Won"])
    phone.page.go_back()
    expect(phone.find(f"{TABLE} b").first).to_have_text("58.3")

    phone.go("/stats?evening=2026-06-10&sort=share")
    expect(phone.find(f"{TABLE} [scope=col]")).to_have_text(["Played", "Won", "Win rate", "Points"])
    assert rows(phone, TABLE) == ["1 Ece 1 1 100% 1", "2 Can 1 0 0% 0"]
    phone.go("/stats/player?name=Ali&since=2016-01-01").sees("From 1 Jan 2016 on")
    expect(phone.page.locator("h1, [data-formula] b")).to_have_text(["Ali", "54.5"])


def test_a_phone_sorts_by_every_figure_though_it_shows_only_three(holding):
    phone = holding(
        [
            won(TWO, "2026-01-01T20:00"),
            won(TWO, "2026-01-02T20:00", loser=0),
            won(TWO, "2026-01-03T20:00"),
            won(TWO[::-1], "2026-01-04T20:00"),
            won(["Ece", "Can"], "2026-01-05T20:00"),
        ]
    )
    headings = phone.find(f"{TABLE} [scope=col]")
    others = phone.find("[aria-label='Sort by'] button")
    expect(others).to_have_text(["Win rate", "Rubiks suffered"])
    for label, top in (
        ("Win rate", "2 Ece 1 1 100% 54.5"),
        ("Rubiks suffered", "4 Ayşe 4 1 1 42.9"),
        ("Rubiks given", "1 Ali 4 3 1 57.1"),
    ):
        phone.press(label)
        expect(headings).to_have_text(["Played", "Won", label, "Strength"])
        expect(phone.find("[aria-sort] button:focus")).to_have_text(label)
        assert rows(phone, TABLE)[0] == top
    phone.press("Rubiks suffered")
    phone.tap("[data-act=share]")
    told = phone.find("#result-text").inner_text().splitlines()
    assert (told[1], told[-1]) == ("4. Ayşe: 1 (won 1 of 4)", "All time · Rubiks suffered")
    phone.page.keyboard.press("Escape")
    assert violations(phone) == []
    phone.page.set_viewport_size({"width": 1000, "height": 700})
    expect(headings).to_have_count(6)
    expect(others).to_have_count(0)


@pytest.mark.parametrize("name", ["Ece", "Şerafettin"])
def test_the_tables_rows_are_level_and_low_whatever_the_names(holding, name):
    phone = holding([won([name, "Can"], "2026-01-01T20:00"), won(TWO, "2026-01-02T20:00")])
    heights = {row.bounding_box()["height"] for row in phone.find(f"{TABLE} tr + tr").all()}
    assert max(heights) - min(heights) < 1
    assert max(heights) < 60


def test_a_year_is_offered_once_in_january_and_a_shared_table_has_everyone(holding):
    guests = enumerate(combinations("ABCDEFGHIJKLMNOPQRS", 2))
    pairs = [pair for number, pair in guests if number < 18]
    phone = holding(
        [
            won([other, "Ali", one, "Can"], f"2025-05-{day + 1:02}T20:00", id=f"m{day}")
            for day, (one, other) in enumerate(pairs)
        ],
        now="2026-01-09T18:00",
    )
    phone.tap("[data-act=share]")
    expect(phone.find("#result-text")).to_contain_text("20. Can: 17.9 (won 0 of 18)")
    phone.page.keyboard.press("Escape")
    phone.tap("#partners summary")
    phone.sees("The first 10 of 19")
    phone.tap("#partners button")
    expect(phone.find("#partners [scope=row]")).to_have_count(19)

    phone.press("Matches")
    phone.tap("[data-year-offer] a")
    phone.press("Share")
    expect(phone.find("#result-text")).to_contain_text("Champion: A, Strength 82.1")
    with phone.page.expect_download() as download:
        phone.press("Save the picture")
    width, height = struct.unpack(">II", download.value.path().read_bytes()[16:24])
    assert (download.value.suggested_filename, width <= height) == ("kanasta-2025.png", True)
    phone.page.keyboard.press("Escape")
    phone.page.select_option("[name=player]", label="Ali")
    phone.press("Share")
    expect(phone.find("#result-text")).to_contain_text("Nemesis: A, ahead by 18 matches (18–0)")
    assert violations(phone) == []

    phone.go("/matches").sees("Sunday 18 May")
    expect(phone.find("[data-year-offer]")).to_have_count(0)
    phone.go("/matches/m3")
    expect(phone.find("[data-brag]")).to_have_text("A won 4 in a row")
    expect(phone.find("[data-series]")).to_have_text("That night 1–0")
    phone.go("/matches/m0").sees("That night")
    expect(phone.find("[data-brag]")).to_have_count(0)


def test_the_year_is_not_over_while_its_last_evening_goes_on(holding):
    late = [won(FOUR, "2025-12-31T22:00"), won(FOUR, "2026-01-01T00:30", id="last")]
    phone = holding(late, now="2026-01-01T01:00", timezone_id="UTC")
    expect(phone.find("[data-year-link]")).to_contain_text("2025 in a picture")
    expect(phone.page.locator("option")).to_have_text(["Ever", "This month", "2025", "Other…"])
    for label, notes in (("2025", []), ("This month", ["December 2025"])):
        choose_period(phone, label)
        expect(phone.find("[data-period]")).to_have_text(notes)
        expect(phone.find(TABLE)).to_contain_text("58.3")
    phone.press("Matches")
    phone.sees("Wednesday 31 December")
    expect(phone.find("[data-year-offer]")).to_have_count(0)
    phone.go("/matches/last").sees("Tonight 2–0")
    expect(phone.find("h1")).to_have_text("31 Dec 2025")


def test_a_champions_long_name_is_not_broken_by_large_text(holding):
    phone = holding([won(["Abdurrahman", "Can"], f"2026-01-{day}T20:00") for day in range(10, 20)])
    phone.open("/stats/year").sees("Champion")
    set_text_size(phone, 200)
    expect(phone.find("html")).to_have_css("font-size", "32px")
    assert hard_to_read(phone) == []
