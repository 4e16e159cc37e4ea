"""The league table, ranked by strength, and the records."""

from datetime import date
from typing import Any

from flask import request
from flask.typing import ResponseReturnValue

from scorekeeper.actions.transaction import one_moment
from scorekeeper.rules import Refused, plain_number
from scorekeeper.rules.league import Line
from scorekeeper.rules.problems import located
from scorekeeper.stats.league import Pairings
from scorekeeper.stats.overview import overview
from scorekeeper.stats.records import Feat
from scorekeeper.stats.results import results
from scorekeeper.stats.scope import Scope
from scorekeeper.web.access import current_group, watchable
from scorekeeper.web.api.calls import blueprint
from scorekeeper.web.league_tables import ordered

Names = dict[int, str]


@blueprint.get("/league")
@watchable
@one_moment()
def get_league() -> ResponseReturnValue:
    names = _names()
    return {
        "league": [
            {"player": names[line.members[0]], **_figures(line)}
            for line in ordered(results(_scope()).players(), names)
        ]
    }


@blueprint.get("/records")
@watchable
@one_moment()
def get_records() -> ResponseReturnValue:
    names, found = _names(), overview(current_group(), _scope())
    winning, losing = found.streaks
    return {
        "biggest_hand": _feat(found.biggest_hand, names),
        "comeback": _feat(found.comeback, names),
        "winning_streak": _feat(winning, names),
        "losing_streak": _feat(losing, names),
        "partners": _partners(found.partnerships, names),
        "head_to_head": _head_to_head(found.pairings, names),
    }


def _names() -> Names:
    return {player.id: player.name for player in current_group().players}


def _figures(line: Line) -> dict[str, Any]:
    return {
        "rank": line.rank,
        "played": line.played,
        "won": line.won,
        "points": line.points,
        "strength": line.rounded_strength(),
    }


def _feat(feat: Feat | None, names: Names) -> dict[str, Any] | None:
    if feat is None:
        return None
    return {
        "players": sorted(names[one] for one in feat.player_ids),
        "value": feat.value if isinstance(feat.value, int) else plain_number(feat.value),
        "match": feat.match_id,
    }


def _partners(table: list[Line], names: Names) -> list[dict[str, Any]]:
    lines = [
        {"players": sorted(names[one] for one in line.members), **_figures(line)} for line in table
    ]
    return sorted(lines, key=lambda line: (line["rank"], line["players"]))


def _head_to_head(pairings: Pairings, names: Names) -> list[dict[str, Any]]:
    """Ties go by name, so that the answer is the same on any server that has these matches."""
    rivals = [
        {"players": [names[one], names[other]], **vars(tally)}
        for (one, other), tally in pairings.against.items()
        if (tally.won, names[other]) > (tally.lost, names[one])
    ]
    return sorted(rivals, key=lambda rivalry: (-rivalry["played"], rivalry["players"]))


def _scope() -> Scope:
    first, last = _day("from"), _day("to")
    if first and last and last < first:
        with located(field="to"):
            raise Refused.because("bad_date", "days_reversed")
    return Scope(current_group().id, first, last)


def _day(field: str) -> date | None:
    typed = request.args.get(field, "").strip()
    try:
        return date.fromisoformat(typed) if typed else None
    except ValueError:
        with located(field=field):
            raise Refused.because("bad_date", "not_iso_day") from None
