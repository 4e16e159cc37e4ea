"""The figures that history and records read, derived from a match's hands."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from scorekeeper import rules
from scorekeeper.ledger.sheet import credited_in
from scorekeeper.models import Match
from scorekeeper.rules import ScoredHand, standing
from scorekeeper.rules.points import ZERO
from scorekeeper.rules.records import CANASTAS, FLAGS

# Raise it whenever a figure here changes, and start-up rebuilds every stored summary.
VERSION = 2

Numbered = Sequence[tuple[int, ScoredHand]]


def summarize(match: Match, record: rules.Match | None = None) -> None:
    """`record` is the match's own, from a caller that has it already."""
    record, parts = record or match.record(), match.parts
    ids = {part.player.name: part.player.id for part in parts}
    summary = Summary(record, ids)
    assign(match, summary.of_match(abandoned=match.abandoned, deleted=match.deleted))
    for seat in match.seats:
        assign(seat, summary.of_outcome(seat.number))
    for part in parts:
        assign(part, summary.of_play(part.number, part.player.name))


def assign(row: object, values: dict[str, Any]) -> None:
    """Sets only the columns that differ: tracking a change costs far more than comparing."""
    loaded = vars(row)
    for name, value in values.items():
        if name not in loaded or loaded[name] != value:
            setattr(row, name, value)


class Summary:
    """The summary columns' values, with no database. `ids` gives each name's player."""

    def __init__(self, record: rules.Match, ids: Mapping[str, int]) -> None:
        self._record, self._ids, self._standing = record, ids, standing(record)
        self._counted = [
            (number, hand, record.players_of(hand.hand))
            for number, hand in enumerate(self._standing.hands, 1)
            if hand.counted
        ]
        self._credited = [ids[name] for name in credited_in(record, self._standing)]

    def of_match(self, *, abandoned: bool, deleted: bool) -> dict[str, Any]:
        result, seats = self._standing, range(len(self._record.players))
        twos = [
            {
                "hand": number,
                "seats": list(side.seats),
                "players": [self._ids[names[seat]] for seat in side.seats],
                "clean": bool(side.clean_twos),
            }
            for number, hand, names in self._counted
            for side in hand.hand.sides
            if side.twos
        ]
        return {
            "summary_version": VERSION,
            "player_count": len(seats),
            "hand_count": len(self._counted),
            "finished": result.finished,
            "in_play": not (result.finished or abandoned),
            "rubiks": len(result.rubik),
            "lineup": self._credited_ids(seats),
            "winners": self._credited_ids(result.winners),
            "series_wins": 0 if deleted or not result.finished else 2 if result.rubik else 1,
            "twos_canastas": twos or None,
        }

    def of_outcome(self, seat: int) -> dict[str, Any]:
        won = seat in self._standing.winners
        behind = (max(hand.before) - hand.before[seat] for _, hand, _ in self._counted)
        return {
            "credited_id": self._credited[seat],
            "total": self._standing.totals[seat],
            "won": int(won),
            "rubik": int(seat in self._standing.rubik),
            "comeback": max(behind, default=ZERO) if won else ZERO,
        }

    def of_play(self, seat: int, name: str) -> dict[str, Any]:
        return _play(seat, [(at, hand) for at, hand, names in self._counted if names[seat] == name])

    def _credited_ids(self, seats: Iterable[int]) -> str:
        return ",".join(map(str, sorted(self._credited[seat] for seat in seats)))


def _play(seat: int, hands: Numbered) -> dict[str, Any]:
    scores = [hand.scores[seat] for _, hand in hands]
    best = max(scores, default=None)
    own = [(hand, side) for _, hand in hands for side in hand.sides if seat in side.side.seats]
    detailed = [side.side for _, side in own if not side.side.bare]
    as_solo = [
        side.share for hand, side in own if len(hand.scores) == 3 and side.side is hand.hand.solo
    ]
    in_pair = [side.share for _, side in own if side.halved]
    return {
        "hands": len(hands),
        "points": sum(scores, ZERO),
        "best_hand": best,
        "best_hand_number": None if best is None else hands[scores.index(best)][0],
        "detailed_hands": len(detailed),
        **{name: sum([getattr(side, name) for side in detailed]) for name in (*CANASTAS, *FLAGS)},
        "solo_hands": len(as_solo),
        "solo_points": sum(as_solo, ZERO),
        "pair_hands": len(in_pair),
        "pair_points": sum(in_pair, ZERO),
    }
