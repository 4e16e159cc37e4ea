"""The app's own workbook, whose columns are known and whose names are taken as they stand."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from scorekeeper.rules.checks import is_id
from scorekeeper.spreadsheets.cells import read_cell
from scorekeeper.spreadsheets.dates import read_date
from scorekeeper.spreadsheets.grid import Row, Sheet
from scorekeeper.spreadsheets.records import KEEP, Answers, Entry, Question, Side, Spot
from scorekeeper.spreadsheets.vocabulary import Kind, read_heading

_DATE, _ID, _PLAYER, _TOTAL, _WON, _NOTE = 0, 1, 2, 4, 5, 8


def _begins(headings: Sequence[str], *kinds: Kind) -> bool:
    return tuple(read_heading(text).kind for text in headings[: len(kinds)]) == kinds


def _cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def is_our_hands_sheet(headings: Sequence[str]) -> bool:
    has_our_word = "Counted" in headings or "Sayıldı" in headings
    return has_our_word and _begins(headings, Kind.DATE, Kind.MATCH, Kind.HAND, Kind.TEAM)


def is_ours(sheet: Sheet) -> bool:
    """With a row that someone added without an id, it is read like any other table."""
    headings = sheet.rows[0].cells if sheet.rows else ()
    return (
        "Rubik" in headings
        and _begins(headings, Kind.DATE, Kind.MATCH, Kind.PLAYER, Kind.START, Kind.TOTAL)
        and all(is_id(_cell(row, _ID)) and read_date(_cell(row, _DATE)) for row in sheet.rows[1:])
    )


def read_ours(sheet: Sheet, answers: Answers, remarks: list[Question]) -> Iterator[Entry]:
    matches: dict[tuple[str, str], list[Row]] = {}
    for row in sheet.rows[1:]:
        matches.setdefault((_cell(row, _ID), _cell(row, _DATE)), []).append(row)
    ids_met = set()
    for (match_id, text), rows in matches.items():
        spot = Spot(sheet.name, rows[0].number)
        if all(_cell(row, _WON) == "0" for row in rows):
            remarks.append(Question("unfinished", spot))
            continue
        entry = Entry(spot, f"row:{match_id}", rows[0].cells, answers, from_our_workbook=True)
        # Rows that were copied to make another match keep the id of the first.
        entry.id, entry.note = "" if match_id in ids_met else match_id, _cell(rows[0], _NOTE)
        ids_met.add(match_id)
        written = read_date(text)
        entry.day = written and written.on(written.year or 0)
        if not entry.day:
            entry.doubt("not_a_date", text=text)
        elif written and written.clock:
            entry.started = datetime.combine(entry.day, written.clock)
        for row in rows:
            if row.hidden:
                entry.doubt("hidden", KEEP, row=row.number)
            if (total := read_cell(_cell(row, _TOTAL)).points) is None:
                entry.doubt("no_total", row=row.number, name=_cell(row, _PLAYER)[:80])
            else:
                entry.sides.append(Side((_cell(row, _PLAYER),), total))
        yield entry
