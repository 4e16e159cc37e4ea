"""Importing a notebook's matches as one batch, which can be undone as a whole."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from decimal import Decimal

from sqlalchemy import delete, select

from scorekeeper import rules
from scorekeeper.formats.group_file import GroupFile
from scorekeeper.ledger.group import GroupValue
from scorekeeper.ledger.records import evening_date
from scorekeeper.spreadsheets.records import Answers, Known, Stored
from scorekeeper.spreadsheets.seating import hand_id
from scorekeeper.store.imports import ImportReport, import_file
from scorekeeper.store.matches import StoredMatch, matches_named, name_automatically, summaries
from scorekeeper.store.tables import Group, Import, MatchRow, db
from scorekeeper.store.transaction import Conflict, one_moment, resync_phones, writing

_AT_ONCE = 500
_TITLE_LENGTH = 80


def known_to(group: Group) -> Known:
    """Deleted matches are known too, so that importing again does not bring them back."""
    with one_moment(group):
        batches = {match_id: it.id for it in imports_of(group) for match_id in it.match_ids}
        value, matches = group.value, []
        for match_id, started, summary in summaries(group):
            credited = map(value.name_of, summary.credited)
            totals = frozenset(zip(credited, map(Decimal, summary.totals), strict=True))
            matches.append(Stored(match_id, evening_date(started), totals, batches.get(match_id)))
    names = {player.name: player.name for player in value.players}
    for player in value.players:
        names |= {old: player.name for old in player.former if old not in names}
    return Known(value.rules, names, matches)


def remembered(group: Group) -> Answers:
    """The answers of the imports that stand, with the latest word on each."""
    standing = select(Import.answers).where(Import.group_id == group.id, ~Import.undone)
    earlier = db.session.scalars(standing.order_by(Import.id))
    kept = (answer for answers in earlier for answer in answers.items())
    # A bare key, such as "year", would answer for every table of every notebook.
    return {key: answer for key, answer in kept if ":" in key}


def import_notebook(
    group: Group, matches: Sequence[rules.Match], title: str, answers: Answers
) -> ImportReport:
    """`answers` are kept for the notebook's next import, even if this one adds nothing."""

    def remember(report: ImportReport) -> None:
        if report.added or answers:
            added = {"match_ids": report.added, "player_ids": report.newcomers}
            name = rules.clean_name(title[:_TITLE_LENGTH])
            db.session.add(Import(group_id=group.id, title=name, answers=answers, **added))

    return import_file(group, GroupFile.of(matches), then=remember)


def imports_of(group: Group) -> Sequence[Import]:
    """Those that can be undone, newest first."""
    standing = select(Import).where(Import.group_id == group.id, ~Import.undone)
    return [it for it in db.session.scalars(standing.order_by(Import.id.desc())) if it.match_ids]


def find_import(group: Group, public_id: str) -> Import | None:
    named = select(Import).where(Import.group_id == group.id, Import.public_id == public_id)
    return db.session.scalar(named)


def _id_batches(batch: Import) -> Iterator[list[str]]:
    for first in range(0, len(batch.match_ids), _AT_ONCE):
        yield batch.match_ids[first : first + _AT_ONCE]


def changed_since(group: Group, batch: Import) -> list[StoredMatch]:
    """Those of its matches that someone has edited, and not deleted."""
    matches = (match for ids in _id_batches(batch) for match in matches_named(group, ids))
    return [match for match in matches if not match.deleted and _is_edited(match)]


def _is_edited(match: StoredMatch) -> bool:
    hands = enumerate(match.copy.hands, 1)
    return bool(match.copy.edits) or any(hand.edits or hand.id != hand_id(n) for n, hand in hands)


def undo_import(group: Group, batch: Import, changes_seen: int) -> None:
    """Removes its matches for good. Refuses if more were changed than the asker was told of."""
    with writing(group):
        db.session.refresh(batch)
        if batch.undone:
            return
        if len(changed_since(group, batch)) > changes_seen:
            raise Conflict.because("stale")
        for ids in _id_batches(batch):
            these = (MatchRow.group_id == group.id, MatchRow.public_id.in_(ids))
            db.session.connection().execute(delete(MatchRow).where(*these))
        batch.undone = True
        # Those that only kept answers would bring this one's back.
        later = select(Import).where(Import.group_id == group.id, Import.id > batch.id)
        for other in db.session.scalars(later):
            other.undone = other.undone or not other.match_ids
        _remove_unseated_players(group)
        name_automatically(group)
        resync_phones(group)


def people_of_undone_imports(group: Group) -> set[str]:
    undone = select(Import.player_ids).where(Import.group_id == group.id, Import.undone)
    return {person for people in db.session.scalars(undone) for person in people}


def without_people(value: GroupValue, leaving: Set[str]) -> GroupValue:
    return replace(
        value,
        people=tuple(person for person in value.people if person.id not in leaving),
        aliases=tuple(alias for alias in value.aliases if leaving.isdisjoint(alias.ids)),
    )


def _remove_unseated_players(group: Group) -> None:
    """Also those of an earlier undone import, who stayed for the sake of this one."""
    seated = {person for *_, summary in summaries(group) for person in summary.people}
    spare, value = people_of_undone_imports(group) - seated, group.value
    leaving = {one for player in value.players if spare >= {*player.ids} for one in player.ids}
    group.value = without_people(value, leaving)
