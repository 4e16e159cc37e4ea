"""Who does what in a deal. Each seat is at the left of the one before."""

from dataclasses import dataclass

from scorekeeper.rules.records import Match

HAND_SIZE = 11
FIRST_FIY_FOR_THREE = 18


@dataclass(frozen=True)
class Deal:
    dealer: int
    player_count: int
    hand_size = HAND_SIZE

    @property
    def cutter(self) -> int:
        return (self.dealer - 1) % self.player_count

    @property
    def starter(self) -> int:
        return (self.dealer + 1) % self.player_count

    @property
    def trump_cutter(self) -> int:
        if self.player_count == 3:
            return self.cutter
        return (self.dealer + self.player_count // 2) % self.player_count

    @property
    def fiys(self) -> tuple[int, int]:
        """The cards in the first and in the second fiy."""
        return FIRST_FIY_FOR_THREE if self.player_count == 3 else HAND_SIZE, HAND_SIZE


def dealers(match: Match) -> list[int]:
    """The dealer of every hand, then of the coming one. A hand that names its dealer decides."""
    seats = []
    due = match.first_dealer
    for hand in match.hands:
        seats.append(due if hand.dealer is None else hand.dealer)
        due = (seats[-1] + 1) % len(match.players)
    return [*seats, due]
