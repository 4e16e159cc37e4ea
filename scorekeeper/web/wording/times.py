"""The players' local dates and times."""

import datetime as dt

from babel.dates import format_date

from scorekeeper.web.i18n import language


def date(day: dt.date) -> str:
    return format_date(day, "d MMM y", locale=language())


def date_and_time(moment: dt.datetime) -> str:
    return f"{format_date(moment, 'd MMM y, EEE', locale=language())} {moment:%H:%M}"
