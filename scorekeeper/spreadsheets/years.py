"""The year of a date that has none. It moves on from December to January, and else is asked."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from itertools import groupby, pairwise, zip_longest

from scorekeeper.spreadsheets.dates import WrittenDate, find_date, find_year, is_season
from scorekeeper.spreadsheets.lines import Line
from scorekeeper.spreadsheets.records import Question
from scorekeeper.spreadsheets.tables import Table

# In days. A row may be out of its place by up to a month.
MONTH, _HALF_YEAR = 31, 183
_LAST_QUARTER = 10

Dated = tuple[Line, WrittenDate]


@dataclass
class _Run:
    """Dates that follow one another within a year. `above` is the last of the run before."""

    above: WrittenDate | None = None
    passes_new_year: bool = False
    dates: list[Dated] = field(default_factory=list)

    @property
    def yearless(self) -> Dated | None:
        return next(((line, it) for line, it in self.dates if not it.year), None)


def is_stray(day: int, one: int, other: int, far: int = MONTH) -> bool:
    """Whether it lies far from two neighbours that lie close together."""
    return min(abs(day - one), abs(day - other)) > max(far, 2 * abs(one - other))


def direction_of(lines: list[Line]) -> int:
    """1, or -1 where the newest come first."""
    days = [line.written.day_of_year for line in lines if line.written]
    steps = [two - one for one, two in pairwise(days) if 0 < abs(two - one) <= 2 * MONTH]
    return -1 if 2 * sum(step < 0 for step in steps) > len(steps) else 1


class Years:
    """Dates a notebook's tables in their order, since New Year may fall between two."""

    def __init__(self) -> None:
        self._above: list[Line] = []
        # The terminal's one year runs on through the tables that have none of their own.
        self._in_given_year: list[Line] = []

    def place(self, table: Table, lines: list[Line], *, has_year_column: bool) -> None:
        direction, titled = direction_of(lines), self._title_year(table)
        runs = list(_runs(table, lines, direction, is_titled=bool(titled) and not has_year_column))
        first = next((run for run in runs if run.yearless or has_year_column), None)
        # Above the `first` run, the title's year only serves to check whole dates.
        year = titled
        for number, run in enumerate(runs):
            if has_year_column and (stated := [it.year for _, it in run.dates if it.year]):
                year = stated[0]
            elif run is first and run.yearless:
                year = self._first_year(table, *run.yearless, titled, runs)
            elif run.passes_new_year:
                year = year and year + direction
            elif run.yearless:
                year = _ask(table, "new_year", run.yearless[0], number)
            for line, written in run.dates:
                line.day = written.on(year)
                if year and not line.day:
                    line.date_doubt = "not_a_date"
                elif written.year and not has_year_column:
                    line.date_doubt = _doubt_year(written, run, year, titled) or line.date_doubt
        self._above = lines

    def _title_year(self, table: Table) -> int | None:
        """The nearest title's, if it follows on from those above and fits the sheet's name."""
        # A whole date above a table may only say when it was printed.
        years = [year for it in table.titles if not find_date(it) and (year := find_year(it))]
        named = find_year(table.spot.sheet)
        if not years:
            return named
        if table.continues and len(years) == 1:
            # Among the rows it may be only a number.
            if not (last := _last_day(self._above)):
                return None
            years.insert(0, last.year)
        follows_on = all(later - earlier in (0, 1) for earlier, later in pairwise(years))
        return years[-1] if follows_on and named in (None, years[-1]) else None

    def _first_year(
        self, table: Table, line: Line, first: WrittenDate, titled: int | None, runs: list[_Run]
    ) -> int | None:
        if titled and self._title_fits(titled, first, runs):
            return _ask(table, "year", line, proposal=titled)
        last, given = _last_day(self._in_given_year), find_year(table.answers.get("every:year", ""))
        if given:
            self._in_given_year = [one for run in runs for one, _ in run.dates]
        if not last:
            return _ask(table, "year", line, proposal=given)
        step = first.day_of_year - WrittenDate(last.day, last.month, None).day_of_year
        same_year = last.year if -MONTH <= step < _HALF_YEAR else None
        proposal = last.year + 1 if (last.month, first.month) == (12, 1) else same_year
        return _ask(table, "new_year", line, proposal=proposal)

    def _title_fits(self, titled: int, first: WrittenDate, runs: list[_Run]) -> bool:
        """Not if it may name either side of a New Year, or the whole dates contradict it."""
        years = [written.year for run in runs for _, written in run.dates]
        is_contradicted = 2 * sum(year not in (None, titled) for year in years) >= len(years)
        last = _last_day(self._above)
        is_over = last and last.year == titled and last.month >= _LAST_QUARTER > 3 >= first.month
        return not (is_contradicted or is_over or any(run.passes_new_year for run in runs))


def _last_day(lines: list[Line]) -> date | None:
    return next((line.day for line in reversed(lines) if line.written and line.day), None)


def _ask(
    table: Table, reason: str, line: Line, run: int = 0, proposal: int | None = None
) -> int | None:
    key = f"{table.key}:year{run or ''}"
    year = find_year(table.answers.get(key, "")) or proposal
    spot = line.spot if run else table.spot
    table.questions.append(
        Question(reason, spot, key, (), str(year or ""), {"text": line.date_text})
    )
    return year


def _runs(table: Table, lines: list[Line], direction: int, *, is_titled: bool) -> Iterator[_Run]:
    """A table is cut where its dates start again, or name another year. A lone slip cuts none."""
    dated = [(line, line.written) for line in lines if line.written]
    days = [list(day) for _, day in groupby(dated, lambda it: it[1]._replace(clock=None))]
    dates = [day[0][1] for day in days]
    has_season = any(map(is_season, (*table.titles, table.spot.sheet)))
    run, last, stated = _Run(), None, None
    for day, here, following in zip_longest(days, dates, dates[1:]):
        around = [it.day_of_year for it in (last, following) if it]
        is_slip = len(around) == 2 and is_stray(here.day_of_year, *around)
        if last and not is_slip and direction * (here.day_of_year - last.day_of_year) < -MONTH:
            yield run
            is_january = (last.month, here.month)[::direction] == (12, 1)
            run = _Run(last, passes_new_year=is_january or (has_season and not run.above))
        elif stated and here.year not in (None, stated) and not is_titled:
            yield run
            run = _Run(last)
        run.dates += day
        last, stated = last if is_slip else here, here.year or stated
    yield run


def _doubt_year(written: WrittenDate, run: _Run, year: int | None, titled: int | None) -> str:
    if titled and year and written.year not in (year, titled):
        return "other_title"
    # Last year's number is often written all through January.
    is_last_years = run.passes_new_year and run.above and written.year == run.above.year
    return "stray_date" if is_last_years and written.month == 1 else ""
