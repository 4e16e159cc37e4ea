"""The list of matches, for a browser without scripts."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.store.lists import history
from scorekeeper.web.access import current_group, watchable
from scorekeeper.web.pages.screens import app_page

blueprint = Blueprint("history", __name__)

_LAST_PAGE = 100_000


@blueprint.get("/matches")
@watchable
def index() -> ResponseReturnValue:
    if request.args.keys() - {"group", "page"}:
        # Only the app filters.
        return app_page()
    number = min(max(request.args.get("page", 1, type=int), 1), _LAST_PAGE)
    return render_template("history.html", page=history(current_group(), number), number=number)
