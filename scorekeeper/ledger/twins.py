"""Twins are one hand that two phones both saved.

A copy keeps each as it was saved, and they are joined when it is read, so that the order in which
they arrived cannot matter. Only a player's next edit makes that final.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import groupby, pairwise, product
from operator import attrgetter

from scorekeeper.ledger.copy import Copy, CopyHand, edited, edits_of, hand_order
from scorekeeper.ledger.join import gather, versions_of
from scorekeeper.ledger.mirror import first_seating
from scorekeeper.ledger.order import play_of
from scorekeeper.rules.scoring import score_side


def hands_of(copy: Copy) -> tuple[CopyHand, ...]:
    """Its hands with twins joined, and the deleted ones too."""
    if not _share_places(copy.hands):
        return copy.hands
    hands = tuple(_with_replacements_seen(_lined_up(copy, copy.hands)))
    if not _share_places(_live(hands)):
        return hands
    # Ties go by text, which must not change when the seating is reversed.
    return first_seating(_with_twins_joined(first_seating(replace(copy, hands=hands)))).hands


def as_shown(copy: Copy) -> Copy:
    """The copy as a player sees it, for good. An edit of its hands starts from this.

    Its twins are joined, and it is restored if it was played on after its deletion.
    """
    shown = replace(copy, hands=hands_of(copy))
    if copy.deleted or copy.deletion_saw is None:
        return shown
    return edited(replace(shown, deleted=True, deletion_saw=None), deleted=False)


def plays_of(hand: CopyHand) -> list[str]:
    """All that the hand has ever said. The last is what it says now."""
    return [*(play_of(past.sides) for past in hand.corrections), play_of(hand.sides)]


def _scores(copy: Copy, hand: CopyHand) -> dict[int, Decimal]:
    """What each seat gets from it."""
    scored = (score_side(side, len(copy.seated), copy.rules) for side in hand.sides)
    return {seat: one.share for one in scored for seat in one.side.seats}


def _live(hands: Sequence[CopyHand]) -> list[CopyHand]:
    return [hand for hand in hands if hand.state == "live"]


def _share_places(hands: Sequence[CopyHand]) -> bool:
    return any(before.place == hand.place for before, hand in pairwise(hands))


def _lined_up(copy: Copy, hands: Sequence[CopyHand]) -> Sequence[CopyHand]:
    """One phone saved a hand in place of a deleted one. Another, unaware, saved it after that one.

    The second phone's hands each move up a place, to meet the first's.
    """
    replacement = _repeated_replacement(copy, hands)
    if replacement is None:
        return hands
    places = sorted({hand.place for hand in _live(hands)})
    place_before = {later: place for place, later in pairwise(places)}

    def moved(hand: CopyHand) -> CopyHand:
        if hand.state != "live" or not _is_unaware_of(replacement, hand):
            return hand
        aware = replace(hand, replacements=replacement.replacements)
        return edited(aware, place=place_before[hand.place])

    return _lined_up(copy, sorted(map(moved, hands), key=hand_order))


def _is_unaware_of(replacement: CopyHand, hand: CopyHand) -> bool:
    """Whether `hand` comes after the replacement, and was saved by a phone that did not have it."""
    return replacement.place < hand.place and hand.replacements < replacement.replacements


def _repeated_replacement(copy: Copy, hands: Sequence[CopyHand]) -> CopyHand | None:
    vacated = {hand.place for hand in hands if hand.state == "deleted"}
    places = ([*rivals] for _, rivals in groupby(_live(hands), key=attrgetter("place")))
    for here, following in pairwise(places):
        for hand, later in product(here, following):
            suspect = hand.place in vacated and _is_unaware_of(hand, later)
            if suspect and _scores(copy, hand) == _scores(copy, later):
                return hand
    return None


def _with_replacements_seen(hands: Sequence[CopyHand]) -> Iterator[CopyHand]:
    """Hands that are left after a replacement are no repeat of it, however they are corrected."""
    seen = 0
    for hand in hands:
        seen = max(seen, hand.replacements)
        yield hand if hand.replacements == seen else replace(hand, replacements=seen)


def _with_twins_joined(copy: Copy) -> Copy:
    """Live hands in one place that have ever said the same are one, with the fuller figures.

    So it does not matter whether they meet before a correction or after it.
    """
    hands: list[CopyHand] = []
    for _, in_place in groupby(copy.hands, key=attrgetter("place")):
        if len(rivals := [*in_place]) > 1:
            rivals = [*gather((_filled_in(copy, hand, rivals) for hand in rivals), _live_plays)]
        hands += rivals
    return replace(copy, hands=tuple(hands))


def _live_plays(hand: CopyHand) -> list[str]:
    return plays_of(hand) if hand.state == "live" else []


def _spells_out(copy: Copy, full: CopyHand, brief: CopyHand) -> bool:
    """Whether `full` says all that `brief` does, where that may give just a side's score."""
    return _scores(copy, full) == _scores(copy, brief) and all(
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
    return replace(hand, sides=fullest.sides, corrections=versions_of(hand), edits=edits)
