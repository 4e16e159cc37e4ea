"""From a copy to the record that the rules score, and back."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta

from scorekeeper import rules
from scorekeeper.ledger.copy import Copy, CopyHand, Stint, new_id
from scorekeeper.ledger.places import Place, place_between
from scorekeeper.ledger.sheet import coming_place, deal_at, played_by, sheet_of

# An evening runs past midnight.
DAWN = timedelta(hours=6)


def record_of(copy: Copy) -> rules.Match:
    """Its players are whatever the copy seats: ids, or in a `named` copy their names."""
    return rules.Match(
        players=copy.seated,
        hands=tuple(hand_record(copy, hand) for hand in sheet_of(copy).hands),
        start=copy.start,
        rules=copy.rules,
        first_dealer=copy.first_dealer,
        id=copy.id,
        started=copy.started,
        note=copy.note,
        result=copy.result or (),
    )


def hand_record(copy: Copy, hand: CopyHand) -> rules.Hand:
    others = played_by(copy, hand.place)
    return rules.Hand(hand.sides, hand.id, hand.dealer, hand.trump, others)


def copy_from(record: rules.Match) -> Copy:
    """A copy that nobody has edited. Missing ids are made up, and a missing date is now."""
    hands = tuple(
        CopyHand(
            id=hand.id or new_id(),
            place=(position,),
            sides=hand.sides,
            dealer=hand.dealer,
            trump=hand.trump,
        )
        for position, hand in enumerate(record.hands)
    )
    return Copy(
        id=record.id or new_id(),
        seated=record.players,
        stints=stints_from(record, [hand.place for hand in hands]),
        start=record.starting_totals,
        result=record.result or None,
        rules=record.rules,
        first_dealer=record.first_dealer,
        started=record.started or datetime.now().astimezone().replace(microsecond=0),
        note=record.note,
        hands=hands,
    )


def stints_from(record: rules.Match, places: Sequence[Place]) -> tuple[Stint, ...]:
    """The stints that say what the hands' `played_by` say, with the hands in these places."""
    if not any(hand.played_by for hand in record.hands):
        return ()
    ends = [*places[1:], place_between(places[-1], None)]
    lineups = [*map(record.players_of, record.hands), record.players]
    return tuple(
        Stint(seat, until, lineups[number][seat])
        for seat in range(len(record.players))
        for number, until in enumerate(ends)
        if lineups[number][seat] != lineups[number + 1][seat]
    )


def coming_dealer(copy: Copy) -> int:
    dealer, _ = deal_at(copy, coming_place(copy))
    return rules.dealers(record_of(copy))[-1] if dealer is None else dealer


def coming_trump(copy: Copy) -> rules.Card | None:
    return deal_at(copy, coming_place(copy))[1]


def evening_date(local: datetime) -> date:
    """The day on which the evening of that moment began."""
    return (local - DAWN).date()
