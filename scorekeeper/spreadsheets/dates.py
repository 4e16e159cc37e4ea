"""Dates as people write them, in Turkish and English."""

import re
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from scorekeeper.spreadsheets.vocabulary import fold, words_of

_MONTH_NAMES = (
    "ocak subat mart nisan mayis haziran temmuz agustos eylul ekim kasim aralik",
    "january february march april may june july august september october november december",
)
_MONTHS = {"sept": 9} | {
    spelling: number
    for names in _MONTH_NAMES
    for number, name in enumerate(names.split(), 1)
    for spelling in (name, name[:3])
}
_MONTH = f"(?P<month>{'|'.join(sorted(_MONTHS, key=len, reverse=True))})(?![a-z])"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"'?(?P<year>\d{4}|\d\d(?![./-]\d\d))"
_GAP = r"[ ./,_-]{0,3}"
_PATTERNS = [
    re.compile(rf"(?<![\d]){pattern}(?![\d]|:\d)")
    for pattern in (
        r"(?<![\d][./-])(?P<year>\d{4})(?P<gap>[ ./_-])"
        r"(?P<month>\d\d?)(?P=gap)(?P<day>\d\d?)(?![./-]\d{4})",
        rf"(?P<day>\d\d?) ?(?P<mark>[/-]) ?(?P<month>\d\d?) ?(?P=mark) ?{_YEAR}",
        rf"(?P<day>\d\d?) ?[.,] ?(?P<month>\d\d?) ?[.,] ?{_YEAR}",
        r"(?P<day>\d\d?)(?P<mark>[ _])(?P<month>\d\d?)[ ._](?P<year>\d{4})",
        rf"(?P<year>\d{{4}}){_GAP}{_MONTH}{_GAP}{_DAY}",
        rf"{_DAY}{_GAP}(?:of )?{_MONTH}{_GAP}(?P<year>\d{{4}})",
        rf"(?<![a-z]){_MONTH}{_GAP}{_DAY}[ ./,_-]{{1,3}}{_YEAR}",
        rf"{_DAY}{_GAP}(?:of )?{_MONTH}{_GAP}{_YEAR}",
        r"(?P<year>(?:19|20)\d\d)(?P<month>0\d|1[0-2])(?P<day>[0-3]\d)",
        r"(?P<day>[0-3]\d)(?P<month>0\d|1[0-2])(?P<year>(?:19|20)\d\d)",
        rf"{_DAY}{_GAP}(?:of )?{_MONTH}",
        rf"(?<![a-z]){_MONTH} {_DAY}",
        r"(?<![./,-])(?P<day>\d\d?)(?:\.(?=\d\d)|(?P<mark>/))(?P<month>\d\d?)(?![./,-]\d)",
    )
]
_TIME = re.compile(
    r"(?<![\d.:])(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d+)?)?"
    r"|(?= ?[ap]\.?m))(?: ?(?P<half>[ap]\.?m\.?|oo|os)\b)?(?: ?(?:z|[+-]\d\d:?\d\d))?"
)
_BESIDE_A_DATE = re.compile(
    r"\b(pazartesi|sali|carsamba|persembe|cumartesi|cuma|pazar|pzt|pts|sal|car|crs|per|prs|cum"
    r"|cmt|cts|paz|(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?|saat|at|the|t"
    r"|gunu|aksami?|gece(si)?|evening|night)\b|\W"
)
_YEAR_ALONE = re.compile(r"(?<!\d)(?:19[5-9]|20\d)\d(?!\d| ?(?:₺|TL\b|lira))", re.IGNORECASE)
_BESIDE_A_YEAR = ("kanasta", "sezon", "sezonu", "yil", "yili", "season", "year")
_NOT_WHEN_PLAYED = {"est", "since", "founded", "updated", "printed", "exported"}
_NOT_WHEN_PLAYED |= {"kurulus", "beri", "guncelleme", "guncellendi"}
_EXCEL_EPOCH = date(1899, 12, 30)
_SERIALS = range(20_000, 80_000)
FIRST_YEAR = 1940
_LONGEST = 200


