"""Dates that were written with no year: it is their table's where that fits, or it is asked."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from scorekeeper.spreadsheets.dates import FIRST_YEAR, WrittenDate
from scorekeeper.spreadsheets.records import Entry, Question, Reading

YEAR = "year"

Dated = list[tuple[Entry, WrittenDate]]


def with_years(dated: Dated, reading: Reading) -> Iterator[tuple[Entry, WrittenDate]]:
    """`dated` are in the notebook's order. A date whose year is still asked is left out."""
    last: WrittenDate | None = None
    for run in _runs(dated):
        dates = [written for _, written in run]
        way = _direction(dates)
        lacking = [entry for entry, written in run if written.borrows_year]
        misfit = next(_misfits(run, way), None)
        if misfit is None:
            yield from run
            continue
        key = f"{lacking[0].spot.key}:{YEAR}"
        first = next(written for written in dates if written.borrows_year)
        answer = _year(reading.answers.get(key, ""))
        if not answer and (given := _year(reading.answers.get(YEAR, ""))):
            # One year for the whole file: later tables run on, unless they name their own.
            answer = first.year or _year_after(last, first, way) if last else given
        entry, written = misfit
        reason = "other_year" if written.year else "no_year"
        facts = {"text": written.text[:40], "year": str(written.year), "first": first.text[:40]}
        reading.questions[key] = Question(reason, key, entry.spot, (), facts, str(answer or ""))
        stays, last = bool(reading.answers.get(f"{key}:same")), None
        for entry, written in run:
            if written.borrows_year and answer:
                year = answer if stays or not last else _year_after(last, written, way)
                written = written._replace(year=year)
            if answer or not written.borrows_year:
                yield entry, written
            last = written if last or written.borrows_year else None


def _year(answer: str) -> int | None:
    return int(answer) if answer.isdecimal() and FIRST_YEAR <= int(answer) < 3000 else None


def _runs(dated: Dated) -> list[Dated]:
    """A run ends with its column, or where another year is named. Titles' dates make one column."""
    runs: list[Dated] = []
    column, named = None, set[int | None]()
    for entry, written in dated:
        years = {written.year} if written.borrows_year else named
        if not runs or entry.dates_column != column or (named and years != named):
            runs.append([])
        column = entry.dates_column
        named = years if runs[-1] or written.borrows_year else set()
        runs[-1].append((entry, written))
    return runs


def _direction(dates: Sequence[WrittenDate]) -> int:
    """−1 for a list with the newest first."""
    steps = pairwise((written.month, written.day) for written in dates)
    # From January to December is a step back as well.
    back = sum(
        1 if other[0] - one[0] > 9 else (one > other) - (one < other) for one, other in steps
    )
    return -1 if back > 1 else 1


def _misfits(run: Dated, way: int) -> Iterator[tuple[Entry, WrittenDate]]:
    yield from (pair for pair in run if not pair[1].year)
    for before, after in pairwise(run):
        one, other = before[1], after[1]
        if (one.borrows_year or other.borrows_year) and other.year != _year_after(one, other, way):
            yield after if other.borrows_year else before


def _year_after(before: WrittenDate, written: WrittenDate, way: int) -> int:
    return (before.year or 0) + way * (way * written.month < way * before.month)
