"""What lists, the league and the records need of a match, so that they score none."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from scorekeeper import rules
from scorekeeper.ledger import Copy, record_of
from scorekeeper.ledger.recognition import Lineup
from scorekeeper.ledger.sheet import credited_in
from scorekeeper.ledger.wire import compact_json

# Raise it whenever a field here changes, and start-up rebuilds every stored summary.
VERSION = 3


class Summary(NamedTuple):
    """People go by their ids, so no rename or merge changes it. A float holds quarters exactly."""

    # As in `Lineup`.
    people: list[str]
    dealt_in: list[str] | None
    # By seat: whose the outcome is, and their total.
    credited: list[str]
    totals: list[float]
    # Seats.
    winners: list[int]
    rubik: list[int]
    # The highest score on the sheet, and who got it in the first hand that has it.
    best_hand: float
    best_hand_by: list[str]
    # The furthest that the winners were behind the leader between two hands.
    comeback: float
    corrections: int

    @classmethod
    def of(cls, copy: Copy) -> "Summary":
        record, lineup = record_of(copy), Lineup.of(copy)
        standing = rules.standing(record)
        counted = [hand for hand in standing.hands if hand.counted]
        best_hand, best_hand_by = _best_hand(record, counted)
        behind = (
            max(one.before) - one.before[seat] for one in counted for seat in standing.winners
        )
        return cls(
            people=[*lineup.people],
            dealt_in=[*lineup.dealt_in] if lineup.dealt_in else None,
            credited=[*credited_in(record, standing)],
            totals=[*map(float, standing.totals)],
            winners=[*standing.winners],
            rubik=[*standing.rubik],
            best_hand=best_hand,
            best_hand_by=best_hand_by,
            comeback=float(max(behind, default=0)),
            corrections=sum(len(hand.corrections) for hand in copy.hands),
        )

    @classmethod
    def load(cls, text: str) -> "Summary":
        return cls(*json.loads(text))

    @classmethod
    def load_all(cls, texts: Iterable[str]) -> list["Summary"]:
        """As one JSON list, which is quicker than one by one."""
        return [*map(cls._make, json.loads(f"[{','.join(texts)}]"))]

    def dump(self) -> str:
        return compact_json(self)

    @property
    def finished(self) -> bool:
        return bool(self.winners)


def _best_hand(record: rules.Match, hands: list[rules.ScoredHand]) -> tuple[float, list[str]]:
    if not hands:
        return 0, []
    best = max(hands, key=lambda hand: max(hand.scores))
    top, scores = max(best.scores), zip(record.players_of(best.hand), best.scores, strict=True)
    return float(top), [person for person, score in scores if score == top]
