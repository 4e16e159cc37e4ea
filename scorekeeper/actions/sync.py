"""Taking a phone's copy of a match, and finding the copies that a phone lacks."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager

from sqlalchemy import Select, bindparam, func, select
from sqlalchemy.orm import defaultload, joinedload
from sqlalchemy.orm.attributes import set_committed_value

from scorekeeper.actions import people
from scorekeeper.actions.copies import copy_of, store_copy
from scorekeeper.actions.matches import add_match
from scorekeeper.actions.transaction import Conflict, editing, writing
from scorekeeper.ledger import Copy, wire
from scorekeeper.ledger.arrival import accept
from scorekeeper.ledger.group import Ids
from scorekeeper.models import Group, Hand, Import, Match, Seat, db

MATCHES_AT_ONCE = 50
FIRST_MATCHES = 10
# A phone and the server compare their matches' marks in this many buckets, by each bucket's sum.
BUCKETS = 64
_MODULUS = 1_000_003

# Tells one state of a match from every other. Imported matches share a revision, but not an id.
_MARK = Match.revision + Match.id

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
_FIRST = (
    _WHOLE.where(~Match.deleted, Match.in_play == bindparam("in_play"))
    .order_by(Match.started_utc.desc(), Match.id.desc())
    .limit(FIRST_MATCHES)
)
_HANDS = (
    select(Hand).where(Hand.match_id.in_(bindparam("ids", expanding=True))).order_by(Hand.position)
)


def receiving_seated(
    group: Group, value: object, document: object, ids: object
) -> AbstractContextManager[tuple[Match, Copy]]:
    """Takes a phone's group, and then its copy with its players' ids.

    The block runs under the lock, so that the answer is of one moment without being read again.
    """
    found, sent = _read(group, document)
    seated = people.read_ids(ids, sent)
    people.take_group(group, value, [(sent, seated)])
    return _storing(group, found, sent, seated)


def changed_since(
    group: Group, revision: int | None, seen: Iterable[int] = ()
) -> Sequence[Match] | None:
    """None when that cannot be told, or is too much to send.

    `seen` are later revisions that the phone has met, and which a restored database would lack.
    """
    if revision is None or not all(map(group.has_been_at, (revision, *seen))):
        return None
    changed = _whole(_CHANGED, group=group.id, since=revision)
    return changed if len(changed) <= MATCHES_AT_ONCE else None


def first_matches(group: Group) -> Sequence[Match]:
    """What a phone needs before the rest: the latest in play, and the latest others."""
    return [m for playing in (True, False) for m in _whole(_FIRST, group=group.id, in_play=playing)]


def mark_of(match: Match) -> int:
    return match.revision + match.id


def survey(
    group: Group, sums: Sequence[int], *, deleted_too: bool
) -> tuple[list[int], list[tuple[str, int]]]:
    """The buckets whose sums differ from a phone's, and the id and mark of each match in them.

    Matches in play come first, and then the newest.
    """
    shown = [Match.group_id == group.id, *([] if deleted_too else [~Match.deleted])]
    marks = select(_MARK.label("mark")).where(*shown).subquery()
    terms = select(
        (marks.c.mark % BUCKETS).label("bucket"), (marks.c.mark % _MODULUS + 1).label("term")
    ).subquery()
    summed = select(terms.c.bucket, func.sum(terms.c.term)).group_by(terms.c.bucket)
    ours = {bucket: total for bucket, total in db.session.execute(summed)}  # noqa: C416
    buckets = [bucket for bucket, total in enumerate(sums) if ours.get(bucket, 0) != total]
    if not buckets:
        return [], []
    listed = (
        select(Match.public_id, _MARK)
        .where(*shown, (_MARK % BUCKETS).in_(buckets))
        .order_by(Match.deleted, Match.in_play.desc(), Match.started_utc.desc(), Match.id.desc())
    )
    return buckets, [(match_id, mark) for match_id, mark in db.session.execute(listed)]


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


def _read(group: Group, document: object) -> tuple[Sequence[Match], Copy]:
    found = matches_named(group, [wire.read_id(document)])
    known = [part.player.name for match in found for part in match.parts]
    return found, wire.read_copy(document, known)


@contextmanager
def _storing(
    group: Group, found: Sequence[Match], sent: Copy, ids: Ids
) -> Iterator[tuple[Match, Copy]]:
    with editing(found[0]) if found else writing(group):
        sent = people.under_our_names(group, sent, ids)
        # Two phones may be sending the same rematch.
        if found := found or matches_named(group, [sent.id]):
            match, copy = found[0], _take(found[0], sent)
        else:
            copy = copy_of(match := add_match(group, accept(None, sent)))
            db.session.flush()
        people.note_ids(match, ids)
        yield match, copy


def _take(match: Match, sent: Copy) -> Copy:
    stored = copy_of(match)
    if len(sent.players) != len(stored.players):
        raise Conflict.because("bad_players", "other_seats")
    merged = accept(stored, sent)
    store_copy(match, merged, stored)
    # A newly seated name may be a former one, or another spelling.
    same_lineup = (merged.players, merged.stints) == (stored.players, stored.stints)
    return merged if same_lineup else copy_of(match)
