"""Can I open, and what is this worth? The address holds the cards, so it needs no script."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper import limits, rules
from scorekeeper.actions.matches import find_match
from scorekeeper.models import Match, Player
from scorekeeper.rules import Card
from scorekeeper.rules.cards import PACK_SIZE, TRUMPS
from scorekeeper.rules.points import ONE
from scorekeeper.web.access import current_house_rules, public, watchable
from scorekeeper.web.wording.game import opens_with
from scorekeeper.web.wording.melds import card_name

blueprint = Blueprint("checker", __name__)

# Cards go to the last meld, which alone may be empty.
Melds = list[list[Card]]


@blueprint.get("/check")
@public
def check() -> str:
    house = current_house_rules()
    total = house.raised_above + (ONE if request.args.get("raised") == "1" else 0)
    return _page(house, total)


@blueprint.get("/matches/<match_id>/check")
@watchable
def in_match(match: Match) -> ResponseReturnValue:
    chosen = {str(seat.number): seat.player for seat in match.seats}.get(
        request.args.get("seat", "")
    )
    if (current := current_match(match)) is not match:
        return redirect(_address_in(current, chosen))
    house = match.house_rules
    seat = next((seat for seat in match.seats if seat.player is chosen), match.seats[0])
    players = [
        (other.number, f"{name} · {opens_with(house.opening_for(other.total))}")
        for other, name in zip(match.seats, match.names, strict=True)
    ]
    return _page(house, seat.total, match.next_trump, match=match, seat=seat, players=players)


def current_match(opened: Match) -> Match:
    """This match while it is in play, and after that its latest rematch."""
    passed = set()
    current = opened
    match: Match | None = opened
    while match is not None and match.id not in passed:
        passed.add(match.id)
        current = current if match.deleted else match
        if match.rematch_id is None or (match.in_play and not match.deleted):
            break
        match = find_match(opened.group, match.rematch_id)
    return current


def _address_in(rematch: Match, player: Player | None) -> str:
    """The same cards for the same player, who may have another seat there."""
    seat = [seat.number for seat in rematch.seats if seat.player is player]
    kept = {name: request.args.getlist(name) for name in ("cards", "tap", "suit", "group")}
    query: dict[str, Any] = kept | {"seat": seat}
    return url_for(".in_match", match_id=rematch.public_id, **query)


def _page(
    house: rules.HouseRules, total: Decimal, trump: Card | None = None, **context: Any
) -> str:
    if trump is None and (chosen := request.args.get("trump")):
        trump = rules.parse_trump(chosen)
    typed, taps = request.args.get("cards", "").split("|"), request.args.getlist("tap")
    limits.refuse_over(PACK_SIZE, len(typed), "too_many_cards")
    limits.refuse_over(limits.CHECKER_TAPS, len(taps), "too_many_taps")
    # The form carries the latest taps and the cards before them, which is all that Undo needs.
    steps = steps_after([list(rules.parse_meld(meld)) for meld in typed], taps)
    (_, earliest), *undoable = steps[-limits.CHECKER_TAPS :]
    melds = steps[-1][1]
    return render_template(
        "checker/page.html",
        house=house,
        trump=trump,
        trumps=[("", "–"), *((card, card_name(card)) for card in TRUMPS)],
        raised=total > house.raised_above,
        cards="|".join(" ".join(map(str, meld)) for meld in earliest),
        taps=[tap for tap, _ in undoable],
        opening=rules.judge_opening([meld for meld in melds if meld], total, house),
        starting_a_meld=not melds[-1],
        **context,
    )


def steps_after(melds: Melds, taps: Iterable[str]) -> list[tuple[str, Melds]]:
    """The first melds, then each tap that changed them and was not undone, with what it left."""
    steps = [("", _tidied(melds))]
    for tap in taps:
        if tap == "undo":
            steps = steps[:-1] or steps
        elif (changed := _tidied(_tapped(steps[-1][1], tap))) != steps[-1][1]:
            steps.append((tap, changed))
    return steps


def _tidied(melds: Melds) -> Melds:
    return [meld for meld in melds[:-1] if meld] + melds[-1:]


def _tapped(before: Melds, tap: str) -> Melds:
    melds = [list(meld) for meld in before]
    verb, _, target = tap.partition(":")
    index, _, card = target.partition(":")
    chosen = {str(number): meld for number, meld in enumerate(melds)}.get(index, [])
    if verb == "add":
        melds[-1].append(rules.parse_card(target))
    elif verb == "remove" and (taken := rules.parse_card(card)) in chosen:
        chosen.remove(taken)
    elif verb == "choose" and chosen:
        melds.append(melds.pop(int(index)))
    elif verb == "next":
        melds.append([])
    elif verb == "clear":
        return [[]]
    return melds
