"""Joining what two phones know of one detail, or of one hand.

Each detail is a last-writer-wins register whose clock is its count of edits.
"""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

from scorekeeper.ledger.copy import CopyHand, Edited, Version, edits_of, hand_order
from scorekeeper.ledger.order import higher, id_order, play_of

T = TypeVar("T")

MOST_TWINS = 100
# In a tie "live" beats "displaced", which beats "deleted": the higher text keeps the hand.
HAND_DETAILS = ("place", "state", "dealer", "trump")


def gather(
    hands: Iterable[CopyHand], keys_of: Callable[[CopyHand], Iterable[Hashable]]
) -> tuple[CopyHand, ...]:
    """Joins all the hands that share a key, even by way of another hand."""
    gathered: dict[int, CopyHand] = {}
    holders: dict[Hashable, int] = {}
    for number, hand in enumerate(hands):
        for key in keys_of(hand):
            if other := gathered.pop(holders.get(key, -1), None):
                hand = _join_hands(hand, other)
        gathered[number] = hand
        holders.update(dict.fromkeys(keys_of(hand), number))
    return tuple(sorted(gathered.values(), key=hand_order))


def prevailing(a: Edited, b: Edited, detail: str, ours: T, theirs: T) -> T:
    """The value that was edited more often, and in a tie the higher text."""
    lead = edits_of(a, detail) - edits_of(b, detail)
    if lead == 0:
        return higher(ours, theirs)
    return ours if lead > 0 else theirs


def join_details(a: Edited, b: Edited, details: Iterable[str]) -> dict[str, Any]:
    values = {name: prevailing(a, b, name, getattr(a, name), getattr(b, name)) for name in details}
    counts = {name: max(edits_of(a, name), edits_of(b, name)) for name in {**a.edits, **b.edits}}
    return values | {"edits": counts}


def _join_hands(a: CopyHand, b: CopyHand) -> CopyHand:
    if a == b and not a.corrections:
        return a
    hand_id = min(a.id, b.id, key=id_order)
    *corrections, now = _join_versions((*versions_of(a), *versions_of(b)))
    return CopyHand(
        id=hand_id,
        twins=tuple(sorted({*a.ids, *b.ids} - {hand_id})[:MOST_TWINS]),
        sides=now.sides,
        corrections=tuple(corrections),
        replacements=max(a.replacements, b.replacements),
        **join_details(a, b, HAND_DETAILS),
    )


def versions_of(hand: CopyHand) -> tuple[Version, ...]:
    return (*hand.corrections, Version(edits_of(hand, "sides"), None, hand.sides))


def _join_versions(versions: Iterable[Version]) -> list[Version]:
    """Everything that the hand has said, each once. The last is what it says now."""
    by_key: dict[tuple[int, str], Version] = {}
    for version in versions:
        key = version.edits, play_of(version.sides)
        other = by_key.get(key, version)
        by_key[key] = Version(
            version.edits,
            higher(version.at, other.at),
            higher(version.sides, other.sides),
            higher(version.dealer, other.dealer),
            higher(version.trump, other.trump),
        )
    return [by_key[key] for key in sorted(by_key)]
