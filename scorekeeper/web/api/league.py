"""The league table, ranked by strength, and the records."""

from datetime import date
from typing import Any

from flask import request
from flask.typing import ResponseReturnValue

from scorekeeper.rules import Refused, plain_number
from scorekeeper.rules.league import Line
from scorekeeper.rules.problems import located
from scorekeeper.store.league import Feat, League
from scorekeeper.web.access import current_group, watchable
from scorekeeper.web.api.calls import blueprint

Names = dict[int, str]


@blueprint.get("/league")
@watchable
def get_league() -> ResponseReturnValue:
    league = _league()
    names = league.names
    return {
        "league": [
            {"player": names[line.members[0]], **_figures(line)} for line in league.players()
        ]
    }


@blueprint.get("/records")
@watchable
def get_records() -> ResponseReturnValue:
    league = _league()
    names = league.names
    return {
        "biggest_hand": _feat(league.biggest_hand(), names),
        "comeback": _feat(league.greatest_comeback(), names),
        "winning_streak": _feat(league.longest_streak(won=True), names),
        "losing_streak": _feat(league.longest_streak(won=False), names),
        "partners": _partners(league.partnerships(), names),
        "head_to_head": _head_to_head(league, names),
    }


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
        "players": sorted(names[one] for one in feat.players),
        "value": feat.value if isinstance(feat.value, int) else plain_number(feat.value),
        "match": feat.match_id,
    }


def _partners(table: list[Line], names: Names) -> list[dict[str, Any]]:
    lines = [
        {"players": sorted(names[one] for one in line.members), **_figures(line)} for line in table
    ]
    return sorted(lines, key=lambda line: (line["rank"], line["players"]))


def _head_to_head(league: League, names: Names) -> list[dict[str, Any]]:
    """Ties go by name, so that the answer is the same on any server that has these matches."""
    rivals = [
        {"players": [names[one], names[other]], **vars(tally)}
        for (one, other), tally in league.head_to_head().items()
        if (tally.won, names[other]) > (tally.lost, names[one])
    ]
    return sorted(rivals, key=lambda rivalry: (-rivalry["played"], rivalry["players"]))


def _league() -> League:
    first, last = _day("from"), _day("to")
    if first and last and last < first:
        with located(field="to"):
            raise Refused.because("bad_date", "days_reversed")
    return League(current_group(), first, last)


def _day(field: str) -> date | None:
    typed = request.args.get(field, "").strip()
    try:
        return date.fromisoformat(typed) if typed else None
    except ValueError:
        with located(field=field):
            raise Refused.because("bad_date", "not_iso_day") from None
