"""Starting a match, which for a visitor with no link starts a group too."""

import hashlib
from dataclasses import replace

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper import rules
from scorekeeper.ledger.copy import new_id
from scorekeeper.ledger.people import names_of
from scorekeeper.ledger.wire import compact_json
from scorekeeper.rules import STANDARD, Refused
from scorekeeper.store.lists import players_to_offer
from scorekeeper.store.matches import StoredMatch, start_match
from scorekeeper.store.tables import Group
from scorekeeper.web import clients
from scorekeeper.web.access import can_write, current_group, public
from scorekeeper.web.errors import status_of
from scorekeeper.web.forms.new_match import NewMatchForm
from scorekeeper.web.pages import to_sheet

blueprint = Blueprint("new_match", __name__)


@blueprint.get("/new")
@public
def form() -> ResponseReturnValue:
    blank = NewMatchForm(data={"match_id": new_id(), "house": STANDARD})
    return _page(blank, current_group() if can_write() else None)


@blueprint.post("/new")
@public
def create() -> ResponseReturnValue:
    """With `?group=` naming a group of this browser's, the match joins it."""
    in_a_group = "group" in request.args
    group = current_group() if in_a_group else None
    if in_a_group and not can_write():
        abort(403)
    typed = NewMatchForm(request.form)
    try:
        house_rules = group.value.rules if group else typed.first_house_rules()
        record = typed.read(house_rules, clients.local_now())
        group = group or clients.start_group_once(record.id or new_id(), house_rules)
        offered = typed.offered_ids()
        match, created = start_match(group, record, offered)
        if not (created or _began_alike(match, record)):
            # The form was changed after Back, and still has the first match's id.
            match, _created = start_match(group, _with_own_id(record), offered)
    except Refused as refusal:
        return _page(typed, group, typed.explain(refusal)), status_of(refusal)
    return to_sheet(match)


def _began_alike(match: StoredMatch, record: rules.Match) -> bool:
    stored = match.record
    if stored.starting_totals != record.starting_totals:
        return False
    if stored.first_dealer != record.first_dealer:
        return False
    players = [match.group.value.by_id[person] for person in match.copy.seated]
    return all(
        rules.find_name(name, names_of(player)) is not None
        for name, player in zip(record.players, players, strict=True)
    )


def _with_own_id(record: rules.Match) -> rules.Match:
    """Derived, so that the changed form can be sent twice as well."""
    changed = repr((record.id, record.players, record.starting_totals, record.first_dealer))
    return replace(record, id=hashlib.sha256(changed.encode()).hexdigest()[:16])


def _page(typed: NewMatchForm, group: Group | None, messages: list[str] | None = None) -> str:
    known = players_to_offer(group) if group else []
    if not typed.offered.data:
        typed.offered.data = compact_json({player.name: player.id for player in known})
    return render_template(
        "new_match.html",
        form=typed,
        group=group,
        known=known,
        # A refused form comes back with what was typed.
        closed=group is None and not messages and not clients.may_create_groups(),
        messages=messages,
    )
