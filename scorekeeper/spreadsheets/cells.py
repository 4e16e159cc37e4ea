"""What one cell holds."""

import re
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from enum import Enum, auto

from scorekeeper.rules import Refused, parse_points
from scorekeeper.spreadsheets.dates import read_date, read_time
from scorekeeper.spreadsheets.memory import remembered
from scorekeeper.spreadsheets.words import fold

_LONGEST_FIGURE = 60
_HUGE = re.compile("[0-9]{16}")
_NO_TOTAL_ABOVE = 1900
_DASHES = "-‐‑‒–—―−_"
_ABSENT = {"x", "yok", "yoktu", "gelmedi", "oynamadi", "absent", "dnp", "n/a", "/", "vs", "vs."}
_SIGNS = str.maketrans("０１２３４５６７８９．，‐‑‒–—−", "0123456789.,------")
# "1. puan" is a heading, and "1 puan" a score.
_TRIMMINGS = re.compile(
    r"^['=]|(?<![.\s])\s*(\(?\b(puan|sayı|pts?|points?|rubik|r)\)?\.?|\*+)$", re.IGNORECASE
)
_NEGATIVE = re.compile(r"\((.+)\)|([^-]+)-")
_COMPUTED = re.compile(r"-?[0-9]+([.,][0-9]{4,}|([.,][0-9]+)?[eE][+-]?[0-9]{1,2})")
_BETWEEN_TOTALS = re.compile(r"(?<=[0-9¼½¾)])\s*(?:[-:;|]|/(?![24]\b)|\bvs?\b\.?)\s*")


class Shape(Enum):
    EMPTY = auto()
    ABSENT = auto()
    NUMBER = auto()
    DATE = auto()
    TOTALS = auto()
    TEXT = auto()


NOTHING = (Shape.EMPTY, Shape.ABSENT)


def cell_text(value: object) -> str:
    """A workbook's value as it would be typed, so that every format is read by the same code."""
    if isinstance(value, float):
        return f"{value:.6f}".rstrip("0").rstrip(".") if abs(value) < 1e15 else str(value)
    if isinstance(value, datetime):
        # Excel keeps a time as a fraction of a day, so 21:30 can come back as 21:29:59.999.
        value = (value + timedelta(milliseconds=500)).replace(microsecond=0)
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, date | time):
        return value.isoformat()
    return str(value)


def is_dash(text: str) -> bool:
    return bool(text) and not text.strip(f"{_DASHES} .")


@remembered
def shape_of(text: str) -> Shape:
    if not 0 < len(text) <= _LONGEST_FIGURE:
        return Shape.TEXT if text else Shape.EMPTY
    if is_dash(text) or fold(text) in _ABSENT:
        return Shape.ABSENT
    if read_points(text) is not None:
        return Shape.NUMBER
    if (written := read_date(text)) and written.year:
        return Shape.DATE
    return Shape.TOTALS if read_totals(text) else Shape.TEXT


@remembered
def read_points(text: str) -> Decimal | None:
    if len(text) > _LONGEST_FIGURE:
        return None
    plain = _TRIMMINGS.sub("", text.translate(_SIGNS)).strip()
    if negative := _NEGATIVE.fullmatch(plain):
        plain = f"-{negative[1] or negative[2]}"
    if _COMPUTED.fullmatch(plain):
        plain = cell_text(float(plain.replace(",", ".")))
    try:
        # On the entry screen 271-180 is a sum. Here it is two totals.
        return None if "-" in plain[1:] or _HUGE.search(plain) else parse_points(plain)
    except Refused:
        return None


def read_totals(text: str) -> list[Decimal] | None:
    """Several totals in one cell, such as `271-180,5`."""
    if len(text) > _LONGEST_FIGURE:
        return None
    totals = [read_points(part) for part in _BETWEEN_TOTALS.split(text.translate(_SIGNS))]
    found = [total for total in totals if total is not None]
    # 23:40 is a time, and 2021-2022 a season.
    other = read_time(text) or min(found, default=0) > _NO_TOTAL_ABOVE
    return found if 2 <= len(found) == len(totals) <= 4 and not other else None
