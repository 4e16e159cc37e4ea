"""Bringing a held copy up to date from a file.

An export holds exact copies, which are simply merged. Any other file may have no counts of edits,
no true places and no ids, so what it says is first put in the held copy's terms.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from scorekeeper.formats.recognising import as_first_seated, is_plain, pair_hands
from scorekeeper.ledger.copy import (
    Copy,
    CopyHand,
    Edited,
    Version,
    edits_of,
    hand_order,
    relabelled,
)
from scorekeeper.ledger.enrolling import id_in
from scorekeeper.ledger.group import GroupValue
from scorekeeper.ledger.merge import DETAILS, merge
from scorekeeper.ledger.mirror import first_seating
from scorekeeper.ledger.order import canonical, play_of
from scorekeeper.ledger.places import Place, place_between
from scorekeeper.ledger.twins import as_shown, hands_of, plays_of
from scorekeeper.rules import Refused

Pairs = Sequence[tuple[CopyHand, CopyHand | None]]


def catch_up(
    group: GroupValue,
    held: Copy,
    filed: Copy,
    unnamed: Collection[str] = (),
    *,
    exported: bool = False,
) -> Copy:
    """`unnamed` holds the ids made up for hands that had none in the file.

    A match is `exported` if the file has its id and its players'.
    """
    if len(held.seated) != len(filed.seated) or bool(held.result) != bool(filed.result):
        raise Refused.because("bad_players", "other_match")
    if exported and not unnamed and _share_a_past(group, held, filed):
        return merge(held, filed)
    shown = as_shown(held)
    return merge(shown, _in_terms_of(shown, in_ids_of(group, held, filed), unnamed))


def in_ids_of(group: GroupValue, held: Copy, other: Copy) -> Copy:
    """Another copy of the match, with each player under the id that they have in `held`."""
    return relabelled(other, lambda person: id_in(group, held, person))


def _share_a_past(group: GroupValue, held: Copy, filed: Copy) -> bool:
    """False where they differ with no edit counted: one was typed over, or came by a match file."""
    ours, theirs = (first_seating(in_ids_of(group, held, copy)) for copy in (held, filed))
    reseated = edits_of(ours, "players") or edits_of(theirs, "players")
    if not reseated and (ours.seated, ours.stints) != (theirs.seated, theirs.stints):
        return False
    pairs = pair_hands(ours, theirs, ())
    return not any(_disputes_place(*pair) or _disputes_figures(*pair) for pair in pairs)


def _disputes_figures(hand: CopyHand, known: CopyHand | None) -> bool:
    if known is None or hand.corrections:
        return False
    return play_of(hand.sides) not in plays_of(known)


def _in_terms_of(held: Copy, filed: Copy, unnamed: Collection[str]) -> Copy:
    ours, plain = first_seating(held), is_plain(filed)
    theirs = as_first_seated(filed, held) if plain else first_seating(filed)
    pairs = pair_hands(ours, theirs, unnamed)
    hands = [_known(hand, known) if known else _new(hand, unnamed) for hand, known in pairs]
    if plain or any(_disputes_place(*pair) for pair in pairs):
        places = _places(pairs)
        hands = [
            _counted(hand, "place", place, known or hand, lead=0)
            for hand, place, (_, known) in zip(hands, places, pairs, strict=True)
        ]
        theirs = _with_stints_moved(theirs, places)
    theirs = _with_details(replace(theirs, hands=tuple(sorted(hands, key=hand_order))), ours, pairs)
    return first_seating(_with_seating_settled(theirs, ours))


def differs(held: Copy, caught_up: Copy) -> bool:
    """Whether there is news that a player could see: counts of edits and second ids are none."""
    return _as_seen(held) != _as_seen(caught_up)


def _as_seen(copy: Copy) -> str:
    hands = sorted(
        canonical([hand.place, hand.state, hand.dealer, hand.trump, said[-1], sorted({*said})])
        for hand in hands_of(copy)
        if (said := plays_of(hand))
    )
    return canonical([replace(copy, edits={}, deletion_saw=None, hands=()), hands])


def _new(hand: CopyHand, unnamed: Collection[str]) -> CopyHand:
    # In a clash the shorter id counts, and that should be the group's own.
    return replace(hand, id=f"{hand.id}-from-a-file") if hand.id in unnamed else hand


def _known(hand: CopyHand, known: CopyHand) -> CopyHand:
    """The file's hand in the terms of the held one that it is."""
    said, play = plays_of(known), plays_of(hand)[-1]
    if hand.corrections:
        lead = edits_of(hand, "sides") - edits_of(known, "sides")
        later, level = lead > 0, lead == 0
    elif play in said:
        # With no past of its own, figures that the hand has ever said are no news.
        hand = _counted(hand, "sides", known.sides, known, lead=0)
        later, level = False, play == said[-1]
    else:
        hand = _as_correction(hand, known)
        later, level = True, False
    for detail in ("dealer", "trump"):
        fills_a_gap = level and getattr(known, detail) is None
        news = (later or fills_a_gap) and getattr(hand, detail) is not None
        hand = _settled(hand, known, detail, news)
    return hand if set(hand.ids) & set(known.ids) else replace(hand, id=known.id)


