"""Puts written dates on their days, and doubts those that cannot be right."""

from datetime import date, datetime, timedelta
from itertools import groupby

from scorekeeper.spreadsheets.dates import WrittenDate, find_month, read_date, read_time
from scorekeeper.spreadsheets.layouts import Layout, Role
from scorekeeper.spreadsheets.lines import Line
from scorekeeper.spreadsheets.tables import Table
from scorekeeper.spreadsheets.years import MONTH, Years, direction_of, is_stray

DAY_FIRST, MONTH_FIRST = "day", "month"
# In days. The first or the last match may lie beyond a summer's break.
_FAR_AT_AN_END = 200


def settle_order(layout: Layout, lines: list[Line]) -> None:
    """Whether 03/04 has its day first is told by the other dates under the same headings."""
    dated = [(line, line.written) for line in lines if line.written]
    slashed = [(line, it) for line, it in dated if it.either_way and it.day != it.month]
    if not slashed:
        return
    unclear = [line for line, it in slashed if it.day <= 12 and it.month <= 12]
    shown = {DAY_FIRST for _, it in slashed if it.day > 12}
    shown |= {MONTH_FIRST for _, it in slashed if it.month > 12}
    proposal = shown.pop() if len(shown) == 1 else ""
    example = unclear[0] if unclear else slashed[0][0]
    order = layout.ask(
        "order", DAY_FIRST, MONTH_FIRST, proposal=proposal, at=example.spot, text=example.date_text
    )
    for line, written in slashed:
        line.written = written.swapped() if order == MONTH_FIRST else written
        if line.written.month > 12 >= line.written.day:
            line.written, line.date_doubt = line.written.swapped(), "other_order"
    if layout.having(Role.DATE) and not unclear:
        _doubt_turned(dated)


def _doubt_turned(dated: list[tuple[Line, WrittenDate]]) -> None:
    """Excel leaves 19/03 as text where it expects the month first, and turns 05/03 into 3 May."""
    cells = [(line, it) for line, it in dated if line.date_text[:4].isdigit() and not it.either_way]
    if all(it.day <= 12 for _, it in cells):
        for line, written in cells:
            line.date_doubt = "turned" if written.day != written.month else ""


def place(table: Table, layout: Layout, lines: list[Line], years: Years) -> None:
    has_year_column = bool(layout.having(Role.YEAR))
    years.place(table, lines, has_year_column=has_year_column)
    _doubt_other_months(table, lines)
    if not has_year_column:
        _doubt_strays(lines)
    _date_the_undated(table, lines)
    _set_clocks(layout, lines[:: direction_of(lines)])


def _doubt_other_months(table: Table, lines: list[Line]) -> None:
    month = find_month(table.titles[-1] if table.titles else "") or find_month(table.spot.sheet)
    for line in lines:
        if month and line.day and line.day.month != month:
            line.date_doubt = line.date_doubt or "other_title"


def _doubt_strays(lines: list[Line]) -> None:
    sound = (line for line in lines if line.day and not line.date_doubt)
    runs = [(day, list(run)) for day, run in groupby(sound, lambda line: line.day) if day]
    days = [day.toordinal() for day, _ in runs]
    for at, (_, run) in enumerate(runs if len(runs) > 2 else ()):
        # The first and the last have both their neighbours on one side.
        first = min(max(at - 1, 0), len(days) - 3)
        one, other = (days[near] for near in range(first, first + 3) if near != at)
        if is_stray(days[at], one, other, MONTH if at == first + 1 else _FAR_AT_AN_END):
            for line in run:
                line.date_doubt = "stray_date"


def _date_the_undated(table: Table, lines: list[Line]) -> None:
    """Where only some rows lack a date, the question may go unanswered: they are rows to check."""
    undated = [line for line in lines if not line.date_text]
    if any(not line.label for line in undated):
        given = read_date(table.answer_to("date"))
        day = given and given.on()
        table.ask("date", proposal=str(day or ""))
        table.questions[-1].is_optional = len(undated) < len(lines)
        for line in undated:
            line.day, line.date_doubt = day, "" if day else "no_date"


def _set_clocks(layout: Layout, lines: list[Line]) -> None:
    """A time after midnight, under the evening's date, is on the next day. Oldest first."""
    evening_above: date | None = None
    for line in lines:
        apart = read_time(layout.text(line, Role.TIME))
        clock = apart or (line.written.clock if line.written else None)
        if not (clock and line.day):
            continue
        line.started = datetime.combine(line.day, clock)
        # A date and time in one cell are exact, unless the evening above them has that date.
        is_evenings_date = evening_above == line.day or (apart and evening_above != line.evening)
        if is_evenings_date and line.evening != line.day:
            line.started += timedelta(1)
        evening_above = line.evening
