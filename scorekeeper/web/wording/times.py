"""The players' local dates and times."""

import datetime as dt
from functools import lru_cache

from babel.dates import format_date

from scorekeeper.web.i18n import language


def date(day: dt.date) -> str:
    return _spelt(day, "d MMM y")


def date_and_time(moment: dt.datetime) -> str:
    return f"{_spelt(moment, 'd MMM y, EEE')} {moment:%H:%M}"


def _spelt(day: dt.date, pattern: str) -> str:
    return _spelt_in(language(), day.toordinal(), pattern)


@lru_cache(maxsize=512)
def _spelt_in(code: str, day: int, pattern: str) -> str:
    return format_date(dt.date.fromordinal(day), pattern, locale=code)
