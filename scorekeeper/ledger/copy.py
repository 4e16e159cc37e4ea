"""A whole match as a phone, the server or a file holds it, with all that merging needs."""

import secrets
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from typing import Literal

from scorekeeper.ledger.places import Place
from scorekeeper.rules import STANDARD, Card, HouseRules, Side

# How often each detail has been edited. Zeros are left out.
Edits = Mapping[str, int]
# A displaced hand was not chosen in a clash. It counts again if the chosen one is taken back.
State = Literal["live", "displaced", "deleted"]


@dataclass(frozen=True, order=True)
class Stint:
    """`name` played this seat's hands before the place `until`."""

    seat: int
    until: Place
    name: str


@dataclass(frozen=True)
class Version:
    """What a hand said after `edits` corrections, until `at` in UTC; None if it lost a tie."""

    edits: int
    at: datetime | None
    sides: tuple[Side, ...]
    dealer: int | None = None
    trump: Card | None = None


@dataclass(frozen=True, kw_only=True)
class CopyHand:
    id: str
    twins: tuple[str, ...] = ()
    place: Place
    state: State = "live"
    sides: tuple[Side, ...]
    dealer: int | None = None
    trump: Card | None = None
    corrections: tuple[Version, ...] = ()
    edits: Edits = field(default_factory=dict)

    @property
    def ids(self) -> tuple[str, ...]:
        return (self.id, *self.twins)


@dataclass(frozen=True, kw_only=True)
class Copy:
    """`hands` holds the deleted ones too. `turned` is an odd number of reversed seatings."""

    id: str
    players: tuple[str, ...]
    stints: tuple[Stint, ...] = ()
    start: tuple[Decimal, ...]
    result: tuple[Decimal, ...] | None = None
    rules: HouseRules = STANDARD
    first_dealer: int = 0
    started: datetime
    note: str = ""
    next_dealer: int | None = None
    next_trump: Card | None = None
    rematch: str | None = None
    abandoned: bool = False
    deleted: bool = False
    # The ids of the hands that the deletion covers. Release 1.1 kept none, and its cover all.
    deletion_saw: tuple[str, ...] | None = None
    # Who sits out its round, by their names when that was started. Never edited, never empty.
    sitting_out: tuple[str, ...] | None = None
    # Who had been there that evening and was unticked for its round. Kept as `sitting_out` is.
    departed: tuple[str, ...] | None = None
    turned: bool = False
    edits: Edits = field(default_factory=dict)
    hands: tuple[CopyHand, ...] = ()


def new_id() -> str:
    """The id of a match or a hand, which stays the same wherever it is exported to.

    It is led by the time, so that results of one day keep their order on a phone too.
    """
    return f"{time.time_ns() // 1000:013x}{secrets.randbits(28):07x}"


def edits_of(edited: Copy | CopyHand, detail: str) -> int:
    return edited.edits.get(detail, 0)


def find_hand(copy: Copy, hand_id: str | None) -> CopyHand | None:
    """Finds deleted hands too, and a hand by the id that a second phone gave it."""
    return next((hand for hand in copy.hands if hand_id in hand.ids), None)
