"""The past-result form, as a released page sends it."""

import pytest

from tests.support.clients import scores
from tests.support.released_forms import ReleasedForm

TYPED = {"date": "5.5.2020", "total-0": "271", "total-1": "", "total-2": "180,5", "total-3": ""} | {
    f"player-{place}": name for place, name in enumerate(["Ali", "Can", "Ayşe", "Elif"])
}


def stored(api):
    return [
        (match["started"][:16], match["totals"], match["rubik"])
        for match in api.call("GET", "/matches").json["matches"]
    ]


def test_a_result_is_added_once_and_other_figures_are_another(api, member):
    page = member.post("/results/new", TYPED)
    assert "Saved: 5 May 2020: Ali & Can 271, Ayşe & Elif 180½" in page.text
    another = TYPED | {"total-0": "", "total-2": "", "match_id": "next"}
    for _ in range(2):
        member.post("/results/new", another | {"total-1": "130", "total-3": "260"})
    assert stored(api) == [
        ("2020-05-05T12:00", {"Ali": 130, "Ayşe": 260, "Can": 130, "Elif": 260}, ["Ali", "Can"]),
        ("2020-05-05T12:00", {"Ali": 271, "Ayşe": 180.5, "Can": 271, "Elif": 180.5}, []),
    ]
    member.post("/results/new", another | {"total-0": "1", "total-2": "261"})
    assert len(stored(api)) == 3


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"total-2": "271"}, "level at the top"),
        ({"total-1": "270"}, "Partners share one total"),
        ({"total-2": ""}, "Type the final total."),
        ({"total-2": "18o"}, "“18o” is not a number."),
        ({"total-2": "180,1"}, "in steps of ¼"),
        ({"player-2": " "}, "Type whose total this is."),
        ({"player-1": "ALİ"}, "different name"),
        ({"date": ""}, "This is not a date."),
        ({"date": "31.2.2020"}, "This is not a date."),
    ],
)
def test_what_cannot_be_a_result_is_explained_and_kept(api, member, fields, message):
    page = member.post("/results/new", TYPED | fields)
    assert (page.status, message in page.text, stored(api)) == (422, True, [])
    assert all(page.value(name) == text for name, text in (TYPED | fields).items())


def test_a_low_winner_and_a_future_date_are_queried(api, member):
    low = member.post("/results/new", TYPED | {"total-0": "250", "total-2": "20"})
    assert "The winner has 250, but it takes 260 to win." in low.text
    ahead = low.press("Save anyway", {"date": "2999-01-01"})
    assert ("1 Jan 2999 has not come yet." in ahead.text, stored(api)) == (True, [])
    ahead.press("Save anyway")
    assert [rubik for _, _, rubik in stored(api)] == [[]]


def test_a_correction_changes_only_what_was_changed(api, member):
    member.post("/results/new", TYPED | {"match_id": "old"})
    shown = TYPED | {"date": "2020-05-05", "total-2": "180½"}
    one = other = ReleasedForm(member, "/results/old/edit", shown)
    assert "This result has 4 players." in one.send({"player-3": "", "total-1": "1"}).text
    one.send({"total-2": "120"})
    assert other.send({"date": "2020-05-06", "player-3": "Oya"}).path == "/matches/old"
    totals = {"Ali": 271, "Ayşe": 120, "Can": 271, "Oya": 120}
    assert stored(api) == [("2020-05-06T12:00", totals, ["Ayşe", "Oya"])]


def test_a_match_with_hands_is_not_a_result(api, member):
    api.start(hands=[scores(260, 0)], id="m")
    assert member.post("/results/m/edit", TYPED).path == "/matches/m"
    assert api.totals("m") == [260, 0]
