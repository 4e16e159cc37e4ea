"""One player's figures."""

from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from itertools import groupby

from sqlalchemy import func

from scorekeeper.models import Match, Seat, db
from scorekeeper.rules.records import CANASTAS, FLAGS
from scorekeeper.stats.scope import Scope

_SUMMED = (
    *("detailed_hands", *CANASTAS, *FLAGS),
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
    own = Seat.player_id == player_id
    totals = scope.seats(*(func.sum(getattr(Seat, name)) for name in _SUMMED)).where(own)
    sums = db.session.execute(totals).one()
    results = db.session.execute(
        scope.seats(Match.public_id, Match.started_local, Seat.won, Seat.rubik)
        .where(own, Match.finished)
        .order_by(Match.started_utc, Match.id)
    )
    return PlayerFigures(
        {name: Decimal(total or 0) for name, total in zip(_SUMMED, sums, strict=True)},
        [Result(*row) for row in results],
    )


def _month(result: Result) -> date:
    return result.started_local.date().replace(day=1)
