"""The one way to bring two copies of a match together."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import Any

from scorekeeper.ledger.copy import Copy, CopyHand, Version, edits_of
from scorekeeper.ledger.mirror import faced
from scorekeeper.ledger.order import hand_order, higher, id_order, play_of

DETAILS = (
    *("start", "result", "rules", "first_dealer", "started", "note", "next_dealer"),
    *("next_trump", "rematch", "abandoned", "deleted", "turned"),
)
# In a tie "live" beats "displaced", which beats "deleted": the higher text keeps the hand.
HAND_DETAILS = ("place", "state", "dealer", "trump")


def merge(a: Copy, b: Copy) -> Copy:
    """May be repeated, and applied in any order, with the same result. Both have as many seats."""
    return faced(_join(faced(a), faced(b), names_of_first=False))


def reconcile(authority: Copy, other: Copy) -> Copy:
    """Merges, and counts once what two phones both saved.

    In a tie the names are the authority's, which alone knows who has been renamed.
    """
    return faced(with_twins_joined(_join(faced(authority), faced(other), names_of_first=True)))


def with_twins_joined(copy: Copy) -> Copy:
    """Live hands in one place that say the same become one, for good."""
    live = Counter(hand.place for hand in copy.hands if hand.state == "live")

    def keys_of(hand: CopyHand) -> list[Hashable]:
        contested = hand.state == "live" and live[hand.place] > 1
        return [(hand.place, play_of(hand.sides))] if contested else []

    return replace(copy, hands=_gather(copy.hands, keys_of))


def _join(a: Copy, b: Copy, names_of_first: bool) -> Copy:
    lead = edits_of(a, "players") - edits_of(b, "players")
    ours, theirs = (a.players, a.stints), (b.players, b.stints)
    if lead:
        players, stints = ours if lead > 0 else theirs
    else:
        players, stints = ours if names_of_first else higher(ours, theirs)
    hands = _gather((*a.hands, *b.hands), lambda hand: hand.ids)
    return replace(a, players=players, stints=stints, hands=hands, **_join_details(a, b, DETAILS))


def _gather(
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


def _join_details(a: Copy | CopyHand, b: Copy | CopyHand, details: Iterable[str]) -> dict[str, Any]:
    joined = {}
    for detail in details:
        lead = edits_of(a, detail) - edits_of(b, detail)
        ours, theirs = getattr(a, detail), getattr(b, detail)
        joined[detail] = higher(ours, theirs) if not lead else ours if lead > 0 else theirs
    edited = {**a.edits, **b.edits}
    return joined | {"edits": {name: max(edits_of(a, name), edits_of(b, name)) for name in edited}}


def _join_hands(a: CopyHand, b: CopyHand) -> CopyHand:
    if a == b and not a.corrections:
        return a
    hand_id = min(a.id, b.id, key=id_order)
    *corrections, now = _join_versions((*_versions_of(a), *_versions_of(b)))
    return CopyHand(
        id=hand_id,
        twins=tuple(sorted({*a.ids, *b.ids} - {hand_id})),
        sides=now.sides,
        corrections=tuple(corrections),
        **_join_details(a, b, HAND_DETAILS),
    )


def _versions_of(hand: CopyHand) -> tuple[Version, ...]:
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