class WrittenDate(NamedTuple):
    """With `either_way`, as in 03/04/2021, `day` is only the number that was written first."""

    day: int
    month: int
    year: int | None
    either_way: bool = False
    clock: time | None = None

    @property
    def day_of_year(self) -> int:
        """Roughly, and even for a day that no month has."""
        return 30 * self.month + self.day

    def swapped(self) -> "WrittenDate":
        return self._replace(day=self.month, month=self.day)

    def on(self, year: int | None = None) -> date | None:
        """In the year that it names, or else in this one. None if there is no such day."""
        year = self.year or year or 0
        try:
            return date(year, self.month, self.day) if year >= FIRST_YEAR else None
        except ValueError:
            return None


def read_date(text: str) -> WrittenDate | None:
    """A cell that holds a date and nothing else, but for its weekday and time."""
    return _read_serial(text) or _read(text[:_LONGEST], alone=True)


def find_date(text: str) -> WrittenDate | None:
    """The date within a title or a sheet's name."""
    return None if _is_of_something_else(text) else _read(text[:_LONGEST], alone=False)


def _is_of_something_else(title: str) -> bool:
    return not _NOT_WHEN_PLAYED.isdisjoint(words_of(title))


def _read_serial(text: str) -> WrittenDate | None:
    """The count of days that a date cell shows once it has lost its format."""
    if not re.fullmatch(r"[0-9]{5}([.,][0-9]+)?", text) or int(text[:5]) not in _SERIALS:
        return None
    minutes = round(float(text.replace(",", ".")) * 24 * 60)
    moment = datetime.combine(_EXCEL_EPOCH, time()) + timedelta(minutes=minutes)
    clock = moment.time() if minutes % (24 * 60) else None
    return WrittenDate(moment.day, moment.month, moment.year, clock=clock)


def find_year(text: str) -> int | None:
    """The one year that a title names."""
    years = set(_YEAR_ALONE.findall(text))
    is_plain = len(years) == 1 and not is_season(text) and not _is_of_something_else(text)
    return int(years.pop()) if is_plain else None


def is_season(text: str) -> bool:
    """Such as 2021-2022 or 2021/22."""
    return bool(re.search(r"\d{4} ?[-–/] ?(\d\d|\d{4})\b(?![-./])", text))


def find_month(title: str) -> int | None:
    """Of a title such as Mayıs or Mayıs 2022, which names one month and nothing else."""
    return _MONTHS.get(fold(_YEAR_ALONE.sub("", title)).strip())


def is_year_title(text: str) -> bool:
    """Such as 2022, Mayıs 2022 or 2022 sezonu, but no remark that has such a number in it."""
    words = (word for word in words_of(text) if word not in (*_MONTHS, *_BESIDE_A_YEAR))
    return list(words) == [str(find_year(text))]


def read_time(text: str) -> time | None:
    found = _TIME.fullmatch(fold(text[:_LONGEST]))
    return _clock(found) if found else None


def _read(text: str, *, alone: bool) -> WrittenDate | None:
    plain = " ".join(fold(text).replace("–", "-").split())
    if not re.search(r"\d", plain):
        return None
    found = next(filter(None, (pattern.search(plain) for pattern in _PATTERNS)), None)
    if found is None:
        return None
    rest = f"{plain[: found.start()]} {plain[found.end() :]}"
    clock = _TIME.search(rest)
    if alone and _BESIDE_A_DATE.sub("", _TIME.sub(" ", rest)):
        return None
    parts = found.groupdict()
    at = _clock(clock) if clock and (alone or ":" in clock[0]) else None
    return WrittenDate(
        day=int(parts["day"]),
        month=_MONTHS.get(parts["month"]) or int(parts["month"]),
        year=_full_year(parts["year"]) if "year" in parts else None,
        either_way=parts.get("mark") is not None,
        # Midnight exactly is how a program writes a date that has no time.
        clock=None if at == time() else at,
    )


def _full_year(digits: str) -> int:
    year = int(digits)
    return year if len(digits) == 4 else year + (2000 if year < 60 else 1900)


def _clock(found: re.Match[str]) -> time | None:
    hour, minute, second = (int(found[part] or 0) for part in ("hour", "minute", "second"))
    if half := found["half"]:
        hour = hour % 12 + (12 if half.startswith(("p", "os")) else 0)
    return None if hour > 24 or minute > 59 or second > 59 else time(hour % 24, minute, second)
