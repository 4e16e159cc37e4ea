"""Taking a phone's group and copies, and finding the copies that a phone lacks."""

from collections.abc import Collection, Iterable, Sequence

from sqlalchemy import bindparam, func, select

from scorekeeper.ledger import Copy
from scorekeeper.ledger.arrival import accept
from scorekeeper.ledger.copy import people_in
from scorekeeper.ledger.group import GroupValue
from scorekeeper.ledger.meeting import meet
from scorekeeper.ledger.recognition import Lineup, Replica
from scorekeeper.rules import Refused
from scorekeeper.rules.problems import located
from scorekeeper.store.matches import (
    MATCHES,
    NEWEST_FIRST,
    StoredMatch,
    find_match,
    put,
    put_group,
    read,
    replica_of,
)
from scorekeeper.store.notebooks import people_of_undone_imports, without_people
from scorekeeper.store.tables import Group, Import, MatchRow, db
from scorekeeper.store.transaction import Conflict, writing

MATCHES_AT_ONCE = 50
FIRST_MATCHES = 10
# A phone and the server compare their matches' marks in this many buckets, by each bucket's sum.
BUCKETS = 64
_MODULUS = 1_000_003

# As `StoredMatch.mark`.
_MARK = MatchRow.revision + MatchRow.id
_CHANGED = MATCHES.where(MatchRow.revision > bindparam("since")).limit(MATCHES_AT_ONCE + 1)
_FIRST = (
    MATCHES.where(~MatchRow.deleted, MatchRow.in_play == bindparam("in_play"))
    .order_by(*NEWEST_FIRST)
    .limit(FIRST_MATCHES)
)


def receive_group(group: Group, theirs: GroupValue) -> None:
    """Stores what is new in a phone's group. With nothing new, it takes no lock."""
    theirs = _without_withdrawn(group, theirs)
    if _met(group, Replica(theirs)) != group.value:
        with writing(group):
            put_group(group, _met(group, Replica(_without_withdrawn(group, theirs))))


def receive_match(group: Group, theirs: GroupValue, sent: Copy) -> StoredMatch:
    """Takes a phone's copy together with its group, which must have everyone who plays in it."""
    if not theirs.by_id.keys() >= {*people_in(sent)}:
        with located(field="seated"):
            raise Refused.because("bad_format", "bad_copy")
    with writing(group):
        theirs = _without_withdrawn(group, theirs, seated=people_in(sent))
        put_group(group, _met(group, Replica(theirs, lambda: [Lineup.of(sent)])))
        held = find_match(group, sent.id)
        if held and len(sent.seated) != len(held.copy.seated):
            raise Conflict.because("bad_players", "other_seats")
        return put(group, accept(held.copy if held else None, sent), held)


def _without_withdrawn(group: Group, theirs: GroupValue, seated: Iterable[str] = ()) -> GroupValue:
    """Those who went with an undone import come back only with a match that seats them."""
    unknown = theirs.by_id.keys() - group.value.by_id.keys() - set(seated)
    return without_people(theirs, unknown & people_of_undone_imports(group)) if unknown else theirs


def _met(group: Group, theirs: Replica) -> GroupValue:
    ours = group.value
    if theirs.group == ours:
        return ours
    blank = not (ours.people or ours.edits or ours.named)
    return meet(replica_of(group), theirs, adopt=blank).group


def changed_since(
    group: Group, revision: int | None, seen: Iterable[int] = ()
) -> list[StoredMatch] | None:
    """None when that cannot be told, or is too much to send.

    `seen` are later revisions that the phone has met, and which a restored database would lack.
    """
    if revision is None or not all(map(group.has_been_at, (revision, *seen))):
        return None
    changed = read(group, _CHANGED, since=revision)
    return changed if len(changed) <= MATCHES_AT_ONCE else None


def first_matches(group: Group) -> list[StoredMatch]:
    """What a phone needs before the rest: the latest in play, and the latest others."""
    return read(group, _FIRST, in_play=True) + read(group, _FIRST, in_play=False)


def survey(
    group: Group, sums: Sequence[int], *, deleted_too: bool
) -> tuple[list[int], list[tuple[str, int]]]:
    """The buckets whose sums differ from a phone's, and the id and mark of each match in them.

    Matches in play come first, and then the newest.
    """
    shown = [MatchRow.group_id == group.id, *([] if deleted_too else [~MatchRow.deleted])]
    marks = select(_MARK.label("mark")).where(*shown).subquery()
    terms = select(
        (marks.c.mark % BUCKETS).label("bucket"), (marks.c.mark % _MODULUS + 1).label("term")
    ).subquery()
    summed = select(terms.c.bucket, func.sum(terms.c.term)).group_by(terms.c.bucket)
    ours = dict(db.session.execute(summed).all())
    buckets = [bucket for bucket, total in enumerate(sums) if ours.get(bucket, 0) != total]
    if not buckets:
        return [], []
    listed = (
        select(MatchRow.public_id, _MARK)
        .where(*shown, (_MARK % BUCKETS).in_(buckets))
        .order_by(MatchRow.deleted, MatchRow.in_play.desc(), *NEWEST_FIRST)
    )
    return buckets, [(match_id, mark) for match_id, mark in db.session.execute(listed)]


def withdrawn(group: Group, ids: Collection[str]) -> set[str]:
    """Those of these missing matches that went when their import was undone."""
    if not ids:
        return set()
    undone = select(Import.match_ids).where(Import.group_id == group.id, Import.undone)
    return set(ids) & {match_id for added in db.session.scalars(undone) for match_id in added}
