"""The app's own workbook, whose columns are known and whose names are taken as they stand."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from scorekeeper.rules.checks import is_id
from scorekeeper.spreadsheets.grid import Row, Sheet
from scorekeeper.spreadsheets.records import KEEP, Answers, Entry, Question, Side
from scorekeeper.spreadsheets.vocabulary import Kind, read_heading

_DATE, _ID, _PLAYER, _TOTAL, _WON, _NOTE = 0, 1, 2, 4, 5, 8


def _begins(headings: Sequence[str], *kinds: Kind) -> bool:
    return tuple(read_heading(text).kind for text in headings[: len(kinds)]) == kinds


def is_our_hands_sheet(headings: Sequence[str]) -> bool:
    has_our_word = "Counted" in headings or "Sayıldı" in headings
    return has_our_word and _begins(headings, Kind.DATE, Kind.MATCH, Kind.HAND, Kind.TEAM)


def is_ours(sheet: Sheet) -> bool:
    """With a row that someone added without an id, it is read like any other table."""
    headings = [cell.text for cell in sheet[0].cells]
    return (
        "Rubik" in headings
        and _begins(headings, Kind.DATE, Kind.MATCH, Kind.PLAYER, Kind.START, Kind.TOTAL)
        and all(is_id(row.at(_ID).text) and row.at(_DATE).date for row in sheet[1:])
    )


def read_ours(sheet: Sheet, answers: Answers, remarks: list[Question]) -> Iterator[Entry]:
    matches: dict[tuple[str, str], list[Row]] = {}
    for row in sheet[1:]:
        matches.setdefault((row.at(_ID).text, row.at(_DATE).text), []).append(row)
    ids_met = set()
    for (match_id, _), rows in matches.items():
        if all(row.at(_WON).text == "0" for row in rows):
            remarks.append(Question("unfinished", rows[0].spot))
            continue
        entry = _entry(rows, f"row:{match_id}", answers)
        # Rows that were copied to make another match keep the id of the first.
        entry.id = "" if match_id in ids_met else match_id
        ids_met.add(match_id)
        yield entry


def _entry(rows: list[Row], key: str, answers: Answers) -> Entry:
    first, written = rows[0], rows[0].at(_DATE).date
    entry = Entry(first.spot, key, answers, first.texts, from_our_workbook=True)
    entry.day, entry.note = written and written.on(), first.at(_NOTE).text
    if not entry.day:
        entry.doubt("not_a_date", text=first.at(_DATE).text)
    elif written and written.clock:
        entry.started = datetime.combine(entry.day, written.clock)
    for row in rows:
        name, total = row.at(_PLAYER).text, row.at(_TOTAL).points
        if row.hidden:
            entry.doubt("hidden", KEEP, at=row.spot)
        if total is None:
            entry.doubt("no_total", at=row.spot, name=name)
        else:
            entry.sides.append(Side((name,), total))
    return entry
