"""From an entry to a match: seats its players, and queries what a finished match cannot be."""

from dataclasses import replace
from datetime import date
from decimal import Decimal

from scorekeeper import limits
from scorekeeper.rules import STANDARD, Hand, HouseRules, Match, Side, clean_name, standing, teams
from scorekeeper.rules.checks import SCORE_SPAN
from scorekeeper.rules.names import LONGEST_NAME
from scorekeeper.spreadsheets.names import Roster, written_names
from scorekeeper.spreadsheets.records import KEEP, OWN, Entry
from scorekeeper.spreadsheets.words import fold

# No hand is worth much more than the target, so a total far beyond it is a slip or a sum.
_HIGHEST = Decimal("2.5")
_MISCOUNTS = {0: "too_few", 1: "too_few", 5: "five"}

Seat = tuple[str, int]


def seat(entry: Entry, roster: Roster) -> list[Seat] | None:
    """Each seat's player and the side whose figures are theirs. Partners sit opposite."""
    sides = [roster.players(side.names) for side in entry.sides]
    if len(sides) > 1 and len({len(names) for names in sides}) > 1:
        cells = [clean_name(" ".join(side.names)[:200]) for side in entry.sides]
        hyphenated = all(
            len(side.names) == 1 and (len(names) == 1 or cell.count("-") == len(names) - 1)
            for side, names, cell in zip(entry.sides, sides, cells, strict=True)
        )
        if hyphenated:
            entry.ask("hyphen", "single", text=max(cells, key=lambda it: it.count("-"))[:40])
            sides = [
                names if len(names) == 1 else [roster.player(cell)]
                for names, cell in zip(sides, cells, strict=True)
            ]
    seats = [(name, index) for index, names in enumerate(sides) for name in names]
    names = [name for name, _ in seats]
    if not 2 <= len(seats) <= 4:
        entry.ask(_MISCOUNTS.get(len(seats), "too_many"), count=len(seats))
    elif odd := [name for name in names if not _is_name(name, ours=entry.layout == OWN)]:
        entry.ask("not_a_name", text=odd[0][:LONGEST_NAME])
    elif twice := [name for name in names if names.count(name) > 1]:
        entry.ask("named_twice", name=twice[0])
    elif [len(side) for side in sides] == [2, 2]:
        return [seats[0], seats[2], seats[1], seats[3]]
    elif any(len(side) != 1 for side in sides):
        entry.ask("uneven_sides")
    elif len(seats) < 4:
        return seats
    else:
        return _by_equal_totals(entry, seats)
    return None


def _is_name(name: str, *, ours: bool) -> bool:
    figures = any(map(str.isdigit, name)) and not any(map(str.isalpha, name))
    return len(name) <= LONGEST_NAME and (ours or not (figures or name.startswith(("#", "?"))))


def _by_equal_totals(entry: Entry, seats: list[Seat]) -> list[Seat] | None:
    totals = [side.total for side in entry.sides]
    for partner in (2, 1, 3):
        one, other = (index for index in (1, 2, 3) if index != partner)
        if totals[0] == totals[partner] and totals[one] == totals[other]:
            return [seats[0], seats[one], seats[partner], seats[other]]
    entry.ask("no_partners")
    return None


def build(entry: Entry, seats: list[Seat], rules: HouseRules, today: date) -> Match | None:
    """The match, undated. The entry is left in doubt where its figures need a second look."""
    players = tuple(name for name, _ in seats)
    totals = tuple(entry.sides[side].total for _, side in seats)
    figures = {*totals, *entry.start, *(score for hand in entry.hands for score in hand)}
    if odd := sorted(figure for figure in figures if figure not in SCORE_SPAN):
        entry.ask("odd_figure", text=str(odd[0]))
        return None
    best = max(totals)
    if sum(totals[team[0]] == best for team in teams(len(seats))) > 1:
        entry.ask("level", total=best)
        return None
    match = Match(players, rules=rules, result=totals, note=entry.note[: limits.NOTE_LENGTH])
    if best < rules.target and entry.layout != OWN:
        entry.ask("below_target", KEEP, total=best, target=rules.target)
    elif entry.hands:
        match = _with_hands(entry, match, seats)
    furthest = max(totals, key=abs)
    is_checked = entry.hands or entry.layout == OWN
    if abs(furthest) > _HIGHEST * max(rules.target, STANDARD.target) and not is_checked:
        entry.ask("far_too_high", KEEP, total=furthest)
    _check_winner(entry, players, totals)
    if entry.day and entry.day > today:
        entry.ask("future", KEEP, day=entry.day)
    if len(entry.note) > limits.NOTE_LENGTH:
        entry.ask("long_note", "cut", most=limits.NOTE_LENGTH)
    return match


def hand_id(number: int) -> str:
    return f"h{number}"


def _with_hands(entry: Entry, result: Match, seats: list[Seat]) -> Match:
    """Where the hands do not make this very result, only the totals can be kept."""
    sides = [(team, [seats[at][1] for at in team]) for team in teams(len(seats))]
    rows = [*entry.hands, entry.start] if entry.start else entry.hands
    if any(len({row[at] for at in columns}) > 1 for row in rows for _, columns in sides):
        entry.ask("partners_differ", "totals")
        return result
    if len(entry.hands) > limits.HANDS_PER_MATCH:
        entry.ask("many_hands", "totals", most=limits.HANDS_PER_MATCH)
        return result
    hands = tuple(
        Hand(tuple(Side(seats=team, score=row[at[0]]) for team, at in sides), id=hand_id(number))
        for number, row in enumerate(entry.hands, 1)
    )
    start = tuple(entry.start[side] for _, side in seats) if entry.start else ()
    match = replace(result, result=(), hands=hands, start=start)
    counted = sum(hand.counted for hand in standing(match).hands)
    if counted < len(hands) or max(start, default=0) >= match.rules.target:
        entry.ask("played_on", "totals", hand=counted)
        return result
    return match


def _check_winner(entry: Entry, players: tuple[str, ...], totals: tuple[Decimal, ...]) -> None:
    named = {fold(name) for name in written_names(entry.winner)} if entry.winner else ()
    for player, total in zip(players, totals, strict=True):
        if named and fold(player) in named and total < max(totals):
            entry.ask("other_winner", "by_totals", name=player)
