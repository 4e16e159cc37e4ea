"""Around a match: its story, sharing it, inviting phones, its note and date, and its removal."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from wtforms import Form, TextAreaField

from scorekeeper import rules
from scorekeeper.actions.matches import describe_match, set_abandoned, set_deleted
from scorekeeper.exchange.values import read_note
from scorekeeper.models import Match
from scorekeeper.rules.records import CANASTAS
from scorekeeper.web import charts
from scorekeeper.web.access import can_write, watchable
from scorekeeper.web.errors import status_of
from scorekeeper.web.forms.fields import LocalTimeField
from scorekeeper.web.links import join_link, qr_code
from scorekeeper.web.pages import to_sheet
from scorekeeper.web.wording.problems import cause
from scorekeeper.web.wording.sharing import result_card, result_text

blueprint = Blueprint("match_details", __name__, url_prefix="/matches/<match_id>")


class DetailsForm(Form):
    note = TextAreaField()
    started = LocalTimeField()


@blueprint.get("/story")
@watchable
def story(match: Match) -> str:
    result = rules.standing(match.record())
    totals = [[seat.start for seat in match.seats]]
    totals += [list(hand.totals) for hand in result.hands if hand.counted]
    chart = charts.totals_chart(totals, match.house_rules)
    return render_template(
        "match/story.html", match=match, totals=totals, chart=chart, kinds=CANASTAS
    )


@blueprint.get("/share")
@watchable
def share(match: Match) -> str:
    card = result_card(match)
    return render_template("match/share.html", match=match, result=card, text=result_text(card))


@blueprint.get("/invite")
@watchable
def invite(match: Match) -> str:
    watching = "watch" in request.args or not can_write()
    link = join_link(match.group.watch_key if watching else match.group.key, match.public_id)
    return render_template(
        "match/invite.html", match=match, watching=watching, link=link, code=qr_code(link)
    )


@blueprint.route("/edit", methods=["GET", "POST"])
def edit(match: Match) -> ResponseReturnValue:
    form = DetailsForm(request.form, data={"note": match.note, "started": match.started_local})
    status = 200 if request.method == "GET" else 422
    if request.method == "POST" and form.validate():
        started = match.started
        # The form shows no seconds, so an untouched date keeps its own.
        if form.started.data not in (None, match.started_local.replace(second=0, microsecond=0)):
            started = form.started.data.replace(tzinfo=started.tzinfo)
        try:
            describe_match(match, read_note(form.note.data or ""), started)
            return to_sheet(match)
        except rules.Refused as refusal:
            form.note.errors, status = [cause(refusal.problems[0])], status_of(refusal)
    return render_template("match/edit.html", match=match, form=form), status


@blueprint.post("/<any(abandon, resume):step>")
def abandon(match: Match, step: str) -> ResponseReturnValue:
    set_abandoned(match, step == "abandon")
    return to_sheet(match)


@blueprint.post("/<any(delete, restore):step>")
def delete(match: Match, step: str) -> ResponseReturnValue:
    set_deleted(match, step == "delete")
    return to_sheet(match)
