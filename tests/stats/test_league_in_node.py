"""The script's league table says what Python's does."""

import json
from collections import Counter
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.rules import teams
from scorekeeper.rules.league import Outcome, partnership_table, player_table

CASES = json.loads((Path(__file__).parents[1] / "cases/league.json").read_text("utf-8"))["cases"]


@st.composite
def outcomes(draw):
    players = draw(st.lists(st.integers(1, 6), min_size=2, max_size=4, unique=True))
    winning, *losing = draw(st.permutations(teams(len(players))))
    rubik = [seat for team in losing if draw(st.booleans()) for seat in team]
    sides = (winning, [seat for team in losing for seat in team], rubik)
    return Outcome(*(tuple(players[seat] for seat in seats) for seats in sides))


def seated(outcome):
    (first, *partner), (second, *others) = outcome.winners, outcome.losers
    players = [first, second, *partner, *others]
    return {
        "players": [str(player) for player in players],
        "winners": [players.index(player) for player in outcome.winners],
        "rubik": [players.index(player) for player in outcome.rubik],
    }


def assert_the_same(node, counted, by_points):
    played = [seated(outcome) for outcome in counted.elements()]
    for name, table in (("playerTable", player_table), ("partnershipTable", partnership_table)):
        lines = node.call("rules/league", name, played, by_points)
        expected = table(counted, by_points=by_points)
        assert lines == [
            {
                "members": [str(member) for member in line.members],
                "rank": line.rank,
                "played": line.played,
                "won": line.won,
                "rubiksGiven": line.rubiks_given,
                "rubiksSuffered": line.rubiks_suffered,
                "points": line.points,
                "parParts": line.par_parts,
                "decimals": line.decimals,
            }
            for line in expected
        ]
        assert [node.call("rules/league", "roundedStrength", line) for line in lines] == [
            line.rounded_strength(line.decimals) for line in expected
        ]


def test_the_worked_cases(node):
    for case in CASES:
        counted = Counter({Outcome(*map(tuple, sides)): n for n, *sides in case["matches"]})
        assert_the_same(node, counted, case["by_points"])


@settings(max_examples=50)
@given(st.dictionaries(outcomes(), st.integers(1, 9), max_size=12), st.booleans())
def test_any_season(node, counted, by_points):
    assert_the_same(node, Counter(counted), by_points)
