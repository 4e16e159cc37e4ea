"""Which columns of names go with which column of totals."""

from collections.abc import Sequence
from itertools import groupby

from scorekeeper.spreadsheets.lines import Page
from scorekeeper.spreadsheets.records import Column, Role
from scorekeeper.spreadsheets.vocabulary import Kind, read_heading

Seats = list[list[Column]]


def name_columns(page: Page, sides: int) -> Seats | None:
    """The name columns of each side, in the order of the totals. None if they cannot be told."""
    names, points = page.columns(Role.NAMES), page.columns(Role.POINTS)
    players = [column for column in names if _kind(column) in (Kind.PLAYER, Kind.PARTNER)]
    if len(players) == 2 * sides < len(names):
        # The rest are what the teams call themselves.
        names = players
    in_order = groupby(page.columns(Role.NAMES, Role.POINTS), lambda column: column.role)
    runs = [[at for at in run if at in names] for role, run in in_order if role is Role.NAMES]
    seats: Seats | None
    if len(names) == sides:
        seats = [[column] for column in names]
    elif len(runs) == sides and all(1 <= len(run) <= 2 for run in runs):
        seats = runs
    else:
        seats = _by_marks(names, sides) or _by_partners(names, sides) or _by_asking(page, names)
    if seats is None or len(seats) != sides:
        return None
    # "Team A, Team B, Score B, Score A".
    by_mark = {_mark(seat[0]): seat for seat in seats}
    marks = [_mark(column) for column in points]
    if len(by_mark) == sides and sorted(by_mark) == sorted(marks):
        return [by_mark[mark] for mark in marks]
    return seats


def _kind(column: Column) -> Kind | None:
    return read_heading(column.heading).kind


def _mark(column: Column) -> str:
    return "".join(read_heading(column.heading).marks[:1])


def _by_marks(names: Sequence[Column], sides: int) -> Seats | None:
    """A1, A2, B1, B2; or Winner 1, Winner 2, Loser 1, Loser 2."""
    marks = [read_heading(column.heading).marks for column in names]
    worded = any(not mark.isdigit() for own in marks for mark in own)
    groups: dict[str, list[Column]] = {}
    for column, own in zip(names, marks, strict=True):
        telling = [mark for mark in own if not mark.isdigit()] if worded else own
        groups.setdefault("".join(telling[:1]), []).append(column)
    # "Player 1, Player 2, Player 1, Player 2" may count within each side.
    even = len(groups) == sides and all(len(group) == 2 for group in groups.values())
    return list(groups.values()) if even and (worded or marks[:2] != marks[2:]) else None


def _by_partners(names: Sequence[Column], sides: int) -> Seats | None:
    """Player, Partner, Opponent, Partner; or headings that are merged over two cells."""
    seats: Seats = []
    for column in names:
        if seats and (_kind(column) is Kind.PARTNER or not column.heading) and seats[-1][0].heading:
            seats[-1].append(column)
        else:
            seats.append([column])
    return seats if len(seats) == sides and all(len(seat) <= 2 for seat in seats) else None


def _by_asking(page: Page, names: Sequence[Column]) -> Seats | None:
    if len(names) != 4:
        return None
    first, second, third, _ = (column.samples[0] if column.samples else "?" for column in names)
    facts = {"name": first, "next": second, "opposite": third}
    answer = page.reading.ask("partners", "partners", page.spot, "next", "opposite", **facts)
    if answer == "opposite":
        return [list(names[::2]), list(names[1::2])]
    return [list(names[:2]), list(names[2:])]
