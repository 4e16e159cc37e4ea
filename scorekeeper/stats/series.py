"""Wins among the same players, a rubik counting double."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import ScalarSelect, bindparam, func, select
from sqlalchemy.orm import aliased

from scorekeeper.ledger.rematch import evening_date
from scorekeeper.models import Match, db
from scorekeeper.stats.league import player_ids
from scorekeeper.stats.scope import dawn_of


@dataclass(frozen=True)
class Series:
    """Wins by player id, in the evening and the month of one match, and ever."""

    evening: Counter[int]
    month: Counter[int]
    ever: Counter[int]


def _wins_between(period: str) -> ScalarSelect[int]:
    inner = aliased(Match)
    return (
        select(func.sum(inner.series_wins))
        .where(inner.lineup == bindparam("lineup"), inner.winners == Match.winners)
        .where(inner.started_local >= bindparam(f"{period}_start"))
        .where(inner.started_local < bindparam(f"{period}_end"))
        .scalar_subquery()
    )


_WINS = (
    select(
        Match.winners,
        func.coalesce(_wins_between("evening"), 0),
        func.coalesce(_wins_between("month"), 0),
        func.sum(Match.series_wins),
    )
    .where(Match.lineup == bindparam("lineup"), Match.winners > "")
    .group_by(Match.winners)
)


def evening_of(local: datetime) -> datetime:
    return dawn_of(evening_date(local))


def series(match: Match) -> Series:
    evening = evening_of(match.started_local)
    month = evening.replace(day=1)
    bounds = {
        "lineup": match.lineup,
        "evening_start": evening,
        "evening_end": evening + timedelta(days=1),
        "month_start": month,
        "month_end": (month + timedelta(days=31)).replace(day=1),
    }
    found = Series(Counter(), Counter(), Counter())
    for winners, that_evening, that_month, ever in db.session.execute(_WINS, bounds):
        for player_id in player_ids(winners):
            found.evening[player_id] += that_evening
            found.month[player_id] += that_month
            found.ever[player_id] += ever
    return found
