"""The plain score sheet, for a browser without scripts, and the link that invites to a match."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper import rules
from scorekeeper.ledger import sheet_of
from scorekeeper.ledger.records import coming_dealer, coming_trump, hand_record
from scorekeeper.ledger.sheet import credited_in, number_at
from scorekeeper.store.matches import StoredMatch
from scorekeeper.web.access import can_write, watchable
from scorekeeper.web.links import join_link

blueprint = Blueprint("sheet", __name__, url_prefix="/matches/<match_id>")


@blueprint.get("")
@watchable
def show(match: StoredMatch) -> str:
    copy, record = match.named, match.record
    standing = rules.standing(record)
    return render_template(
        "sheet/page.html",
        match=match,
        number_of=lambda hand: number_at(copy, hand.place),
        names=record.players,
        credited=credited_in(record, standing),
        start=record.start,
        sides=rules.teams(len(record.players)),
        sheet=sheet_of(copy),
        standing=standing,
        dealer=coming_dealer(copy),
        trump=coming_trump(copy),
        dealers=rules.dealers(record),
        players_of=lambda hand: record.players_of(hand_record(copy, hand)),
    )


@blueprint.get("/invite")
@watchable
def invite(match: StoredMatch) -> ResponseReturnValue:
    """The app asks for the link, since only the server knows the group's keys."""
    watching = "watch" in request.args or not can_write()
    return {"link": join_link(match.group.watch_key if watching else match.group.key, match.id)}
