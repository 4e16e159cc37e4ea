"""Whose turn it is to deal."""

from scorekeeper.rules.records import Match


def dealers(match: Match) -> list[int]:
    """The dealer of every hand, then of the coming one. A hand that names its dealer decides."""
    seats = []
    due = match.first_dealer
    for hand in match.hands:
        seats.append(due if hand.dealer is None else hand.dealer)
        due = (seats[-1] + 1) % len(match.players)
    return [*seats, due]
