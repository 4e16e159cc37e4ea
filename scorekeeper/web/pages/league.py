"""The league table, for a browser without scripts."""

from flask import Blueprint, render_template, request

from scorekeeper.actions.transaction import one_moment
from scorekeeper.stats.results import results
from scorekeeper.web.access import current_group, watchable
from scorekeeper.web.forms.filters import LeagueForm
from scorekeeper.web.league_tables import ordered

blueprint = Blueprint("league", __name__)


@blueprint.get("/stats")
@watchable
@one_moment()
def show() -> str:
    group, form = current_group(), LeagueForm(request.args)
    form.validate()
    names = {player.id: player.name for player in group.players}
    finished = results(form.scope(group))
    table = ordered(finished.players(), names)
    return render_template(
        "league.html", form=form, table=table, names=names, by_points=finished.by_points
    )
