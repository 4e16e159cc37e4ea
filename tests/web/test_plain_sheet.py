"""The sheet that the server draws for a browser without scripts."""

import pytest

from scorekeeper import limits
from tests.support.clients import scores
from tests.support.copies import SyncClient, corrected, hand, match


@pytest.fixture
def phone(app, api):
    return SyncClient(app, api.key)


@pytest.fixture
def clash(phone):
    phone.send(match(hand("a", 0, 10, 0), hand("b", 0, 20, 0), hand("c", 1, 1, 1)))


def test_a_clash_names_its_hand(api, member, clash):
    assert "Hand 1 was saved differently" in member.get("/matches/m").text
    assert api.totals("m") == [11, 1]


def test_the_sheet_shows_who_played_what(member, phone):
    stints = [
        {"seat": 0, "until": [1], "person": "Ali"},
        {"seat": 0, "until": [2], "person": "Ece"},
    ]
    phone.send(match(*(hand(f"h{n}", n, 5, 1) for n in range(3)), stints=stints))
    page = member.get("/matches/m")
    assert page.texts(".working caption")[::2] == ["Ali", "Ece", "Ali"]
    assert page.texts(".takeover") == ["⇄ Ece plays in place of Ali", "⇄ Ali plays in place of Ece"]


@pytest.mark.parametrize(("totals", "rubiks"), [([271, 120], 1), ([200, 120], 0)])
def test_a_past_result_has_a_winner_and_no_hands(member, phone, totals, rubiks):
    phone.send(match(result=totals))
    page = member.get("/matches/m")
    assert (page.texts(".victory"), page.texts(".yazboz")) == (["Ali won!"], [])
    assert len(page.texts(".stamp")) == rubiks
    assert ("Nobody reached 260" in page.text) == (not rubiks)


def test_rubik_is_a_danger_only_once_an_opponent_is_past_its_line(api, member):
    api.start(id="m", hands=[scores(130, 20)])
    assert "escape rubik" not in member.get("/matches/m").text
    api.add("m", scores(0.5, 0))
    assert member.get("/matches/m").texts(".tile-line.danger") == ["110½ to escape rubik"]


def test_the_fullest_match_makes_a_sheet_of_under_two_megabytes(member, phone):
    phone.send(match(*(corrected(f"h{n}", n, 1) for n in range(limits.HANDS_PER_MATCH))))
    page = member.client.get("/matches/m")
    assert page.text.count('id="hand-') == limits.HANDS_PER_MATCH
    assert len(page.data) < 2 * limits.MEGABYTE
