"""The checker as a browser with no scripts gets it."""

import pytest

from scorekeeper.rules import Card
from tests.support import phone_edits
from tests.support.clients import FOUR, Visitor, scores

RUNS_OUT = "3S 4S 5S 6S 9H 9D 9C JD QD KD 2H 7C"


def check(app, cards, **query):
    return Visitor(app).get("/check", query_string={"cards": cards, **query})


@pytest.mark.parametrize(
    ("cards", "summary", "run", "points"),
    [
        ("KH KS KD", "Set · 3 points", "✗ No clean run", "✗ 3"),
        ("8H 9H 10H JK QH", "Clean run · 5 points", "✓ You have a clean run", "✓ 5"),
        ("9C 10C JK QC KC", "Run · 5 points", "✗ No clean run", "✓ 5"),
        ("3D 4D 5D", "Clean run · 1½ points", "✓ You have a clean run", "✗ 1½"),
        (
            "6H 7H 8H 9H 10H JK QH",
            "Run · 6 points · dirty canasta, +10",
            "✓ You have a clean run",
            "✓ 6",
        ),
    ],
)
def test_the_two_conditions_are_two_ticks(app, cards, summary, run, points):
    page = check(app, cards)
    assert page.texts(".laid p b") == [summary]
    assert page.texts(".conditions li") == [run, f"{points} points, 5 needed"]


def test_an_illegal_meld_stops_an_opening_that_has_both_ticks(app):
    page = check(app, "8H 9H 10H JK QH|3S 4S KS")
    assert page.texts("#verdict") == ["You cannot open: a meld is not legal"]


@pytest.mark.parametrize(
    ("cards", "verdict"),
    [
        ("KC 8H KS JK 9H QH 10H KD", "You can open"),
        ("3D 4D 5D KS", "You cannot open: 3½ short"),
        ("9C 10C JK QC KC", "You cannot open: no clean run"),
        ("KH KS KD", "You cannot open: no clean run, and 2 short"),
    ],
)
def test_the_verdict_on_loose_cards_says_what_is_lacking(app, cards, verdict):
    assert Visitor(app).get("/check").press("Show", {"cards": cards}).texts("#verdict") == [verdict]


def test_running_out_needs_a_whole_hand_and_matters_only_without_partners(api, member):
    def said(match, cards):
        page = member.get(f"/matches/{match}/check", query_string={"cards": cards})
        return page.html.select_one(".verdict")["class"][1], *page.texts("#runs-out")

    two, four = api.start(), api.start(FOUR)
    assert said(two, RUNS_OUT) == ("yes", "You run out too.")
    assert said(two, f"{RUNS_OUT} 5H") == ("maybe", "Not as the first to open: you do not run out.")
    tone, line = said(two, "8H 9H 10H JK QH")
    assert (tone, "Give your whole hand" in line) == ("maybe", True)
    assert said(four, "8H 9H 10H JK QH") == ("yes",)


def test_the_trump_is_asked_only_for_a_canasta(app):
    assert not check(app, "6S 7S 8S 9S 10S JS").html.select("[name=trump]")
    page = check(app, "6S 7S 8S 9S 10S JS QS", raised=1).press("Show", {"trump": "3S"})
    assert page.texts(".laid p b") == ["Run · 6 points · clean canasta in trump, +40"]
    assert "6 points, 9 needed" in page.text


@pytest.mark.parametrize(
    ("cards", "status", "message"),
    [("3S 4X", 422, "“4X” is not a card"), ("3S " * 30 + "4S", 200, "At most 30 cards")],
)
def test_refused_cards_stay_in_the_field(app, cards, status, message):
    page = check(app, cards)
    assert (page.status, message in page.text, page.value("cards")) == (status, True, cards)


def test_by_either_address_it_uses_the_totals_trump_and_rules_of_the_match_in_play(
    api, member, syncing
):
    match = api.start(hands=[scores(188.5, 3)], rules={"raised_opening": 12, "clean": 25})
    syncing.edit(match, phone_edits.note_deal, trump=Card("3", "S"))
    for address in (f"/matches/{match}/check", "/check"):
        page = member.get(f"{address}?cards=6S+7S+8S+9S+10S+JS+QS&trump=3H")
        assert page.texts(".laid p b") == ["Run · 6 points · clean canasta in trump, +50"]
        assert "✗ 6 points, 12 needed" in page.text
        assert "✓ 6 points, 5 needed" in page.press("Show", {"seat": "1"}).text


def test_a_finished_match_is_followed_until_its_rematch_is_in_play(api, member, syncing):
    match = api.start(hands=[scores(260, 188.5)])
    api.start(FOUR)
    page = member.get(f"/matches/{match}/check?seat=1&cards=8H+9H+10H+JK+QH")
    assert "5 points, 9 needed" in page.text
    syncing.edit(match, rematch=api.start())
    page = page.press("Show")
    assert page.texts("#verdict") == ["You can open"]
    assert page.texts("[name=seat] [selected]") == ["Ayşe · opens with 5"]
