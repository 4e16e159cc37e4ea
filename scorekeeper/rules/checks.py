"""Refusals: records that contradict themselves."""

import re
from collections.abc import Iterator, Sequence

from scorekeeper.rules.cards import PACK_POINTS
from scorekeeper.rules.names import LONGEST_NAME, clean_name, find_name
from scorekeeper.rules.points import HALF, QUARTER, Span
from scorekeeper.rules.problems import Problem, Refused, located, problem, refuse_any
from scorekeeper.rules.records import CARD_POINTS, COUNTS, Hand, Match, Side, teams

FIYS = 2
LONGEST_ID = 64
COUNT_SPAN = Span(0, 15)
CARD_POINTS_SPAN = Span(0, PACK_POINTS, HALF)
SCORE_SPAN = Span(-9999, 9999, QUARTER)
PAIR_SCORE_SPAN = Span(-9999, 9999, HALF)


def check_match(match: Match) -> None:
    """Raises `Refused` unless the match and all its hands make sense."""
    check_players(match.players)
    check_terms(match)
    refuse_any(dealer_problems(match.first_dealer, len(match.players), "first_dealer"))
    ids = set()
    for number, hand in enumerate(match.hands, 1):
        with located(hand=number):
            check_hand(hand, len(match.players))
            check_played_by(hand, match.players)
            if hand.id is not None and hand.id in ids:
                raise Refused(problem("bad_id", "same_id", id=hand.id).at(field="id"))
        ids.add(hand.id)


def check_terms(match: Match) -> None:
    """The house rules, and the totals that a match starts with or is said to have ended on."""
    refuse_any(match.rules.problems())
    refuse_any(_start_problems(match))
    refuse_any(_result_problems(match))


def is_id(text: str) -> bool:
    return re.fullmatch(f"[A-Za-z0-9_-]{{1,{LONGEST_ID}}}", text) is not None


def check_id(text: str) -> None:
    if not is_id(text):
        raise Refused.because("bad_id", most=LONGEST_ID)


def check_players(names: Sequence[str]) -> None:
    with located(field="players"):
        if not 2 <= len(names) <= 4:
            raise Refused.because("bad_players", "player_count")
        for seat, name in enumerate(names):
            check_name(name, taken=names[:seat])


def check_name(name: str, taken: Sequence[str] = ()) -> None:
    if not clean_name(name):
        raise Refused.because("bad_players", "empty_name")
    if len(name) > LONGEST_NAME:
        raise Refused.because("bad_players", "long_name", name=name[:20], most=LONGEST_NAME)
    if find_name(name, taken) is not None:
        raise Refused.because("bad_players", "same_name", name=name)


def check_hand(hand: Hand, player_count: int) -> None:
    """Raises `Refused` with every problem of the first kind found: numbers, sides, then play."""
    refuse_any(
        found.at(side=number)
        for number, side in enumerate(hand.sides, 1)
        for found in _number_problems(side, player_count)
    )
    refuse_any(_seating_problems(hand, player_count))
    refuse_any(_play_problems(hand))


def check_played_by(hand: Hand, players: Sequence[str]) -> None:
    """Nobody plays two seats in one hand."""
    if not (others := dict(hand.played_by)):
        return
    with located(field="played_by"):
        if len(others) < len(hand.played_by) or not others.keys() <= {*range(len(players))}:
            raise Refused.because("bad_players", "bad_seat")
        names = [others.get(seat, holder) for seat, holder in enumerate(players)]
        for seat, name in others.items():
            check_name(name)
            if find_name(name, names[:seat] + names[seat + 1 :]) is not None:
                raise Refused.because("bad_players", "two_seats", name=name)


def dealer_problems(seat: int | None, player_count: int, field: str) -> Iterator[Problem]:
    if seat is not None and seat not in range(player_count):
        yield problem("bad_players", "bad_dealer").at(field=field)


def _start_problems(match: Match) -> Iterator[Problem]:
    totals = match.starting_totals
    if len(totals) != len(match.players):
        yield problem("bad_players", "start_count").at(field="start")
        return
    for name, total in zip(match.players, totals, strict=True):
        if total not in SCORE_SPAN:
            yield from SCORE_SPAN.problems(total, f"start.{name}")
        elif total >= match.rules.target:
            too_high = problem("bad_number", "start_too_high", target=match.rules.target)
            yield too_high.at(field=f"start.{name}")
    for team in teams(len(totals)):
        if len({totals[seat] for seat in team}) > 1:
            yield problem("bad_players", "partners_start").at(field="start")


def _result_problems(match: Match) -> Iterator[Problem]:
    if not (totals := match.result):
        return
    sides = teams(len(totals))
    if match.hands or any(match.start):
        yield problem("unknown_field", "result_beside_hands").at(field="result")
    elif len(totals) != len(match.players):
        yield problem("bad_players", "result_count").at(field="result")
    elif any(total not in SCORE_SPAN for total in totals):
        for name, total in zip(match.players, totals, strict=True):
            yield from SCORE_SPAN.problems(total, f"result.{name}")
    elif any(totals[team[0]] != totals[team[-1]] for team in sides):
        yield problem("bad_players", "partners_result").at(field="result")
    elif sum(totals[team[0]] == max(totals) for team in sides) > 1:
        yield problem("bad_number", "level_result").at(field="result")


def _number_problems(side: Side, player_count: int) -> Iterator[Problem]:
    figures = side.figures()
    for name, value in figures.items():
        if name in COUNTS:
            yield from COUNT_SPAN.problems(value, name)
        elif name in CARD_POINTS:
            yield from CARD_POINTS_SPAN.problems(value, name)
    if side.score is not None:
        halved = side.is_halved(player_count)
        yield from (PAIR_SCORE_SPAN if halved else SCORE_SPAN).problems(side.score, "score")
        if len(figures) > 1:
            yield problem("unknown_field", "score_beside_figures").at(field="score")


def _seating_problems(hand: Hand, player_count: int) -> Iterator[Problem]:
    yield from dealer_problems(hand.dealer, player_count, "dealer")
    seating = sorted(tuple(sorted(side.seats)) for side in hand.sides)
    everyone_once = sorted(seat for seats in seating for seat in seats) == [*range(player_count)]
    if player_count == 3 and hand.solo and everyone_once:
        return
    if seating != [*teams(player_count)]:
        yield problem("bad_sides", f"sides_of_{player_count}").at(field="sides")
    elif player_count == 3:
        for number, side in enumerate(hand.sides, 1):
            if not (side.bare or side.never_opened):
                yield problem("bad_sides", "lone_side_figures").at(side=number)


def _play_problems(hand: Hand) -> Iterator[Problem]:
    for number, side in enumerate(hand.sides, 1):
        if side.never_opened and (side.canastas or side.fiys or side.table or side.went_out):
            yield problem("unopened_scored").at(side=number, field="never_opened")
    if sum(side.went_out for side in hand.sides) > 1:
        yield problem("two_went_out").at(field="went_out")
    if sum(side.fiys for side in hand.sides) > FIYS:
        yield problem("too_many_fiys", most=FIYS).at(field="fiys_played")
    if sum(side.twos for side in hand.sides) > 1:
        yield problem("two_twos_canastas")
