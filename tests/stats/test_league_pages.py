"""The fair table, its periods, the evening, and the same figures over the API."""

import json
from datetime import datetime, timedelta
from decimal import Decimal
from itertools import combinations

import pytest

from scorekeeper import rules
from scorekeeper.actions.matches import start_match
from scorekeeper.models import Group, db
from tests.support.clients import FOUR, THREE, TWO, Api, Visitor, scores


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


def names(page):
    return page.texts(".league [scope=row]")


def test_two_wins_in_two_stand_above_three_in_ten_and_any_column_sorts(api, member, win):
    for players, count in ((["Ali", "Can"], 3), (["Can", "Ali"], 7), (["Ece", "Oya"], 2)):
        for _ in range(count):
            win(players)
    assert Api(api.client, api.watch_key).call("GET", "/league").json["league"] == [
        {"rank": 1, "player": "Can", "played": 10, "won": 7, "points": 7, "strength": 60},
        {"rank": 2, "player": "Ece", "played": 2, "won": 2, "points": 2, "strength": 58.3},
        {"rank": 3, "player": "Oya", "played": 2, "won": 0, "points": 0, "strength": 41.7},
        {"rank": 4, "player": "Ali", "played": 10, "won": 3, "points": 3, "strength": 40},
    ]
    page = member.get("/stats?since=2025-01-01")
    assert names(page) == ["1 Can", "2 Ece", "3 Oya", "4 Ali"]
    sorts = {link.text: link["href"] for link in page.html.select(".league [scope=col] a")}
    by_wins = member.get(f"/stats{sorts['Wins']}")
    assert names(by_wins) == ["1 Can", "4 Ali", "2 Ece", "3 Oya"]
    assert by_wins.texts("[aria-sort], .period-name") == ["From 1 Jan 2025 on", "Wins"]
    assert names(member.get(f"/stats{sorts['Win rate']}"))[0] == "2 Ece"
    card = json.loads(by_wins.html.select_one("[data-card]")["data-card"])
    assert [(row["names"], row["figure"]) for row in card["rows"]][1] == ("2. Ece", "58.3")


def test_equals_share_a_rank_whoever_was_typed_first(member, win):
    win(["Zeki", "Oya", "Çağla", "Ali"])
    assert names(member.get("/stats")) == ["1 Çağla", "1 Zeki", "3 Ali", "3 Oya"]


def test_only_the_one_of_three_who_went_rubik_suffers_it(api, member):
    api.start(THREE, [scores(0, 200, ["Can", "Ali", "Ayşe"]), scores(260, 100, THREE)])
    assert member.get("/stats").texts(".league tr")[1:] == [
        "1 Ali 56.1 1 1 100% 1 0",
        "2 Ayşe 47.0 1 0 0% 0 0",
        "2 Can 47.0 1 0 0% 0 1",
    ]


def test_the_api_narrows_by_days_and_explains_a_wrong_one(api, win):
    win(TWO, "2025-03-01T23:59", loser=0)
    win(TWO[::-1], "2025-03-02T00:00")
    api.start(["Ece", "Oya"])

    def points(query):
        return {row["player"]: row["points"] for row in api.call("GET", query).json["league"]}

    assert points("/league") == {"Ali": 2, "Ayşe": 1}
    assert points("/league?to=2025-03-01") == {"Ali": 2, "Ayşe": 0}
    assert points("/league?from=2025-03-02&to=9999-12-31") == {"Ali": 0, "Ayşe": 1}
    assert points("/league?from=2026-01-01&to=") == {}
    for query, words in (("from=1.3.25", "2026-03-01"), ("from=2025-03-02&to=2025-03-01", "last")):
        reply = api.call("GET", f"/league?{query}")
        assert (reply.status_code, words in reply.json["detail"]) == (422, True)


def test_each_period_is_one_tap_and_is_named(api, member, win):
    win(["Ece", "Oya"], "2019-12-31T23:00")
    win(["Cem", "Efe"], "2021-01-01T00:30")
    api.start(TWO, [scores(260, 0)])
    chips = {chip.text: chip["href"] for chip in member.get("/stats").html.select(".periods a")}
    assert [*chips] == ["Tonight", "This month", "This year", "Ever", "2021", "2019"]
    now = datetime.now().astimezone()
    evening = now - timedelta(hours=6)
    for label, name, first in (
        ("Tonight", f"The evening of {evening.day} {evening:%b %Y}", "1 Ali 2"),
        ("This month", f"{now:%B %Y}", "1 Ali 54.5"),
        ("This year", f"{now:%Y}", "1 Ali 54.5"),
        ("Ever", "All time", "1 Ali 54.5"),
        ("2021", "2021", "1 Cem 54.5"),
        ("2019", "2019", "1 Ece 54.5"),
    ):
        page = member.get(f"/stats{chips[label]}")
        assert page.texts(".periods [aria-current], .period-name") == [label, name]
        assert page.texts(".league tr")[1].startswith(first)


@pytest.mark.parametrize("path", ["/stats", "/stats/players/1"])
def test_other_dates_are_named_and_reversed_ones_explained(member, win, path):
    win(TWO)
    for query, name in {
        "since=2025-02-03": "From 3 Feb 2025 on",
        "until=2025-02-03": "Up to 3 Feb 2025",
        "since=2025-02-03&until=2025-04-01": "3 Feb 2025 – 1 Apr 2025",
        "since=nonsense": "All time",
    }.items():
        page = member.get(f"{path}?{query}")
        assert page.texts(".periods [aria-current], .period-name") == [name]
    reversed_days = member.get(f"{path}?since=2025-04-01&until=2025-02-03")
    assert reversed_days.texts("[open] .field-error") == ["The last day comes before the first."]
    assert not reversed_days.html.select(".empty")


