"""Around a match: its story, sharing it, inviting phones, its note and date, and its removal."""

from datetime import datetime, timedelta
from typing import Any

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from wtforms import Form, TextAreaField

from scorekeeper import rules
from scorekeeper.actions.matches import change_match, set_abandoned, set_deleted
from scorekeeper.exchange.values import read_note
from scorekeeper.ledger import Copy
from scorekeeper.ledger.edits import edited
from scorekeeper.models import Match
from scorekeeper.rules.problems import located
from scorekeeper.rules.records import CANASTAS
from scorekeeper.web import charts
from scorekeeper.web.access import can_write, even_deleted, watchable
from scorekeeper.web.clients import local_now, wants_json
from scorekeeper.web.errors import status_of
from scorekeeper.web.forms.fields import LocalTimeField, mark_problems
from scorekeeper.web.forms.seen import changed_fields
from scorekeeper.web.links import join_link, qr_code, qr_rows
from scorekeeper.web.pages import to_sheet
from scorekeeper.web.wording.sharing import result_card, result_text

blueprint = Blueprint("match_details", __name__, url_prefix="/matches/<match_id>")

# Clocks disagree by minutes, and a date is only queried when it is surely ahead.
_SURELY_AHEAD = timedelta(hours=1)
_AFTER_SAVING = {"abandon": {"abandoned": True}, "delete": {"deleted": True}}


class DetailsForm(Form):
    note = TextAreaField()
    started = LocalTimeField()

    def shown(self, note: str, started: datetime) -> dict[str, str]:
        return {"note": note, "started": self.started.show(started)}

    def changes(self, copy: Copy) -> dict[str, Any]:
        changed = changed_fields(self.shown(copy.note, copy.started))
        changes: dict[str, Any] = {}
        if "note" in changed:
            with located(field="note"):
                changes["note"] = read_note(self.note.data or "")
        if "started" in changed:
            with located(field="started"):
                if self.started.refusal:
                    raise self.started.refusal
                if self.started.data:
                    changes["started"] = self.started.data.replace(tzinfo=copy.started.tzinfo)
                    _query_the_future(changes["started"])
        return changes


@blueprint.get("/story")
@watchable
def story(match: Match) -> ResponseReturnValue:
    if match.result:
        return to_sheet(match)
    counted = [hand for hand in rules.standing(match.record()).hands if hand.counted]
    totals = [[seat.start for seat in match.seats], *(list(hand.totals) for hand in counted)]
    chart = charts.totals_chart(totals, match.house_rules)
    # By seat, whoever played it: a seat's own summary leaves out a substitute's hands.
    seats = [team[0] for team in rules.teams(match.player_count)]
    sides = [side for hand in counted for side in hand.hand.sides]
    counts = {
        figure: [
            sum(getattr(side, figure) for side in sides if seat in side.seats) for seat in seats
        ]
        for figure in (*CANASTAS, "went_out")
    }
    scores = [[hand.scores[seat] for hand in counted] for seat in seats]
    return render_template(
        "match/story.html", match=match, totals=totals, chart=chart, counts=counts, scores=scores
    )


@blueprint.get("/share")
@watchable
def share(match: Match) -> str:
    return render_template("match/share.html", match=match, text=result_text(result_card(match)))


@blueprint.get("/invite")
@watchable
def invite(match: Match) -> ResponseReturnValue:
    watching = "watch" in request.args or not can_write()
    link = join_link(match.group.watch_key if watching else match.group.key, match.public_id)
    if wants_json():
        return {"link": link, "rows": qr_rows(link)}
    return render_template(
        "match/invite.html", match=match, watching=watching, link=link, code=qr_code(link)
    )


@blueprint.route("/edit", methods=["GET", "POST"])
@even_deleted
def edit(match: Match) -> ResponseReturnValue:
    """Abandon and Delete are buttons of this form, so that they save what was typed."""
    form = DetailsForm(request.form, data={"note": match.note, "started": match.started_local})
    then = request.form.get("then") or request.form.get("anyway", "")
    status, queried = 200, False
    if request.method == "POST":
        step = _AFTER_SAVING.get(then, {})
        try:
            change_match(match, lambda copy: edited(copy, **form.changes(copy), **step))
            return to_sheet(match)
        except rules.Refused as refusal:
            mark_problems(form, refusal)
            status, queried = status_of(refusal), refusal.problems[0].reason == "future_date"
    stored = form.shown(match.note, match.started)
    return render_template(
        "match/edit.html", match=match, form=form, stored=stored, queried=queried, then=then
    ), status


@blueprint.post("/<any(abandon, resume):step>")
def abandon(match: Match, step: str) -> ResponseReturnValue:
    set_abandoned(match, step == "abandon")
    return to_sheet(match)


@blueprint.post("/<any(delete, restore):step>")
@even_deleted
def delete(match: Match, step: str) -> ResponseReturnValue:
    set_deleted(match, step == "delete")
    return to_sheet(match)


def _query_the_future(started: datetime) -> None:
    if started > local_now() + _SURELY_AHEAD and "anyway" not in request.form:
        raise rules.Refused.because("bad_date", "future_date")
