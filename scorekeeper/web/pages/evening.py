"""One evening's matches and points. The script draws the same page live, and seats the rounds."""

from typing import Any

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.actions.transaction import one_moment
from scorekeeper.ledger.rematch import evening_date
from scorekeeper.models import Match
from scorekeeper.rules import Refused, plain_number
from scorekeeper.stats.evening import evening
from scorekeeper.web import clients, league_tables
from scorekeeper.web.access import current_group, watchable
from scorekeeper.web.forms.filters import EveningForm
from scorekeeper.web.wording import times

blueprint = Blueprint("evening", __name__, url_prefix="/evening")

_MOST_MATCHES = 60


@blueprint.get("")
@watchable
@one_moment()
def show() -> ResponseReturnValue:
    group, form = current_group(), EveningForm(request.args)
    if not form.validate() and clients.wants_json():
        raise Refused.because("bad_date", "bad_day")
    tonight = evening_date(clients.local_now())
    form.date.data = day = form.date.data or tonight
    found = evening(group.id, day)
    if clients.wants_json():
        return {
            "earlier": found.earlier and found.earlier.isoformat(),
            "later": found.later and found.later.isoformat(),
            "matches": [_brief(match) for match in found.matches],
        }
    names = {player.id: player.name for player in group.players}
    latest = sorted(found.matches, key=lambda match: match.in_play)[::-1]
    return render_template(
        "evening/page.html",
        form=form,
        evening=found,
        is_tonight=day == tonight,
        day_name=times.long_date(day),
        matches=latest[:_MOST_MATCHES],
        table=league_tables.ordered(found.table(), names),
        tables=league_tables,
        player_names=names,
    )


@blueprint.get("/seat")
def seat() -> str:
    return render_template("evening/seat.html")


def _brief(match: Match) -> dict[str, Any]:
    """As `Brief` in static/js/screens/evening/briefs.ts."""
    return {
        "id": match.public_id,
        "started": match.started.isoformat(),
        "players": match.names,
        "totals": [plain_number(seat.total) for seat in match.seats],
        "winners": [seat.number for seat in match.seats if seat.won],
        "rubik": [seat.number for seat in match.seats if seat.rubik],
        "in_play": match.in_play,
    }
