"""An evening's matches, as a page that held only the latest ones asks for them."""

from typing import Any

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from wtforms import Form

from scorekeeper.actions.transaction import one_moment
from scorekeeper.ledger.rematch import evening_date
from scorekeeper.models import Match
from scorekeeper.rules import Refused, plain_number
from scorekeeper.stats.evening import evening
from scorekeeper.web import clients
from scorekeeper.web.access import current_group, watchable
from scorekeeper.web.forms.fields import DayField
from scorekeeper.web.pages.screens import app_page

blueprint = Blueprint("evening", __name__, url_prefix="/evening")


class EveningForm(Form):
    date = DayField()


@blueprint.get("")
@watchable
def show() -> ResponseReturnValue:
    if not clients.wants_json():
        return app_page()
    if not (form := EveningForm(request.args)).validate():
        raise Refused.because("bad_date", "bad_day")
    with one_moment(group := current_group()):
        found = evening(group.id, form.date.data or evening_date(clients.local_now()))
        return {
            "earlier": found.earlier and found.earlier.isoformat(),
            "later": found.later and found.later.isoformat(),
            "matches": [_brief(match) for match in found.matches],
        }


def _brief(match: Match) -> dict[str, Any]:
    return {
        "id": match.public_id,
        "started": match.started.isoformat(),
        "players": match.names,
        "totals": [plain_number(seat.total) for seat in match.seats],
        "winners": [seat.number for seat in match.seats if seat.won],
        "rubik": [seat.number for seat in match.seats if seat.rubik],
        "in_play": match.in_play,
    }
