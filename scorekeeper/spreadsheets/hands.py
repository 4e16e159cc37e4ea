"""The paper score sheet (yazboz): a column for each side, and a row for each hand."""

import re
from collections.abc import Iterator
from decimal import Decimal

from scorekeeper.ledger.records import evening_date
from scorekeeper.rules.points import ZERO
from scorekeeper.spreadsheets.lines import Line, Page
from scorekeeper.spreadsheets.proposal import Role
from scorekeeper.spreadsheets.records import KEEP, Entry, Figures, Side
from scorekeeper.spreadsheets.results import People, figure, new_entry
from scorekeeper.spreadsheets.vocabulary import Kind


def read_hands(page: Page, people: People, target: Decimal) -> Iterator[Entry]:
    for lines in _each_match(page, people, target):
        entry = new_entry(page, lines)
        hands = [line.row for line in lines if not line.label]
        playing = [it for it in people if any(not row.at(it[1].index).is_blank for row in hands)]
        totals = _add_up(page, entry, lines, playing, target)
        entry.sides = [Side(it[0], total) for it, total in zip(playing, totals, strict=True)]
        yield entry


def _number(page: Page, line: Line) -> str:
    found = re.search("[0-9]+", page.text(line.row, Role.HAND))
    return found[0] if found else ""


def _each_match(page: Page, people: People, target: Decimal) -> Iterator[list[Line]]:
    """One table may hold a whole evening, or a year."""
    lines: list[Line] = []
    has_hands, is_closed, match, evening = False, False, "", None
    is_numbered = bool(page.layout.columns(Role.HAND))
    for line in page.lines:
        if line.label is Kind.TALLY:
            page.pass_over("sums", line.row)
            continue
        if line.label is not Kind.TOTAL:
            own_match = (is_numbered and page.text(line.row, Role.MATCH)) or match
            own_evening = evening_date(line.started) if line.started else line.day.on or evening
            restarts = _number(page, line) == "1" or line.label is Kind.START
            if has_hands and (
                is_closed or restarts or (own_match, own_evening) != (match, evening)
            ):
                yield lines
                lines, has_hands = [], False
            match, evening = own_match, own_evening
        lines.append(line)
        has_hands |= not line.label
        scores = (line.row.at(column.index).points or ZERO for _, column in people)
        is_closed = line.label is Kind.TOTAL and max(scores) >= target
    if has_hands:
        yield lines
    else:
        for line in lines:
            page.pass_over("sums", line.row)


def _add_up(
    page: Page, entry: Entry, lines: list[Line], people: People, target: Decimal
) -> Figures:
    """Gives the entry its hands, and holds them to every sum that was written."""
    running: Figures = (ZERO,) * len(people)
    sums: list[tuple[Line, list[Decimal | None], Figures]] = []
    gaps: list[Line] = []
    for line in lines:
        written = [figure(entry, line.row, column) for _, column in people]
        scores = tuple(points or ZERO for points in written)
        is_unnumbered = not line.label and len(entry.hands) > 1 and not _number(page, line)
        ends_it = line is lines[-1] and max(scores) >= target and _number(page, lines[0])
        if line.label is Kind.TOTAL or (is_unnumbered and (scores == running or ends_it)):
            sums.append((line, written, running))
            continue
        if line.label is Kind.START:
            entry.start = scores
        else:
            entry.hands.append(scores)
            gaps += [line for _, column in people if not line.row.at(column.index).text]
        running = tuple(map(Decimal.__add__, running, scores))
    is_confirmed = any(tuple(written) == running for _, written, _ in sums)
    if gaps and not is_confirmed:
        entry.doubt("empty_score", "zero", row=gaps[0].row.number)
    last = entry.hands[-1]
    is_cumulative = not is_confirmed and len(entry.hands) > 1 and max(last) >= target
    if is_cumulative and not sums and entry.doubt("running_totals", KEEP, "last") == "last":
        entry.hands = []
        return last
    # A row of totals may stand above the hands, as it does under frozen headings.
    for line, written, added in sums:
        for (names, _), stated, own in zip(
            people, written, added if any(added) else running, strict=True
        ):
            if stated not in (None, own):
                is_final = line is sums[-1][0] and None not in written
                choices = ("added", "written") if is_final else ("added",)
                facts = {"name": " & ".join(names), "added": own, "written": stated}
                if entry.doubt("wrong_sum", *choices, row=line.row.number, **facts) == "written":
                    entry.hands = []
                    return tuple(points or ZERO for points in written)
    return running
