"""Adding many matches at once: all of them or none.

Reading, comparing and scoring happen with no lock. The lock is then held only to see that what
they relied on still stands, and to write.
"""

import pickle
import threading
import zlib
from collections.abc import Callable, Iterator, Mapping, Set
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy import select

from scorekeeper.formats.catch_up import catch_up, differs, in_ids_of
from scorekeeper.formats.group_file import GroupFile
from scorekeeper.formats.group_people import Guests
from scorekeeper.formats.history_reader import FiledCopy
from scorekeeper.ledger import Copy
from scorekeeper.ledger.copy import people_in
from scorekeeper.ledger.wire_reader import check_details
from scorekeeper.rules import Refused
from scorekeeper.rules.problems import located
from scorekeeper.store import matches
from scorekeeper.store.matches import StoredMatch, same_copy
from scorekeeper.store.tables import Group, MatchRow, db
from scorekeeper.store.transaction import Conflict, one_moment, writing

T = TypeVar("T")

_BATCH, _HANDS_IN_A_BATCH = 200, 2000
_ATTEMPTS = 3
_TURN = threading.Lock()


@dataclass(frozen=True)
class ImportReport:
    """Matches by their ids. `differs` are those of the `skipped` for which the file has news.

    `mismatched` are those of `differs` that cannot be updated: the file's has another number of
    players, or only one of the two is a past result. `newcomers` are people's ids.
    `renamed` and `suspended` are as in the ledger's `Meeting`.
    """

    renamed: list[tuple[str, str]]
    suspended: list[tuple[str, str]]
    added: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    differs: list[str] = field(default_factory=list)
    mismatched: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    newcomers: list[str] = field(default_factory=list)


def import_file(
    group: Group,
    file: GroupFile,
    *,
    update: bool = False,
    then: Callable[[ImportReport], object] | None = None,
) -> ImportReport:
    """Skips matches that are here already, or with `update` brings them up to date.

    `update` also takes the newer names and rules, and a group with no match takes the file's.
    What changes nothing that shows, such as counts of edits, is taken either way.
    `then` runs in the same transaction.
    """
    with _TURN:
        for _ in range(_ATTEMPTS):
            plan = _Plan(group, file, update)
            with writing(group):
                revisions = _revisions_in(group)
                if plan.still_stands(revisions.keys()):
                    plan.carry_out(revisions)
                    if then:
                        then(plan.report)
                    return plan.report
    raise Conflict.because("stale", "group_changing")


class _Packed(Generic[T]):
    """Batches kept compressed, so that the largest file's rows fit in memory."""

    def __init__(self) -> None:
        self._batches: list[bytes] = []

    def add(self, batch: list[T]) -> None:
        self._batches.append(zlib.compress(pickle.dumps(batch), 1))

    def __iter__(self) -> Iterator[list[T]]:
        return (pickle.loads(zlib.decompress(batch)) for batch in self._batches)


class _Update(NamedTuple):
    """The `columns` that `filed` makes of a row, as that was at `revision`."""

    filed: FiledCopy
    row_id: int
    revision: int
    columns: dict[str, Any]


