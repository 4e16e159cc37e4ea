"""The one way to bring two copies of a match together.

Each detail is a last-writer-wins register whose clock is its count of edits, and a deleted hand
stays as a tombstone. What `merge` decides beyond that it records as an edit, so that an older
copy cannot undo it.
"""

import math
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from decimal import Decimal
from itertools import groupby, pairwise
from operator import attrgetter
from typing import Any, TypeVar

from scorekeeper.ledger.copy import Copy, CopyHand, Edited, Version, edited, edits_of, hand_order
from scorekeeper.ledger.mirror import first_seating
from scorekeeper.ledger.order import higher, id_order, play_of
from scorekeeper.ledger.sheet import plays_of, scores_of, sheet_of
from scorekeeper.rules import STANDARD

T = TypeVar("T")

MOST_TWINS = 100
MOST_SITTING_OUT = 12
DETAILS = (
    *("start", "result", "rules", "first_dealer", "started", "note", "next_dealer"),
    *("next_trump", "rematch", "abandoned", "deleted", "turned"),
)
# In a tie "live" beats "displaced", which beats "deleted": the higher text keeps the hand.
HAND_DETAILS = ("place", "state", "dealer", "trump")


def merge(one: Copy, other: Copy) -> Copy:
    """Joins two copies, counts once what both saved, and settles what cannot stand together.

    It may be repeated, and applied in any order. Both copies have as many seats.
    """
    a, b = first_seating(one), first_seating(other)
    joined = with_twins_joined(_lined_up(_join(a, b), a, b))
    return first_seating(fitted(_unless_played_on(joined, a, b), a.rules.target, b.rules.target))


def fitted(copy: Copy, *targets: Decimal) -> Copy:
    """A start stands against a target that was lowered to it on another phone.

    The target becomes the highest of `targets`, or failing that the standard or next whole one.
    """
    start = max(copy.start)
    if start < copy.rules.target:
        return copy
    fallback = max(STANDARD.target, Decimal(math.floor(start) + 1))
    target = max((target for target in targets if target > start), default=fallback)
    return edited(copy, rules=replace(copy.rules, target=target))


def with_twins_joined(copy: Copy) -> Copy:
    """Live hands in one place that have ever said the same become one, with the fuller figures.

    So it does not matter whether they meet before a correction or after it.
    """
    hands: list[CopyHand] = []
    for _, in_place in groupby(sorted(copy.hands, key=hand_order), key=attrgetter("place")):
        if len(rivals := [*in_place]) > 1:
            rivals = [*_gather((_filled_in(copy, hand, rivals) for hand in rivals), _live_plays)]
        hands += rivals
    return replace(copy, hands=tuple(hands))


def _live_plays(hand: CopyHand) -> list[str]:
    return plays_of(hand) if hand.state == "live" else []


def _spells_out(copy: Copy, full: CopyHand, brief: CopyHand) -> bool:
    """Whether `full` says all that `brief` does, where that may give just a side's score."""
    return scores_of(copy, full.sides) == scores_of(copy, brief.sides) and all(
        side.bare or any(play_of((side,)) == play_of((other,)) for other in full.sides)
        for side in brief.sides
    )


def _filled_in(copy: Copy, hand: CopyHand, rivals: Iterable[CopyHand]) -> CopyHand:
    def detail(of: CopyHand) -> int:
        return sum(not side.bare for side in of.sides)

    fullest = hand
    for rival in rivals:
        both_live = hand.state == rival.state == "live"
        if both_live and detail(rival) > detail(fullest) and _spells_out(copy, rival, hand):
            fullest = rival
    if fullest is hand:
        return hand
    count = 1 + max(edits_of(hand, "sides"), edits_of(fullest, "sides"))
    edits = {**hand.edits, "sides": count}
    return replace(hand, sides=fullest.sides, corrections=_versions_of(hand), edits=edits)


def _lined_up(joined: Copy, a: Copy, b: Copy) -> Copy:
    """One phone saved a hand in place of a deleted one, and the other saved it after that one.

    The second phone's new hands each move up a place, to meet the first's.
    """
    vacated = {hand.place for hand in joined.hands if hand.state == "deleted"}
    if not vacated:
        return joined
    ours, theirs = ({hand_id for hand in c.hands for hand_id in hand.ids} for c in (a, b))

    def origin(hand: CopyHand) -> int:
        return (hand.id in ours) - (hand.id in theirs)

    moved: dict[str, CopyHand] = {}
    for before, hand in pairwise(sheet_of(joined).hands):
        repeats = (
            before.place in vacated
            and origin(before) * origin(hand) < 0
            and scores_of(joined, before.sides) == scores_of(joined, hand.sides)
        )
        if repeats or (before.id in moved and origin(before) == origin(hand)):
            moved[hand.id] = edited(hand, place=before.place)
    return replace(joined, hands=tuple(moved.get(hand.id, hand) for hand in joined.hands))


def _unless_played_on(joined: Copy, *sources: Copy) -> Copy:
    """A match comes back when it has a hand that its deletion did not see."""
    saw = joined.deletion_saw
    if saw is None and any(not copy.hands for copy in _deletions(joined, sources)):
        saw = ()
    if saw is None or all({*hand.ids} & {*saw} for hand in joined.hands if hand.state == "live"):
        return joined
    return replace(edited(joined, deleted=False), deletion_saw=None)


def _deletions(joined: Copy, sources: Iterable[Copy]) -> list[Copy]:
    """The copies whose deletion is the one that stands."""
    count = edits_of(joined, "deleted")
    return [copy for copy in sources if copy.deleted and edits_of(copy, "deleted") == count]


def _join(a: Copy, b: Copy) -> Copy:
    seated, stints = _standing(a, b, "players", (a.seated, a.stints), (b.seated, b.stints))
    joined = replace(
        a,
        seated=seated,
        stints=stints,
        sitting_out=higher(a.sitting_out, b.sitting_out),
        departed=higher(a.departed, b.departed),
        hands=_gather((*a.hands, *b.hands), lambda hand: hand.ids),
        **_join_details(a, b, DETAILS),
    )
    return replace(joined, deletion_saw=_seen_by(_deletions(joined, (a, b))))


def _seen_by(deletions: Iterable[Copy]) -> tuple[str, ...] | None:
    records = [copy.deletion_saw for copy in deletions if copy.deletion_saw is not None]
    return tuple(sorted({hand_id for saw in records for hand_id in saw})) if records else None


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


def _standing(a: Edited, b: Edited, detail: str, ours: T, theirs: T) -> T:
    """The value that was edited more often, and in a tie the higher text."""
    lead = edits_of(a, detail) - edits_of(b, detail)
    if lead == 0:
        return higher(ours, theirs)
    return ours if lead > 0 else theirs


def _join_details(a: Edited, b: Edited, details: Iterable[str]) -> dict[str, Any]:
    values = {name: _standing(a, b, name, getattr(a, name), getattr(b, name)) for name in details}
    counts = {name: max(edits_of(a, name), edits_of(b, name)) for name in {**a.edits, **b.edits}}
    return values | {"edits": counts}


def _join_hands(a: CopyHand, b: CopyHand) -> CopyHand:
    if a == b and not a.corrections:
        return a
    hand_id = min(a.id, b.id, key=id_order)
    *corrections, now = _join_versions((*_versions_of(a), *_versions_of(b)))
    return CopyHand(
        id=hand_id,
        twins=tuple(sorted({*a.ids, *b.ids} - {hand_id})[:MOST_TWINS]),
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
