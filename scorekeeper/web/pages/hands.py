"""Entering, correcting, deleting and restoring hands, by plain form or by script."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper import rules
from scorekeeper.actions import hands
from scorekeeper.actions.copies import copy_of
from scorekeeper.actions.hands import Anywhere, HandConflict
from scorekeeper.actions.transaction import Conflict
from scorekeeper.ledger.sheet import place_before, players_at
from scorekeeper.models import Hand, Match, new_id
from scorekeeper.rules.queries import slips
from scorekeeper.web.access import even_deleted
from scorekeeper.web.client_state import hand_state, match_state
from scorekeeper.web.clients import wants_json
from scorekeeper.web.errors import problem_json, status_of
from scorekeeper.web.forms.hand import HandForm, form_values, seated_text
from scorekeeper.web.pages import to_sheet
from scorekeeper.web.wording import game

blueprint = Blueprint("hands", __name__, url_prefix="/matches/<match_id>/hands")


@blueprint.get("/new")
def new(match: Match) -> ResponseReturnValue:
    """`?copy=` fills the form from a hand that was just undone. `?before=` inserts the hand."""
    no_room = _following(match) is None if "before" in request.args else match.finished
    if no_room or match.deleted:
        return to_sheet(match)
    undone = match.find_hand(request.args.get("copy"))
    values = form_values(undone.record(), match.player_count) if undone else {}
    form = HandForm(data=values | {"hand_id": new_id(), "after": match.last_hand_id})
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
    row = _hand(match, hand_id)
    hands.delete_hand(match, row, version=_version_seen())
    if "undo" in request.form:
        return redirect(url_for(".new", match_id=match.public_id, copy=row.public_id), 303)
    return to_sheet(match, deleted=row.public_id)


@blueprint.post("/<hand_id>/withdraw")
def withdraw(match: Match, hand_id: str) -> ResponseReturnValue:
    """For a script that took back a waiting hand, which may or may not have arrived."""
    row = match.find_hand(hand_id)
    # Under another id it is another phone's hand, and stays.
    if row and row.public_id == hand_id:
        hands.delete_hand(match, row, version=_version_seen())
    return {"state": match_state(match)}


@blueprint.post("/<hand_id>/restore")
def restore(match: Match, hand_id: str) -> ResponseReturnValue:
    hands.restore_hand(match, _hand(match, hand_id))
    return to_sheet(match)


@blueprint.post("/<hand_id>/revert")
def revert(match: Match, hand_id: str) -> ResponseReturnValue:
    """Undoes the latest correction, by making another."""
    row, version = _hand(match, hand_id), _version_seen()
    if version is not None and 0 < version <= row.version:
        hands.correct_hand(match, row, row.corrections[version - 1].before, version=version)
    return to_sheet(match)


def _hand(match: Match, hand_id: str) -> Hand:
    return match.find_hand(hand_id) or abort(404)


def _following(match: Match) -> Hand | None:
    """The hand on the sheet that a forgotten one goes before."""
    row = match.find_hand(request.args.get("before"))
    return None if row is None or row.deleted else row


def _players(match: Match, row: Hand | None) -> tuple[str, ...]:
    """Who played the hand that is being corrected, inserted or added."""
    placed = row or _following(match)
    if not placed:
        return match.names
    copy = copy_of(match)
    return players_at(copy, row.place if row else place_before(copy, placed.place))


def _version_seen() -> int | None:
    return request.form.get("version", type=int)


def _save(match: Match, row: Hand | None) -> ResponseReturnValue:
    form, version = HandForm(request.form), row and row.version
    try:
        if match.deleted:
            raise Conflict.because("match_deleted")
        form.check_seated(_players(match, row))
        hand = form.read(match.player_count)
        if not form.anyway.data and (queries := _queries(match, row, hand)):
            return _page(match, form, row, queries=queries), 422
        saved = _correct(match, row, hand) if row else _add(match, hand)
    except rules.Refused as refusal:
        return _refused(match, form, row, refusal)
    if wants_json():
        return {"hand": saved.public_id, "state": match_state(match)}
    if row:
        # With nothing changed, Undo would take back an older correction.
        return to_sheet(match, corrected=None if row.version == version else row.public_id)
    return to_sheet(match, saved=hand.id or saved.public_id)


def _add(match: Match, hand: rules.Hand) -> Hand:
    after = request.form.get("after", Anywhere.LAST) or None
    if before := request.args.get("before"):
        saved, created = hands.insert_hand(match, hand, before)
    else:
        saved, created = hands.add_hand(match, hand, after)
    if not created and not saved.ever_said(hand):
        # Not a retry: the form was changed after it had been saved once.
        if saved.deleted:
            raise HandConflict("stale", None, "hand_deleted")
        raise HandConflict("stale", saved, "hand_changed")
    return saved


def _correct(match: Match, row: Hand, hand: rules.Hand) -> Hand:
    as_dealt = replace(hand, dealer=row.dealer, trump=row.trump)
    hands.correct_hand(match, row, as_dealt, version=_version_seen())
    return row


def _queries(match: Match, row: Hand | None, hand: rules.Hand) -> list[str]:
    record, stored = match.record(), row or match.find_hand(hand.id) or _following(match)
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
    conflict = isinstance(refusal, HandConflict) and refusal.code != "finished"
    theirs = refusal.theirs if isinstance(refusal, HandConflict) else None
    if wants_json():
        return problem_json(
            refusal,
            status,
            detail=" ".join(messages),
            conflict=conflict,
            theirs=theirs and hand_state(theirs),
            state=match_state(match),
        )
    if not conflict:
        return _page(match, form, row, messages=messages), status
    page = render_template(
        "hands/conflict.html",
        match=match,
        messages=messages,
        names=players,
        theirs=theirs,
        mine=form.read(match.player_count),
        fresh_id=new_id(),
    )
    return page, status


def _page(match: Match, form: HandForm, row: Hand | None, **context: Any) -> str:
    before = None if row else _following(match)
    placed, players = row or before, _players(match, row)
    form.seated.data = seated_text(players)
    return render_template(
        "hands/entry.html",
        match=match,
        names=players,
        form=form,
        row=row,
        before=before,
        number=match.number_of(placed) if placed else len(match.hands) + 1,
        **context,
    )
