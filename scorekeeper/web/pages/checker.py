"""Can I open, and what is this worth? The address holds the cards, so it needs no script."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from flask import Blueprint, render_template, request

from scorekeeper import limits, rules
from scorekeeper.models import Match
from scorekeeper.rules import Card
from scorekeeper.rules.cards import PACK_SIZE, TRUMPS
from scorekeeper.rules.points import ONE
from scorekeeper.web.access import current_house_rules, public, watchable
from scorekeeper.web.wording.melds import card_name

blueprint = Blueprint("checker", __name__)


Melds = list[list[Card]]


@blueprint.get("/check")
@public
def check() -> str:
    house = current_house_rules()
    total = house.raised_above + (ONE if request.args.get("raised") == "1" else 0)
    return _page(house, total)


@blueprint.get("/matches/<match_id>/check")
@watchable
def in_match(match: Match) -> str:
    seats = {str(seat.number): seat for seat in match.seats}
    seat = seats.get(request.args.get("seat", ""), match.seats[0])
    players = list(enumerate(match.names))
    return _page(
        match.house_rules, seat.total, match.next_trump, match=match, seat=seat, players=players
    )


def _page(
    house: rules.HouseRules, total: Decimal, trump: Card | None = None, **context: Any
) -> str:
    if chosen := request.args.get("trump"):
        trump = rules.parse_trump(chosen)
    typed, taps = request.args.get("cards", "").split("|"), request.args.getlist("tap")
    limits.refuse_over(PACK_SIZE, len(typed), "too_many_cards")
    limits.refuse_over(limits.CHECKER_TAPS, len(taps), "too_many_taps")
    melds = _tapped([list(rules.parse_meld(meld)) for meld in typed], taps)
    return render_template(
        "checker/page.html",
        house=house,
        trump=trump,
        trumps=[("", "–"), *((card, card_name(card)) for card in TRUMPS)],
        raised=total > house.raised_above,
        cards="|".join(" ".join(map(str, meld)) for meld in melds),
        opening=rules.judge_opening([meld for meld in melds if meld], total, house),
        starting_a_meld=not melds[-1],
        **context,
    )


def _tapped(melds: Melds, taps: Iterable[str]) -> Melds:
    """Cards go to the last meld. A script sends all its unanswered taps at once."""
    for tap in taps:
        verb, _, target = tap.partition(":")
        index, _, card = target.partition(":")
        melds = [meld for meld in melds[:-1] if meld] + melds[-1:]
        chosen = {str(number): meld for number, meld in enumerate(melds)}.get(index, [])
        if verb == "add":
            melds[-1].append(rules.parse_card(target))
        elif verb == "remove" and (taken := rules.parse_card(card)) in chosen:
            chosen.remove(taken)
        elif verb == "choose" and chosen:
            melds = [meld for meld in melds if meld and meld is not chosen] + [chosen]
        elif verb == "next" and melds[-1]:
            melds.append([])
        elif verb == "undo":
            melds = [*melds[:-1], melds[-1][:-1]] if melds[-1] else melds[:-1] or [[]]
        elif verb == "clear":
            melds = [[]]
    return melds
