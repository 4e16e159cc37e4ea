"""The league table, ranked by strength."""

from datetime import date

from flask import request
from flask.typing import ResponseReturnValue

from scorekeeper.actions.transaction import one_moment
from scorekeeper.rules import Refused
from scorekeeper.rules.problems import located
from scorekeeper.stats.results import results
from scorekeeper.stats.scope import Scope
from scorekeeper.web.access import current_group, watchable
from scorekeeper.web.api.calls import blueprint
from scorekeeper.web.league_tables import ordered


@blueprint.get("/league")
@watchable
@one_moment()
def get_league() -> ResponseReturnValue:
    group, first, last = current_group(), _day("from"), _day("to")
    if first and last and last < first:
        with located(field="to"):
            raise Refused.because("bad_date", "days_reversed")
    names = {player.id: player.name for player in group.players}
    return {
        "league": [
            {
                "rank": line.rank,
                "player": names[line.members[0]],
                "played": line.played,
                "won": line.won,
                "points": line.points,
                "strength": line.rounded_strength(),
            }
            for line in ordered(results(Scope(group.id, first, last)).players(), names)
        ]
    }


def _day(field: str) -> date | None:
    typed = request.args.get(field, "").strip()
    try:
        return date.fromisoformat(typed) if typed else None
    except ValueError:
        with located(field=field):
            raise Refused.because("bad_date", "not_iso_day") from None
