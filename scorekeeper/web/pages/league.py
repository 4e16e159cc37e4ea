"""The league table, for a browser without scripts."""

from flask import Blueprint, render_template, request

from scorekeeper.store.league import League
from scorekeeper.web.access import current_group, watchable
from scorekeeper.web.pages.screens import app_page

blueprint = Blueprint("league", __name__)


@blueprint.get("/stats")
@watchable
def show() -> str:
    if request.args.keys() - {"group"}:
        # Only the app narrows the table to a period.
        return app_page()
    league = League(current_group())
    return render_template("league.html", table=league.players(), names=league.names)
