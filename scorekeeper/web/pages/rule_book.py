"""The rule book. Its figures, and its verdicts on its own examples, come from the rules package."""

from decimal import Decimal

from flask import Blueprint, render_template

from scorekeeper import rules
from scorekeeper.rules import cards, deal, melds
from scorekeeper.rules.scoring import weights
from scorekeeper.web.access import current_house_rules, public

blueprint = Blueprint("rule_book", __name__)

EXAMPLES = {
    "run": ["5C 6C 7C 8C"],
    "set": ["KD KD KS"],
    "wild": ["9S JK JS"],
    "natural_two": ["AH 2H 3H JK 5H"],
    "wraps": ["KS AS 2S 3S"],
    "two_wilds": ["7H 7S JK 2C"],
    "clean_canasta": ["6S 7S 8S 9S 10S JS QS"],
    "dirty_canasta": ["QH QH QS QC QD QD JK"],
    "twos": ["2S 2S 2H 2H 2D 2C JK"],
    "sliding": ["3D 4D 5D 2D 7D"],
    "slid": ["AD 2D 3D 4D 5D 6D 7D"],
    "opens": ["10C JC QC", "AH AS AD"],
    "split_run": ["9C 10C JK QC KC"],
}
_WORKED_SIDE = rules.Side(
    seats=(1, 2), clean=1, dirty=1, fiys_played=1, table=Decimal("24.5"), hand=Decimal(7)
)


@blueprint.get("/rules")
@public
def show() -> str:
    house = current_house_rules()
    examples = {
        name: rules.judge_opening([rules.parse_meld(meld) for meld in laid], rules=house)
        for name, laid in EXAMPLES.items()
    }
    return render_template(
        "rule_book/page.html",
        house=house,
        weights=dict(weights(house)),
        examples=examples,
        worked=rules.score_side(_WORKED_SIDE, 3, house),
        pack=cards,
        dealing=deal,
        canasta_size=melds.CANASTA_SIZE,
    )
