"""Which matches a figure is about."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Select, select

from scorekeeper.ledger.rematch import DAWN
from scorekeeper.models import Match, Seat, StandIn

OLDEST_FIRST = (Match.started_utc, Match.id)
# A hand's figures belong to whoever played it, who need not be credited with the result.
PLAY_TABLES = (Seat, StandIn)


@dataclass(frozen=True)
class Scope:
    """A group's matches from one evening to another, both included."""

    group_id: int
    first_day: date | None = None
    last_day: date | None = None

    def conditions(self) -> list[ColumnElement[bool]]:
        conditions = [Match.group_id == self.group_id, ~Match.deleted]
        first, last = self.first_day, self.last_day
        if first:
            conditions.append(Match.started_local >= dawn_of(first))
        if last and last < date.max:
            conditions.append(Match.started_local < dawn_of(last + timedelta(days=1)))
        return conditions

    def seats(self, *columns: Any) -> Select[*tuple[Any, ...]]:
        return self.play(Seat, *columns)

    def play(self, table: type[Seat | StandIn], *columns: Any) -> Select[*tuple[Any, ...]]:
        return select(*columns).select_from(Match).join(table).where(*self.conditions())


def dawn_of(day: date) -> datetime:
    return datetime.combine(day, time.min) + DAWN
