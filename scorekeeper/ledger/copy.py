"""A whole match as a phone, the server or a file holds it, with all that merging needs."""

import secrets
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from decimal import Decimal
from typing import Any, Literal, TypeVar

from scorekeeper.ledger.order import id_order, same
from scorekeeper.ledger.places import Place
from scorekeeper.rules import STANDARD, Card, HouseRules, Side

# How often each detail has been edited. Zeros are left out.
Edits = Mapping[str, int]
# A displaced hand was not chosen in a clash. It counts again if the chosen one is taken back.
State = Literal["live", "displaced", "deleted"]


@dataclass(frozen=True, order=True)
class Stint:
    """`person` played this seat's hands before the place `until`."""

    seat: int
    until: Place
    person: str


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
    # How many hands up to this one its phone knew to be saved in place of a deleted one.
    replacements: int = 0

    @property
    def ids(self) -> tuple[str, ...]:
        return (self.id, *self.twins)


@dataclass(frozen=True, kw_only=True)
class Copy:
    """`hands` holds the deleted ones too. `turned` is an odd number of reversed seatings.

    `seated` is the id of the person who holds each seat. No rename or merge of players changes it.
    Together with `stints` it is one detail, whose edits are counted as "players".
    """

    id: str
    seated: tuple[str, ...]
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
    # A match that has these and is not `deleted` was played on elsewhere.
    deletion_saw: tuple[str, ...] | None = None
    # Who sits out its round, by their names when that was started. Never edited, never empty.
    sitting_out: tuple[str, ...] | None = None
    # Who had been there that evening and was unticked for its round. Kept as `sitting_out` is.
    departed: tuple[str, ...] | None = None
    turned: bool = False
    edits: Edits = field(default_factory=dict)
    hands: tuple[CopyHand, ...] = ()


Edited = TypeVar("Edited", Copy, CopyHand)


def new_id() -> str:
    """The id of a match or a hand, which stays the same wherever it is exported to.

    It is led by the time, so that results of one day keep their order on a phone too.
    """
    return f"{time.time_ns() // 1000:013x}{secrets.randbits(28):07x}"


def edits_of(edited: Copy | CopyHand, detail: str) -> int:
    return edited.edits.get(detail, 0)


def hand_order(hand: CopyHand) -> tuple[Place, tuple[int, str]]:
    return hand.place, id_order(hand.id)


def people_in(copy: Copy) -> tuple[str, ...]:
    """Those who hold its seats, and then those who once did."""
    return tuple(dict.fromkeys((*copy.seated, *(stint.person for stint in copy.stints))))


def relabelled(copy: Copy, label: Callable[[str], str]) -> Copy:
    """The same match with each person called something else, such as their name. It is no edit."""
    stints = (replace(stint, person=label(stint.person)) for stint in copy.stints)
    return replace(copy, seated=tuple(map(label, copy.seated)), stints=tuple(sorted(stints)))


def edited(before: Edited, **changes: Any) -> Edited:
    """Sets details of a match or a hand, and counts an edit of each that changes."""
    counts = {
        detail: edits_of(before, detail) + 1
        for detail, value in changes.items()
        if not same(value, getattr(before, detail))
    }
    return replace(before, **changes, edits={**before.edits, **counts}) if counts else before
