"""The fair table and the records, over the API and on the plain page."""

from datetime import datetime
from decimal import Decimal

import pytest

from scorekeeper import rules
from scorekeeper.store.league import League
from scorekeeper.store.lists import players_to_offer
from scorekeeper.store.matches import start_match
from scorekeeper.store.tables import Group, db
from tests.stats.in_the_app import AppFigures, served_figures
from tests.support.clients import FOUR, THREE, TWO, Api, scores


@pytest.fixture
def win(api):
    def play(players, started="2025-03-01T20:00", loser=200, **fields):
        hands = [scores(260, loser, players)]
        return api.start(players, hands, started=f"{started}+03:00", **fields)

    return play


@pytest.fixture
def store(app, api):
    def add(players, started, **fields):
        moment = datetime.fromisoformat(f"{started}+03:00")
        with app.app_context():
            start_match(db.session.get(Group, 1), rules.Match(players, started=moment, **fields))

    return add


def ranks(api):
    return [f"{row['rank']} {row['player']}" for row in served_figures(api)["league"]]


def test_two_wins_in_two_stand_above_three_in_ten(api, member, win):
    for players, count in ((["Ali", "Can"], 3), (["Can", "Ali"], 7), (["Ece", "Oya"], 2)):
        for _ in range(count):
            win(players)
    assert Api(api.client, api.watch_key).call("GET", "/league").json["league"] == [
        {"rank": 1, "player": "Can", "played": 10, "won": 7, "points": 7, "strength": 60},
        {"rank": 2, "player": "Ece", "played": 2, "won": 2, "points": 2, "strength": 58.3},
        {"rank": 3, "player": "Oya", "played": 2, "won": 0, "points": 0, "strength": 41.7},
        {"rank": 4, "player": "Ali", "played": 10, "won": 3, "points": 3, "strength": 40},
    ]
    plain = member.get("/stats")
    assert plain.texts("[scope=row]") == ["1. Can", "2. Ece", "3. Oya", "4. Ali"]
    assert "58.3" in plain.text


def test_equals_share_a_rank_whoever_was_typed_first(api, win):
    win(["Zeki", "Oya", "Çağla", "Ali"])
    assert ranks(api) == ["1 Çağla", "1 Zeki", "3 Ali", "3 Oya"]


def test_only_the_one_of_three_who_went_rubik_suffers_it(app, api):
    api.start(THREE, [scores(0, 200, ["Can", "Ali", "Ayşe"]), scores(260, 100, THREE)])
    assert ranks(api) == ["1 Ali", "2 Ayşe", "2 Can"]
    with app.app_context():
        table = League(db.session.get(Group, 1)).players()
    rubiks = [(line.rubiks_given, line.rubiks_suffered) for line in table]
    assert rubiks == [(1, 0), (0, 0), (0, 1)]


def test_the_api_narrows_by_days_and_explains_a_wrong_one(api, win):
    win(TWO, "2025-03-02T05:59", loser=0)
    win(TWO[::-1], "2025-03-02T06:00")
    api.start(["Ece", "Oya"])

    def points(query):
        return {row["player"]: row["points"] for row in api.call("GET", query).json["league"]}

    assert points("/league") == {"Ali": 2, "Ayşe": 1}
    assert points("/league?to=2025-03-01") == {"Ali": 2, "Ayşe": 0}
    assert points("/league?from=2025-03-02&to=9999-12-31") == {"Ali": 0, "Ayşe": 1}
    assert points("/league?from=2026-01-01&to=") == {}
    for query, words in (("from=1.3.25", "2026-03-01"), ("from=2025-03-02&to=2025-03-01", "last")):
        for call in ("league", "records"):
            reply = api.call("GET", f"/{call}?{query}")
            assert (reply.status_code, words in reply.json["detail"]) == (422, True)


