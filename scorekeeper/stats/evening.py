"""An evening is simply the matches of one night, whoever sat where."""

from dataclasses import dataclass
from datetime import date, timedelta

from sqlalchemy import func, select
from sqlalchemy.orm import selectinload

from scorekeeper.ledger.rematch import evening_date
from scorekeeper.models import Match, db
from scorekeeper.rules.league import Line
from scorekeeper.stats.results import results
from scorekeeper.stats.scope import OLDEST_FIRST, Scope, dawn_of


@dataclass(frozen=True)
class Evening:
    """`matches` are oldest first. `earlier` and `later` are the nearest evenings with a match."""

    scope: Scope
    matches: list[Match]
    earlier: date | None
    later: date | None

    def table(self) -> list[Line]:
        """Those who are still in their first match are in it too, with no points."""
        table = results(self.scope).players()
        seated = {seat.player_id for match in self.matches if match.in_play for seat in match.seats}
        waiting = sorted(seated - {line.members[0] for line in table})
        last = 1 + sum(line.points > 0 for line in table)
        return table + [Line((player,), rank=last) for player in waiting]


def evening(group_id: int, day: date) -> Evening:
    scope, started = Scope(group_id, evening=day), Match.started_local
    matches = db.session.scalars(
        select(Match)
        .where(*scope.conditions())
        .order_by(*OLDEST_FIRST)
        .options(selectinload(Match.seats))
    )
    nearest = select(
        func.max(started).filter(started < dawn_of(day)),
        func.min(started).filter(started >= dawn_of(day + timedelta(days=1))),
    ).where(*Scope(group_id).conditions())
    earlier, later = db.session.execute(nearest).one()
    return Evening(
        scope,
        list(matches),
        evening_date(earlier) if earlier else None,
        evening_date(later) if later else None,
    )