class _Plan:
    def __init__(self, group: Group, file: GroupFile, update: bool) -> None:
        self._group, self._file, self._update = group, file, update
        with one_moment(group):
            self._held_ids = _revisions_in(group).keys()
            self._was_empty = not self._held_ids
            ours = matches.replica_of(group)
            self._guests = Guests(ours, file, update=update, adopt=self._was_empty)
        self.report = ImportReport(self._guests.meeting.renamed, self._guests.meeting.suspended)
        self._new, self._updates = _Packed[dict[str, Any]](), _Packed[_Update]()
        self._ids_met: set[str] = set()
        self._ids_rewritten: set[str] = set()
        # By a noteless id, the id with its note of the match that was given it.
        self._noteless_owners: dict[str, str] = {}
        self._people_stored: set[str] = set()
        for batch in self._batches(file):
            self._prepare(batch)

    def still_stands(self, here: Set[str]) -> bool:
        """False if players or matches have come or gone meanwhile."""
        seen, now = self._guests.meeting.held, self._group.value
        if not (now.named or seen.named):
            now = replace(now, name=seen.name)
        return (
            now == seen
            and not (self._was_empty and here)
            and here.isdisjoint(self.report.added)
            and here >= self._ids_rewritten
        )

    def carry_out(self, revisions: Mapping[str, int]) -> None:
        group = self._group
        value = self._guests.group_after(self._people_stored)
        self.report.newcomers.extend(one for one in value.by_id if one not in group.value.by_id)
        self._refuse_merges_that_no_longer_fit()
        matches.put_group(group, value)
        for rows in self._new:
            matches.insert_rows(group, rows)
        for updates in self._updates:
            for filed, row_id, revision, columns in updates:
                if revisions[filed.copy.id] == revision:
                    matches.replace_row(group, row_id, revision, columns)
                else:
                    self._catch_up_again(filed)
        matches.name_automatically(group)

    def _batches(self, file: GroupFile) -> Iterator[list[FiledCopy]]:
        """From here on, a filed copy seats our ids."""
        batch, hands = list[FiledCopy](), 0
        for filed in map(self._identified, file.matches):
            with located(match=filed.copy.id):
                batch.append(replace(filed, copy=self._guests.seat(filed)))
            hands += sum(1 + len(hand.corrections) for hand in filed.copy.hands)
            if len(batch) == _BATCH or hands > _HANDS_IN_A_BATCH:
                yield batch
                batch, hands = [], 0
        yield batch

    def _identified(self, filed: FiledCopy) -> FiledCopy:
        """A match with no id goes by its content without the note, so one may be added later.

        The note counts where an earlier release let it, and where it alone tells two apart.
        """
        noted, noteless = filed.copy.id, filed.noteless
        if not noteless or noteless == noted or noted in self._held_ids:
            return filed
        if (
            noteless in self._filed_ids
            or self._noteless_owners.setdefault(noteless, noted) != noted
        ):
            return filed
        return replace(filed, copy=replace(filed.copy, id=noteless))

    @cached_property
    def _filed_ids(self) -> set[str]:
        return {filed.copy.id for filed in self._file.matches}

    def _prepare(self, batch: list[FiledCopy]) -> None:
        found = matches.matches_named(self._group, [filed.copy.id for filed in batch])
        db.session.commit()
        here, new, updates = {match.id: match for match in found}, [], []
        for filed in batch:
            match_id, held = filed.copy.id, here.get(filed.copy.id)
            if match_id in self._ids_met:
                self.report.skipped.append(match_id)
            elif held is None:
                self.report.added.append(match_id)
                # The first release exported matches with more corrections than may be made now.
                new.append(self._columns(filed.copy))
            else:
                self.report.skipped.append(match_id)
                if merged := self._to_store(filed, held):
                    self._ids_rewritten.add(match_id)
                    with located(match=match_id):
                        matches.refuse_growth(held.copy, merged)
                    columns = self._columns(merged)
                    updates.append(_Update(filed, held.row_id, held.revision, columns))
            self._ids_met.add(match_id)
        self._new.add(new)
        self._updates.add(updates)

    def _columns(self, copy: Copy) -> dict[str, Any]:
        self._people_stored.update(people_in(copy))
        return matches.scored_columns(copy)

    def _to_store(self, filed: FiledCopy, held: StoredMatch) -> Copy | None:
        """Reports on a known match, and gives what is to be stored in its place, if anything."""
        if same_copy(filed.copy, held.copy):
            return None
        try:
            merged = self._caught_up(filed, held.copy)
        except Refused:
            self.report.differs.append(held.id)
            self.report.mismatched.append(held.id)
            return None
        if not differs(held.copy, in_ids_of(self._guests.meeting.group, held.copy, merged)):
            # Counts of edits and second ids decide what a later file does.
            return None if same_copy(merged, held.copy) else merged
        self.report.differs.append(held.id)
        if not self._update:
            return None
        self.report.updated.append(held.id)
        return merged

    def _caught_up(self, filed: FiledCopy, held: Copy) -> Copy:
        group, exported = self._guests.meeting.group, bool(self._file.ids) and not filed.noteless
        merged = catch_up(group, held, filed.copy, filed.unnamed, exported=exported)
        check_details(merged)
        return merged

    def _catch_up_again(self, filed: FiledCopy) -> None:
        """A match that is being played cannot be expected to stand still."""
        (held,) = matches.matches_named(self._group, [filed.copy.id])
        with located(match=held.id):
            matches.put(self._group, self._caught_up(filed, held.copy), held)

    def _refuse_merges_that_no_longer_fit(self) -> None:
        """Two whom the file merges may have sat down at one table while it was read."""
        met = self._guests.meeting
        if met.group.aliases == met.held.aliases:
            return
        for match_id, _, summary in matches.summaries(self._group):
            if match_id in met.group.overlooked:
                continue
            players = {met.group.by_id[one] for one in summary.people}
            if len(players) < len({met.held.by_id[one] for one in summary.people}):
                raise Conflict.because("stale", "group_changing")


def _revisions_in(group: Group) -> dict[str, int]:
    """By the match's id."""
    query = select(MatchRow.public_id, MatchRow.revision).where(MatchRow.group_id == group.id)
    return dict(db.session.connection().execute(query).all())