def test_new_years_eve_is_all_in_the_old_year(app, api, member, node, win):
    win(TWO, "2025-12-31T23:00")
    win(TWO, "2026-01-01T00:30")
    win(["Ece", "Oya"], "2026-01-01T06:00")
    in_app = AppFigures(app, node)
    for days, played in (
        ({"until": "2025-12-31"}, {"Ali": 2, "Ayşe": 2}),
        ({"since": "2026-01-01"}, {"Ece": 1, "Oya": 1}),
    ):
        for figures in (served_figures(api, **days), in_app("groupFigures", days)):
            assert {row["player"]: row["played"] for row in figures["league"]} == played
    assert in_app("playerFigures", "Ali")["months"] == [["2025-12", 2, 2]]


def test_a_watcher_may_read_the_records_and_an_empty_group_has_none(api):
    assert Api(api.client, api.watch_key).call("GET", "/records").json == {
        **dict.fromkeys(("biggest_hand", "comeback", "winning_streak", "losing_streak")),
        **{"partners": [], "head_to_head": []},
    }


def test_opponents_who_score_alike_share_the_biggest_hand(api):
    api.start(FOUR, [scores(80.5, 80.5, FOUR)], id="m")
    assert served_figures(api)["biggest_hand"] == {"players": FOUR, "value": 80.5, "match": "m"}


def test_a_hand_is_whose_played_it_and_the_match_whose_played_the_last(app, api, node, store):
    twos = rules.Side(seats=(0, 2), clean_twos=1, table=Decimal(10))
    rest = rules.Side(seats=(0, 2), score=Decimal(50))
    nothing = rules.Side(seats=(1, 3), score=Decimal(5))
    first = rules.Hand((twos, nothing), played_by=((0, "Oya"),))
    store(tuple(FOUR), "2025-03-01T20:00", id="m", hands=(first, rules.Hand((rest, nothing))))
    assert ranks(api) == ["1 Ali", "1 Can", "3 Ayşe", "3 Elif"]
    assert served_figures(api)["biggest_hand"]["players"] == ["Can", "Oya"]
    in_app = AppFigures(app, node)
    ali, oya = (in_app("playerFigures", name) for name in ("Ali", "Oya"))
    assert (ali["best"], ali["sums"]["clean_twos"], ali["results"]) == ([50, "m", 2], 0, ["m"])
    assert (oya["best"], oya["sums"]["clean_twos"], oya["results"]) == ([210, "m", 1], 1, [])
    assert in_app("listed", [{"player": "Oya"}, {"player": "Oya", "result": "won"}]) == [["m"], []]

    corrected = scores(260, 5, FOUR, played_by={"Ali": "Oya"})
    api.change("PUT", "m", f"/hands/{api.hands('m')[0]['id']}", corrected)
    assert ranks(api) == ["1 Can", "1 Oya", "3 Ayşe", "3 Elif"]


def test_past_results_count_in_order_and_in_no_figure_of_a_hand(app, api, node, store, win):
    played = win(TWO, "2025-03-01T20:00")
    for totals in ((100, 271), (271, 180), (300, 130), (250, 20), (0, 260)):
        store(tuple(TWO), "2020-05-05T12:00", result=tuple(map(Decimal, totals)))
    found = served_figures(api)
    assert (found["league"][0]["strength"], found["comeback"]) == (56.3, None)
    assert found["biggest_hand"] == {"players": ["Ali"], "value": 260, "match": played}
    streaks = (found["winning_streak"], found["losing_streak"])
    assert [(one["players"], one["value"]) for one in streaks] == [(["Ali"], 3), (["Ayşe"], 3)]
    assert AppFigures(app, node)("groupFigures", {}) == found


def test_a_name_that_no_match_has_is_not_offered(app, api):
    api.start(TWO, [scores(1, 2, played_by={"Ali": "Nur"}), scores(1, 2)])
    api.change("DELETE", api.start(["Ali", "Sarpp"]))
    with app.app_context():
        offered = players_to_offer(db.session.get(Group, 1))
        assert [player.name for player in offered] == ["Ali", "Ayşe", "Nur"]
