"""Starting a match, which for a visitor with no link starts a group too."""

import hashlib
from dataclasses import replace

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper import rules
from scorekeeper.actions.matches import start_match
from scorekeeper.models import Group, Match, new_id
from scorekeeper.rules import STANDARD, Refused
from scorekeeper.stats.history import players_to_offer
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
        house_rules = group.house_rules if group else typed.first_house_rules()
        record = typed.read(house_rules, clients.local_now())
        group = group or clients.start_group_once(record.id or new_id(), house_rules)
        match, created = start_match(group, record)
        if not (created or _began_alike(match, record)):
            # The form was changed after Back, and still has the first match's id.
            match, _created = start_match(group, _with_own_id(record))
    except Refused as refusal:
        return _page(typed, group, typed.explain(refusal)), status_of(refusal)
    return to_sheet(match)


def _began_alike(match: Match, record: rules.Match) -> bool:
    stored = match.record()
    if stored.starting_totals != record.starting_totals:
        return False
    if stored.first_dealer != record.first_dealer:
        return False
    return all(
        rules.find_name(name, [seat.player.name, *seat.player.former_names]) is not None
        for name, seat in zip(record.players, match.seats, strict=True)
    )


def _with_own_id(record: rules.Match) -> rules.Match:
    """Derived, so that the changed form can be sent twice as well."""
    changed = repr((record.id, record.players, record.starting_totals, record.first_dealer))
    return replace(record, id=hashlib.sha256(changed.encode()).hexdigest()[:16])


def _page(typed: NewMatchForm, group: Group | None, messages: list[str] | None = None) -> str:
    return render_template(
        "new_match.html",
        form=typed,
        group=group,
        known=players_to_offer(group.id, group.players) if group else [],
        # A refused form comes back with what was typed.
        closed=group is None and not messages and not clients.may_create_groups(),
        messages=messages,
    )
