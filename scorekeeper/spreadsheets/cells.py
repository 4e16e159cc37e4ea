"""What one cell holds."""

import re
from decimal import Decimal
from typing import NamedTuple

from scorekeeper.rules import Refused, parse_points
from scorekeeper.spreadsheets.dates import WrittenDate, read_date, read_time
from scorekeeper.spreadsheets.vocabulary import fold

_LONGEST_FIGURE = 60
_HUGE = re.compile("[0-9]{16}")
_NO_TOTAL_ABOVE = 1900
_DASHES = "-‐‑‒–—―−_ ."
_ABSENT = {"x", "yok", "yoktu", "gelmedi", "oynamadi", "absent", "n/a", "/", "vs", "vs."}
_DITTO = {'"', "''", "”", "“", "„", "″", "〃", "//", '-"-', "-do-"}
_DITTO |= {"ayni", "aynisi", "ditto", "same"}
_SIGNS = str.maketrans("０１２３４５６７８９．，‐‑‒–—−", "0123456789.,------")
# "1. puan" is a heading, and "1 puan" a score.
_TRIMMINGS = re.compile(
    r"^['=]|(?<![.\s])\s*(\(?\b(puan|sayı|pts?|points?|rubik|r)\)?\.?|\*+)$", re.IGNORECASE
)
_NEGATIVE = re.compile(r"\((.+)\)|([^-]+)-")
_COMPUTED = re.compile(r"-?[0-9]+([.,][0-9]{4,}|([.,][0-9]+)?[eE][+-]?[0-9]{1,2})")
_BETWEEN_TOTALS = re.compile(r"(?<=[0-9¼½¾)])\s*(?:[-:;|]|/(?![24]\b)|\bvs?\b\.?)\s*")


class Cell(NamedTuple):
    """All that its text can mean: 14.05 is points or a date, as its column decides."""

    text: str
    is_blank: bool = False
    points: Decimal | None = None
    totals: tuple[Decimal, ...] = ()
    date: WrittenDate | None = None
    is_merged_left: bool = False

    @property
    def is_figure(self) -> bool:
        return self.points is not None or bool(self.totals)

    @property
    def is_date(self) -> bool:
        return self.date is not None and not self.is_figure

    @property
    def is_text(self) -> bool:
        return not (self.is_blank or self.is_figure or self.date)

    @property
    def is_ditto(self) -> bool:
        return self.is_text and (self.text in _DITTO or fold(self.text).rstrip(".") in _DITTO)


EMPTY = Cell("", is_blank=True)
# Stands for a formula that was saved without its value.
UNSAVED_FORMULA = "=?"
# Stands for the rest of a merged figure. It is a noncharacter, so that no name is taken for it.
MERGED_LEFT = "\uffff"


def read_cell(text: str) -> Cell:
    if text == MERGED_LEFT:
        return Cell("", is_blank=True, is_merged_left=True)
    if not text.strip(_DASHES) or fold(text) in _ABSENT:
        return Cell(text, is_blank=True)
    if len(text) > _LONGEST_FIGURE:
        return Cell(text)
    points, date = _points(text), read_date(text)
    is_settled = points is not None or (date and date.year)
    return Cell(text, points=points, totals=() if is_settled else _totals(text), date=date)


def _points(text: str) -> Decimal | None:
    plain = _TRIMMINGS.sub("", text.translate(_SIGNS)).strip()
    if negative := _NEGATIVE.fullmatch(plain):
        plain = f"-{negative[1] or negative[2]}"
    if _COMPUTED.fullmatch(plain):
        return Decimal(str(round(float(plain.replace(",", ".")), 6)))
    try:
        # On the entry screen 271-180 is a sum. Here it is two totals.
        return None if "-" in plain[1:] or _HUGE.search(plain) else parse_points(plain)
    except Refused:
        return None


def _totals(text: str) -> tuple[Decimal, ...]:
    """Several in one cell, such as `271-180,5`. But 23:40 is a time, and 2021-2022 a season."""
    parts = _BETWEEN_TOTALS.split(text.translate(_SIGNS))
    if not 2 <= len(parts) <= 4 or read_time(text):
        return ()
    totals = tuple(total for part in parts if (total := _points(part)) is not None)
    return totals if len(totals) == len(parts) and min(totals) < _NO_TOTAL_ABOVE else ()
