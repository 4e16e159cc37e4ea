"""A small group whose figures were worked out apart from the code (model-labelled).

match  local start   players            hands                          result
1      1 Mar 20:00   Ali+Can Ayşe+Elif  50:150, 210:30                 260:180
2      2 Mar 00:30   Ali+Can Ayşe+Elif  267:−20, with clean twos       Ayşe+Elif rubik
3      9 Mar 20:00   Ali Ayşe Can       Ali solo 100:41, Ayşe 250:20   110, 270½, 30½; two rubik
4      1 Apr 20:00   Ali+Can Ayşe+Elif  140:260                        no rubik
5      2 Apr 20:00   Ali Ayşe           10:20                          unfinished
6      3 Apr 20:00   Ali Ayşe           999:0                          deleted
"""

import pytest

from scorekeeper.stats.league import league
from scorekeeper.stats.scope import Scope
from tests.support.clients import FOUR, THREE, TWO, scores

TWOS = {"clean_twos": 1, "clean": 1, "fiys_played": 2, "table": 24, "hand": 2, "went_out": True}


@pytest.fixture
def app(make_app, database_url):
    return make_app(DATABASE_URL=database_url)


@pytest.fixture(autouse=True)
def season(api):
    twos = {
        "sides": [
            {"players": ["Ali", "Can"], **TWOS},
            {"players": ["Ayşe", "Elif"], "never_opened": True},
        ]
    }
    for number, (started, players, hands) in enumerate(
        [
            ("03-01T20:00", FOUR, [scores(50, 150, FOUR), scores(210, 30, FOUR, id="last")]),
            ("03-02T00:30", FOUR, [twos]),
            (
                "03-09T20:00",
                THREE,
                [scores(100, 41, THREE), scores(250, 20, ["Ayşe", "Ali", "Can"])],
            ),
            ("04-01T20:00", FOUR, [scores(140, 260, FOUR)]),
            ("04-02T20:00", TWO, [scores(10, 20)]),
            ("04-03T20:00", TWO, [scores(999, 0)]),
        ],
        1,
    ):
        api.start(players, hands, id=f"m{number}", started=f"2026-{started}+03:00")
    api.change("DELETE", "m6")


def links(page, selector):
    return [link["href"].removeprefix("/matches/") for link in page.html.select(selector)]


def test_the_league_table_records_and_pairings(member):
    page = member.get("/stats")
    assert page.texts(".league tr")[1:] == [
        "1 Ali 51.2 4 2 50% 1 1",  # par is 1⅚
        "1 Ayşe 51.2 4 2 50% 1 1",
        "1 Can 51.2 4 2 50% 1 1",
        "4 Elif 46.2 3 1 33% 0 1",
    ]
    assert page.texts(".feat") == [
        "Biggest hand 267 Ali & Can 2 Mar 2026 · Hand 1",
        "Greatest comeback, from behind by 100 Ali & Can 1 Mar 2026",
        "Most wins in a row 2 Ali & Can 2 Mar 2026",
        "Most losses in a row 2 Ayşe & Elif 2 Mar 2026",
        "Clean twos canasta 2 2 2 2 Ali & Can 2 Mar 2026 · Hand 1",
    ]
    assert links(page, ".feat") == ["m2", "m1", "m2", "m2", "m2"]
    rows = page.texts("tr")
    assert page.texts("#partners tr")[1:] == ["1 Ali & Can 53.8 3 2", "2 Ayşe & Elif 46.2 3 1"]
    assert {"Ali – Ayşe 4 2 2", "Ali – Can 1 0 0"} <= set(rows)


def test_the_average_hand_counts_unfinished_matches_too(app, member):
    # 787 in 7 hands, 710½ in 7, 697½ in 6 and 420 in 4.
    for player, average in enumerate(("112.4", "101.5", "116.3", "105.0"), 1):
        assert f"Average hand {average}" in member.get(f"/stats/players/{player}").text
    with app.app_context():
        rows = [(row.player_id, row.won, row.hands, row.points) for row in league(Scope(1))]
    assert rows == [(1, 2, 7, 787), (2, 2, 7, 710.5), (3, 2, 6, 697.5), (4, 1, 4, 420)]


def test_a_players_page_leaves_bare_scores_out_of_canasta_rates(member):
    page = member.get("/stats/players/1")
    assert page.texts(".form-guide a") == ["Won", "Won", "Rubik", "Lost"]
    rows = page.texts("tr")
    for row in (
        *("Mar 2026 3 2", "Apr 2026 1 0", "Clean canasta 1 1.00", "Went out 1 1.00"),
        *("Never opened 0 0.00", "As the solo 1 100.0", "In the pair 1 10.0", "Elif 3 2 1"),
    ):
        assert row in rows


def test_a_correction_shows_at_once_and_a_period_narrows(api, member):
    assert "1 Ali 54.5" in member.get("/stats?since=2026-03-01&until=1.3.2026").text
    api.change("PUT", "m1", "/hands/last", scores(10, 110, FOUR))
    day = member.get("/stats?since=2026-03-01&until=1.3.2026")
    assert day.texts(".league tr")[1] == "1 Ayşe 54.5 1 1 100% 1 0"


def test_the_series_counts_a_rubik_double_and_an_evening_past_midnight(member):
    assert member.get("/matches/m2").texts(".series tr")[1:3] == ["Ali 3 3 3", "Ayşe 0 0 1"]
    assert member.get("/matches/m4").texts(".series tr")[1:3] == ["Ali 0 0 3", "Ayşe 1 1 1"]


def test_history_puts_unfinished_first_and_filters_by_local_day(member):
    for query, expected in {
        "": ["m5", "m4", "m3", "m2", "m1"],
        "since=2026-03-02&until=2026-03-02": ["m2"],
        "players=3": ["m3"],
        "player=4": ["m4", "m2", "m1"],
        "player=2&result=won": ["m4", "m3"],
        "player=2&result=lost": ["m2", "m1"],
        "player=1&result=rubik": ["m3"],
        "result=rubik": ["m3", "m2"],
        "result=deleted": ["m6"],
    }.items():
        assert links(member.get(f"/matches?{query}"), ".match") == expected, query
    assert "This is not a date." in member.get("/matches?since=x").text


def test_history_is_paged_and_keeps_its_filter(api, member):
    for _ in range(20):
        api.start()
    older = member.get("/matches?players=2").html.select_one("a[href*=page]")["href"]
    assert links(member.get(older), ".match") == ["m5"]


def test_the_story_has_a_chart_with_its_lines_and_the_same_figures_as_a_table(member):
    page = member.get("/matches/m3/story")
    assert page.texts("svg text")[:4] == ["0", "100", "130", "260"]
    assert len(page.html.select("svg polyline")) == 3
    assert page.texts("tr")[-2:] == ["1 100 20½ 20½", "2 110 270½ 30½"]
    assert "Best hand 100 Hand 1 250 Hand 2 20½ Hand 1" in page.texts("tr")


def test_two_spellings_merge_unless_they_shared_a_match(api, member):
    api.start(["Aliş", "Ayşe"], [scores(260, 200, ["Aliş", "Ayşe"])], id="m7")
    players = member.get("/group/players")
    assert "sat at the same match" in players.press("Merge", {"spare": 5, "kept": 2}).text
    players.press("Merge", {"spare": 5, "kept": 1}).press("Yes, merge them")
    assert member.get("/stats").texts(".league tr")[1].startswith("1 Ali 54.4 5 3")
    assert member.get("/matches/m7").texts(".series tr")[1] == "Ali 1 1 1"
    assert api.export()["players"] == FOUR
