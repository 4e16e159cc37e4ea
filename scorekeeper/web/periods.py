"""The periods of the records: those that are one tap away, and a name for any."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date, datetime

from scorekeeper.ledger.rematch import evening_date
from scorekeeper.stats.scope import Scope
from scorekeeper.web.i18n import _
from scorekeeper.web.wording import times


@dataclass(frozen=True)
class Period:
    label: str
    query: dict[str, date]


def offered_periods(years: list[int], now: datetime) -> list[Period]:
    today = now.date()
    earlier = [year for year in years if year < today.year]
    return [
        Period(_("Tonight"), {"evening": evening_date(now)}),
        Period(_("This month"), _month_of(today)),
        Period(_("This year"), _year(today.year)),
        Period(_("Ever"), {}),
        *(Period(str(year), _year(year)) for year in earlier),
    ]


def query_of(scope: Scope) -> dict[str, date]:
    fields = {"since": scope.first_day, "until": scope.last_day, "evening": scope.evening}
    return {name: day for name, day in fields.items() if day}


def period_name(scope: Scope) -> str:
    first, last = scope.first_day, scope.last_day
    if scope.evening:
        return _("The evening of %(date)s", date=times.date(scope.evening))
    if not first:
        return _("Up to %(date)s", date=times.date(last)) if last else _("All time")
    if not last:
        return _("From %(date)s on", date=times.date(first))
    if query_of(scope) == _year(first.year):
        return str(first.year)
    if query_of(scope) == _month_of(first):
        return times.long_month(first)
    return " – ".join(map(times.date, dict.fromkeys((first, last))))


def _year(year: int) -> dict[str, date]:
    return {"since": date(year, 1, 1), "until": date(year, 12, 31)}


def _month_of(day: date) -> dict[str, date]:
    return {
        "since": day.replace(day=1),
        "until": day.replace(day=monthrange(day.year, day.month)[1]),
    }
