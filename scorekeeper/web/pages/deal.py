"""The coming deal: who deals, and the trump card."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.actions.matches import set_dealer, set_trump
from scorekeeper.models import Match
from scorekeeper.rules import parse_trump
from scorekeeper.rules.cards import TRUMPS
from scorekeeper.web.pages import to_sheet

blueprint = Blueprint("deal", __name__, url_prefix="/matches/<match_id>")


@blueprint.get("/deal")
def show(match: Match) -> str:
    deal = match.deal(match.record())
    return render_template("deal/page.html", match=match, deal=deal, trumps=TRUMPS)


@blueprint.post("/dealer")
def dealer(match: Match) -> ResponseReturnValue:
    set_dealer(match, request.form.get("seat", -1, type=int))
    return to_sheet(match)


@blueprint.post("/trump")
def trump(match: Match) -> ResponseReturnValue:
    card = request.form.get("card")
    set_trump(match, parse_trump(card) if card else None)
    return to_sheet(match)
