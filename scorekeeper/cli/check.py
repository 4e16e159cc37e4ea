import json
from typing import Any

import click

from scorekeeper import rules
from scorekeeper.rules import STANDARD, Card, IllegalMeld, Meld, plain_number
from scorekeeper.rules.checks import SCORE_SPAN
from scorekeeper.rules.problems import located, refuse_any
from scorekeeper.web.wording import melds as wording


@click.command()
@click.argument("melds", nargs=-1, required=True)
@click.option("--trump", metavar="CARD", help="The trump card, such as 3D.")
@click.option("--total", metavar="N", default="0", help="The player's total in the match.")
@click.option("--json", "as_json", is_flag=True, help="Print the answer as JSON.")
def check(melds: tuple[str, ...], trump: str | None, total: str, as_json: bool) -> None:
    """Judge melds, each one argument such as "8H 9H 10H JK QH", and whether they open."""
    with located(field="--trump"):
        trump_card = None if trump is None else rules.parse_trump(trump)
    with located(field="--total"):
        points = rules.parse_points(total)
        refuse_any(SCORE_SPAN.problems(points, "--total"))
    cards = []
    for number, text in enumerate(melds, 1):
        with located(field=f"meld {number}"):
            cards.append(rules.parse_meld(text))
    opening = rules.judge_opening(cards, points)
    if as_json:
        answer = {
            "melds": [_as_json(meld, trump_card) for meld in opening.melds],
            "points": plain_number(opening.points),
            "needed": plain_number(opening.needed),
            "opens": opening.opens,
        }
        click.echo(json.dumps(answer))
        return
    for meld in opening.melds:
        laid_out = " ".join(map(wording.card_face, meld.cards))
        click.echo(f"{laid_out}: {wording.meld_summary(meld, trump_card, STANDARD)}")
        if note := wording.slide_note(meld):
            click.echo(f"  {note}")
    for line in wording.conditions(opening):
        click.echo(line)
    click.echo(wording.verdict(opening))


def _as_json(meld: Meld | IllegalMeld, trump: Card | None) -> dict[str, Any]:
    if isinstance(meld, IllegalMeld):
        return {"valid": False, "reason": meld.reason}
    return {
        "valid": True,
        "kind": meld.kind,
        "clean": meld.clean,
        "points": plain_number(meld.points),
        "bonus": plain_number(meld.bonus(trump, STANDARD)),
    }
