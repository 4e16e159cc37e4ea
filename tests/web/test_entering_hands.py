"""With no JavaScript."""

import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.formats.match_file import write_hand, write_match, write_standing
from scorekeeper.rules import standing
from tests.strategies import hands, matches
from tests.support.clients import FOUR, THREE, Visitor, scores
from tests.support.copies import SyncClient, hand, match

ORDINARY = {"a-clean": "1", "a-dirty": "1", "a-fiys_played": "1", "a-went_out": "y"}
ORDINARY |= {
    "a-table": "31,5",
    "b-dirty": "1",
    "b-fiys_played": "1",
    "b-table": "18",
    "b-hand": "6",
}


@pytest.fixture
def form(api, member):
    return member.get(f"/matches/{api.start(FOUR, id='m')}/hands/new")


def test_the_sheet_shows_totals_working_thresholds_and_the_dealer(form):
    sheet = form.press("Save", ORDINARY)
    assert sheet.texts(".tile") == [
        "Ali & Can 76½ 183½ to win opens with 5 Can I open?",
        "Ayşe & Elif 32 228 to win opens with 5 Can I open?",
    ]
    assert sheet.texts(".working")[1] == (
        "Ayşe & Elif Dirty canasta +10 Fiy played +10 On the table +18 Left in hand −6 Score 32"
    )
    assert "Ayşe deals" in sheet.text


@pytest.mark.parametrize("language", ["tr", "en"])
@pytest.mark.parametrize("typed", ["12,5", "12.5", "12½", " 12 1/2 ", "4+7,5+1"])
def test_points_read_the_same_in_both_languages(app, api, language, typed):
    match = api.start()
    fields = {"a-table": typed, "b-score": "−5"}
    Visitor(app, api.key, language).post(f"/matches/{match}/hands/new", fields)
    assert api.totals(match) == [12.5, -5]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"a-table": "3l,5"}, "Ali & Can, On the table: “3l,5” is not a number."),
        ({"b-clean": "1,5"}, "Ayşe & Elif, Clean canasta: Must be a whole number from 0 to 15."),
        ({"b-went_out": "y"}, "Only one side can go out."),
        ({"b-score": "3"}, "Ayşe & Elif, Score only: A score stands alone."),
        ({"b-never_opened": "y"}, "Ayşe & Elif, Never opened: A side that never opened"),
        ({name: "" for name in ORDINARY if name[0] == "b"}, "Ayşe & Elif: Nothing is entered"),
    ],
)
def test_a_refused_form_names_the_place_and_keeps_all_that_was_typed(api, form, change, message):
    page = form.press("Save", ORDINARY | change)
    assert (page.status, api.hands("m")) == (422, [])
    assert message in page.text
    for name, typed in (ORDINARY | change).items():
        assert page.value(name) == typed
    assert page.value("hand_id") == form.value("hand_id")


def test_a_queried_hand_is_saved_anyway_and_marked(form):
    page = form.press("Save", ORDINARY | {"a-table": "80"})
    assert "The cards add up to 104, but the whole pack is worth 91." in page.text
    assert "queried" in page.press("Save anyway").text


@pytest.mark.parametrize(
    ("score", "question"),
    [
        ("840", "Ali & Can: 840 in one hand would win a whole match."),
        ("260", "Ali & Can: 260 in one hand would win a whole match."),
        ("-91,5", "Ali & Can: −91½ is more than one hand can lose."),
    ],
)
def test_a_likely_slip_is_asked_about_but_not_marked(api, form, score, question):
    page = form.press("Save", {"a-score": score, "b-score": "10"})
    assert question in page.text
    assert api.hands("m") == []
    assert "queried" not in page.press("Save anyway").text
    assert api.read("m")["standing"]["hands"][0]["queries"] == []


def test_the_highest_and_lowest_likely_scores_pass_in_silence(api, form):
    form.press("Save", {"a-score": "259,5", "b-score": "-91"})
    assert api.totals("m") == [259.5, -91] * 2


def test_saving_twice_counts_once_even_after_a_long_evening(api, form, monkeypatch):
    later = time.time() + 12 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    assert [form.press("Save", ORDINARY).path for _ in range(2)] == ["/matches/m"] * 2
    assert api.totals("m") == [76.5, 32] * 2


