"""The plain score sheet and its buttons, for a browser without scripts."""

from flask import Blueprint, Response, jsonify, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.actions.hands import settle_clash
from scorekeeper.actions.matches import set_abandoned, set_deleted
from scorekeeper.models import Match
from scorekeeper.web.access import can_write, even_deleted, watchable
from scorekeeper.web.client_state import match_state
from scorekeeper.web.clients import wants_json
from scorekeeper.web.links import join_link, qr_rows
from scorekeeper.web.live_views import VIEWS, live_view, view_context
from scorekeeper.web.pages import to_sheet
from scorekeeper.web.pages.screens import app_page

blueprint = Blueprint("sheet", __name__, url_prefix="/matches/<match_id>")


@blueprint.get("")
@watchable
def show(match: Match) -> str:
    return render_template("sheet/page.html", **view_context(match))


@blueprint.post("/<any(abandon, resume):step>")
def abandon(match: Match, step: str) -> ResponseReturnValue:
    set_abandoned(match, step == "abandon")
    return to_sheet(match)


@blueprint.post("/<any(delete, restore):step>")
@even_deleted
def delete(match: Match, step: str) -> ResponseReturnValue:
    set_deleted(match, step == "delete")
    return to_sheet(match)


@blueprint.get("/invite")
@watchable
def invite(match: Match) -> ResponseReturnValue:
    """The app asks for the link, since only the server knows the group's keys."""
    if not wants_json():
        return app_page()
    watching = "watch" in request.args or not can_write()
    link = join_link(match.group.watch_key if watching else match.group.key, match.public_id)
    return {"link": link, "rows": qr_rows(link)}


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
