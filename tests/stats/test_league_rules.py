"""Points, strength and ranks, by the worked cases that the script is held to as well."""

import json
from collections import Counter
from pathlib import Path

import pytest

from scorekeeper.rules.league import Outcome, partnership_table, player_table

CASES = json.loads((Path(__file__).parents[1] / "cases/league.json").read_text("utf-8"))["cases"]


def rows(table):
    return [
        [line.rank, [*line.members], line.played, line.won, line.points, line.rounded_strength()]
        for line in table
    ]


def counted(matches):
    outcomes = Counter()
    for times, *sides in matches:
        outcomes[Outcome(*map(tuple, sides))] += times
    return outcomes


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_case(case):
    outcomes, by_points = counted(case["matches"]), case["by_points"]
    assert rows(player_table(outcomes, by_points=by_points)) == case["players"]
    assert rows(partnership_table(outcomes, by_points=by_points)) == case["partnerships"]


def test_strengths_that_only_look_equal_get_a_second_decimal():
    def leaders(won, lost):
        table = player_table(
            counted([(1, [1], [2], []), (won, [3], [4], []), (lost, [4], [3], [])])
        )
        return [(line.rank, line.rounded_strength(line.decimals)) for line in table[:2]]

    assert leaders(25, 20) == [(1, 54.5), (1, 54.5)]
    assert leaders(44, 36) == [(1, 54.5), (2, 54.4)]
    assert leaders(56, 46) == [(1, 54.55), (2, 54.46)]
