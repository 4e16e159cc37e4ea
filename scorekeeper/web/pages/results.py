"""Past results, from a notebook: adding one after another, and correcting one."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from scorekeeper import rules
from scorekeeper.actions.matches import change_match, find_match, start_match
from scorekeeper.exchange.match_file import read_id
from scorekeeper.ledger import Copy, record_of
from scorekeeper.ledger.edits import edited
from scorekeeper.models import Match, new_id
from scorekeeper.rules.checks import is_id
from scorekeeper.stats.history import recent_players
from scorekeeper.web.access import current_group
from scorekeeper.web.clients import local_now
from scorekeeper.web.errors import status_of
from scorekeeper.web.forms.result import ResultForm, fields_of
from scorekeeper.web.forms.seen import changed_fields
from scorekeeper.web.i18n import _
from scorekeeper.web.pages import to_sheet
from scorekeeper.web.wording import times
from scorekeeper.web.wording.game import join_names
from scorekeeper.web.wording.problems import causes

blueprint = Blueprint("results", __name__, url_prefix="/results")

# The kind of field that gives each detail of the match.
_DETAILS = {"date": "started", "player": "players", "total": "result"}


@blueprint.get("/new")
def form() -> str:
    """`?after=` names the result before, whose date and names are kept."""
    after = request.args.get("after", "")
    fields = {"date": local_now().date().isoformat(), "match_id": new_id()}
    if is_id(after) and (before := find_match(current_group(), after)):
        fields |= fields_of(replace(before.record(), result=()))
    return _page(ResultForm(MultiDict(fields)))


@blueprint.post("/new")
def create() -> ResponseReturnValue:
    group, typed = current_group(), ResultForm(request.form)
    try:
        record = typed.read(group.house_rules, local_now())
        if record is None or (doubts := _doubts(record)):
            return _page(typed, doubts=record and doubts), 422
        wanted = read_id(typed.match_id.data) if typed.match_id.data else None
        match, created = start_match(group, replace(record, id=wanted))
        # Back brings a used form up again, and other figures in it are another match.
        if not created and (match.result, match.started) != (record.result, record.started):
            match, created = start_match(group, record)
    except rules.Refused as refusal:
        return _page(typed, messages=causes(refusal)), status_of(refusal)
    flash(_("Saved: %(result)s", result=_told(match)))
    return redirect(url_for(".form", after=match.public_id, group=group.id), 303)


@blueprint.route("/<match_id>/edit", methods=["GET", "POST"])
def edit(match: Match) -> ResponseReturnValue:
    if not match.result:
        return to_sheet(match)
    if request.method == "GET":
        return _page(ResultForm(MultiDict(fields_of(match.record()))), match)
    typed = ResultForm(request.form)
    try:
        record = typed.read(match.house_rules, match.started)
        if record and len(record.players) != match.player_count:
            wrong = _(
                "This result has %(count)s players."
                " For another number, delete it and add a new one.",
                count=match.player_count,
            )
            return _page(typed, match, messages=[wrong]), 422
        if record is None or (doubts := _doubts(record)):
            return _page(typed, match, doubts=record and doubts), 422
        change_match(match, lambda copy: _corrected(copy, record))
    except rules.Refused as refusal:
        return _page(typed, match, messages=causes(refusal)), status_of(refusal)
    return to_sheet(match)


def _corrected(copy: Copy, record: rules.Match) -> Copy:
    touched = changed_fields(fields_of(record_of(copy)))
    details = {_DETAILS[name.partition("-")[0]] for name in touched}
    return edited(copy, **{detail: getattr(record, detail) for detail in details})


def _doubts(record: rules.Match) -> list[str]:
    """Nothing, once the sender has seen these very doubts and saves anyway."""
    doubts = []
    if rules.standing(record).queries:
        doubts.append(
            _(
                "The winner has %(points)s, but it takes %(least)s to win. Nobody will go rubik.",
                points=rules.format_points(max(record.result)),
                least=rules.format_points(record.rules.target),
            )
        )
    if record.started and record.started.date() > local_now().date():
        doubts.append(_("%(date)s has not come yet.", date=times.date(record.started)))
    return [] if request.form.get("anyway") == " ".join(doubts) else doubts


def _told(match: Match) -> str:
    sides = (
        f"{join_names(team, match.names)} {rules.format_points(match.seats[team[0]].total)}"
        for team in rules.teams(match.player_count)
    )
    return f"{times.date(match.started)}: {', '.join(sides)}"


def _page(typed: ResultForm, match: Match | None = None, **notes: Any) -> str:
    group = current_group()
    return render_template(
        "results/form.html",
        form=typed,
        match=match,
        stored=match and fields_of(match.record()),
        known=recent_players(group.id, group.players),
        **notes,
    )
