"""Reading a copy: which hands are on the sheet, which clash, and who played them."""

from dataclasses import dataclass

from scorekeeper import rules
from scorekeeper.ledger.copy import Copy, CopyHand
from scorekeeper.ledger.places import Place, place_between
from scorekeeper.ledger.twins import hands_of


@dataclass(frozen=True)
class Sheet:
    """`hands` has one for each place. The first of each clash is on the sheet meanwhile."""

    hands: tuple[CopyHand, ...]
    clashes: tuple[tuple[CopyHand, ...], ...]
    deleted: tuple[CopyHand, ...]


def sheet_of(copy: Copy) -> Sheet:
    contests: dict[Place, list[CopyHand]] = {}
    for hand in (every := hands_of(copy)):
        if hand.state != "deleted":
            contests.setdefault(hand.place, []).append(hand)
    contenders = [
        tuple([hand for hand in hands if hand.state == "live"] or hands)
        for hands in contests.values()
    ]
    present = {hand.id for hands in contenders for hand in hands}
    return Sheet(
        hands=tuple(hands[0] for hands in contenders),
        clashes=tuple(hands for hands in contenders if len(hands) > 1),
        deleted=tuple(hand for hand in every if hand.id not in present),
    )


def find_hand(copy: Copy, hand_id: str | None) -> CopyHand | None:
    """Finds deleted hands too, and a hand by the id that a second phone gave it."""
    return next((hand for hand in hands_of(copy) if hand_id in hand.ids), None)


def sheet_hand(copy: Copy, hand_id: str | None) -> CopyHand | None:
    """The hand with this id, if it is on the sheet."""
    return next((hand for hand in sheet_of(copy).hands if hand_id in hand.ids), None)


def places_of(copy: Copy) -> list[Place]:
    return [hand.place for hand in sheet_of(copy).hands]


def coming_place(copy: Copy) -> Place:
    """One past the last hand, and past any deleted ones that a player who has left played."""
    place = place_between(max(places_of(copy), default=None), None)
    while any(place < stint.until for stint in copy.stints) and any(
        hand.place == place for hand in hands_of(copy)
    ):
        place = place_between(place, None)
    return place


def place_before(copy: Copy, place: Place) -> Place:
    """A free place just before this one."""
    earlier = (other for other in places_of(copy) if other < place)
    return place_between(max(earlier, default=None), place)


def number_at(copy: Copy, place: Place) -> int:
    """The number that a hand in this place has, or would have, counted from 1."""
    return 1 + sum(other < place for other in places_of(copy))


def is_coming(copy: Copy, place: Place) -> bool:
    """Whether a hand in this place comes after all those on the sheet."""
    return all(other < place for other in places_of(copy))


def is_new_place(copy: Copy, place: Place) -> bool:
    """Whether this place comes after the sheet's hands, and no deleted hand has been in it."""
    return is_coming(copy, place) and all(hand.place != place for hand in hands_of(copy))


def deal_at(copy: Copy, place: Place) -> tuple[int | None, rules.Card | None]:
    """The dealer and trump that a hand saved in this place is given.

    A deal stays with its place: a hand entered in place of another keeps that one's, and what is
    noted waits for a new place.
    """
    if is_new_place(copy, place):
        return copy.next_dealer, copy.next_trump
    deals = [(hand.dealer, hand.trump) for hand in reversed(hands_of(copy)) if hand.place == place]
    return (
        next((dealer for dealer, _ in deals if dealer is not None), None),
        next((trump for _, trump in deals if trump), None),
    )


def credited_in(record: rules.Match, standing: rules.Standing) -> tuple[str, ...]:
    """A finished match belongs to whoever played its last counted hand."""
    counted = [scored.hand for scored in standing.hands if scored.counted]
    return record.players_of(counted[-1]) if standing.finished and counted else record.players


def lineup_at(copy: Copy, place: Place) -> tuple[str, ...]:
    """Who played each seat in this place."""
    playing = {stint.seat: stint.person for stint in reversed(copy.stints) if place < stint.until}
    return tuple(playing.get(seat, holder) for seat, holder in enumerate(copy.seated))


def played_by(copy: Copy, place: Place) -> tuple[tuple[int, str], ...]:
    """The seats that someone other than their holder played in this place."""
    if not copy.stints:
        return ()
    people, holders = list(lineup_at(copy, place)), copy.seated
    # Mending the seats can leave someone in two of them. They keep the one that they hold.
    while doubled := [
        seat for seat, one in enumerate(people) if one != holders[seat] and people.count(one) > 1
    ]:
        people[doubled[-1]] = holders[doubled[-1]]
    return tuple((seat, one) for seat, one in enumerate(people) if one != holders[seat])
