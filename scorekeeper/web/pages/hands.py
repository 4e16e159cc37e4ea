"""Entering, correcting and deleting hands, for a browser without scripts."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper import rules
from scorekeeper.ledger import CopyHand, sheet_of
from scorekeeper.ledger.copy import new_id
from scorekeeper.ledger.order import play_of
from scorekeeper.ledger.sheet import find_hand, lineup_at, number_at, sheet_hand
from scorekeeper.ledger.twins import plays_of
from scorekeeper.rules.queries import slips
from scorekeeper.store import hands
from scorekeeper.store.hands import Anywhere, HandConflict
from scorekeeper.store.matches import StoredMatch, find_match
from scorekeeper.store.transaction import Conflict
from scorekeeper.web.errors import status_of
from scorekeeper.web.forms.hand import HandForm, form_values, seated_text
from scorekeeper.web.pages import to_sheet
from scorekeeper.web.pages.screens import app_page
from scorekeeper.web.wording import game

blueprint = Blueprint("hands", __name__, url_prefix="/matches/<match_id>/hands")


@blueprint.get("/new")
def new(match: StoredMatch) -> ResponseReturnValue:
    if "before" in request.args:
        # Only the app inserts a forgotten hand.
        return app_page()
    if match.finished or match.deleted:
        return to_sheet(match)
    form = HandForm(data={"hand_id": new_id(), "after": _last_hand_id(match)})
    return _page(match, form, None)


@blueprint.get("/<hand_id>/edit")
def edit(match: StoredMatch, hand_id: str) -> ResponseReturnValue:
    old = _hand(match, hand_id)
    if not sheet_hand(match.copy, hand_id):
        return to_sheet(match)
    values = form_values(rules.Hand(old.sides), len(match.names))
    form = HandForm(data=values | {"hand_id": old.id, "version": len(old.corrections)})
    return _page(match, form, old)


@blueprint.post("/new")
def add(match: StoredMatch) -> ResponseReturnValue:
    return _save(match, None)


@blueprint.post("/<hand_id>/edit")
def correct(match: StoredMatch, hand_id: str) -> ResponseReturnValue:
    return _save(match, _hand(match, hand_id))


@blueprint.post("/<hand_id>/delete")
def delete(match: StoredMatch, hand_id: str) -> ResponseReturnValue:
    hands.delete_hand(match, _hand(match, hand_id).id, version=_version_seen())
    return to_sheet(match)


def _hand(match: StoredMatch, hand_id: str) -> CopyHand:
    return find_hand(match.copy, hand_id) or abort(404)


def _players(match: StoredMatch, old: CopyHand | None) -> tuple[str, ...]:
    """Who played the hand that is being corrected or added."""
    return lineup_at(match.named, old.place) if old else match.names


def _last_hand_id(match: StoredMatch) -> str | None:
    return next((hand.id for hand in reversed(sheet_of(match.copy).hands)), None)


def _version_seen() -> int | None:
    return request.form.get("version", type=int)


def _save(match: StoredMatch, old: CopyHand | None) -> ResponseReturnValue:
    form = HandForm(request.form)
    try:
        if match.deleted:
            raise Conflict.because("match_deleted")
        form.check_seated(_players(match, old))
        hand = form.read(len(match.names))
        if not form.anyway.data and (queries := _queries(match, old, hand)):
            return _page(match, form, old, queries=queries), 422
        if old:
            _correct(match, old, hand)
        else:
            _add(match, hand)
    except rules.Refused as refusal:
        return _refused(match, form, old, refusal)
    return to_sheet(match)


def _add(match: StoredMatch, hand: rules.Hand) -> None:
    after = request.form.get("after", Anywhere.LAST) or None
    match, _created = hands.add_hand(match, hand, after)
    saved = find_hand(match.copy, hand.id)
    if saved and play_of(hand.sides) not in plays_of(saved):
        # Not a retry: the form was changed after it had been saved once.
        if not sheet_hand(match.copy, saved.id):
            raise HandConflict("stale", None, "hand_deleted")
        raise HandConflict("stale", saved, "hand_changed")


def _correct(match: StoredMatch, old: CopyHand, hand: rules.Hand) -> None:
    as_dealt = replace(hand, dealer=old.dealer, trump=old.trump)
    hands.correct_hand(match, old.id, as_dealt, version=_version_seen())


def _queries(match: StoredMatch, old: CopyHand | None, hand: rules.Hand) -> list[str]:
    record, stored = match.record, old or find_hand(match.copy, hand.id)
    place = number_at(match.copy, stored.place) - 1 if stored else len(record.hands)
    scored = rules.standing(replace(record, hands=(*record.hands[:place], hand))).hands[-1]
    if not scored.counted:
        return []
    found = (*scored.queries, *slips(hand, record.rules.target))
    return [game.query(query, _players(match, old)) for query in found]


def _refused(
    match: StoredMatch, form: HandForm, old: CopyHand | None, refusal: rules.Refused
) -> ResponseReturnValue:
    # The sheet may have moved on while this waited for the lock.
    match = find_match(match.group, match.id) or abort(404)
    players = _players(match, old)
    messages, status = form.explain(refusal, players), status_of(refusal)
    if not isinstance(refusal, HandConflict) or refusal.code == "finished":
        return _page(match, form, old, messages=messages), status
    page = render_template(
        "hands/conflict.html",
        match=match,
        messages=messages,
        names=players,
        theirs=refusal.theirs,
        mine=form.read(len(match.names)),
        fresh_id=new_id(),
        last_hand_id=_last_hand_id(match),
    )
    return page, status


def _page(match: StoredMatch, form: HandForm, old: CopyHand | None, **context: Any) -> str:
    players = _players(match, old)
    form.seated.data = seated_text(players)
    return render_template(
        "hands/entry.html",
        match=match,
        names=players,
        form=form,
        old=old,
        number=number_at(match.copy, old.place) if old else len(match.record.hands) + 1,
        **context,
    )
