"""Puts written dates on their days. No date moves another, except over New Year."""

from datetime import date, datetime, timedelta
from itertools import groupby, pairwise, zip_longest

from scorekeeper.spreadsheets.dates import WrittenDate, find_date, find_year, read_date, read_time
from scorekeeper.spreadsheets.layouts import Layout, Role
from scorekeeper.spreadsheets.lines import Line
from scorekeeper.spreadsheets.tables import Table

DAY_FIRST, MONTH_FIRST = "day", "month"
# The longest break that is taken to span New Year.
_WINTER_MONTHS = 4
# How far from its neighbours a date is a stray: between them, and as the first or the last.
_FAR, _FAR_AT_AN_END = timedelta(45), timedelta(200)
_LONGEST_STEP_BACK = timedelta(90)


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


class Calendar:
    """Dates a notebook's tables in their order, since New Year may fall between two."""

    def __init__(self) -> None:
        self._last: date | None = None
        # The terminal's one year runs on through the tables that have none of their own.
        self._last_in_given_year: date | None = None

    def place(self, table: Table, layout: Layout, lines: list[Line]) -> None:
        year = own_year = titled = _title_year(table)
        if yearless := [line for line in lines if line.written and not line.written.year]:
            dates = [line.written for line in lines if line.written]
            own_year = self._own_year(table, titled, dates)
            year = own_year or self._given_year(table, dates[0])
            table.ask("year", proposal=str(year or ""), text=yearless[0].date_text)
        for line in lines:
            line.table_year, line.day = year, line.written and line.written.on()
        if year:
            # Only a title speaks for the dates that name their own year.
            self._last = _run_on(lines if titled else yearless, year)
        if year and not own_year:
            self._last_in_given_year = self._last
        if not layout.having(Role.YEAR):
            _doubt_strays(lines)
        _date_the_undated(table, lines)
        _set_clocks(layout, lines)

    def _own_year(self, table: Table, titled: int | None, dates: list[WrittenDate]) -> int | None:
        """The player's, or else the title's: unless the dates contradict it, or it is just over."""
        is_contradicted = 2 * sum(it.year not in (None, titled) for it in dates) >= len(dates)
        is_over = self._last and self._last.year == titled != _year_beside(self._last, dates[0])
        answer = find_year(table.answers.get(f"{table.key}:year", ""))
        return answer or (None if is_contradicted or is_over else titled)

    def _given_year(self, table: Table, first: WrittenDate) -> int | None:
        if self._last_in_given_year:
            return _year_beside(self._last_in_given_year, first)
        return find_year(table.answers.get("every:year", ""))


def _title_year(table: Table) -> int | None:
    """The nearest title's, if it follows on from those above and agrees with the sheet's name."""
    # A whole date above a table may only say when it was printed.
    years = [year for title in table.titles if not find_date(title) and (year := find_year(title))]
    named = find_year(table.spot.sheet)
    if not years:
        return named
    follows_on = all(later - earlier in (0, 1) for earlier, later in pairwise(years))
    return years[-1] if follows_on and named in (None, years[-1]) else None


def _run_on(lines: list[Line], year: int) -> date | None:
    """Carries the year over New Year, by the sound dates alone. Gives the last of those."""
    runs = [(it, list(run)) for it, run in groupby(lines, _date_without_clock) if it]
    dates = [written for written, _ in runs]
    steps_back = [(one.month, one.day) > (two.month, two.day) for one, two in pairwise(dates)]
    newest_first = 2 * sum(steps_back) > len(steps_back) > 1
    last: date | None = None
    for (written, run), following in zip_longest(runs, dates[1:]):
        expected = _year_beside(last, written, newest_first=newest_first) if last else year
        if not (day := written.on(expected)):
            doubt = "not_a_date"
        elif day.year not in (year, expected):
            doubt = "other_year"
        elif last and following and _is_slip(last, day, following):
            doubt = "stray_date"
        else:
            doubt, last = _doubt_step_back(written, day, last, year), day
        for line in run:
            line.day, line.date_doubt = day, doubt or line.date_doubt
    return last


def _doubt_step_back(written: WrittenDate, day: date, last: date | None, year: int) -> str:
    if day.year < year:
        return "other_year"
    is_far_back = last and not written.year and last - day > _LONGEST_STEP_BACK
    return "stray_date" if is_far_back else ""


def _date_without_clock(line: Line) -> WrittenDate | None:
    return line.written and line.written._replace(clock=None)


def _year_beside(last: date, written: WrittenDate, *, newest_first: bool = False) -> int:
    """The year of `last`, unless a winter's break lies between the two."""
    if written.month + 12 - last.month <= _WINTER_MONTHS and not newest_first:
        return last.year + 1
    if last.month + 12 - written.month <= _WINTER_MONTHS and (newest_first or last.month == 1):
        return last.year - 1
    return last.year


def _is_slip(last: date, day: date, following: WrittenDate) -> bool:
    """The dates on either side of it belong together, and it must not move the second."""
    gap = min(_apart(last, day), _apart(day, following))
    return _apart(last, following) < gap and (gap > _FAR or day.year != last.year)


def _apart(one: date | WrittenDate, other: date | WrittenDate) -> timedelta:
    """Roughly, and whatever their years."""
    days = abs(30 * (one.month - other.month) + one.day - other.day)
    return timedelta(min(days, abs(360 - days)))


def _doubt_strays(lines: list[Line]) -> None:
    """A date is a stray when it lies months from neighbours that lie close together."""
    sound = (line for line in lines if line.day and not line.date_doubt)
    runs = [(day, list(run)) for day, run in groupby(sound, lambda line: line.day) if day]
    days = [day for day, _ in runs]
    for at, (day, run) in enumerate(runs if len(runs) > 2 else ()):
        # The first and the last have both their neighbours on one side.
        first = min(max(at - 1, 0), len(days) - 3)
        one, other = (days[near] for near in range(first, first + 3) if near != at)
        gap = min(abs(day - one), abs(day - other))
        if gap > (_FAR if at == first + 1 else _FAR_AT_AN_END) and gap > 2 * abs(one - other):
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
    """A time after midnight, under the evening's date, is on the next day."""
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