def test_long_lists_fold_away_and_say_when_they_are_cut(member, win):
    for one, other in combinations("ABCDEF", 2):
        win([one, "Y", other, "Z"])
    page = member.get("/stats")
    assert not page.html.select("details[open]")
    assert page.texts("#partners .cut") == ["The first 10 of 16 Show all"]
    whole = member.get("/stats" + page.html.select_one("#partners .cut a")["href"])
    assert len(whole.html.select("#partners[open] [scope=row]")) == 16
    assert not whole.html.select("#partners .cut")


def test_a_players_strength_is_drawn_on_a_true_time_axis(member, win):
    for year, players in ((2015, TWO), (2016, TWO), (2024, TWO[::-1])):
        win(players, f"{year}-01-01T20:00")
    page = member.get("/stats/players/1")
    assert page.texts(".career tr")[1:] == ["2015 54.5 1 1", "2016 54.5 1 1", "2024 45.5 1 0"]
    drawn = page.html.select_one(".career polyline")["points"].split()[1::2]
    across, down = zip(*(map(float, point.split(",")) for point in drawn), strict=True)
    assert (across[2] - across[1]) / (across[1] - across[0]) == pytest.approx(8, abs=0.2)
    assert down[1] < down[0] < down[2]


def test_a_hand_is_whose_played_it_and_the_match_whose_holds_the_seat(member, store):
    twos = rules.Side(seats=(0, 2), clean_twos=1, table=Decimal(10))
    rest = rules.Side(seats=(0, 2), score=Decimal(50))
    nothing = rules.Side(seats=(1, 3), score=Decimal(5))
    first = rules.Hand((twos, nothing), played_by=((0, "Oya"),))
    store(tuple(FOUR), "2025-03-01T20:00", hands=(first, rules.Hand((rest, nothing))))
    page = member.get("/stats")
    assert names(page) == ["1 Ali", "1 Can", "3 Ayşe", "3 Elif"]
    assert page.texts(".feat b") == ["Oya & Can", "Oya & Can"]
    ali, oya = (
        member.get(page.html.select_one(link)["href"]).text
        for link in (".league [scope=row] a", "#unranked a")
    )
    assert "Average hand 50.0 Hands: 1 Biggest hand 50 Ali" in ali
    assert "Clean twos canasta" not in ali
    assert "Average hand 210.0 Hands: 1 Biggest hand 210 Oya" in oya
    assert "Clean twos canasta 1 1.00" in oya


def test_past_results_count_in_order_and_in_nothing_measured_by_the_hand(member, store, win):
    win(TWO, "2025-03-01T20:00")
    for totals in ((100, 271), (271, 180), (300, 130), (250, 20), (0, 260)):
        store(tuple(TWO), "2020-05-05T12:00", result=tuple(map(Decimal, totals)))
    page = member.get("/stats")
    assert page.texts(".league tr")[1] == "1 Ali 56.3 6 4 67% 1 2"
    assert page.texts(".feat") == [
        "Biggest hand 260 Ali 1 Mar 2025 · Hand 1",
        "Most wins in a row 3 Ali 5 May 2020",
        "Most losses in a row 3 Ayşe 5 May 2020",
    ]
    assert "Average hand 260.0 Hands: 1" in member.get("/stats/players/1").text


def test_an_evening_keeps_everyones_points_when_a_fifth_sits_in(make_app, database_url):
    app = make_app(DATABASE_URL=database_url)
    api = Api(app.test_client())
    five = ["Ali", "Ayşe", "Ece", "Elif"]
    for started, players, hands in (
        ("02-20T21:00", TWO, [scores(0, 260)]),
        ("03-01T06:00", FOUR, [scores(260, 200, FOUR)]),
        ("03-01T21:00", FOUR, [scores(260, 100, FOUR)]),
        ("03-02T05:59", five, [scores(10, 20, five)]),
        ("03-02T06:00", TWO, [scores(0, 260)]),
    ):
        api.start(players, hands, started=f"2025-{started}+03:00")
    watcher = Visitor(app, api.watch_key)
    page = watcher.get("/evening?date=1.3.2025")
    assert page.texts(".evening-table tr")[1:] == [
        *("1 Ali 2 2 3", "1 Can 2 2 3", "3 Ayşe 2 0 0", "3 Ece 0 0 0", "3 Elif 2 0 0")
    ]
    assert page.texts(".match-head") == ["05:59 Still playing ›", "21:00", "06:00"]
    assert page.texts("a[rel]") == ["‹ 20 Feb 2025", "2 Mar 2025 ›"]
    told = watcher.client.get("/evening?date=2025-03-01", headers={"Accept": "application/json"})
    assert (told.json["earlier"], told.json["later"]) == ("2025-02-20", "2025-03-02")
    assert [match["rubik"] for match in told.json["matches"]] == [[], [1, 3], []]
    assert "This is not a date." in watcher.get("/evening?date=x").text
    assert watcher.get("/stats").texts(".periods a")[4:] == ["2025"]
