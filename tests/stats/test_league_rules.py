"""Points, strength and ranks, by the worked cases that the script is held to as well."""

import json
from collections import Counter
from pathlib import Path

import pytest

from scorekeeper.rules.league import Outcome, partnership_table, player_table

CASES = json.loads((Path(__file__).parents[1] / "cases/league.json").read_text("utf-8"))["cases"]


def rows(table):
    return [
        [line.rank, [*line.members], line.played, line.won, line.points, line.shown_strength]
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
