"""Starting a match, which for a visitor with no link starts a group too."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.actions.matches import start_match, start_rematch
from scorekeeper.exchange.match_file import read_id
from scorekeeper.models import Group, Match, new_id
from scorekeeper.rules import STANDARD, Problem, Refused
from scorekeeper.stats.history import recent_players
from scorekeeper.web import clients, memberships
from scorekeeper.web.access import can_write, current_group, public
from scorekeeper.web.client_state import match_state
from scorekeeper.web.errors import status_of
from scorekeeper.web.forms.new_match import NewMatchForm
from scorekeeper.web.i18n import _
from scorekeeper.web.pages import to_sheet
from scorekeeper.web.wording.problems import cause

blueprint = Blueprint("new_match", __name__)


@blueprint.get("/new")
@public
def form() -> ResponseReturnValue:
    return _page(
        NewMatchForm(data={"match_id": new_id()}), current_group() if can_write() else None
    )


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
        record = typed.read(group.house_rules if group else STANDARD, clients.local_now())
        previous = read_id(typed.rematch_of.data) if typed.rematch_of.data else None
        if group is None:
            group = clients.new_group()
            memberships.join(group, group.key)
        match, _created = start_match(group, record, previous)
    except Refused as refusal:
        if clients.wants_json():
            raise
        return _page(typed, group, [*map(_explain, refusal.problems)]), status_of(refusal)
    return {"state": match_state(match)} if clients.wants_json() else to_sheet(match)


@blueprint.post("/matches/<match_id>/rematch")
def rematch(match: Match) -> ResponseReturnValue:
    return to_sheet(start_rematch(match.group, match, clients.local_now()))


def _explain(problem: Problem) -> str:
    field, dot, name = (problem.place.field or "").partition(".")
    if field == "start" and dot:
        return f"{_('Starting total')}, {name}: {cause(problem)}"
    return cause(problem)


def _page(typed: NewMatchForm, group: Group | None, messages: list[str] | None = None) -> str:
    return render_template(
        "new_match/page.html",
        form=typed,
        group=group,
        known=recent_players(group.id, group.players) if group else [],
        closed=group is None and not clients.may_create_groups(),
        messages=messages,
    )
