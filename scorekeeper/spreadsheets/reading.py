"""Reads a notebook's sheets as matches, and lists everything that needs an answer."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta

from scorekeeper.rules import Match, Refused
from scorekeeper.spreadsheets import results
from scorekeeper.spreadsheets.calendar import settle_order, settle_years
from scorekeeper.spreadsheets.doubles import give_ids, new_entries
from scorekeeper.spreadsheets.grid import Sheet
from scorekeeper.spreadsheets.hands import read_hands
from scorekeeper.spreadsheets.lines import Page, read_lines
from scorekeeper.spreadsheets.names import Roster
from scorekeeper.spreadsheets.own_workbook import is_ours, read_ours
from scorekeeper.spreadsheets.proposal import HANDS, PLAYERS, Layout, Role, propose
from scorekeeper.spreadsheets.records import KEEP, LEAVE_OUT, Answers, Entry, Known, Question
from scorekeeper.spreadsheets.seating import match_of
from scorekeeper.spreadsheets.tables import Table, digest, find_tables
from scorekeeper.spreadsheets.vocabulary import fold

_NOON, _LAST_SECOND = time(12), 3599


@dataclass
class Reading:
    """`entries` are those that the group lacks, and `found` those of them that make a match."""

    layouts: list[Layout]
    from_our_workbook: bool
    pages: dict[str, Page] = field(default_factory=dict)
    names: list[Question] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    found: list[tuple[Entry, Match]] = field(default_factory=list)
    remarks: list[Question] = field(default_factory=list)
    already_here: int = 0

    @property
    def matches(self) -> list[Match]:
        return [match for entry, match in self.found if not entry.is_left_out]

    @property
    def doubts(self) -> list[Question]:
        return [doubt for entry in self.entries for doubt in entry.doubts if not doubt.answer]

    def questions_about(self, layout: Layout) -> list[Question]:
        if layout.rows_are == LEAVE_OUT or not layout.tables_read:
            return layout.questions[:1]
        columns = [column.question for column in layout.all_columns if column.question]
        pages = (self.pages[table.key] for table in layout.tables_read)
        return [*columns, *layout.questions, *(it for page in pages for it in page.questions)]

    @property
    def questions(self) -> list[Question]:
        """All of the first step, but for a date that only some rows lack."""
        asked = (it for layout in self.layouts for it in self.questions_about(layout))
        return [*(it for it in asked if it.reason != "some_dates"), *self.names]

    @property
    def open_questions(self) -> list[Question]:
        return [question for question in self.questions if not question.answer]


def read_notebook(
    sheets: Sequence[Sheet], answers: Answers, now: datetime, known: Known
) -> Reading:
    """`now` gives today's date, and the offset of the players' clocks."""
    ours = [sheet for sheet in sheets if is_ours(sheet)]
    tables = [table for sheet in sheets if sheet not in ours for table in find_tables(sheet)]
    if not (ours or any(row.figures for table in tables for row in table.rows)):
        raise Refused.because("bad_format", "no_results")
    reading, roster = Reading(_layouts(tables, answers), bool(ours)), Roster(known, answers)
    entries = [entry for sheet in ours for entry in read_ours(sheet, answers, reading.remarks)]
    entries += _read_tables(reading, tables, roster, known)
    _tell_keys_apart(entries)
    roster.meet(entries)
    give_ids([it for it in entries if it.day and all(doubt.choices for doubt in it.doubts)])
    reading.entries = new_entries(entries, known.matches, roster)
    reading.already_here = len(entries) - len(reading.entries)
    names = roster.questions([it for it in reading.entries if it.id and not it.is_left_out])
    # A column is not offered as a player before it is known to be one.
    unproven = {it.person for one in reading.layouts for it in one.all_columns if it.is_open}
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


def _layouts(tables: list[Table], answers: Answers) -> list[Layout]:
    layouts: dict[str, Layout] = {}
    seen: Counter[str] = Counter()
    for table in tables:
        key = f"layout:{digest('|'.join(map(fold, table.headings)).rstrip('|'))}"
        # Known by its titles and first figures, a table keeps its answers when it moves or grows.
        row = next((row for row in table.rows if row.figures), table.rows[0])
        first = digest(key, *table.titles, *row.texts)
        seen[first] += 1
        table.key = f"table:{first}.{seen[first]}"
        layouts.setdefault(key, Layout(key, [], answers)).tables.append(table)
    return list(layouts.values())


def _read_tables(
    reading: Reading, tables: list[Table], roster: Roster, known: Known
) -> list[Entry]:
    pages_of: list[tuple[Layout, list[Page]]] = []
    for layout in reading.layouts:
        propose(layout, roster, known.rules.target)
        pages = [
            read_lines(it, layout) for it in layout.tables_read if layout.rows_are != LEAVE_OUT
        ]
        settle_order(layout, pages)
        pages_of.append((layout, pages))
        reading.pages |= {page.table.key: page for page in pages}
        left_out = (table for table in layout.tables if table.key not in reading.pages)
        reading.remarks += [Question("other_table", table.spot) for table in left_out]
    in_order = [reading.pages[it.key] for it in tables if it.key in reading.pages]
    settle_years(in_order)
    entries: dict[str, list[Entry]] = {}
    for layout, pages in pages_of:
        entries |= _entries(layout, pages, known) if pages else ()
    reading.remarks += [remark for page in in_order for remark in page.remarks]
    return [entry for page in in_order for entry in entries.get(page.table.key, ())]


def _entries(layout: Layout, pages: list[Page], known: Known) -> Iterator[tuple[str, list[Entry]]]:
    """By each table's key."""
    has_totals = layout.columns(Role.NAMES) and layout.columns(Role.POINTS)
    has_people = len(layout.columns(Role.PERSON)) > 1
    if layout.rows_are == PLAYERS and has_totals:
        read = [results.read_players(page) for page in pages]
    elif layout.rows_are == HANDS and has_people:
        people = results.people_of(layout)
        read = [read_hands(page, people, known.rules.target) for page in pages]
    elif layout.rows_are != HANDS and has_totals and (seats := results.seats_of(layout)):
        read = [results.read_sides(page, seats) for page in pages]
    elif layout.rows_are != PLAYERS and has_people and not has_totals:
        people, zeros = results.people_of(layout), results.zero_is_away(layout)
        read = [results.read_people(page, people, skip_zeros=zeros) for page in pages]
    else:
        if not any(column.is_open for column in layout.all_columns):
            layout.ask("unclear_table")
        return
    for page, entries in zip(pages, read, strict=True):
        yield page.table.key, list(entries)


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
