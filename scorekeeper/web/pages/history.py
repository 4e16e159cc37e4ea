"""The list of matches, for a browser without scripts."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.stats.history import history
from scorekeeper.web.access import can_write, current_group, watchable
from scorekeeper.web.forms.filters import HistoryForm
from scorekeeper.web.pages import to_screen

blueprint = Blueprint("history", __name__)

_LAST_PAGE = 100_000


@blueprint.get("/matches")
@watchable
def index() -> ResponseReturnValue:
    group, form = current_group(), HistoryForm(request.args)
    form.validate()
    ids = {player.name: player.id for player in group.players}
    # A released address has the player's number, which the app does not know.
    numbered = {str(number): name for name, number in ids.items()}
    if (wanted := form.player.data or "") not in ids and wanted in numbered:
        return to_screen("/matches", request.args.to_dict() | {"player": numbered[wanted]})
    number = min(max(request.args.get("page", 1, type=int), 1), _LAST_PAGE)
    result = form.result.data or ""
    page = history(
        form.scope(group),
        number,
        player_id=ids.get(wanted),
        player_count={"2": 2, "3": 3, "4": 4}.get(form.players.data or ""),
        result=result if can_write() or result != "deleted" else "",
    )
    filters = {field.name: typed for field in form if (typed := request.args.get(field.name))}
    return render_template("history.html", page=page, number=number, filters=filters)
