"""Taking a phone's copy of a match, and finding the copies that a phone lacks."""

from collections.abc import Collection, Sequence

from sqlalchemy import Select, bindparam, select
from sqlalchemy.orm import defaultload, joinedload
from sqlalchemy.orm.attributes import set_committed_value

from scorekeeper.actions.copies import copy_of, store_copy
from scorekeeper.actions.matches import add_match
from scorekeeper.actions.transaction import Conflict, editing, writing
from scorekeeper.ledger import Copy, edits, reconcile, wire
from scorekeeper.ledger.copy import edits_of
from scorekeeper.models import Group, Hand, Import, Match, Seat, db

MATCHES_AT_ONCE = 50

# Under an outer join SQLite reads the seats of every match before it picks any.
_WHOLE = (
    select(Match)
    .where(Match.group_id == bindparam("group"))
    .options(joinedload(Match.seats, innerjoin=True))
)
_CHANGED = (
    _WHOLE.where(Match.revision > bindparam("since"))
    .options(defaultload(Match.seats).load_only(Seat.start))
    .limit(MATCHES_AT_ONCE + 1)
)
_NAMED = _WHOLE.where(Match.public_id.in_(bindparam("ids", expanding=True)))
_LATEST = (
    _WHOLE.where(~Match.deleted)
    .order_by(Match.started_utc.desc(), Match.id.desc())
    .limit(MATCHES_AT_ONCE)
)
_HANDS = (
    select(Hand).where(Hand.match_id.in_(bindparam("ids", expanding=True))).order_by(Hand.position)
)


def receive_copy(group: Group, document: object) -> Copy:
    """Checks a copy as a phone sends it, stores what is new in it, and gives the server's own."""
    found = matches_named(group, [wire.read_id(document)])
    sent = wire.read_copy(document, [part.player.name for match in found for part in match.parts])
    if found:
        with editing(found[0]):
            return _take(found[0], sent)
    with writing(group):
        # Two phones may be sending the same rematch.
        if found := matches_named(group, [sent.id]):
            return _take(found[0], sent)
        return copy_of(add_match(group, reconcile(sent, sent)))


def changed_since(group: Group, revision: int | None) -> Sequence[Match] | None:
    """None when that cannot be told, or is too much to send."""
    if revision is None or not group.has_been_at(revision):
        return None
    changed = _whole(_CHANGED, group=group.id, since=revision)
    return changed if len(changed) <= MATCHES_AT_ONCE else None


def latest_matches(group: Group) -> Sequence[Match]:
    return _whole(_LATEST, group=group.id)


def matches_named(group: Group, ids: Collection[str]) -> Sequence[Match]:
    return _whole(_NAMED, group=group.id, ids=list(ids))


def withdrawn(group: Group, ids: Collection[str]) -> set[str]:
    """Those of these missing matches that went when their import was undone."""
    if not ids:
        return set()
    undone = select(Import.match_ids).where(Import.group_id == group.id, Import.undone)
    return set(ids) & {match_id for added in db.session.scalars(undone) for match_id in added}


def _whole(statement: Select[Match], **values: object) -> Sequence[Match]:
    """Matches with their seats and hands. `selectinload` would cost a poll half as much again."""
    matches = db.session.scalars(statement, values).unique().all()
    hands: dict[int, list[Hand]] = {match.id: [] for match in matches}
    for hand in db.session.scalars(_HANDS, {"ids": list(hands)}) if hands else ():
        hands[hand.match_id].append(hand)
    for match in matches:
        set_committed_value(match, "all_hands", hands[match.id])
    return matches


def _take(match: Match, sent: Copy) -> Copy:
    stored = copy_of(match)
    if len(sent.players) != len(stored.players):
        raise Conflict.because("bad_players", "other_seats")
    merged = reconcile(stored, sent)
    if any(_was_deleted_empty(merged, copy) for copy in (stored, sent)):
        merged = edits.edited(merged, deleted=False)
    if merged.result:
        wire.check_details(merged)
    store_copy(match, merged, stored)
    # A newly seated name may be a former one, or another spelling.
    same_lineup = (merged.players, merged.stints) == (stored.players, stored.stints)
    return merged if same_lineup else copy_of(match)


def _was_deleted_empty(merged: Copy, copy: Copy) -> bool:
    """One phone deleted a rematch tapped by mistake, while another was playing it."""
    its_deletion = copy.deleted and edits_of(copy, "deleted") == edits_of(merged, "deleted")
    return its_deletion and bool(merged.hands) and not copy.hands
