"""The app's own workbook, whose columns are known and whose names are taken as they stand."""

from collections.abc import Iterator

from scorekeeper.rules.checks import is_id
from scorekeeper.spreadsheets.dates import read_date
from scorekeeper.spreadsheets.grid import Row, Sheet
from scorekeeper.spreadsheets.records import OWN, Entry, Reading, Remark, Spot, Written
from scorekeeper.spreadsheets.results import figure
from scorekeeper.spreadsheets.vocabulary import Kind, read_heading

_HEADINGS = [Kind.DATE, Kind.MATCH, Kind.PLAYER, Kind.START, Kind.TOTAL]
_DATE, _ID, _PLAYER, _TOTAL, _WON, _NOTE = 0, 1, 2, 4, 5, 8


def is_own(sheet: Sheet) -> bool:
    """Rows that someone added without an id are read like any other table's."""
    header, *rows = sheet.rows
    kinds = [read_heading(text).kind for text in header.cells[:5]]
    ours = kinds == _HEADINGS and "Rubik" in header.cells
    return ours and all(is_id(row.cell(_ID)) and read_date(row.cell(_DATE)) for row in rows)


def read_own(index: int, sheet: Sheet, reading: Reading) -> Iterator[Entry]:
    reading.from_our_workbook = True
    matches: dict[tuple[str, str], list[Row]] = {}
    first: dict[str, str] = {}
    for row in sheet.rows[1:]:
        matches.setdefault((row.cell(_ID), row.cell(_DATE)), []).append(row)
    for (match_id, written), rows in matches.items():
        spot = Spot(index, sheet.name, rows[0].number, table=sheet.rows[0].number)
        if all(row.cell(_WON) == "0" for row in rows):
            reading.remarks.append(Remark("unfinished", spot))
            continue
        entry = Entry(spot, rows[0].cells, reading.answers, OWN, id=match_id)
        # Rows that were copied to make another match keep the id of the first.
        if first.setdefault(match_id, written) != written:
            entry.id = None
        entry.written_date, entry.note = read_date(written), rows[0].cell(_NOTE)
        for row in rows:
            if (total := figure(entry, row, _TOTAL)) is None:
                entry.ask("no_total", row=row.number, name=row.cell(_PLAYER)[:80])
            else:
                entry.sides.append(Written((row.cell(_PLAYER),), total))
        yield entry
