"""Puts written dates on their days. No date moves another, except over New Year."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from itertools import groupby, pairwise, zip_longest

from scorekeeper.ledger.records import evening_date
from scorekeeper.spreadsheets.dates import WrittenDate, find_date, find_year, read_time
from scorekeeper.spreadsheets.lines import Day, Page
from scorekeeper.spreadsheets.proposal import Layout, Role
from scorekeeper.spreadsheets.tables import Table

DAY_FIRST, MONTH_FIRST = "day", "month"
# In months: the longest break that is taken to span New Year.
_WINTER = 4
_OUT_OF_PLACE, _FAR_FROM_THE_END = timedelta(45), timedelta(200)
_LEAP_YEAR = 2000


def settle_order(layout: Layout, pages: Sequence[Page]) -> None:
    """Whether 03/04 has its day first is told by the other dates under the same headings."""
    days = [(day, day.written) for page in pages for day in page.days if day.written and day.text]
    slashed = [(day, it) for day, it in days if it.either_way and it.day != it.month]
    if not slashed:
        return
    orders = {DAY_FIRST if it.day > 12 else MONTH_FIRST for _, it in slashed if max(it[1:3]) > 12}
    unclear = [it for _, it in slashed if max(it.day, it.month) <= 12]
    proposal = orders.pop() if len(orders) == 1 else ""
    example = (unclear or [slashed[0][1]])[0].text
    order = layout.ask("order", DAY_FIRST, MONTH_FIRST, proposal=proposal, text=example)
    spots = (
        it.table.spot._replace(row=line.row.number)
        for it in pages
        for line in it.lines
        if line.day.text == example
    )
    layout.questions[-1].spot = next(spots)
    for day, written in slashed:
        day.written = written.swapped() if order == MONTH_FIRST else written
        if day.written.month > 12 >= day.written.day:
            day.written, day.doubt = day.written.swapped(), "other_order"
    # Excel leaves 19/03 as text where it expects the month first, and turns 05/03 into 3 May.
    cells = [(day, it) for day, it in days if day.text[:4].isdigit() and not it.either_way]
    if layout.columns(Role.DATE) and not unclear and all(it.day <= 12 for _, it in cells):
        for day, written in cells:
            day.doubt = "turned" if written.day != written.month else ""


def settle_years(pages: Sequence[Page]) -> None:
    last: date | None = None
    # The terminal's one year runs on through the tables that have none.
    running: date | None = None
    for page in pages:
        days = [(day, day.written) for day in page.days if day.written and day.text]
        year, yearless = _title_year(page.table), [it for _, it in days if not it.year]
        takes_the_given = False
        if yearless:
            is_contradicted = 2 * sum(it.year not in (None, year) for _, it in days) >= len(days)
            # January, after a table that ended in December of the year which both are under.
            may_be_next = last and last.year == year != _year_after(last, yearless[0])
            year = None if is_contradicted or may_be_next else year
            year = find_year(page.answer("year")) or year
            if not year and (year := find_year(page.layout.answers.get("year", ""))):
                takes_the_given = True
                year = _year_after(running, yearless[0]) if running else year
            page.ask("year", str(year or ""), text=yearless[0].text)
        last = _run_on(days, year, is_titled=bool(_title_year(page.table)))
        running = last if takes_the_given else running
        if not page.layout.columns(Role.YEAR):
            _doubt_strays([day for day, _ in days if not day.doubt])
        _set_clocks(page)


def _title_year(table: Table) -> int | None:
    """The nearest title's, if the others and the sheet's name bear it out."""
    # A whole date above a table may only say when it was printed.
    years = [year for title in table.titles if not find_date(title) and (year := find_year(title))]
    named = find_year(table.spot.sheet)
    if not years:
        return named
    return years[-1] if named in (None, years[-1]) and max(years) - min(years) <= 1 else None


def _year_after(before: date, written: WrittenDate, *, newest_first: bool = False) -> int:
    if written.month + 12 - before.month <= _WINTER and not newest_first:
        return before.year + 1
    return (
        before.year - 1
        if before.month + 12 - written.month <= _WINTER and (newest_first or before.month == 1)
        else before.year
    )


def _apart(one: date | WrittenDate, other: date | WrittenDate) -> timedelta:
    """Roughly, and whatever their years."""
    days = abs(30 * (one.month - other.month) + one.day - other.day)
    return timedelta(min(days, abs(360 - days)))


def _run_on(
    days: list[tuple[Day, WrittenDate]], year: int | None, *, is_titled: bool
) -> date | None:
    """Puts each date on its day, and gives the last that fits the table's year."""
    runs = [list(run) for _, run in groupby(days, lambda it: (it[1].year, it[1].month, it[1].day))]
    dates = [run[0][1] for run in runs]
    steps = [(one.month, one.day) > (two.month, two.day) for one, two in pairwise(dates)]
    newest_first, before = 2 * sum(steps) > len(steps) > 1, None
    for run, written, after in zip_longest(runs, dates, dates[1:]):
        expected = _year_after(before, written, newest_first=newest_first) if before else year
        on, doubt = written.on(written.year or expected or 0), ""
        if not on:
            is_asked = not (written.year or year) and written.on(_LEAP_YEAR)
            doubt = "" if is_asked else "not_a_date"
        elif not year or (written.year and not is_titled):
            pass
        elif on.year not in (year, expected):
            doubt = "other_year"
        elif before and after and _is_slip(before, on, after):
            doubt = "stray_date"
        else:
            if on.year < year:
                doubt = "other_year"
            elif before and not (newest_first or written.year) and before - on > 2 * _OUT_OF_PLACE:
                doubt = "stray_date"
            before = on if newest_first or on.year >= year else before
        for day, _ in run:
            day.on, day.doubt, day.title_year = on, doubt or day.doubt, year
    return before


def _is_slip(before: date, on: date, after: WrittenDate) -> bool:
    """The dates on either side of it belong together, and it must not move the second."""
    gap = min(_apart(before, on), _apart(on, after))
    return _apart(before, after) < gap and (gap > _OUT_OF_PLACE or on.year > before.year)


def _doubt_strays(days: list[Day]) -> None:
    """A date is a stray when it lies months from neighbours that lie close together."""
    runs = [(on, list(run)) for on, run in groupby(days, lambda day: day.on) if on]
    for at, (on, run) in enumerate(runs if len(runs) > 2 else ()):
        first = min(max(at - 1, 0), len(runs) - 3)
        one, other = (runs[near][0] for near in range(first, first + 3) if near != at)
        gap = min(abs(on - one), abs(on - other))
        in_order = [it for it, _ in runs[first : first + 3]] == sorted([on, one, other])
        limit = _FAR_FROM_THE_END if in_order or at in (0, len(runs) - 1) else _OUT_OF_PLACE
        if gap > limit and abs(one - other) < gap / 2:
            for day in run:
                day.doubt = "stray_date"


def _set_clocks(page: Page) -> None:
    """A time after midnight, under the evening's date, is on the next day."""
    before: datetime | None = None
    for line in page.lines:
        beside = read_time(page.text(line.row, Role.TIME))
        within = line.day.written.clock if line.day.written else None
        line.clock = beside or within
        if not (line.clock and line.day.on):
            continue
        started = datetime.combine(line.day.on, line.clock)
        evening = before and evening_date(before)
        is_late = evening_date(started) < line.day.on and evening != evening_date(started)
        if is_late and (beside or evening == line.day.on):
            started += timedelta(1)
        line.started = before = started
