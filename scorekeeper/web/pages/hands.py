"""Entering, correcting and deleting hands, for a browser without scripts."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper import rules
from scorekeeper.actions import hands
from scorekeeper.actions.copies import copy_of
from scorekeeper.actions.hands import Anywhere, HandConflict
from scorekeeper.actions.transaction import Conflict
from scorekeeper.ledger.sheet import players_at
from scorekeeper.models import Hand, Match, new_id
from scorekeeper.rules.queries import slips
from scorekeeper.web.access import even_deleted
from scorekeeper.web.errors import status_of
from scorekeeper.web.forms.hand import HandForm, form_values, seated_text
from scorekeeper.web.pages import to_sheet
from scorekeeper.web.pages.screens import app_page
from scorekeeper.web.wording import game

blueprint = Blueprint("hands", __name__, url_prefix="/matches/<match_id>/hands")


@blueprint.get("/new")
def new(match: Match) -> ResponseReturnValue:
    if "before" in request.args:
        # Only the app inserts a forgotten hand.
        return app_page()
    if match.finished or match.deleted:
        return to_sheet(match)
    form = HandForm(data={"hand_id": new_id(), "after": match.last_hand_id})
    return _page(match, form, None)


@blueprint.get("/<hand_id>/edit")
def edit(match: Match, hand_id: str) -> ResponseReturnValue:
    row = _hand(match, hand_id)
    if row.deleted:
        return to_sheet(match)
    values = form_values(row.record(), match.player_count)
    form = HandForm(data=values | {"hand_id": row.public_id, "version": row.version})
    return _page(match, form, row)


@blueprint.post("/new")
@even_deleted
def add(match: Match) -> ResponseReturnValue:
    return _save(match, None)


@blueprint.post("/<hand_id>/edit")
@even_deleted
def correct(match: Match, hand_id: str) -> ResponseReturnValue:
    return _save(match, _hand(match, hand_id))


@blueprint.post("/<hand_id>/delete")
def delete(match: Match, hand_id: str) -> ResponseReturnValue:
    hands.delete_hand(match, _hand(match, hand_id), version=_version_seen())
    return to_sheet(match)


def _hand(match: Match, hand_id: str) -> Hand:
    return match.find_hand(hand_id) or abort(404)


def _players(match: Match, row: Hand | None) -> tuple[str, ...]:
    """Who played the hand that is being corrected or added."""
    return players_at(copy_of(match), row.place) if row else match.names


def _version_seen() -> int | None:
    return request.form.get("version", type=int)


def _save(match: Match, row: Hand | None) -> ResponseReturnValue:
    form = HandForm(request.form)
    try:
        if match.deleted:
            raise Conflict.because("match_deleted")
        form.check_seated(_players(match, row))
        hand = form.read(match.player_count)
        if not form.anyway.data and (queries := _queries(match, row, hand)):
            return _page(match, form, row, queries=queries), 422
        if row:
            _correct(match, row, hand)
        else:
            _add(match, hand)
    except rules.Refused as refusal:
        return _refused(match, form, row, refusal)
    return to_sheet(match)


def _add(match: Match, hand: rules.Hand) -> None:
    after = request.form.get("after", Anywhere.LAST) or None
    saved, created = hands.add_hand(match, hand, after)
    if not created and not saved.ever_said(hand):
        # Not a retry: the form was changed after it had been saved once.
        if saved.deleted:
            raise HandConflict("stale", None, "hand_deleted")
        raise HandConflict("stale", saved, "hand_changed")


def _correct(match: Match, row: Hand, hand: rules.Hand) -> None:
    as_dealt = replace(hand, dealer=row.dealer, trump=row.trump)
    hands.correct_hand(match, row, as_dealt, version=_version_seen())


def _queries(match: Match, row: Hand | None, hand: rules.Hand) -> list[str]:
    record, stored = match.record(), row or match.find_hand(hand.id)
    place = match.number_of(stored) - 1 if stored else len(record.hands)
    scored = rules.standing(replace(record, hands=(*record.hands[:place], hand))).hands[-1]
    if not scored.counted:
        return []
    found = (*scored.queries, *slips(hand, record.rules.target))
    return [game.query(query, _players(match, row)) for query in found]


def _refused(
    match: Match, form: HandForm, row: Hand | None, refusal: rules.Refused
) -> ResponseReturnValue:
    players = _players(match, row)
    messages, status = form.explain(refusal, players), status_of(refusal)
    if not isinstance(refusal, HandConflict) or refusal.code == "finished":
        return _page(match, form, row, messages=messages), status
    page = render_template(
        "hands/conflict.html",
        match=match,
        messages=messages,
        names=players,
        theirs=refusal.theirs,
        mine=form.read(match.player_count),
        fresh_id=new_id(),
    )
    return page, status


def _page(match: Match, form: HandForm, row: Hand | None, **context: Any) -> str:
    players = _players(match, row)
    form.seated.data = seated_text(players)
    return render_template(
        "hands/entry.html",
        match=match,
        names=players,
        form=form,
        row=row,
        number=match.number_of(row) if row else len(match.hands) + 1,
        **context,
    )
