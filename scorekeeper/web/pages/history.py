"""The group's matches."""

from flask import Blueprint, render_template, request

from scorekeeper.stats.history import history
from scorekeeper.web.access import can_write, current_group, watchable
from scorekeeper.web.forms.filters import HistoryForm

blueprint = Blueprint("history", __name__)

_LAST_PAGE = 100_000


@blueprint.get("/matches")
@watchable
def index() -> str:
    group, form = current_group(), HistoryForm(request.args)
    form.validate()
    number = min(max(request.args.get("page", 1, type=int), 1), _LAST_PAGE)
    result = form.result.data or ""
    page = history(
        form.scope(group),
        number,
        player_id={str(player.id): player.id for player in group.players}.get(
            form.player.data or ""
        ),
        player_count={"2": 2, "3": 3, "4": 4}.get(form.players.data or ""),
        result=result if can_write() or result != "deleted" else "",
    )
    filters = {field.name: typed for field in form if (typed := request.args.get(field.name))}
    return render_template(
        "history/page.html", group=group, form=form, page=page, number=number, filters=filters
    )
