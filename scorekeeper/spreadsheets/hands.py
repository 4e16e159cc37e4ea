"""The paper score sheet (yazboz): adds up its hands, and holds them to every written sum."""

from decimal import Decimal

from scorekeeper.rules.points import ZERO
from scorekeeper.spreadsheets.grouping import hand_number
from scorekeeper.spreadsheets.layouts import Layout
from scorekeeper.spreadsheets.lines import Line
from scorekeeper.spreadsheets.records import KEEP, Entry, Figures, Side
from scorekeeper.spreadsheets.sides import SideColumns
from scorekeeper.spreadsheets.vocabulary import Kind

# Each row of sums, with what the hands above it add up to.
Sums = list[tuple[Line, Figures]]


def add_up(
    entry: Entry, lines: list[Line], layout: Layout, sides: list[SideColumns], target: Decimal
) -> None:
    hands = [line for line in lines if not line.label]
    sides = [side for side in sides if any(not side.cell_in(line).is_blank for line in hands)]
    totals: Figures = (ZERO,) * len(sides)
    sums: Sums = []
    gaps: list[Line] = []
    for line in lines:
        scores = _scores(line, sides)
        # A sum may lack its label. It then has no number, and repeats the totals or ends the match.
        may_be_sum = not line.label and len(entry.hands) > 1 and not hand_number(line, layout)
        ends_it = line is lines[-1] and max(scores) >= target and hand_number(lines[0], layout)
        if line.label is Kind.TOTAL or (may_be_sum and (scores == totals or ends_it)):
            sums.append((line, totals))
            continue
        if line.label is Kind.START:
            entry.start = scores
        else:
            entry.hands.append(scores)
            gaps += [line for side in sides if not side.cell_in(line).text]
        totals = tuple(map(Decimal.__add__, totals, scores))
    if gaps and not any(_scores(line, sides) == totals for line, _ in sums):
        entry.doubt("empty_score", "zero", at=gaps[0].spot)
    stated = _check_sums(entry, sums, sides, totals) if sums else _check_last_hand(entry, target)
    if stated:
        entry.hands, totals = [], stated
    entry.sides = [
        Side(it.names_in(lines[0]), total) for it, total in zip(sides, totals, strict=True)
    ]


def _scores(line: Line, sides: list[SideColumns]) -> Figures:
    return tuple(side.cell_in(line).points or ZERO for side in sides)


def _check_sums(entry: Entry, sums: Sums, sides: list[SideColumns], totals: Figures) -> Figures:
    """Gives the written totals, if the player chooses them over the hands."""
    for line, above in sums:
        written = [side.cell_in(line).points for side in sides]
        is_final = line is sums[-1][0] and None not in written
        choices = ("added", "written") if is_final else ("added",)
        # A row of totals may stand above the hands, as it does under frozen headings.
        for side, stated, added in zip(
            sides, written, above if any(above) else totals, strict=True
        ):
            if stated not in (None, added):
                name = " & ".join(side.names_in(line))
                choice = entry.doubt(
                    "wrong_sum", *choices, at=line.spot, name=name, added=added, written=stated
                )
                if choice == "written" and is_final:
                    return _scores(line, sides)
    return ()


def _check_last_hand(entry: Entry, target: Decimal) -> Figures:
    """Gives the last row, if the player says that the rows are running totals."""
    last = entry.hands[-1]
    wins_alone = len(entry.hands) > 1 and max(last) >= target
    return last if wins_alone and entry.doubt("running_totals", KEEP, "last") == "last" else ()
