"""The group as an XLSX workbook: real numbers and dates, and text that stays text."""

import traceback
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from typing import IO, Any

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from scorekeeper import rules
from scorekeeper.ledger import Copy, record_of
from scorekeeper.ledger.sheet import credited_in
from scorekeeper.rules.records import SIDE_FIELDS

_FIGURES = tuple(name for name in SIDE_FIELDS if name != "score")
_MATCH_COLUMNS = ("date", "match", "player", "start", "total", "won", "rubik", "status", "note")
_HAND_COLUMNS = ("date", "match", "number", "side", *_FIGURES, "score", "share", "counted")
_WIDE = {"date": 18, "match": 18, "player": 20, "side": 24, "note": 40}

Row = Sequence[object]


class _Sheet:
    def __init__(self, book: Any, title: str, columns: Sequence[str], words: Mapping[str, str]):
        self._sheet = book.add_worksheet(title)
        self._date = book.add_format({"num_format": "dd.mm.yyyy hh:mm"})
        self._rows = 0
        heading = book.add_format({"bold": True, "text_wrap": True, "valign": "top"})
        for index, column in enumerate(columns):
            self._sheet.set_column(index, index, _WIDE.get(column, 12))
            self._sheet.write_string(0, index, words[column], heading)
        self._sheet.freeze_panes(1, 0)

    def add(self, row: Row) -> None:
        self._rows += 1
        for index, value in enumerate(row):
            if isinstance(value, datetime):
                self._sheet.write_datetime(self._rows, index, value, self._date)
            elif isinstance(value, int | Decimal):
                self._sheet.write_number(self._rows, index, float(value))
            elif value:
                self._write_text(index, str(value))

    def _write_text(self, index: int, text: str) -> None:
        if text.startswith("<r>") and text.endswith("</r>"):
            # XlsxWriter would take this for its own markup and write it unescaped.
            text += " "
        self._sheet.write_string(self._rows, index, text)


def write_workbook(copies: Iterable[Copy], file: IO[bytes], words: Mapping[str, str]) -> None:
    """The copies are `named`. `words` has the titles, headings and statuses, translated."""
    try:
        _write(copies, file, words)
    except FileCreateError as error:
        # Its frames hold a half-written archive, which must go while `file` is still open.
        traceback.clear_frames(error.args[0].__traceback__)
        raise error.args[0] from None


def _write(copies: Iterable[Copy], file: IO[bytes], words: Mapping[str, str]) -> None:
    with Workbook(file, {"constant_memory": True}) as book:
        matches = _Sheet(book, words["matches"], _MATCH_COLUMNS, words)
        hands = _Sheet(book, words["hands"], _HAND_COLUMNS, words)
        for copy in copies:
            record = record_of(copy)
            standing, lead = rules.standing(record), (copy.started.replace(tzinfo=None), copy.id)
            status = (
                "finished" if standing.finished else "abandoned" if copy.abandoned else "in_play"
            )
            for row in _match_rows(record, standing):
                matches.add((*lead, *row, words[status], copy.note))
            for row in _hand_rows(record, standing):
                hands.add((*lead, *row))


def _match_rows(record: rules.Match, standing: rules.Standing) -> Iterator[Row]:
    for seat, name in enumerate(credited_in(record, standing)):
        outcome = (seat in standing.winners, seat in standing.rubik)
        yield name, record.start[seat], standing.totals[seat], *outcome


def _hand_rows(record: rules.Match, standing: rules.Standing) -> Iterator[Row]:
    for number, hand in enumerate(standing.hands, 1):
        names = record.players_of(hand.hand)
        for scored in hand.sides:
            who = " & ".join(names[seat] for seat in scored.side.seats)
            figures = (getattr(scored.side, name) or None for name in _FIGURES)
            yield number, who, *figures, scored.score, scored.share, hand.counted
