"""The sheet that the server draws for a browser without scripts."""

import pytest

from scorekeeper import limits
from tests.support.clients import TWO, Visitor, scores
from tests.support.copies import SyncClient, corrected, hand, match


@pytest.fixture
def phone(app, api):
    return SyncClient(app, api.key)


@pytest.fixture
def clash(phone):
    phone.send(match(hand("a", 0, 10, 0), hand("b", 0, 20, 0), hand("c", 1, 1, 1)))


def test_a_clash_names_its_hand_and_is_settled_by_a_form(app, api, member, clash):
    watched = Visitor(app, api.watch_key).get("/matches/m")
    assert "Hand 1 was saved differently" in watched.text
    assert not watched.texts(".clash button")
    before = member.get("/matches/m")
    assert (api.totals("m"), before.texts("#removed")) == ([11, 1], [])
    after = member.post("/matches/m/clash", {"seen": "a b", "keep": "b"})
    assert (api.totals("m"), after.texts(".clash")) == ([21, 1], [])
    assert after.texts("#removed summary") == ["Deleted hands (1)"]
    # A second phone's late choice does not undo the first's.
    assert before.press("This one is right").status == 200
    assert api.totals("m") == [21, 1]
    after.press("Restore")
    assert [held["id"] for held in api.hands("m")] == ["a", "b", "c"]


def test_both_hands_of_a_clash_can_count(api, member, clash):
    member.get("/matches/m").press("These are different hands: count them all")
    assert [held["id"] for held in api.hands("m")] == ["a", "b", "c"]


def test_the_sheet_shows_who_played_what(member, phone):
    stints = [{"seat": 0, "until": [1], "name": "Ali"}, {"seat": 0, "until": [2], "name": "Ece"}]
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


def test_a_long_history_is_cut_and_says_so(member, phone):
    phone.send(match(corrected("a", 0, limits.CORRECTIONS_PER_HAND), corrected("b", 1, 3)))
    page = member.get("/matches/m")
    assert len(page.texts(".earlier")) == 6
    assert page.text.count("earlier corrections are in the group's export") == 1


def test_the_fullest_match_makes_a_sheet_of_under_two_megabytes(member, phone):
    phone.send(match(*(corrected(f"h{n}", n, 1) for n in range(limits.HANDS_PER_MATCH))))
    page = member.client.get("/matches/m")
    assert page.text.count('class="earlier"') == limits.CORRECTIONS_PER_MATCH
    assert len(page.data) < 2 * limits.MEGABYTE


@pytest.mark.parametrize("view", ["sheet", "table"])
def test_the_first_releases_poll_answers_in_its_own_shape(api, member, view):
    api.start(id="m", hands=[scores(12, 3, id="h")])
    reply = member.client.get(f"/matches/m/live?view={view}")
    state = reply.json["state"]
    assert (set(reply.json), state["players"]) == ({"state", "html"}, TWO)
    assert (state["hands"][0]["id"], ">12<" in reply.json["html"]) == ("h", True)
    unchanged = member.client.get(f"/matches/m/live?view={view}&since={state['revision']}")
    assert unchanged.status_code == 204
    assert unchanged.headers["X-App-Version"] == reply.headers["X-App-Version"]
