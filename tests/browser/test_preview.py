"""The scripts' arithmetic, held against the rules package."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.models.columns import plain_sides
from scorekeeper.rules import Refused, format_points, parse_points, standing
from scorekeeper.rules.points import plain_values
from scorekeeper.web.assets import version
from scorekeeper.web.client_state import check_limits, rules_state
from tests.strategies import matches

PREVIEW = """async ([root, match, hands, bounds]) => {
  const { standing, queries } = await import(`${root}/preview.js`);
  const result = standing(match, hands);
  const asked = hands.map(({ sides }, index) => !result.rows[index].counted ? [] :
    queries(sides, standing(match, hands.slice(0, index)).opening, bounds));
  return { ...result, asked };
}"""
POINTS = """async ([root, text]) => {
  const { parsePoints, formatPoints } = await import(`${root}/points.js`);
  return [parsePoints(text), formatPoints(parsePoints(text), true)];
}"""


@pytest.fixture
def run(new_phone):
    page = new_phone().go("/rules").page
    return lambda script, *values: page.evaluate(script, [f"/assets/{version()}/js", *values])


def floats(points):
    return [float(value) for value in points]


@settings(max_examples=300)
@given(match=matches(min_hands=1))
def test_the_preview_agrees_with_the_server_on_random_matches(run, match):
    state = {
        "players": list(match.players),
        "start": floats(match.start),
        "rules": rules_state(match.rules),
    }
    hands = [{"sides": plain_sides(hand.sides)} for hand in match.hands]
    preview, truth = run(PREVIEW, state, hands, check_limits()), standing(match)
    seats = range(len(match.players))
    assert [(row["scores"], row["counted"]) for row in preview["rows"]] == [
        (floats(hand.scores), hand.counted) for hand in truth.hands
    ]
    assert (preview["totals"], preview["opening"]) == (floats(truth.totals), floats(truth.opening))
    assert (preview["winners"], preview["rubik"]) == ([*truth.winners], [*truth.rubik])
    assert preview["toWin"] == floats(map(truth.to_win, seats))
    assert preview["toEscape"] == floats(map(truth.to_escape_rubik, seats))
    assert preview["asked"] == [
        [
            {"code": query.code}
            | ({"seats": [*query.seats]} if query.seats else {})
            | plain_values(query.facts)
            for query in hand.queries
        ]
        for hand in truth.hands
    ]


@settings(max_examples=400)
@given(pieces=st.lists(st.sampled_from([*"0125 ,.+-−½¼¾/x", "1/2", "25", "12"]), max_size=6))
def test_both_read_typed_points_alike(run, pieces):
    value, shown = run(POINTS, text := "".join(pieces))
    try:
        points = parse_points(text)
    except Refused:
        assert math.isnan(value)
    else:
        assert value == float(points)
        assert points * 4 % 1 or shown == format_points(points, signed=True)
