"""Between a match's rows and its copy. Every change is: copy, pure edit, store."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from scorekeeper import limits, rules
from scorekeeper.actions.roster import automatic_name, enrol, enrol_each, name_automatically
from scorekeeper.actions.summaries import assign, summarize
from scorekeeper.actions.transaction import mark_changed
from scorekeeper.ledger import Copy, CopyHand, Version, record_of, sheet_of
from scorekeeper.ledger.order import hand_order, same
from scorekeeper.models import Correction, Group, Hand, Match, Player, Seat, StandIn, db


def copy_of(match: Match) -> Copy:
    return Copy(
        id=match.public_id,
        players=match.names,
        stints=match.named_stints,
        start=tuple(seat.start for seat in match.seats),
        result=match.result,
        rules=match.house_rules,
        first_dealer=match.first_dealer,
        started=match.started,
        note=match.note,
        next_dealer=match.next_dealer,
        next_trump=match.next_trump,
        rematch=match.rematch_id,
        abandoned=match.abandoned,
        deleted=match.deleted,
        deletion_saw=None if match.deletion_saw is None else tuple(match.deletion_saw),
        sitting_out=_absent(match, "sitting_out"),
        departed=_absent(match, "departed"),
        turned=match.turned,
        edits=match.edits,
        hands=tuple(sorted(map(_hand_of, match.all_hands), key=hand_order)),
    )


def store_copy(match: Match, copy: Copy, before: Copy | None = None) -> bool:
    """Makes the rows say what `copy` does, and tells whether they changed. Runs under the lock.

    `before` is `copy_of(match)`, from a caller that has it already.
    """
    before = before or copy_of(match)
    if copy == before and same(copy.started, before.started):
        return False
    refuse_growth(before, copy)
    reseated = (copy.players, copy.stints) != (before.players, before.stints)
    with db.session.no_autoflush:
        if reseated:
            seat_players(match, *_enrolled(match.group, copy))
        _set_details(match, copy)
        _set_hands(match, copy, before)
        mark_changed(match, None if reseated else record_of(copy))
    if reseated or (copy.started, copy.deleted) != (before.started, before.deleted):
        # It may have become the newest match, whose players phones offer first.
        match.group.details_revision = match.group.revision
        name_automatically(match.group)
    return True


def new_match_row(group: Group, copy: Copy) -> Match:
    """A summarized row that is not added yet. Runs inside `writing`."""
    match = Match(
        group_id=group.id,
        public_id=copy.id,
        revision=group.revision,
        seats=[Seat(number=number) for number in range(len(copy.players))],
        all_hands=[],
    )
    seat_players(match, *_enrolled(group, copy))
    _set_details(match, copy)
    _set_hands(match, copy, None)
    summarize(match)
    if not group.name:
        group.name, group.named = automatic_name(match.names), False
    return match


def refuse_growth(before: Copy | None, copy: Copy) -> None:
    """Refuses a change that takes a match past a limit. One that is past it already may stay."""
    limited = (
        (limits.HANDS_PER_MATCH, "too_many_hands"),
        (limits.CORRECTIONS_PER_HAND, "too_many_corrections"),
        (limits.CORRECTIONS_PER_MATCH, "too_many_match_corrections"),
    )
    for (most, reason), had, has in zip(limited, _sizes(before), _sizes(copy), strict=True):
        if has > had:
            limits.refuse_over(most, has, reason)


def seat_players(match: Match, holders: Sequence[Player], stints: list[dict[str, Any]]) -> None:
    """Each stint's `player` is given as a row."""
    for seat, holder in zip(match.seats, holders, strict=True):
        seat.player = holder
    if stints or match.stints:
        rows = {(row.number, row.player): row for row in match.stand_ins}
        parts = dict.fromkeys((stint["seat"], stint["player"]) for stint in stints)
        match.stand_ins = [
            rows.get((seat, player)) or StandIn(number=seat, player=player)
            for seat, player in parts
            if player is not holders[seat]
        ]
    match.stints = [stint | {"player": stint["player"].id} for stint in stints]


