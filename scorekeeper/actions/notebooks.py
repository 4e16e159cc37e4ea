"""Importing a notebook's matches as one batch, which can be undone as a whole."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal

from sqlalchemy import ColumnElement, delete, exists, select
from sqlalchemy.orm import selectinload

from scorekeeper import rules
from scorekeeper.actions.imports import Archive, ArchivedMatch, ImportReport, import_archive
from scorekeeper.actions.roster import name_automatically
from scorekeeper.actions.transaction import Conflict, one_moment, resync_phones, writing
from scorekeeper.ledger.rematch import evening_date
from scorekeeper.models import Group, Import, Match, Player, Seat, StandIn, db
from scorekeeper.spreadsheets import Answers, Known, Stored
from scorekeeper.spreadsheets.seating import hand_id

_AT_ONCE = 500
_TITLE_LENGTH = 80


def known_to(group: Group) -> Known:
    """Deleted matches are known too, so that importing again does not bring them back."""
    with one_moment():
        names = {player.id: player.name for player in group.players}
        former = {old: player.name for player in group.players for old in player.former_names}
        seats = db.session.execute(
            select(Match.public_id, Match.started_local, Seat.credited_id, Seat.total)
            .join(Seat, Seat.match_id == Match.id)
            .where(Match.group_id == group.id)
        )
        totals: dict[str, set[tuple[str, Decimal]]] = defaultdict(set)
        days = {}
        for match_id, started, player_id, total in seats:
            totals[match_id].add((names[player_id], total))
            days[match_id] = tuple({started.date(), evening_date(started)})
        matches = [Stored(key, days[key], frozenset(seated)) for key, seated in totals.items()]
        return Known(group.house_rules, list(names.values()), former, matches)


def import_notebook(
    group: Group, matches: Sequence[rules.Match], title: str, answers: Answers | None = None
) -> ImportReport:
    """`answers` are kept for the notebook's next import, even if this one adds nothing."""

    def remember(report: ImportReport) -> None:
        if report.added or answers:
            added = {"match_ids": report.added, "player_ids": report.new_players}
            name = rules.clean_name(title[:_TITLE_LENGTH])
            db.session.add(
                Import(group_id=group.id, title=name, answers=dict(answers or {}), **added)
            )

    return import_archive(group, Archive([*map(ArchivedMatch, matches)]), then=remember)


def imports_of(group: Group) -> Sequence[Import]:
    """Those that can be undone, newest first."""
    standing = select(Import).where(Import.group_id == group.id, ~Import.undone)
    return [it for it in db.session.scalars(standing.order_by(Import.id.desc())) if it.match_ids]


def find_import(group: Group, public_id: str) -> Import | None:
    named = select(Import).where(Import.group_id == group.id, Import.public_id == public_id)
    return db.session.scalar(named)


def _batches(batch: Import) -> Iterator[ColumnElement[bool]]:
    for first in range(0, len(batch.match_ids), _AT_ONCE):
        ids = batch.match_ids[first : first + _AT_ONCE]
        yield (Match.group_id == batch.group_id) & Match.public_id.in_(ids)


def changed_since(batch: Import) -> list[Match]:
    """Those of its matches that someone has edited, and not deleted. A rename edits none."""
    changed = []
    for these in _batches(batch):
        loaded = select(Match).where(these, ~Match.deleted).options(selectinload(Match.all_hands))
        for match in db.session.scalars(loaded.order_by(Match.id)):
            hands = enumerate(match.all_hands, 1)
            if match.edits or any(hand.edits or hand.public_id != hand_id(n) for n, hand in hands):
                changed.append(match)
    return changed


def undo_import(group: Group, batch: Import, changes_seen: int) -> None:
    """Removes its matches for good. Refuses if more were changed than the asker was told of."""
    with writing(group):
        if batch.undone:
            return
        if len(changed_since(batch)) > changes_seen:
            raise Conflict.because("stale")
        for these in _batches(batch):
            db.session.execute(
                delete(Match).where(these), execution_options={"synchronize_session": False}
            )
        batch.undone = True
        # Those that only kept answers would bring this one's back.
        later = select(Import).where(Import.group_id == group.id, Import.id > batch.id)
        for other in db.session.scalars(later):
            other.undone = other.undone or not other.match_ids
        _remove_unseated_players(group)
        name_automatically(group)
        resync_phones(group)


def _remove_unseated_players(group: Group) -> None:
    """Also those of an earlier undone import, who stayed for the sake of this one."""
    undone = select(Import.player_ids).where(Import.group_id == group.id, Import.undone)
    brought = {player for players in db.session.scalars(undone) for player in players}
    db.session.execute(
        delete(Player).where(
            Player.group_id == group.id,
            Player.id.in_(brought & {player.id for player in group.players}),
            ~exists().where(Seat.player_id == Player.id),
            ~exists().where(StandIn.player_id == Player.id),
        ),
        execution_options={"synchronize_session": False},
    )