@pytest.mark.parametrize(
    ("choice", "total"), [("Use mine instead", 34), ("Add mine as the next hand", 66)]
)
@pytest.mark.parametrize("same_form", [True, False])
def test_a_second_version_is_never_lost_in_silence(api, member, form, same_form, choice, total):
    second = form if same_form else member.get("/matches/m/hands/new")
    form.press("Save", ORDINARY)
    conflict = second.press("Save", ORDINARY | {"b-hand": "4"})
    assert (conflict.status, conflict.texts(".sum td")) == (409, ["76½", "32", "76½", "34"])
    conflict.press(choice)
    assert api.totals("m")[1] == total


def test_three_players_must_name_the_solo_or_nobody(api, member):
    form = member.get(f"/matches/{api.start(THREE, id='m')}/hands/new")
    assert "Choose who played solo." in form.press("Save", {"a-score": "1", "b-score": "1"}).text
    lone = {"lone0-score": "¼", "lone1-never_opened": "y", "lone2-score": "0"}
    form.press("Save", {"solo": "none"} | lone)
    assert api.totals("m") == [0.25, -10, 0]


def test_the_outcome_follows_corrections_and_deletions(api, member):
    api.start(id="m", hands=[scores(200, 100, id="a"), scores(60, 40, id="b")])
    sheet = member.get("/matches/m/hands/a/edit").press("Save", {"a-score": "260"})
    sheet = sheet.press("Save anyway")
    assert sheet.texts(".remarks") == ["✎ corrected", "not counted"]
    assert "Ayşe went rubik." in sheet.text
    sheet = member.get("/matches/m/hands/a/edit").press("Save", {"a-score": "200"})
    assert (sheet.texts(".victory"), sheet.texts(".stamp")) == (["Ali won!"], [])
    sheet = sheet.press("Delete")
    assert sheet.texts(".tile-total") == ["60", "40"]


def test_a_stale_page_cannot_delete_a_newer_correction(api, member):
    sheet = member.get(f"/matches/{api.start(id='m', hands=[scores(1, 2, id='a')])}")
    api.change("PUT", "m", "/hands/a", scores(3, 4))
    assert (sheet.press("Delete").status, api.totals("m")) == (409, [3, 4])


@settings(max_examples=40)
@given(match=matches(min_hands=1), data=st.data())
def test_a_correction_equals_having_entered_it_right(api, member, match, data):
    place = data.draw(st.integers(0, len(match.hands) - 1))
    document = write_match(match)
    right = document["hands"][place]
    wrong = write_hand(data.draw(hands(len(match.players))), match.players)
    document["hands"][place] = wrong | {"id": "h"}
    stored = api.call("POST", "/matches", document).json["id"]
    api.change("PUT", stored, "/hands/h", right)
    # The correction form, saved as it comes, must say exactly the same again.
    member.get(f"/matches/{stored}/hands/h/edit").press("Save", {"anyway": "y"})
    expected = write_standing(match.players, standing(match))
    assert api.read(stored)["standing"] == expected
    (listed,) = (
        found for found in api.call("GET", "/matches").json["matches"] if found["id"] == stored
    )
    for name in ("totals", "finished", "winners", "rubik"):
        assert listed[name] == expected[name]


def test_figures_that_now_stand_under_another_player_are_asked_about(app, api, member):
    phone = SyncClient(app, api.key)
    form = member.get(f"/matches/{api.start(id='m')}/hands/new")
    copy = phone.fetch("m")
    phone.send(copy | {"seated": ["Ayşe", "Ali"], "edits": {"players": 1}})
    asked = form.press("Save", {"a-score": "100", "b-score": "10"})
    assert "The seats were Ali, Ayşe, and have changed." in asked.text
    assert (asked.texts("legend"), asked.value("a-score")) == (["Ayşe", "Ali"], "100")
    assert api.hands("m") == []
    asked.press("Save", {"a-score": "10", "b-score": "100"})
    assert api.read("m")["standing"]["totals"] == {"Ali": 100, "Ayşe": 10}


def test_a_hand_is_corrected_under_the_names_of_those_who_played_it(app, api, member):
    stints = [{"seat": 0, "until": [1], "person": "Ece"}]
    SyncClient(app, api.key).send(match(hand("a", 0, 5, 1), hand("b", 1, 5, 1), stints=stints))
    for path, first in {"a/edit": "Ece", "b/edit": "Ali"}.items():
        assert member.get(f"/matches/m/hands/{path}").texts("legend") == [first, "Ayşe"]
    member.get("/matches/m/hands/a/edit").press("Save", {"a-score": "7"})
    assert api.totals("m") == [12, 2]
