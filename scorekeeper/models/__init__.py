"""What is stored. Hands are the truth; summary columns can be rebuilt from them."""

from scorekeeper.models.base import Base, db, new_id, utc_now
from scorekeeper.models.columns import Correction
from scorekeeper.models.groups import Attempt, Group, Import, Player, new_key
from scorekeeper.models.matches import Hand, Match, Seat, StandIn
from scorekeeper.models.receipts import Receipt

__all__ = [
    "Attempt",
    "Base",
    "Correction",
    "Group",
    "Hand",
    "Import",
    "Match",
    "Player",
    "Receipt",
    "Seat",
    "StandIn",
    "db",
    "new_id",
    "new_key",
    "utc_now",
]
