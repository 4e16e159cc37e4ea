"""The group as an XLSX workbook: real numbers and dates, and text that stays text."""

import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from typing import IO, Any

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from scorekeeper import rules
from scorekeeper.actions.transaction import one_moment
from scorekeeper.formats.group_file import matches_in_batches
from scorekeeper.models import Match
from scorekeeper.rules.records import SIDE_FIELDS

_FIGURES = tuple(name for name in SIDE_FIELDS if name != "score")
_MATCH_COLUMNS = ("date", "match", "player", "start", "total", "won", "rubik", "status", "note")
_HAND_COLUMNS = ("date", "match", "number", "side", *_FIGURES, "score", "share", "counted")
_WIDE = {"date": 18, "match": 18, "player": 20, "side": 24, "note": 40}

Row = Sequence[object]


class _Sheet:
    def __init__(self, book: Any, title: str, columns: Sequence[str], words: Callable[[str], str]):
        self._sheet = book.add_worksheet(title)
        self._date = book.add_format({"num_format": "dd.mm.yyyy hh:mm"})
        self._rows = 0
        heading = book.add_format({"bold": True, "text_wrap": True, "valign": "top"})
        for index, column in enumerate(columns):
            self._sheet.set_column(index, index, _WIDE.get(column, 12))
            self._sheet.write_string(0, index, words(column), heading)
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


def write_workbook(group_id: int, file: IO[bytes], words: Mapping[str, str]) -> None:
    """`words` holds the titles, the headings and the statuses in the reader's language."""
    try:
        _write(group_id, file, words)
    except FileCreateError as error:
        # Its frames hold a half-written archive, which must go while `file` is still open.
        traceback.clear_frames(error.args[0].__traceback__)
        raise error.args[0] from None


def _write(group_id: int, file: IO[bytes], words: Mapping[str, str]) -> None:
    with Workbook(file, {"constant_memory": True}) as book, one_moment():
        matches = _Sheet(book, words["matches"], _MATCH_COLUMNS, words.__getitem__)
        hands = _Sheet(book, words["hands"], _HAND_COLUMNS, words.__getitem__)
        for match in matches_in_batches(group_id):
            for row in _match_rows(match, words):
                matches.add(row)
            for row in _hand_rows(match, match.record()):
                hands.add(row)


def _match_rows(match: Match, words: Mapping[str, str]) -> Iterator[Row]:
    status = words["finished" if match.finished else "in_play" if match.in_play else "abandoned"]
    for name, seat in zip(match.credited_names, match.seats, strict=True):
        outcome = (name, seat.start, seat.total, seat.won, seat.rubik)
        yield match.started_local, match.public_id, *outcome, status, match.note


def _hand_rows(match: Match, record: rules.Match) -> Iterator[Row]:
    for number, hand in enumerate(rules.standing(record).hands, 1):
        names = record.players_of(hand.hand)
        for scored in hand.sides:
            who = " & ".join(names[seat] for seat in scored.side.seats)
            figures = (getattr(scored.side, name) or None for name in _FIGURES)
            outcome = (scored.score, scored.share, hand.counted)
            yield match.started_local, match.public_id, number, who, *figures, *outcome
