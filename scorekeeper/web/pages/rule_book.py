"""The rule book. Its figures, and its verdicts on its own examples, come from the rules package."""

from decimal import Decimal
from functools import partial
from typing import Any

from flask import Blueprint, render_template

from scorekeeper import rules
from scorekeeper.models import Match
from scorekeeper.rules import cards
from scorekeeper.rules.points import ZERO
from scorekeeper.rules.scoring import weights
from scorekeeper.web.access import current_house_rules, public, watchable
from scorekeeper.web.pages.checker import current_match
from scorekeeper.web.wording.rule_book import LESSONS, Example, facts

blueprint = Blueprint("rule_book", __name__)


@blueprint.get("/rules")
@public
def show() -> str:
    return _page(current_house_rules())


@blueprint.get("/matches/<match_id>/rules")
@watchable
def in_match(match: Match) -> str:
    match = current_match(match)
    # With the highest total, the example of an opening holds for everybody at the table.
    highest = max(seat.total for seat in match.seats)
    return _page(match.house_rules, highest, match.next_trump, match=match)


def _page(
    house: rules.HouseRules, total: Decimal = ZERO, trump: rules.Card | None = None, **context: Any
) -> str:
    return render_template(
        "rule_book/page.html",
        house=house,
        trump=trump,
        weights=dict(weights(house)),
        lessons=LESSONS,
        facts=facts(house),
        judged=partial(judged, total=total, house=house),
        read_trump=rules.parse_trump,
        score_side=rules.score_side,
        pack=cards,
        **context,
    )


def judged(example: Example, total: Decimal, house: rules.HouseRules) -> rules.Opening:
    """The example's melds, and as many of its spare ones as the threshold takes."""
    melds = [rules.parse_meld(meld) for meld in (*example.melds, *example.spare)]
    for count in range(len(example.melds), len(melds)):
        if (opening := rules.judge_opening(melds[:count], total, house)).has_points:
            return opening
    return rules.judge_opening(melds, total, house)
