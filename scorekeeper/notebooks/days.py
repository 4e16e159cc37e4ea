"""Gives each entry its day, settling whether the day or the month comes first."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from scorekeeper.notebooks.dates import WrittenDate
from scorekeeper.notebooks.records import Entry, Reading

ORDER = "order"
DAY_FIRST, MONTH_FIRST = "day", "month"
DATE = "date"

Dated = list[tuple[Entry, WrittenDate]]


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
    for dated in columns.values():
        order = _order(dated, reading)
        turned = _turned_by_excel(dated, reading)
        for entry, written in dated:
            _settle(entry, written, order, turned)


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
    first = next((pair for pair in unclear if pair[1].on()), None)
    if first and len(shown) != 1:
        entry, written = first
        facts = {"text": written.text[:40], "day": written.on(), "month": written.on(swapped=True)}
        return reading.ask("order", ORDER, entry.spot, DAY_FIRST, MONTH_FIRST, **facts) or None
    if reading.answers.get(ORDER) in (DAY_FIRST, MONTH_FIRST):
        return reading.answers[ORDER]
    return shown.pop() if len(shown) == 1 else None


def _turned_by_excel(dated: Dated, reading: Reading) -> bool:
    """An Excel that expects the month first turns 03/04 into a date, and leaves 13/04 as text."""
    typed = [written for _, written in dated if written.either_way]
    made = [(entry, it) for entry, it in dated if not it.either_way]
    if not typed or not made or not all(map(_only_order, typed)):
        return False
    if not all(it.text[4:5] == "-" and it.day <= 12 for _, it in made):
        return False

    def directions(*, turned: bool) -> set[bool]:
        days = [
            it.on(swapped=_only_order(it) == MONTH_FIRST if it.either_way else turned) or date.min
            for _, it in dated
        ]
        return {falling for falling in (False, True) if days == sorted(days, reverse=falling)}

    if directions(turned=True) <= directions(turned=False):
        return False
    entry, written = next(pair for pair in made if pair[1].day != pair[1].month)
    facts = {"kept": written.on(), "turned": written.on(swapped=True)}
    return reading.ask("turned", "turned", entry.spot, "turned", "kept", **facts) == "turned"


def _settle(entry: Entry, written: WrittenDate, order: str | None, turned: bool) -> None:
    own, text = _only_order(written), written.text[:40]
    if own and order and own != order:
        entry.ask("other_order", "keep", text=text)
    entry.day = written.on(swapped=(own or order) == MONTH_FIRST if written.either_way else turned)
    if entry.day is None:
        entry.ask("no_year" if written.day and not written.year else "not_a_date", text=text)
