"""The score sheet and the table view, and the poll that keeps both current."""

from flask import Blueprint, Response, jsonify, render_template, request

from scorekeeper.models import Match
from scorekeeper.web import assets
from scorekeeper.web.access import watchable
from scorekeeper.web.client_state import match_state
from scorekeeper.web.live_views import VIEWS, live_view

blueprint = Blueprint("sheet", __name__, url_prefix="/matches/<match_id>")


@blueprint.get("")
@watchable
def show(match: Match) -> str:
    return render_template("sheet/page.html", **live_view(match, "sheet"))


@blueprint.get("/table")
@watchable
def table(match: Match) -> str:
    return render_template("table/page.html", match=match, **live_view(match, "table"))


@blueprint.get("/live")
@watchable
def live(match: Match) -> Response:
    """204 while the revision is still `since`; else the state, and the `view` drawn afresh."""
    if request.args.get("since") == str(match.revision):
        response = Response(status=204)
    elif (view := request.args.get("view", "")) in VIEWS:
        response = jsonify(live_view(match, view))
    else:
        response = jsonify(state=match_state(match))
    response.headers["X-App-Version"] = assets.version()
    return response
