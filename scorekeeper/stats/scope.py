"""Which matches a figure is about."""

from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Any

from sqlalchemy import ColumnElement, Select, select

from scorekeeper.models import Match, Seat


@dataclass(frozen=True)
class Scope:
    """A group's matches between two of the players' local dates, both included."""

    group_id: int
    first_day: date | None = None
    last_day: date | None = None

    def conditions(self, *, deleted: bool = False) -> list[ColumnElement[bool]]:
        conditions = [Match.group_id == self.group_id, Match.deleted == deleted]
        if self.first_day:
            conditions.append(Match.started_local >= datetime.combine(self.first_day, time.min))
        if self.last_day:
            conditions.append(Match.started_local <= datetime.combine(self.last_day, time.max))
        return conditions

    def seats(self, *columns: Any) -> Select[*tuple[Any, ...]]:
        return select(*columns).select_from(Match).join(Seat).where(*self.conditions())
