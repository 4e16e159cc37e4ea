"""Adding many matches at once: all of them or none.

Reading, comparing and scoring happen with no lock. The lock is then held only to see that what
they relied on still stands, and to write.
"""

import pickle
import threading
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from sqlalchemy import select
from sqlalchemy.orm import selectinload

from scorekeeper.actions.archives import Archive as Archive
from scorekeeper.actions.archives import ArchivedMatch as ArchivedMatch
from scorekeeper.actions.archives import copy_of_archived
from scorekeeper.actions.bulk import Bulk, Stored
from scorekeeper.actions.copies import copy_of, refuse_growth, store_copy
from scorekeeper.actions.newcomers import Guests
from scorekeeper.actions.people import ids_of
from scorekeeper.actions.roster import name_automatically
from scorekeeper.actions.transaction import Conflict, one_moment, writing
from scorekeeper.ledger import Copy
from scorekeeper.ledger.catch_up import catch_up, differs
from scorekeeper.ledger.group import Ids, under_current_names
from scorekeeper.ledger.meeting import Change, Choices
from scorekeeper.ledger.wire import check_details
from scorekeeper.models import Group, Match, db
from scorekeeper.rules import Refused
from scorekeeper.rules.problems import located

_BATCH, _HANDS_IN_A_BATCH = 200, 2000
_ATTEMPTS = 3
_TURN = threading.Lock()


@dataclass(frozen=True)
class ImportReport:
    """Matches by their ids. `differs` are those of the `skipped` for which the file has news.

    `mismatched` are those of `differs` that cannot be updated: the file's has another number of
    players, or only one of the two is a past result. `new_players` holds players' ids.
    `changes` and `suspended` are as in the ledger's `Meeting`.
    """

    added: list[str]
    skipped: list[str]
    differs: list[str] = field(default_factory=list)
    mismatched: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    new_players: list[int] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    suspended: list[tuple[str, str]] = field(default_factory=list)

    @property
    def renamed(self) -> list[dict[str, object]]:
        taken = (one for one in self.changes if one.taken and one.kind in ("rename", "merge"))
        return [{"from": change.before, "to": change.after} for change in taken]


def import_archive(
    group: Group,
    archive: Archive,
    *,
    update: bool = False,
    then: Callable[[ImportReport], object] | None = None,
) -> ImportReport:
    """Skips matches that are here already, or with `update` brings them up to date.

    `update` also takes the newer names and rules, and a group with no match takes the file's.
    `then` runs in the same transaction.
    """
    if isinstance(archive.matches, Iterator):
        archive = replace(archive, matches=list(archive.matches))
    group_id = group.id
    with _TURN:
        for _ in range(_ATTEMPTS):
            plan = _Plan(group_id, archive, update)
            with writing(group):
                if plan.carry_out(group):
                    if then:
                        then(plan.report)
                    return plan.report
    raise Conflict.because("stale", "group_changing")


@dataclass(frozen=True)
class _Filed:
    copy: Copy
    ids: Ids
    unnamed: frozenset[str]

    @classmethod
    def of(cls, archived: ArchivedMatch, guests: Guests) -> "_Filed":
        with located(match=archived.record.id):
            copy, ids = guests.seated(copy_of_archived(archived), archived.seated_as)
        named = {hand.id for hand in archived.record.hands}
        return cls(copy, ids, frozenset(hand.id for hand in copy.hands if hand.id not in named))

    def merged_with(self, held: Copy) -> Copy:
        check_details(merged := catch_up(held, self.copy, self.unnamed))
        return merged


