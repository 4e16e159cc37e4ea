"""The coming deal: who deals, and the trump card."""

from typing import Any

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from scorekeeper.actions.copies import copy_of
from scorekeeper.actions.hands import refuse_deleted
from scorekeeper.actions.matches import change_match
from scorekeeper.actions.transaction import Conflict
from scorekeeper.ledger import Copy
from scorekeeper.ledger.edits import note_deal
from scorekeeper.ledger.sheet import coming_place, deal_at
from scorekeeper.models import Match
from scorekeeper.rules import parse_trump
from scorekeeper.rules.checks import dealer_problems
from scorekeeper.rules.problems import refuse_any
from scorekeeper.web.pages import to_sheet
from scorekeeper.web.released import ask_again
from scorekeeper.web.released.seen import changed_fields

blueprint = Blueprint("deal", __name__, url_prefix="/matches/<match_id>")


@blueprint.post("/dealer")
def dealer(match: Match) -> ResponseReturnValue:
    seat = request.form.get("seat", -1, type=int)
    refuse_any(dealer_problems(seat, match.player_count, "dealer"))
    return _note(match, "seat", dealer=seat)


@blueprint.post("/trump")
def trump(match: Match) -> ResponseReturnValue:
    card = request.form.get("card")
    return _note(match, "card", trump=parse_trump(card) if card else None)


def _note(match: Match, field: str, **deal: Any) -> ResponseReturnValue:
    def change(copy: Copy) -> Copy:
        refuse_deleted(match)
        # Noted for a hand that has been played since, it would be filed under the next.
        if request.form.get("place", _place(copy)) != _place(copy):
            raise Conflict.because("stale")
        typed = {field: request.form.get(field, "")}
        return note_deal(copy, **deal) if changed_fields(_shown(copy), typed) else copy

    try:
        change_match(match, change)
    except Conflict as conflict:
        if conflict.code != "stale":
            raise
        now, changed = copy_of(match), Conflict.because("stale", "deal_changed")
        return ask_again(changed, {}, _shown(now), anyway={"place": _place(now)})
    return to_sheet(match)


def _shown(copy: Copy) -> dict[str, str]:
    seat, card = deal_at(copy, coming_place(copy))
    noted = {"seat": seat, "card": card}
    return {field: "" if value is None else str(value) for field, value in noted.items()}


def _place(copy: Copy) -> str:
    return ".".join(map(str, coming_place(copy)))
