"""Past results, from a notebook: adding one after another, and correcting one."""

from dataclasses import replace

from flask import Blueprint, flash, request
from flask.typing import ResponseReturnValue

from scorekeeper import rules
from scorekeeper.actions.matches import change_match, start_match
from scorekeeper.formats.match_file import read_id
from scorekeeper.ledger import Copy, record_of
from scorekeeper.ledger.edits import edited
from scorekeeper.models import Match
from scorekeeper.web.access import current_group
from scorekeeper.web.clients import local_now
from scorekeeper.web.i18n import _
from scorekeeper.web.pages import to_screen, to_sheet
from scorekeeper.web.released import ask_again, mending_page
from scorekeeper.web.released.result_form import ResultForm, fields_of
from scorekeeper.web.released.seen import changed_fields
from scorekeeper.web.wording import times
from scorekeeper.web.wording.game import join_names

blueprint = Blueprint("results", __name__, url_prefix="/results")

# The kind of field that gives each detail of the match.
_DETAILS = {"date": "started", "player": "players", "total": "result"}


@blueprint.post("/new")
def create() -> ResponseReturnValue:
    group, typed = current_group(), ResultForm(request.form)
    try:
        record = typed.read(group.house_rules, local_now())
        if record is None or (doubts := _doubts(record)):
            return _mend(typed, None, doubts if record else None)
        wanted = read_id(typed.match_id.data) if typed.match_id.data else None
        match, created = start_match(group, replace(record, id=wanted))
        # Back brings a used form up again, and other figures in it are another match.
        if not created and (match.result, match.started) != (record.result, record.started):
            match, created = start_match(group, record)
    except rules.Refused as refusal:
        return ask_again(refusal, _boxes())
    flash(_("Saved: %(result)s", result=_told(match)))
    return to_screen("/results/new", {"group": group.id})


@blueprint.post("/<match_id>/edit")
def edit(match: Match) -> ResponseReturnValue:
    if not match.result:
        return to_sheet(match)
    typed = ResultForm(request.form)
    try:
        record = typed.read(match.house_rules, match.started)
        if record and len(record.players) != match.player_count:
            wrong = _(
                "This result has %(count)s players."
                " For another number, delete it and add a new one.",
                count=match.player_count,
            )
            return mending_page([wrong], _boxes(), _stored(match)), 422
        if record is None or (doubts := _doubts(record)):
            return _mend(typed, match, doubts if record else None)
        change_match(match, lambda copy: _corrected(copy, record))
    except rules.Refused as refusal:
        return ask_again(refusal, _boxes(), _stored(match))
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


def _mend(typed: ResultForm, match: Match | None, doubts: list[str] | None) -> tuple[str, int]:
    errors = [error for box in (typed.date, *typed.player, *typed.total) for error in box.errors]
    anyway = {"anyway": " ".join(doubts)} if doubts else None
    return mending_page(doubts or errors, _boxes(), _stored(match), anyway), 422


def _stored(match: Match | None) -> dict[str, str] | None:
    return fields_of(match.record()) if match else None


def _boxes() -> dict[str, str]:
    boxes = {"date": _("Date")}
    for place in range(4):
        boxes[f"player-{place}"] = _("Player %(number)s", number=place + 1)
        boxes[f"total-{place}"] = _("Total")
    return boxes
