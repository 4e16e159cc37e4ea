"""Reads a notebook's sheets as matches, and lists everything that needs an answer."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from scorekeeper.rules import Refused
from scorekeeper.spreadsheets.days import settle_days
from scorekeeper.spreadsheets.doubles import Doubles, give_ids
from scorekeeper.spreadsheets.grid import Sheet
from scorekeeper.spreadsheets.layouts import read_entries
from scorekeeper.spreadsheets.memory import one_reading
from scorekeeper.spreadsheets.names import Roster
from scorekeeper.spreadsheets.records import LEAVE_OUT, Answers, Entry, Found, Known, Reading
from scorekeeper.spreadsheets.seating import build, seat

_NOON = time(12)
_LAST_STEP = 3599
_NO_GROUP = Known()


@one_reading()
def read_notebook(
    sheets: Sequence[Sheet], answers: Answers, now: datetime, known: Known = _NO_GROUP
) -> Reading:
    """`now` gives today's date, and the offset of the players' clocks."""
    reading = Reading(dict(answers))
    entries = read_entries(sheets, reading, known.rules)
    if not (entries or reading.from_our_workbook or reading.tables_left_out):
        raise Refused.because("bad_format", "no_results")
    settle_days(entries, reading)
    give_ids([entry for entry in entries if entry.is_whole])
    roster = Roster(entries, known, reading)
    doubles = Doubles(known.matches, entries, roster)
    stored = [entry.is_whole and doubles.is_stored(entry) for entry in entries]
    reading.already_here = sum(stored)
    earlier_that_day: Counter[date | None] = Counter()
    for entry, is_stored in zip(entries, stored, strict=True):
        step = earlier_that_day[entry.day]
        earlier_that_day[entry.day] += 1
        # With no day and no doubt, its year is being asked.
        if is_stored or not (entry.day or entry.doubt):
            continue
        seats = seat(entry, roster) if entry.is_whole else None
        match = seats and build(entry, seats, known.rules, now.date())
        doubles.query_corrected(entry)
        left_out = answers.get(entry.spot.key) == LEAVE_OUT
        if entry.doubt:
            reading.doubts.append(entry.doubt)
        elif match:
            match = replace(match, id=entry.id, started=_started(entry, step, now))
            reading.found.append(Found(entry.spot, match, left_out))
        if not left_out and (not entry.doubt or entry.doubt.reason == "uneven_sides"):
            roster.count([side.names for side in entry.sides], entry.spot)
    roster.ask()
    return reading


def _started(entry: Entry, step: int, now: datetime) -> datetime:
    """A date alone means noon. A second more for each keeps a day's matches in their order."""
    day, clock = entry.day or now.date(), entry.written_date and entry.written_date.clock
    if clock:
        return datetime.combine(day, clock, now.tzinfo)
    return datetime.combine(day, _NOON, now.tzinfo) + timedelta(seconds=min(step, _LAST_STEP))
