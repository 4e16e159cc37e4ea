"""The league table, for a browser without scripts."""

from flask import Blueprint, render_template, request

from scorekeeper.actions.transaction import one_moment
from scorekeeper.stats.results import results
from scorekeeper.stats.scope import Scope
from scorekeeper.web.access import current_group, watchable
from scorekeeper.web.league_tables import ordered
from scorekeeper.web.pages.screens import app_page

blueprint = Blueprint("league", __name__)


@blueprint.get("/stats")
@watchable
@one_moment()
def show() -> str:
    if request.args.keys() - {"group"}:
        # Only the app narrows the table to a period.
        return app_page()
    group = current_group()
    names = {player.id: player.name for player in group.players}
    table = ordered(results(Scope(group.id)).players(), names)
    return render_template("league.html", table=table, names=names)
