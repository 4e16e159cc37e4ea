"""Changes to who sits where. Hands name seats, so none of these touches a figure."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from scorekeeper.ledger.copy import Copy, Stint, edits_of
from scorekeeper.ledger.edits import edited
from scorekeeper.ledger.mirror import mirror
from scorekeeper.ledger.places import Place
from scorekeeper.ledger.records import record_of, stints_from
from scorekeeper.ledger.sheet import coming_place, number_at, places_of, players_at
from scorekeeper.rules import Refused
from scorekeeper.rules.checks import check_name, check_players
from scorekeeper.rules.names import find_name


def take_over(copy: Copy, seat: int, name: str, place: Place) -> Copy:
    """`name` plays the seat from `place`. The hands before it stay with whoever played them."""
    if seat not in range(len(copy.players)):
        raise Refused.because("bad_players", "bad_seat")
    later = [stint for stint in copy.stints if stint.seat == seat and stint.until >= place]
    leaver = later[0].name if later else copy.players[seat]
    if leaver == copy.players[seat]:
        check_name(name, taken=[leaver])
    stints = [stint for stint in copy.stints if stint not in later]
    # The hand before may be one that is still being entered.
    played = number_at(copy, place) > 1 or place > coming_place(copy)
    if played and leaver != name:
        stints.append(Stint(seat, place, leaver))
    return _seated(copy, (*copy.players[:seat], name, *copy.players[seat + 1 :]), stints)


def correct_name(copy: Copy, wrong: str, right: str) -> Copy:
    """A name that was wrong from the start.

    If the right one sits elsewhere the two change seats, with whoever played those before them.
    Whoever was said to deal still does.
    """
    if wrong not in copy.players and wrong != right:
        check_name(right, taken=copy.players)
    if wrong in copy.players and right in copy.players:
        one, other = copy.players.index(wrong), copy.players.index(right)
        mended, seats = {wrong: right, right: wrong}, {one: other, other: one}
        stints = [replace(stint, seat=seats.get(stint.seat, stint.seat)) for stint in copy.stints]
        copy = _with_dealers_moved(copy, seats)
    else:
        mended = {wrong: right}
        stints = [replace(stint, name=mended.get(stint.name, stint.name)) for stint in copy.stints]
    return _seated(copy, tuple(mended.get(name, name) for name in copy.players), stints)


def _with_dealers_moved(copy: Copy, seats: Mapping[int, int]) -> Copy:
    def moved(seat: int | None) -> int | None:
        return None if seat is None else seats.get(seat, seat)

    noted = edited(copy, first_dealer=moved(copy.first_dealer), next_dealer=moved(copy.next_dealer))
    return replace(
        noted, hands=tuple(edited(hand, dealer=moved(hand.dealer)) for hand in copy.hands)
    )


def reverse_seating(copy: Copy) -> Copy:
    """For a table that sits the other way round. Every figure stays with its player."""
    return edited(mirror(copy), turned=not copy.turned)


def credit_hand(copy: Copy, hand_id: str, players: Mapping[int, str]) -> Copy:
    """Says who played these seats in one hand of the sheet."""
    record = record_of(copy)
    hands = tuple(
        replace(hand, played_by=tuple({**dict(hand.played_by), **players}.items()))
        if hand.id == hand_id
        else hand
        for hand in record.hands
    )
    if [*map(record.players_of, hands)] == [*map(record.players_of, record.hands)]:
        return copy
    return _seated(copy, copy.players, stints_from(replace(record, hands=hands), places_of(copy)))


def _seated(copy: Copy, players: tuple[str, ...], stints: Iterable[Stint]) -> Copy:
    """The players and their stints are one detail, so that no merge can seat somebody twice."""
    check_players(players)
    seated = replace(copy, players=players, stints=tuple(sorted(stints)))
    if seated == copy:
        return copy
    if (name := _in_two_seats(seated)) and not _in_two_seats(copy):
        raise Refused.because("bad_players", "two_seats", name=name)
    return replace(seated, edits={**copy.edits, "players": edits_of(copy, "players") + 1})


def _in_two_seats(copy: Copy) -> str | None:
    for place in places_of(copy):
        names = players_at(copy, place)
        for seat, name in enumerate(names):
            if find_name(name, names[:seat]) is not None:
                return name
    return None
