"""Rules and deals on the plain forms, for a browser without scripts."""

import pytest

from tests.support.clients import scores


@pytest.mark.parametrize(
    ("button", "left"),
    [("Rematch", "260 to win"), ("Play again with this match's rules", "300 to win")],
)
def test_a_rematch_has_the_groups_rules_unless_the_matchs_own_are_chosen(api, member, button, left):
    match = api.start(hands=[scores(300, 0)], rules={"target": 300})
    sheet = member.get(f"/matches/{match}")
    assert "Total that wins: 300 → 260" in sheet.text
    assert left in sheet.press(button).text


def test_a_noted_trump_waits_while_the_hand_before_is_entered_again(api, member):
    match = api.start(hands=[scores(1, 2), scores(3, 4) | {"id": "second", "trump": "KS"}])
    member.post(f"/matches/{match}/trump", {"card": "9D"})
    sheet = member.post(f"/matches/{match}/hands/second/delete", {})
    assert "Trump: K♠" in sheet.texts(".felt-line")[0]
    api.add(match, scores(5, 6))
    assert api.hands(match)[1]["trump"] == "KS"
    assert "Trump: 9♦" in member.get(f"/matches/{match}").texts(".felt-line")[0]
