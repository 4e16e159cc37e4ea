"""Ways in: the front page, join links, the language switch and the probe."""

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.urls import iri_to_uri

from scorekeeper.store.groups import has_a_group
from scorekeeper.store.matches import find_match, newest_match
from scorekeeper.web import memberships
from scorekeeper.web.access import can_write, current_membership, groupless, public
from scorekeeper.web.i18n import LANGUAGE_COOKIE, LANGUAGES
from scorekeeper.web.links import follow_pasted
from scorekeeper.web.outages import damage_watch
from scorekeeper.web.pages import new_match, to_sheet
from scorekeeper.web.security import COOKIE_LIFETIME, cookie_path

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
@public
def index() -> ResponseReturnValue:
    membership = current_membership()
    if membership and (not can_write() or newest_match(membership.group)):
        return redirect(url_for("history.index"))
    return new_match.form()


@blueprint.get("/join/")
@blueprint.get("/join/<path:key>")
@groupless
def join(key: str = "") -> ResponseReturnValue:
    match_id = request.args.get("match", "")
    group, invitation = follow_pasted(f"/join/{key.strip()}?match={match_id}")
    memberships.join(group, invitation.key)
    if (match := find_match(group, invitation.match_id)) and not match.deleted:
        return to_sheet(match)
    return redirect(url_for(".index"), 303)


@blueprint.get("/language/<code>")
@groupless
def switch_language(code: str) -> ResponseReturnValue:
    if code not in LANGUAGES:
        abort(404)
    # Whatever `next` holds, the result is a path on this site.
    path = iri_to_uri("/" + "".join(request.args.get("next", "").split()).lstrip("/\\"))
    response = redirect(request.script_root + path, 303)
    response.set_cookie(
        LANGUAGE_COOKIE,
        code,
        max_age=COOKIE_LIFETIME,
        path=cookie_path(),
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )
    return response


@blueprint.get("/health")
@groupless
def health() -> ResponseReturnValue:
    damage_watch().probe()
    # Any query shows that the database answers.
    has_a_group()
    return {"status": "ok"}
