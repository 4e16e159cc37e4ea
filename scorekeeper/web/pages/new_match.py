"""Starting a match, which for a visitor with no link starts a group too."""

import hashlib
from dataclasses import replace

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper import rules
from scorekeeper.actions.matches import find_match, start_match, start_rematch
from scorekeeper.formats.match_file import read_id
from scorekeeper.models import Group, Match, new_id
from scorekeeper.rules import STANDARD, Refused
from scorekeeper.stats.history import players_to_offer
from scorekeeper.web import clients, memberships
from scorekeeper.web.access import can_write, current_group, public
from scorekeeper.web.client_state import match_state
from scorekeeper.web.errors import status_of
from scorekeeper.web.forms.new_match import NewMatchForm
from scorekeeper.web.once import even_unmarked
from scorekeeper.web.pages import to_sheet

blueprint = Blueprint("new_match", __name__)


@blueprint.get("/new")
@public
def form() -> ResponseReturnValue:
    blank = NewMatchForm(data={"match_id": new_id(), "ask_names": "y", "house": STANDARD})
    return _page(blank, current_group() if can_write() else None)


@blueprint.post("/new")
@public
@even_unmarked(lambda: "group" not in request.args and bool(request.form.get("match_id")))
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
        previous = read_id(typed.rematch_of.data) if typed.rematch_of.data else None
        # A script sends what it has already shown as begun, and its hands will follow by that id.
        by_script = clients.wants_json()
        if not by_script:
            typed.check_dealer()
        if typed.ask_names.data and group and not find_match(group, record.id):
            typed.check_names(record.players, group.players)
        group = group or _group_begun_with(record) or _new_group(record)
        match, created = start_match(group, record, previous)
        if not (created or by_script or _began_alike(match, record)):
            match, _created = start_match(group, _with_own_id(record), previous)
    except Refused as refusal:
        if clients.wants_json():
            raise
        return _page(typed, group, typed.explain(refusal)), status_of(refusal)
    return {"state": match_state(match)} if by_script else to_sheet(match)


@blueprint.post("/matches/<match_id>/rematch")
def rematch(match: Match) -> ResponseReturnValue:
    keep_rules = "keep_rules" in request.form
    return to_sheet(start_rematch(match.group, match, clients.local_now(), keep_rules))


def _group_begun_with(record: rules.Match) -> Group | None:
    """After Back, the first form still names no group, though it has started one."""
    writable = (held.group for held in memberships.memberships() if held.can_write)
    return next((group for group in writable if find_match(group, record.id)), None)


def _new_group(record: rules.Match) -> Group:
    group = clients.new_group(house_rules=record.rules)
    memberships.join(group, group.key)
    return group


def _began_alike(match: Match, record: rules.Match) -> bool:
    stored = match.record()
    if (stored.starting_totals, stored.first_dealer) != (
        record.starting_totals,
        record.first_dealer,
    ):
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
