"""The match that follows another. Phones that start it apart start the same one."""

from collections.abc import Callable, Sequence
from datetime import date, datetime, timedelta

from scorekeeper.ledger.copy import Copy, edits_of
from scorekeeper.ledger.counting import edited
from scorekeeper.ledger.order import canonical
from scorekeeper.ledger.records import coming_dealer, is_in_play
from scorekeeper.rules import HouseRules
from scorekeeper.rules.points import ZERO

# An evening runs past midnight.
DAWN = timedelta(hours=6)


def derived_id(value: object) -> str:
    """The 64-bit FNV-1a hash of the value's canonical text. Plain HTTP has no `crypto.subtle`."""
    digest = 0xCBF29CE484222325
    for letter in canonical(value).encode():
        digest = (digest ^ letter) * 0x100000001B3 % 2**64
    return f"{digest:016x}"


def rematch_id(previous: Copy, players: Sequence[str], started: datetime) -> str:
    """Those who played the last match go by their seats in it, so that a rename changes nothing."""
    seats = [previous.players.index(name) if name in previous.players else name for name in players]
    # After the seating was mended, a seat is not the same player on a phone that has yet to hear.
    mended = [edits_of(previous, detail) for detail in ("players", "turned")]
    return derived_id([previous.id, evening_date(started).isoformat(), seats, mended])


def rematch_of(
    previous: Copy,
    players: tuple[str, ...],
    rules: HouseRules,
    started: datetime,
    find: Callable[[str], Copy | None],
) -> tuple[Copy, Copy]:
    """The match to play next, and the one that it follows.

    From an older winner's screen this walks through the rematches that `find` knows, to the one
    in play or to a new one. That has `rules`, as an edit of the last match's: they then stand
    against a phone that has yet to hear.
    """
    passed = set()
    after = played = previous
    while True:
        passed.add(after.id)
        match_id = rematch_id(after, players, started)
        linked = find(after.rematch) if after.rematch else None
        follows = (
            linked
            and linked.id not in passed
            and linked.players == players
            and (is_in_play(linked) or evening_date(linked.started) == evening_date(started))
        )
        known = linked if follows else find(match_id)
        if known is None:
            dealer = played.players[coming_dealer(played)]
            fresh = Copy(
                id=match_id,
                players=players,
                start=(ZERO,) * len(players),
                rules=played.rules,
                started=started,
                first_dealer=players.index(dealer) if dealer in players else 0,
            )
            return edited(fresh, rules=rules), after
        if is_in_play(known):
            return known, after
        after = known
        if not known.deleted:
            played = known


def evening_date(local: datetime) -> date:
    """The day on which the evening of that moment began."""
    return (local - DAWN).date()