def _as_correction(hand: CopyHand, known: CopyHand) -> CopyHand:
    now = datetime.now(UTC).replace(tzinfo=None, microsecond=0)
    past = Version(edits_of(known, "sides"), now, known.sides, known.dealer, known.trump)
    return _counted(replace(hand, corrections=(past,)), "sides", hand.sides, known)


def _counted(theirs: Edited, detail: str, value: Any, ours: Edited, lead: int = 1) -> Edited:
    """Gives a detail a value, and a count that is `lead` ahead of the held one."""
    count = edits_of(ours, detail) + lead
    edits = {**theirs.edits, detail: count} if count else _without(theirs, detail)
    return replace(theirs, **{detail: value}, edits=edits)


def _without(edited: Copy | CopyHand, detail: str) -> dict[str, int]:
    return {name: count for name, count in edited.edits.items() if name != detail}


def _settled(theirs: Edited, ours: Edited, detail: str, news: bool) -> Edited:
    """Where neither copy has counted an edit, the held value stands unless the file has `news`."""
    if edits_of(theirs, detail) or edits_of(ours, detail):
        return theirs
    value, held = getattr(theirs, detail), getattr(ours, detail)
    news = news and value != held
    return _counted(theirs, detail, value if news else held, ours, lead=int(news))


def _with_details(theirs: Copy, ours: Copy, pairs: Pairs) -> Copy:
    paired = {known.id for _, known in pairs if known}
    abreast = all(hand.id in paired for hand in ours.hands)
    ahead = abreast and any(known is None for _, known in pairs)
    news = {
        "note": not ours.note,
        "rematch": ours.rematch is None,
        "start": not any(ours.start) and max(theirs.start) < ours.rules.target,
        # These belong to the coming hand, which must be the same one or a later one.
        "next_dealer": ahead or (abreast and ours.next_dealer is None),
        "next_trump": ahead or (abreast and ours.next_trump is None),
    }
    for detail in DETAILS:
        theirs = _settled(theirs, ours, detail, news.get(detail, False))
    return theirs


def _with_seating_settled(theirs: Copy, ours: Copy) -> Copy:
    """With no edit counted, the held seating stands unless the file has more stints."""
    if edits_of(theirs, "players") or edits_of(ours, "players"):
        return theirs
    if len(theirs.stints) > len(ours.stints):
        return replace(theirs, edits={**theirs.edits, "players": 1})
    return replace(theirs, seated=ours.seated, stints=ours.stints)


def _disputes_place(hand: CopyHand, known: CopyHand | None) -> bool:
    """A hand that nobody has moved stands in two places, so the copies number them differently."""
    if known is None or edits_of(hand, "place") or edits_of(known, "place"):
        return False
    return hand.place != known.place


def _places(pairs: Pairs) -> list[Place]:
    """Known hands keep their places, and a new one goes after the hand before it."""
    places: list[Place] = []
    for index, (hand, known) in enumerate(pairs):
        before = places[-1] if places else None
        if known:
            places.append(known.place)
        elif before and hand.place == pairs[index - 1][0].place:
            places.append(before)
        else:
            later = (other.place for _, other in pairs[index:] if other)
            after = next((place for place in later if before is None or place > before), None)
            places.append(place_between(before, after))
    return places


def _with_stints_moved(theirs: Copy, places: Sequence[Place]) -> Copy:
    """Each still ends at the hand that it ended at."""

    def moved(until: Place) -> Place:
        both = zip(theirs.hands, places, strict=True)
        following = (place for hand, place in both if hand.place >= until)
        return next(following, place_between(places[-1], None) if places else until)

    stints = {(stint.seat, moved(stint.until)): stint for stint in reversed(theirs.stints)}
    return replace(
        theirs, stints=tuple(sorted(replace(stint, until=key[1]) for key, stint in stints.items()))
    )
