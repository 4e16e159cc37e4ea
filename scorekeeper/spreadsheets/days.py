"""Gives each entry its day, settling whether the day or the month comes first."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from scorekeeper.spreadsheets.dates import WrittenDate
from scorekeeper.spreadsheets.records import Entry, Reading
from scorekeeper.spreadsheets.years import Dated, with_years

ORDER = "order"
DAY_FIRST, MONTH_FIRST = "day", "month"
DATE = "date"


def settle_days(entries: Sequence[Entry], reading: Reading) -> None:
    given = None
    with suppress(ValueError):
        given = date.fromisoformat(reading.answers.get(DATE, ""))
    columns: dict[object, Dated] = {}
    for entry in entries:
        if entry.written_date:
            # Dates in titles and in sheets' names count as one column.
            columns.setdefault(entry.dates_column, []).append((entry, entry.written_date))
        elif given and given.year >= 1900:
            entry.day = given
        else:
            entry.ask("no_date")
    day_first: Dated = []
    for dated in columns.values():
        order, turned = _order(dated, reading), _turned_by_excel(dated, reading)
        day_first += [(entry, _day_first(entry, it, order, turned)) for entry, it in dated]
    for entry, written in with_years([pair for pair in day_first if pair[1].may_exist], reading):
        entry.day = written.on()
        if entry.day is None:
            entry.ask("not_a_date", text=written.text[:40])


def _only_order(written: WrittenDate) -> str | None:
    if not written.either_way or (written.day > 12) == (written.month > 12):
        return None
    return DAY_FIRST if written.day > 12 else MONTH_FIRST


def _order(dated: Dated, reading: Reading) -> str | None:
    """None where each date shows its own order."""
    shown = {_only_order(written) for _, written in dated} - {None}
    unclear = (
        (entry, written)
        for entry, written in dated
        if written.either_way and written.day != written.month and not _only_order(written)
    )
    first = next((pair for pair in unclear if pair[1].may_exist), None)
    if first and len(shown) != 1:
        entry, written = first
        facts = {"text": written.text[:40], "day": written, "month": written.swapped()}
        return reading.ask("order", ORDER, entry.spot, DAY_FIRST, MONTH_FIRST, **facts) or None
    if reading.answers.get(ORDER) in (DAY_FIRST, MONTH_FIRST):
        return reading.answers[ORDER]
    return shown.pop() if len(shown) == 1 else None


def _turned_by_excel(dated: Dated, reading: Reading) -> bool:
    """An Excel that expects the month first turns 03/04 into a date, and leaves 13/04 as text."""
    typed = [written for _, written in dated if written.either_way]
    made = [(entry, it) for entry, it in dated if not it.either_way]
    if not typed or not all(map(_only_order, typed)):
        return False
    unsure = [(entry, it) for entry, it in made if it.day != it.month]
    if not unsure or not all(it.text[4:5] == "-" and it.day <= 12 for _, it in made):
        return False
    entry, written = unsure[0]
    facts = {"kept": written, "turned": written.swapped()}
    return reading.ask("turned", "turned", entry.spot, "turned", "kept", **facts) == "turned"


def _day_first(entry: Entry, written: WrittenDate, order: str | None, turned: bool) -> WrittenDate:
    own, text = _only_order(written), written.text[:40]
    if own and order and own != order:
        entry.ask("other_order", "keep", text=text)
    written = written.swapped((own or order) == MONTH_FIRST if written.either_way else turned)
    if not written.may_exist:
        entry.ask("not_a_date", text=text)
    return written
