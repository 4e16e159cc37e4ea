"""One match that is held under two ids: the same players, evening and totals."""

from collections.abc import Iterable
from datetime import date
from decimal import Decimal

from scorekeeper.rules import plain_number


def double_key(evening: date, totals: Iterable[tuple[str, Decimal]]) -> str:
    """Equal for two finished matches when one may be a double of the other.

    `totals` has each credited player's standing id with their total, in any order.
    """
    lines = sorted(f"{player}={plain_number(total)}" for player, total in totals)
    return " ".join([evening.isoformat(), *lines])
