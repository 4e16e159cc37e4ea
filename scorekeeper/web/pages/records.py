"""The league table, the group's records, and each player's page."""

from typing import Any

from flask import Blueprint, render_template, request

from scorekeeper.rules.records import CANASTAS
from scorekeeper.stats import records
from scorekeeper.stats.league import Pair, Tally, league, pairings
from scorekeeper.stats.player import player_figures
from scorekeeper.web.access import current_group, watchable
from scorekeeper.web.clients import local_now
from scorekeeper.web.forms.filters import PeriodForm
from scorekeeper.web.i18n import _
from scorekeeper.web.pages.players import find_player

blueprint = Blueprint("records", __name__, url_prefix="/stats")

_MOST_PAIRS = 15


@blueprint.get("")
@watchable
def index() -> str:
    context = _shared()
    scope = context["scope"]
    wins, losses = records.longest_streaks(scope)
    return render_template(
        "records/page.html",
        league=league(scope),
        biggest_hand=records.biggest_hand(scope),
        comeback=records.greatest_comeback(scope),
        winning_streak=wins,
        losing_streak=losses,
        twos=records.twos_canastas(scope),
        **context,
    )


@blueprint.get("/players/<int:player_id>")
@watchable
def player(player_id: int) -> str:
    found = find_player(player_id)
    context = _shared(found.id)
    scope = context["scope"]
    return render_template(
        "records/player.html",
        player=found,
        row=next((row for row in league(scope) if row.player_id == found.id), None),
        figures=player_figures(scope, found.id),
        biggest_hand=records.biggest_hand(scope, found.id),
        kinds=CANASTAS,
        **context,
    )


def _shared(player_id: int | None = None) -> dict[str, Any]:
    """The chosen period, and the partners and rivals of one player or of everyone."""
    group, form, today = current_group(), PeriodForm(request.args), local_now().date()
    form.validate()
    names = {player.id: player.name for player in group.players}
    pairs = pairings(scope := form.scope(group))

    def labelled(rows: list[tuple[Pair, Tally]], joint: str) -> list[tuple[str, Tally]]:
        return [
            (joint.join(names[member] for member in pair if member != player_id), tally)
            for pair, tally in rows[:_MOST_PAIRS]
        ]

    return {
        "form": form,
        "scope": scope,
        "period": {field.name: field.data for field in form if field.data},
        "spans": {"month": today.replace(day=1), "year": today.replace(month=1, day=1)},
        "player_names": names,
        "partners": labelled(pairs.best_partners(player_id), f" {_('&')} "),
        "rivals": labelled(pairs.rivals(player_id), " – "),
    }
