"""One player's figures."""

from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from itertools import groupby

from sqlalchemy import func

from scorekeeper.ledger.rematch import evening_date
from scorekeeper.models import Match, Seat, db
from scorekeeper.rules.league import Line
from scorekeeper.rules.records import CANASTAS, FLAGS
from scorekeeper.stats.results import Results
from scorekeeper.stats.scope import OLDEST_FIRST, PLAY_TABLES, Scope

_SUMMED = (
    *("hands", "points", "detailed_hands", *CANASTAS, *FLAGS),
    *("solo_hands", "solo_points", "pair_hands", "pair_points"),
)


@dataclass(frozen=True)
class Result:
    match_id: str
    started_local: datetime
    won: int
    rubik: int


@dataclass(frozen=True)
class Month:
    first_day: date
    played: int
    won: int


@dataclass(frozen=True)
class PlayerFigures:
    """`sums` adds up the seats' summaries; `results` are the finished matches, oldest first."""

    sums: dict[str, Decimal]
    results: list[Result]

    def per(self, name: str, among: str = "detailed_hands") -> Decimal | None:
        """By default among the hands that were entered in full, not as a bare score."""
        return self.sums[name] / self.sums[among] if self.sums[among] else None

    @property
    def months(self) -> list[Month]:
        months = []
        in_order = sorted(self.results, key=_month)
        for first_day, results in groupby(in_order, key=_month):
            wins = [result.won for result in results]
            months.append(Month(first_day, len(wins), sum(wins)))
        return months


def player_figures(scope: Scope, player_id: int) -> PlayerFigures:
    sums = dict.fromkeys(_SUMMED, Decimal(0))
    for table in PLAY_TABLES:
        totals = scope.play(table, *(func.sum(getattr(table, name)) for name in _SUMMED))
        found = db.session.execute(totals.where(table.player_id == player_id)).one()
        for name, total in zip(_SUMMED, found, strict=True):
            sums[name] += total or 0
    results = db.session.execute(
        scope.seats(Match.public_id, Match.started_local, Seat.won, Seat.rubik)
        .where(Seat.credited_id == player_id, Match.finished)
        .order_by(*OLDEST_FIRST)
    )
    return PlayerFigures(sums, [Result(*row) for row in results])


@dataclass(frozen=True)
class Career:
    """`days` holds the strength so far after each day of play; `years`, each year's own line."""

    days: list[tuple[date, float]]
    years: dict[int, Line]


def career(scope: Scope, finished: Results, player_id: int) -> Career:
    own = scope.seats(Match.id, Match.started_local).where(Seat.credited_id == player_id)
    started = {match_id: evening_date(moment) for match_id, moment in db.session.execute(own)}
    played = [(started[match], outcome) for match, outcome in finished.in_order if match in started]
    so_far, found = Line((player_id,)), Career([], {})
    for day, outcomes in groupby(sorted(played), key=lambda entry: entry[0]):
        year = found.years.setdefault(day.year, Line((player_id,)))
        for _, outcome in outcomes:
            so_far.add(outcome)
            year.add(outcome)
        found.days.append((day, so_far.rounded_strength()))
    return found


def _month(result: Result) -> date:
    return evening_date(result.started_local).replace(day=1)