def hand_columns(hand: CopyHand, on_sheet: bool) -> dict[str, Any]:
    """All that a hand's row holds but its key."""
    return {
        "public_id": hand.id,
        "twin_ids": list(hand.twins),
        "place": hand.place,
        "state": hand.state,
        "deleted": not on_sheet,
        "sides": hand.sides,
        "dealer": hand.dealer,
        "trump": hand.trump,
        "edits": dict(hand.edits),
        "corrections": corrections_of(hand),
    }


def corrections_of(hand: CopyHand) -> tuple[Correction, ...]:
    """As rows and files hold them, without a count that is just the index."""
    return tuple(
        Correction(
            past.at,
            rules.Hand(past.sides, dealer=past.dealer, trump=past.trump),
            None if past.edits == index else past.edits,
        )
        for index, past in enumerate(hand.corrections)
    )


def versions_from(corrections: Sequence[Correction]) -> tuple[Version, ...]:
    return tuple(
        Version(
            index if past.edits is None else past.edits,
            past.at,
            past.before.sides,
            past.before.dealer,
            past.before.trump,
        )
        for index, past in enumerate(corrections)
    )


def _hand_of(row: Hand) -> CopyHand:
    return CopyHand(
        id=row.public_id,
        twins=tuple(sorted({*row.twin_ids} - {row.public_id})),
        place=row.place,
        state=row.state,
        sides=row.sides,
        dealer=row.dealer,
        trump=row.trump,
        corrections=versions_from(row.corrections),
        edits=row.edits,
    )


def _sizes(copy: Copy | None) -> tuple[int, int, int]:
    corrections = [len(hand.corrections) for hand in copy.hands] if copy else []
    return len(corrections), max(corrections, default=0), sum(corrections)


def _enrolled(group: Group, copy: Copy) -> tuple[list[Player], list[dict[str, Any]]]:
    holders = enrol(group, copy.players)
    others = enrol_each(group, [stint.name for stint in copy.stints])
    return holders, [
        {"seat": stint.seat, "until": list(stint.until), "player": player}
        for stint, player in zip(copy.stints, others, strict=True)
    ]


def _set_details(match: Match, copy: Copy) -> None:
    assign(match, match_columns(copy))
    for seat, start in zip(match.seats, copy.start, strict=True):
        assign(seat, {"start": start})


def match_columns(copy: Copy) -> dict[str, Any]:
    """All that a match's row holds but its keys, revision, stints and summary."""
    local = copy.started.replace(tzinfo=None)
    return {
        "started_local": local,
        "started_utc": local - (copy.started.utcoffset() or timedelta()),
        "result": copy.result,
        "house_rules": copy.rules,
        "first_dealer": copy.first_dealer,
        "note": copy.note,
        "next_dealer": copy.next_dealer,
        "next_trump": copy.next_trump,
        "rematch_id": copy.rematch,
        "abandoned": copy.abandoned,
        "deleted": copy.deleted,
        "deletion_saw": None if copy.deletion_saw is None else list(copy.deletion_saw),
        "sitting_out": _absent_column(copy),
        "turned": copy.turned,
        "edits": dict(copy.edits),
    }


def _absent_column(copy: Copy) -> list[str] | dict[str, list[str]] | None:
    sitting_out = list(copy.sitting_out or ())
    if copy.departed:
        return {"sitting_out": sitting_out, "departed": list(copy.departed)}
    return sitting_out or None


def _absent(match: Match, field: str) -> tuple[str, ...] | None:
    stored = match.sitting_out or []
    lists = stored if isinstance(stored, dict) else {"sitting_out": stored}
    return tuple(lists.get(field, ())) or None


def _set_hands(match: Match, copy: Copy, before: Copy | None) -> None:
    on_sheet = {hand.id for hand in sheet_of(copy).hands}
    stored = {hand.id: hand for hand in before.hands} if before else {}
    rows = {row.public_id: row for row in match.all_hands}
    position = max((row.position for row in rows.values()), default=-1)
    for hand in copy.hands:
        row = next((rows.pop(hand_id) for hand_id in hand.ids if hand_id in rows), None)
        shown = hand.id in on_sheet
        if row is None:
            position += 1
            match.all_hands.append(Hand(position=position, **hand_columns(hand, shown)))
        elif hand != stored.get(hand.id) or row.deleted == shown:
            assign(row, hand_columns(hand, shown))
    # What is left has become another hand's twin.
    for row in rows.values():
        match.all_hands.remove(row)
