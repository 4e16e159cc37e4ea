"""The score sheet and the table view, and the poll that keeps both current."""

from typing import Any

from flask import Blueprint, Response, jsonify, render_template, request

from scorekeeper import rules
from scorekeeper.models import Match
from scorekeeper.stats.series import evening_of, series
from scorekeeper.web import assets
from scorekeeper.web.access import watchable
from scorekeeper.web.client_state import match_state
from scorekeeper.web.clients import local_now

blueprint = Blueprint("sheet", __name__, url_prefix="/matches/<match_id>")

_LIVE_PARTS = {"sheet": "sheet/_live.html", "table": "table/_live.html"}


@blueprint.get("")
@watchable
def show(match: Match) -> str:
    return render_template("sheet/page.html", **_context(match))


@blueprint.get("/table")
@watchable
def table(match: Match) -> str:
    return render_template("table/page.html", **_context(match))


@blueprint.get("/live")
@watchable
def live(match: Match) -> Response:
    """204 while the revision is still `since`; else the state, and the `view` drawn afresh."""
    if request.args.get("since") == str(match.revision):
        response = Response(status=204)
    elif template := _LIVE_PARTS.get(request.args.get("view", "")):
        context = _context(match)
        response = jsonify(state=context["state"], html=render_template(template, **context))
    else:
        response = jsonify(state=match_state(match))
    response.headers["X-App-Version"] = assets.version()
    return response


def _context(match: Match) -> dict[str, Any]:
    record = match.record()
    context = {
        "match": match,
        "names": record.players,
        "start": record.start,
        "standing": rules.standing(record),
        "deal": match.deal(record),
        "dealers": rules.dealers(record),
        "state": match_state(match, record),
    }
    if match.finished:
        now = local_now().replace(tzinfo=None)
        context["series"] = series(match)
        context["tonight"] = evening_of(now) == evening_of(match.started_local)
    return context
