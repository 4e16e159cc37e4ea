"""The figures that history and records read, derived from a match's hands."""

from collections.abc import Iterable, Sequence

from scorekeeper.models import Match, Seat
from scorekeeper.rules import ScoredHand, Standing, standing
from scorekeeper.rules.points import ZERO
from scorekeeper.rules.records import CANASTAS, FLAGS


def summarize(match: Match) -> None:
    result = standing(match.record())
    counted = [hand for hand in result.hands if hand.counted]
    match.player_count = len(match.seats)
    match.hand_count = len(counted)
    match.finished = result.finished
    match.in_play = not (result.finished or match.abandoned)
    match.rubiks = len(result.rubik)
    match.lineup = _ids(match.seats)
    match.winners = _ids(match.seats[number] for number in result.winners)
    match.series_wins = 0 if match.deleted or not result.finished else 2 if result.rubik else 1
    match.twos_canastas = [
        {"hand": number, "seats": list(side.seats), "clean": bool(side.clean_twos)}
        for number, hand in enumerate(counted, 1)
        for side in hand.hand.sides
        if side.twos
    ] or None
    for seat in match.seats:
        _summarize_outcome(seat, result, counted)
        _summarize_play(seat, counted)


def _ids(seats: Iterable[Seat]) -> str:
    return ",".join(map(str, sorted(seat.player.id for seat in seats)))


def _summarize_outcome(seat: Seat, result: Standing, counted: Sequence[ScoredHand]) -> None:
    number = seat.number
    seat.total = result.totals[number]
    seat.won = int(number in result.winners)
    seat.rubik = int(number in result.rubik)
    seat.comeback = (
        max(max(hand.before) - hand.before[number] for hand in counted) if seat.won else ZERO
    )
    scores = [hand.scores[number] for hand in counted]
    seat.best_hand = best = max(scores, default=None)
    seat.best_hand_number = None if best is None else scores.index(best) + 1


def _summarize_play(seat: Seat, counted: Sequence[ScoredHand]) -> None:
    own = [side for hand in counted for side in hand.sides if seat.number in side.side.seats]
    seat.detailed_hands = sum(not side.side.bare for side in own)
    for name in (*CANASTAS, *FLAGS):
        setattr(seat, name, sum(getattr(side.side, name) for side in own))
    as_solo = [
        side.share for hand, side in zip(counted, own, strict=True) if side.side is hand.hand.solo
    ]
    in_pair = [side.share for side in own if side.halved]
    seat.solo_hands, seat.solo_points = len(as_solo), sum(as_solo, ZERO)
    seat.pair_hands, seat.pair_points = len(in_pair), sum(in_pair, ZERO)
