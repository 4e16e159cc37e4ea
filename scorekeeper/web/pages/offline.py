"""What lets the app open with no network: a page with no group's data, and its service worker."""

from flask import Blueprint, Response
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf

from scorekeeper.web import assets
from scorekeeper.web.access import current_group, groupless
from scorekeeper.web.client_state import group_news
from scorekeeper.web.pages.screens import app_page

blueprint = Blueprint("offline", __name__)


@blueprint.get("/offline")
@groupless
def page() -> str:
    return app_page()


@blueprint.get("/offline/group")
def group() -> ResponseReturnValue:
    """For the hands that the first release left on a phone, which name a group by its id alone."""
    return group_news(current_group(), True)


@blueprint.get("/offline/token")
@groupless
def token() -> ResponseReturnValue:
    """For what the app sends, since its page may have come from the service worker."""
    return {"token": generate_csrf()}


@blueprint.get("/service-worker.js")
@groupless
def service_worker() -> Response:
    kept = ["offline", *(f"assets/{assets.version()}/{name}" for name in assets.app_files())]
    return Response(assets.service_worker(kept), mimetype="text/javascript")
