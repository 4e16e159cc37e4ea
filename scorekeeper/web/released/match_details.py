"""A match's note and date, and the buttons of their form."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from wtforms import Form, TextAreaField

from scorekeeper import rules
from scorekeeper.actions.matches import change_match
from scorekeeper.formats.values import read_note
from scorekeeper.ledger import Copy
from scorekeeper.ledger.edits import edited, set_deleted
from scorekeeper.models import Match
from scorekeeper.rules.problems import located
from scorekeeper.web.access import even_deleted
from scorekeeper.web.clients import local_now
from scorekeeper.web.forms.fields import LocalTimeField
from scorekeeper.web.i18n import _
from scorekeeper.web.pages import to_sheet
from scorekeeper.web.released import ask_again
from scorekeeper.web.released.seen import changed_fields

blueprint = Blueprint("match_details", __name__, url_prefix="/matches/<match_id>")

# Clocks disagree by minutes, and a date is only queried when it is surely ahead.
_SURELY_AHEAD = timedelta(hours=1)
_AFTER_SAVING: dict[str, Callable[[Copy], Copy]] = {
    "abandon": lambda copy: edited(copy, abandoned=True),
    "delete": lambda copy: set_deleted(copy, True),
}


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


@blueprint.post("/edit")
@even_deleted
def edit(match: Match) -> ResponseReturnValue:
    """Abandon and Delete are buttons of this form, so that they save what was typed."""
    form = DetailsForm(request.form)
    step = _AFTER_SAVING.get(request.form.get("then") or request.form.get("anyway", ""))

    def change(copy: Copy) -> Copy:
        changed = edited(copy, **form.changes(copy))
        return step(changed) if step else changed

    try:
        change_match(match, change)
    except rules.Refused as refusal:
        anyway = {"anyway": "y"} if refusal.problems[0].reason == "future_date" else None
        boxes = {"note": _("Note"), "started": _("Began at")}
        return ask_again(refusal, boxes, form.shown(match.note, match.started), anyway)
    return to_sheet(match)


def _query_the_future(started: datetime) -> None:
    if started > local_now() + _SURELY_AHEAD and "anyway" not in request.form:
        raise rules.Refused.because("bad_date", "future_date")
