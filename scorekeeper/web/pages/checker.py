"""Can I open? The plain page, for typed cards. The app draws the one that is tapped."""

from decimal import Decimal
from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper import limits, rules
from scorekeeper.ledger.people import Player
from scorekeeper.ledger.records import coming_trump
from scorekeeper.rules import Arrangement, Card, Refused
from scorekeeper.rules.cards import PACK_SIZE, TRUMPS
from scorekeeper.rules.points import ONE
from scorekeeper.store.lists import newest_in_play
from scorekeeper.store.matches import StoredMatch, find_match
from scorekeeper.web.access import current_house_rules, current_membership, public, watchable
from scorekeeper.web.errors import status_of
from scorekeeper.web.i18n import isolated
from scorekeeper.web.wording.game import opens_with
from scorekeeper.web.wording.melds import card_name
from scorekeeper.web.wording.problems import describe

blueprint = Blueprint("checker", __name__)


@blueprint.get("/check")
@public
def check() -> ResponseReturnValue:
    # An address that names a threshold asks about no match.
    if "raised" not in request.args and (match := _match_in_play()):
        return _page_of(match)
    house = current_house_rules()
    total = house.raised_above + (ONE if request.args.get("raised") == "1" else 0)
    return _page(house, total)


@blueprint.get("/matches/<match_id>/check")
@watchable
def in_match(match: StoredMatch) -> ResponseReturnValue:
    if (current := current_match(match)) is not match and current.in_play:
        return redirect(_address_in(current, match))
    return _page_of(match)


def _match_in_play() -> StoredMatch | None:
    membership = current_membership()
    return newest_in_play(membership.group) if membership else None


def _players(match: StoredMatch) -> list[Player]:
    return [match.group.value.by_id[person] for person in match.copy.seated]


def _chosen_seat(match: StoredMatch) -> int | None:
    seats = {str(seat): seat for seat in range(len(match.names))}
    return seats.get(request.args.get("seat", ""))


def _page_of(match: StoredMatch) -> ResponseReturnValue:
    house, seat = match.copy.rules, _chosen_seat(match) or 0
    totals = rules.standing(match.record).deciding
    players = [
        (number, f"{isolated(name)} · {opens_with(house.opening_for(totals[number]))}")
        for number, name in enumerate(match.names)
    ]
    trump = coming_trump(match.copy)
    return _page(house, totals[seat], trump, match=match, seat=seat, players=players)


def current_match(opened: StoredMatch) -> StoredMatch:
    """This match while it is in play, and after that its latest rematch."""
    passed = set()
    current = opened
    match: StoredMatch | None = opened
    while match is not None and match.id not in passed:
        passed.add(match.id)
        current = current if match.deleted else match
        if match.copy.rematch is None or (match.in_play and not match.deleted):
            break
        match = find_match(opened.group, match.copy.rematch)
    return current


def _address_in(rematch: StoredMatch, opened: StoredMatch) -> str:
    """The same cards for the same player, who may have another seat there."""
    chosen = _chosen_seat(opened)
    player = None if chosen is None else _players(opened)[chosen]
    seat = [number for number, other in enumerate(_players(rematch)) if other == player]
    kept = {name: request.args.getlist(name) for name in ("cards", "group")}
    query: dict[str, Any] = kept | {"seat": seat}
    return url_for(".in_match", match_id=rematch.id, **query)


def _page(
    house: rules.HouseRules, total: Decimal, trump: Card | None = None, **context: Any
) -> ResponseReturnValue:
    typed = request.args.get("cards", "").strip()
    noted = trump is not None
    laid, problems, status = None, [], 200
    try:
        if trump is None and (chosen := request.args.get("trump")):
            trump = rules.parse_trump(chosen)
        laid = _judged(typed, total, house) if typed else None
    except Refused as refusal:
        problems = [describe(found) for found in refusal.problems]
        # Real cards that cannot be arranged get an answer, like a meld that is not legal.
        if refusal.problems[0].reason not in ("too_many_copies", "too_many_to_arrange"):
            status = status_of(refusal)
    page = render_template(
        "checker/page.html",
        house=house,
        trump=trump,
        noted=noted,
        trumps=[("", "–"), *((card, card_name(card)) for card in TRUMPS)],
        raised=total > house.raised_above,
        typed=typed,
        laid=laid,
        messages=problems,
        status=status,
        **context,
    )
    return page, status


def _judged(typed: str, total: Decimal, house: rules.HouseRules) -> Arrangement:
    """Loose cards are arranged. Melds that are parted by bars are judged as they lie."""
    if "|" not in typed:
        return rules.arrange(rules.parse_meld(typed), total, house)
    limits.refuse_over(PACK_SIZE, typed.count("|"), "too_many_cards")
    melds = [meld for text in typed.split("|") if (meld := rules.parse_meld(text))]
    return Arrangement(rules.judge_opening(melds, total, house), left=())
