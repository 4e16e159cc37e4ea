"""Reads a notebook's sheets as matches, and lists everything that needs an answer."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from decimal import Decimal

from scorekeeper.rules import Match, Refused
from scorekeeper.spreadsheets.calendar import place, settle_order
from scorekeeper.spreadsheets.doubles import give_ids, new_entries
from scorekeeper.spreadsheets.entries import read_entry
from scorekeeper.spreadsheets.grid import Sheet
from scorekeeper.spreadsheets.grouping import group_lines
from scorekeeper.spreadsheets.layouts import Layout, layouts_of
from scorekeeper.spreadsheets.lines import Line, read_lines
from scorekeeper.spreadsheets.names import Roster
from scorekeeper.spreadsheets.own_workbook import is_ours, read_ours
from scorekeeper.spreadsheets.proposal import propose
from scorekeeper.spreadsheets.records import KEEP, Answers, Entry, Known, Question
from scorekeeper.spreadsheets.seating import match_of
from scorekeeper.spreadsheets.sides import SideColumns, find_sides
from scorekeeper.spreadsheets.tables import Table, find_tables
from scorekeeper.spreadsheets.years import Years

_NOON, _LAST_SECOND = time(12), 3599


@dataclass
class Reading:
    """`entries` are those that the group lacks, and `found` those of them that make a match."""

    layouts: list[Layout]
    from_our_workbook: bool
    names: list[Question] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    found: list[tuple[Entry, Match]] = field(default_factory=list)
    remarks: list[Question] = field(default_factory=list)
    already_here: int = 0

    @property
    def matches(self) -> list[Match]:
        return [match for entry, match in self.found if not entry.is_left_out]

    @property
    def questions(self) -> list[Question]:
        """Those of the first step."""
        return [it for layout in self.layouts for it in layout.all_questions] + self.names

    @property
    def open_questions(self) -> list[Question]:
        return [question for question in self.questions if question.is_open]

    @property
    def doubts(self) -> list[Question]:
        """The second step's rows to check."""
        return [doubt for entry in self.entries for doubt in entry.questions if doubt.is_open]


def read_notebook(
    sheets: Sequence[Sheet], answers: Answers, now: datetime, known: Known
) -> Reading:
    """`now` gives today's date, and the offset of the players' clocks."""
    ours = list(filter(is_ours, sheets))
    tables = [it for sheet in sheets if not is_ours(sheet) for it in find_tables(sheet, answers)]
    if not (ours or any(row.figures for table in tables for row in table.rows)):
        raise Refused.because("bad_format", "no_results")
    reading, roster = Reading(layouts_of(tables), bool(ours)), Roster(known, answers)
    for layout in reading.layouts:
        propose(layout, roster, known.rules.target)
    entries = [entry for sheet in ours for entry in read_ours(sheet, answers, reading.remarks)]
    entries += _read_tables(tables, reading, known.rules.target)
    reading.remarks.sort(key=lambda remark: remark.spot)
    _tell_keys_apart(entries)
    roster.meet(entries)
    give_ids([it for it in entries if it.day and all(doubt.choices for doubt in it.questions)])
    reading.entries = new_entries(entries, known.matches, roster)
    reading.already_here = len(entries) - len(reading.entries)
    names = roster.questions([it for it in reading.entries if it.id and not it.is_left_out])
    # A column is not offered as a player before it is known to be one.
    unproven = {it.person for layout in reading.layouts for it in layout.columns if it.is_open}
    reading.names = [name for name in names if name.facts["name"] not in unproven]
    _set_starts(entries)
    for entry in reading.entries:
        match = match_of(entry, roster, known.rules)
        if entry.day and entry.day > now.date():
            entry.doubt("future", KEEP, day=entry.day)
        if match and entry.started and not entry.is_doubted:
            started = entry.started.replace(tzinfo=now.tzinfo)
            reading.found.append((entry, replace(match, id=entry.id, started=started)))
    return reading


def _read_tables(tables: list[Table], reading: Reading, target: Decimal) -> Iterator[Entry]:
    """Each line goes into an entry, or is listed among the remarks."""
    to_read: dict[str, tuple[Layout, list[SideColumns], list[Line]]] = {}
    for layout in reading.layouts:
        sides = find_sides(layout) if layout.is_read else []
        kept = [table for table in layout.tables if not table.is_left_out] if layout.is_read else []
        lines_of = {table.key: list(read_lines(table, layout, reading.remarks)) for table in kept}
        settle_order(layout, [line for lines in lines_of.values() for line in lines])
        to_read |= {key: (layout, sides, lines) for key, lines in lines_of.items()}
    years = Years()
    for table in tables:
        if table.key not in to_read:
            reading.remarks.append(Question("other_table", table.spot))
            continue
        layout, sides, lines = to_read[table.key]
        place(table, layout, lines, years)
        groups = group_lines(lines, layout, target) if sides else []
        yield from (read_entry(group, layout, sides, target) for group in groups)
        used = {line.spot for group in groups for line in group}
        reading.remarks += [Question("sums", it.spot) for it in lines if it.spot not in used]


def _tell_keys_apart(entries: list[Entry]) -> None:
    """Of two identical rows, one can be left out."""
    seen: Counter[str] = Counter()
    for entry in entries:
        seen[entry.key] += 1
        entry.key += f".{seen[entry.key]}"


def _set_starts(entries: list[Entry]) -> None:
    """A date alone means noon. A second more for each keeps a day's matches in their order."""
    earlier: Counter[date] = Counter()
    for entry in entries:
        if entry.day and not entry.started:
            step = timedelta(seconds=min(earlier[entry.day], _LAST_SECOND))
            entry.started = datetime.combine(entry.day, _NOON) + step
            earlier[entry.day] += 1
