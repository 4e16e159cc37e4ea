"""Telling which of a file's seats and hands are which of a held copy's."""

from collections.abc import Collection
from itertools import product

from scorekeeper.ledger.copy import Copy, CopyHand
from scorekeeper.ledger.mirror import first_seating, mirror, renumbered
from scorekeeper.ledger.order import play_of
from scorekeeper.ledger.twins import plays_of


def is_plain(copy: Copy) -> bool:
    """Whether it holds nothing that a file without merge data could not."""
    return copy.edits.keys() <= {"abandoned", "deleted"} and all(
        hand.place == (position,) and hand.edits.keys() <= {"sides", "state"}
        for position, hand in enumerate(copy.hands)
    )


def as_first_seated(filed: Copy, held: Copy) -> Copy:
    """The file's match as the held one was first seated, however the file lists its players."""
    ours = first_seating(held)
    alike = filed.seated in (ours.seated, held.seated)
    if alike and not held.edits.keys() & {"players", "turned"}:
        return filed
    said = {play for hand in ours.hands for play in plays_of(hand)}

    def likeness(copy: Copy) -> tuple[int, int]:
        plays = sum(play in said for hand in copy.hands for play in plays_of(hand))
        return plays, sum(a == b for a, b in zip(copy.seated, ours.seated, strict=True))

    # With no hand to seat, the seating may well be what has been mended since.
    shifts = range(1 if alike or not filed.hands else len(filed.seated))
    seatings = (_shifted(copy, by) for copy in (filed, mirror(filed)) for by in shifts)
    return max(seatings, key=likeness)


def _shifted(copy: Copy, by: int) -> Copy:
    return renumbered(copy, lambda seat: (seat - by) % len(copy.seated))


def pair_hands(
    held: Copy, filed: Copy, unnamed: Collection[str]
) -> list[tuple[CopyHand, CopyHand | None]]:
    """Each hand of the file, with the held hand that it is."""
    by_id = {hand_id: hand for hand in held.hands for hand_id in hand.ids}
    known = [next((by_id[i] for i in hand.ids if i in by_id), None) for hand in filed.hands]
    if unnamed:
        # A hand with an id is alike only to itself; one without, to any other that ever said so.
        taken = {hand.id for hand in known if hand}
        marks = [{hand.id} if hand.id in taken else {*plays_of(hand)} for hand in held.hands]
        wanted = [
            other.id if other else play_of(hand.sides) if hand.id in unnamed else ""
            for hand, other in zip(filed.hands, known, strict=True)
        ]
        for theirs, ours in _longest_run_in_common(wanted, marks):
            known[theirs], marks[ours] = held.hands[ours], set()
        # Restoring a hand can take it out of that order.
        spare = [at for at, hand in enumerate(held.hands) if marks[at] and _may_have_moved(hand)]
        for theirs, ours in product(range(len(wanted)), spare):
            if known[theirs] is None and wanted[theirs] in marks[ours]:
                known[theirs], marks[ours] = held.hands[ours], set()
    return list(zip(filed.hands, known, strict=True))


def _may_have_moved(hand: CopyHand) -> bool:
    return hand.state != "deleted" or "place" in hand.edits


def _longest_run_in_common(wanted: list[str], marks: list[set[str]]) -> list[tuple[int, int]]:
    """The most pairs of indexes, rising in both lists, at which the wanted mark is found."""
    most = [[0] * (len(marks) + 1) for _ in range(len(wanted) + 1)]
    for i in reversed(range(len(wanted))):
        row, below = most[i], most[i + 1]
        for j in reversed(range(len(marks))):
            row[j] = below[j + 1] + 1 if wanted[i] in marks[j] else max(below[j], row[j + 1])
    pairs, i, j = [], 0, 0
    while most[i][j]:
        if wanted[i] in marks[j]:
            pairs.append((i, j))
            i, j = i + 1, j + 1
        elif most[i][j + 1] == most[i][j]:
            j += 1
        else:
            i += 1
    return pairs
