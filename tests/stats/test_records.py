"""A small group whose figures were worked out apart from the code (model-labelled).

match  local start   players            hands                          result
1      1 Mar 20:00   Ali+Can Ayşe+Elif  50:150, 210:30                 260:180
2      2 Mar 00:30   Ali+Can Ayşe+Elif  267:−20, with clean twos       Ayşe+Elif rubik
3      9 Mar 20:00   Ali Ayşe Can       Ali solo 100:41, Ayşe 250:20   110, 270½, 30½; two rubik
4      1 Apr 20:00   Ali+Can Ayşe+Elif  140:260                        no rubik
5      2 Apr 20:00   Ali Ayşe           10:20                          unfinished
6      3 Apr 20:00   Ali Ayşe           999:0                          deleted
"""

from urllib.parse import parse_qsl

import pytest

from tests.stats.in_the_app import AppFigures, served_figures
from tests.support.clients import FOUR, THREE, TWO, scores

TWOS = {"clean_twos": 1, "clean": 1, "fiys_played": 2, "table": 24, "hand": 2, "went_out": True}


@pytest.fixture
def app(either_app):
    return either_app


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


@pytest.fixture
def figures(app, api, node):
    """The server's, once the app's are seen to be the same."""

    def both(**days):
        served = served_figures(api, **days)
        assert AppFigures(app, node)("groupFigures", days) == served
        return served

    return both


def links(page):
    return [link["href"].removeprefix("/matches/") for link in page.html.select(".match")]


def rows(lines, *fields):
    return [tuple(line[field] for field in fields) for line in lines]


def test_the_league_table_records_and_pairings(app, node, figures):
    found = figures()
    assert rows(found["league"], "rank", "player", "strength", "played", "won", "points") == [
        (1, "Ali", 51.2, 4, 2, 3),  # par is 1⅚
        (1, "Ayşe", 51.2, 4, 2, 3),
        (1, "Can", 51.2, 4, 2, 3),
        (4, "Elif", 46.2, 3, 1, 1),
    ]
    feats = (
        found[name] for name in ("biggest_hand", "comeback", "winning_streak", "losing_streak")
    )
    assert rows(feats, "players", "value", "match") == [
        (["Ali", "Can"], 267, "m2"),
        (["Ali", "Can"], 100, "m1"),
        (["Ali", "Can"], 2, "m2"),
        (["Ayşe", "Elif"], 2, "m2"),
    ]
    assert rows(found["partners"], "rank", "players", "strength", "played", "won") == [
        (1, ["Ali", "Can"], 53.8, 3, 2),
        (2, ["Ayşe", "Elif"], 46.2, 3, 1),
    ]
    assert rows(found["head_to_head"], "players", "played", "won", "lost") == [
        (["Ali", "Ayşe"], 4, 2, 2),
        (["Ayşe", "Can"], 4, 2, 2),
        (["Ali", "Elif"], 3, 2, 1),
        (["Can", "Elif"], 3, 2, 1),
        (["Ali", "Can"], 1, 0, 0),
    ]
    assert AppFigures(app, node)("twos") == [[["Ali", "Can"], 1, "m2", 1]]


def test_a_players_hands_include_unfinished_matches_and_canastas_leave_out_bare_scores(app, node):
    ali = AppFigures(app, node)("playerFigures", "Ali")
    assert {name: total for name, total in ali["sums"].items() if total} == {
        **{"hands": 7, "points": 787, "detailed_hands": 1},
        **{"clean": 1, "clean_twos": 1, "went_out": 1},
        **{"solo_hands": 1, "solo_points": 100, "pair_hands": 1, "pair_points": 10},
    }
    assert ali["months"] == [["2026-03", 3, 2], ["2026-04", 1, 0]]
    assert ali["rivals"] == [["Ayşe", 4, 2, 2], ["Elif", 3, 2, 1], ["Can", 1, 0, 0]]


def test_a_correction_shows_at_once_and_a_period_narrows(api, figures):
    api.change("DELETE", "m2")
    day = {"since": "2026-03-01", "until": "2026-03-01"}
    assert figures(**day)["biggest_hand"] == {
        "players": ["Ali", "Can"],
        "value": 210,
        "match": "m1",
    }
    api.change("PUT", "m1", "/hands/last", scores(10, 110, FOUR))
    corrected = figures(**day)
    assert rows(corrected["league"], "player", "strength", "points")[0] == ("Ayşe", 54.5, 2)
    assert (corrected["biggest_hand"]["value"], corrected["comeback"]) == (150, None)


def test_the_series_gives_a_rubik_two_points_and_runs_an_evening_past_midnight(app, node):
    series = AppFigures(app, node)("series")
    assert rows(series["m2"], "Ali", "Ayşe") == [(3, 0), (3, 1)]
    assert rows(series["m4"], "Ali", "Ayşe") == [(0, 1), (3, 1)]


def test_history_puts_unfinished_first_and_filters_by_the_evening(app, node):
    in_app = AppFigures(app, node)
    for query, expected in {
        "": ["m5", "m4", "m3", "m2", "m1"],
        "since=2026-03-01&until=2026-03-01": ["m2", "m1"],
        "since=2026-03-02&until=2026-03-02": [],
        "players=3": ["m3"],
        "player=Elif": ["m4", "m2", "m1"],
        "player=Ayşe&result=won": ["m4", "m3"],
        "player=Ayşe&result=lost": ["m2", "m1"],
        "player=Ali&result=rubik": ["m3"],
        "result=rubik": ["m3", "m2"],
        "result=deleted": ["m6"],
    }.items():
        assert in_app("listed", [dict(parse_qsl(query))]) == [expected], query


def test_the_plain_list_puts_unfinished_first_and_is_paged(api, member):
    assert links(member.get("/matches")) == ["m5", "m4", "m3", "m2", "m1"]
    for _ in range(20):
        api.start()
    older = member.get("/matches").html.select_one("a[href*=page]")["href"]
    assert links(member.get(older)) == ["m5", "m4", "m3", "m2", "m1"]


def test_two_spellings_count_as_one_once_merged(app, api, node, syncing, figures):
    api.start(["Aliş", "Ayşe"], [scores(260, 200, ["Aliş", "Ayşe"])], id="m7")
    syncing.merge("Aliş", "Ali")
    assert rows(figures()["league"], "player", "strength", "played")[0] == ("Ali", 54.4, 5)
    assert rows(AppFigures(app, node)("series")["m7"], "Ali") == [(1,), (1,)]
