import json
from decimal import Decimal
from typing import Any

import click

from scorekeeper import rules
from scorekeeper.rules import STANDARD, Card, IllegalMeld, Meld, Opening, plain_number
from scorekeeper.rules.checks import SCORE_SPAN
from scorekeeper.rules.problems import located, refuse_any
from scorekeeper.web.i18n import _
from scorekeeper.web.wording import melds as wording

_total = click.option("--total", metavar="N", default="0", help="The player's total in the match.")
_as_json = click.option("--json", "as_json", is_flag=True, help="Print the answer as JSON.")


@click.command()
@click.argument("melds", nargs=-1, required=True)
@click.option("--trump", metavar="CARD", help="The trump card, such as 3D.")
@_total
@_as_json
def check(melds: tuple[str, ...], trump: str | None, total: str, as_json: bool) -> None:
    """Judge melds, each one argument such as "8H 9H 10H JK QH", and whether they open."""
    with located(field="--trump"):
        trump_card = None if trump is None else rules.parse_trump(trump)
    points = _read_total(total)
    cards = []
    for number, text in enumerate(melds, 1):
        with located(field=f"meld {number}"):
            cards.append(rules.parse_meld(text))
    opening = rules.judge_opening(cards, points)
    if as_json:
        judged = [_judged(meld, trump_card) for meld in opening.melds]
        click.echo(json.dumps({"melds": judged, **_figures(opening)}))
        return
    _print_melds(opening, trump_card)
    click.echo("\n".join([*wording.conditions(opening), wording.verdict(opening)]))


@click.command()
@click.argument("cards", nargs=-1, required=True)
@_total
@_as_json
def arrange(cards: tuple[str, ...], total: str, as_json: bool) -> None:
    """Lay up to 30 loose cards, such as "KS 8H JK 9H 10H", in the best melds, and judge those."""
    best = rules.arrange(rules.parse_meld(" ".join(cards)), _read_total(total))
    opening = best.opening
    if as_json:
        melds = [[*map(str, meld.cards)] for meld in opening.melds]
        laid = {"melds": melds, "left": [*map(str, best.left)]}
        click.echo(json.dumps({**laid, **_figures(opening), "runs_out": best.runs_out}))
        return
    _print_melds(opening, None)
    if best.left:
        click.echo(f"{_('Left over')}: {' '.join(map(wording.card_face, best.left))}")
    click.echo("\n".join([*wording.conditions(opening), wording.answer(opening)]))
    if opening.opens:
        click.echo(wording.going_first(best, players=None))


def _read_total(text: str) -> Decimal:
    with located(field="--total"):
        total = rules.parse_points(text)
        refuse_any(SCORE_SPAN.problems(total, "--total"))
    return total


def _print_melds(opening: Opening, trump: Card | None) -> None:
    for meld in opening.melds:
        laid_out = " ".join(map(wording.card_face, meld.cards))
        click.echo(f"{laid_out}: {wording.meld_summary(meld, trump, STANDARD)}")
        if note := wording.slide_note(meld):
            click.echo(f"  {note}")


def _figures(opening: Opening) -> dict[str, Any]:
    points, needed = plain_number(opening.points), plain_number(opening.needed)
    return {"points": points, "needed": needed, "opens": opening.opens}


def _judged(meld: Meld | IllegalMeld, trump: Card | None) -> dict[str, Any]:
    if isinstance(meld, IllegalMeld):
        return {"valid": False, "reason": meld.reason}
    return {
        "valid": True,
        "kind": meld.kind,
        "clean": meld.clean,
        "points": plain_number(meld.points),
        "bonus": plain_number(meld.bonus(trump, STANDARD)),
    }