class _Plan:
    def __init__(self, group_id: int, archive: Archive, update: bool) -> None:
        self._group_id, self._archive, self._update = group_id, archive, update
        self._guests = Guests(group_id, archive, Choices(as_held=not update))
        met, self._bulk = self._guests.meeting, Bulk()
        self.report = ImportReport([], [], changes=met.changes, suspended=met.suspended)
        self._met: set[str] = set()
        # For each match to update: the revision that was read, and the file's copy, packed.
        self._updates: dict[str, tuple[int, bytes]] = {}
        for batch in self._batches():
            self._prepare(batch)

    def _batches(self) -> Iterator[list[_Filed]]:
        batch, hands = list[_Filed](), 0
        for archived in self._archive.matches:
            batch.append(filed := _Filed.of(archived, self._guests))
            hands += sum(1 + len(hand.corrections) for hand in filed.copy.hands)
            if len(batch) == _BATCH or hands > _HANDS_IN_A_BATCH:
                yield batch
                batch, hands = [], 0
        yield batch

    def _prepare(self, batch: list[_Filed]) -> None:
        with one_moment():
            rows = self._rows([filed.copy.id for filed in batch])
            value = self._guests.value
            held = {row: under_current_names(value, copy_of(row), ids_of(row)) for row in rows}
            known = {copy.id: (copy, Stored.of(row)) for row, (copy, _) in held.items()}
        held_ids = {copy.id: ids for copy, ids in held.values()}
        to_store: list[tuple[Copy, Stored | None]] = []
        for filed in batch:
            match_id = filed.copy.id
            repeated, here = match_id in self._met, known.get(match_id)
            self._met.add(match_id)
            (self.report.skipped if repeated or here else self.report.added).append(match_id)
            if not (repeated or here):
                to_store.append((filed.copy, None))
            elif here and not repeated and (merged := self._compare(filed, *here)):
                to_store.append((merged, here[1]))
        ids = {one.copy.id: {**one.ids, **held_ids.get(one.copy.id, {})} for one in batch[::-1]}
        seated_as = {copy.id: self._guests.other_ids(ids[copy.id]) for copy, _ in to_store}
        self._bulk.add(to_store, self._guests.ids_for(copy for copy, _ in to_store), seated_as)

    def _compare(self, filed: _Filed, held: Copy, stored: Stored) -> Copy | None:
        """Reports on a known match, and gives the copy to store in its place, if any."""
        if filed.copy == held:
            return None
        try:
            merged = filed.merged_with(held)
        except Refused:
            self.report.differs.append(held.id)
            self.report.mismatched.append(held.id)
            return None
        if not differs(held, merged):
            return None
        self.report.differs.append(held.id)
        if not self._update:
            return None
        with located(match=held.id):
            refuse_growth(held, merged)
        self.report.updated.append(held.id)
        self._updates[held.id] = stored.revision, zlib.compress(pickle.dumps(filed), 1)
        return merged

    def _rows(self, ids: list[str]) -> list[Match]:
        return list(
            db.session.scalars(
                select(Match)
                .where(Match.group_id == self._group_id, Match.public_id.in_(ids))
                .options(selectinload(Match.seats), selectinload(Match.all_hands))
            )
        )

    def carry_out(self, group: Group) -> bool:
        """False, with nothing written, if players or matches have come or gone meanwhile."""
        here = select(Match.public_id, Match.revision).where(Match.group_id == group.id)
        revisions = dict(db.session.connection().execute(here).all())
        if not (
            self._guests.is_current()
            and revisions.keys().isdisjoint(self.report.added)
            and revisions.keys() >= self._updates.keys()
        ):
            return False
        self.report.new_players.extend(self._guests.store())
        if self.report.changes or self.report.suspended:
            revisions = dict(db.session.connection().execute(here).all())
        # A match that is being played cannot be expected to stand still.
        moved = {key for key, (seen, _) in self._updates.items() if revisions[key] != seen}
        self._bulk.write(group, leave_out=moved)
        for row in self._rows(list(moved)) if moved else ():
            filed = pickle.loads(zlib.decompress(self._updates[row.public_id][1]))
            with located(match=row.public_id):
                store_copy(row, filed.merged_with(copy_of(row)))
        if self.report.added or self.report.updated:
            name_automatically(group)
        return True
