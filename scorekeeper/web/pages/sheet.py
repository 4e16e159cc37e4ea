"""The plain score sheet and table view, which the app replaces wherever it runs."""

from flask import Blueprint, Response, jsonify, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.actions.hands import settle_clash
from scorekeeper.models import Match
from scorekeeper.web.access import watchable
from scorekeeper.web.client_state import match_state
from scorekeeper.web.live_views import VIEWS, live_view, view_context
from scorekeeper.web.pages import to_sheet

blueprint = Blueprint("sheet", __name__, url_prefix="/matches/<match_id>")


@blueprint.get("")
@watchable
def show(match: Match) -> str:
    return render_template("sheet/page.html", **view_context(match))


@blueprint.get("/table")
@watchable
def table(match: Match) -> str:
    return render_template("table/page.html", **view_context(match))


@blueprint.post("/clash")
def settle(match: Match) -> ResponseReturnValue:
    """`seen` and `keep` are the ids of hands, with spaces between."""
    settle_clash(match, *({*request.form.get(field, "").split()} for field in ("seen", "keep")))
    return to_sheet(match)


@blueprint.get("/live")
@watchable
def live(match: Match) -> Response:
    """The first release's poll: 204 while the revision is `since`, else the state and `view`."""
    if request.args.get("since") == str(match.revision):
        response = Response(status=204)
    elif (view := request.args.get("view", "")) in VIEWS:
        response = jsonify(live_view(match, view))
    else:
        response = jsonify(state=match_state(match))
    return response
