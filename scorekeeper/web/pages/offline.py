"""What lets the app open with no network: a page with no group's data, and its service worker."""

import json

from flask import Blueprint, Response, render_template
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf

from scorekeeper.stats.history import recent_players
from scorekeeper.web import assets
from scorekeeper.web.access import current_group, groupless
from scorekeeper.web.client_state import check_limits, group_state
from scorekeeper.web.forms.new_match import NewMatchForm
from scorekeeper.web.i18n import _
from scorekeeper.web.wording.problems import REASONS

blueprint = Blueprint("offline", __name__)

_REFUSALS = (
    *("player_count", "same_name", "start_too_high"),
    *("partners_start", "start_without_player", "unreadable_number", "bad_points"),
)


@blueprint.app_template_global()
def offline_checks() -> dict[str, object]:
    """What the new-match form needs in order to refuse bad input with no server."""
    return {"words": {key: _(REASONS[key]) for key in _REFUSALS}, "span": check_limits()["score"]}


@blueprint.get("/offline")
@groupless
def page() -> str:
    return render_template("offline/page.html", form=NewMatchForm())


@blueprint.get("/offline/group")
def group() -> ResponseReturnValue:
    """What a phone keeps in order to start a match with no network."""
    current = current_group()
    players = recent_players(current.id, current.players)
    return group_state(current, [player.name for player in players])


@blueprint.get("/offline/token")
@groupless
def token() -> ResponseReturnValue:
    """For waiting hands sent from a page that has no CSRF token, or an old one."""
    return {"token": generate_csrf()}


@blueprint.get("/service-worker.js")
@groupless
def service_worker() -> Response:
    """Its text changes with every release, which is what makes browsers replace it."""
    source = assets.files()["js/service-worker.js"].decode()
    script = f"const VERSION = {json.dumps(assets.version())};\n{source}"
    return Response(script, mimetype="text/javascript")
