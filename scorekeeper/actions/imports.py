"""Adding many matches at once: all of them or none."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from sqlalchemy import select

from scorekeeper import rules
from scorekeeper.actions.matches import match_row
from scorekeeper.actions.players import enrol
from scorekeeper.actions.summaries import summarize
from scorekeeper.actions.transaction import writing
from scorekeeper.models import Correction, Group, Match, db
from scorekeeper.rules.problems import located

_BATCH = 200


@dataclass(frozen=True)
class ArchivedMatch:
    """A match with its past. Here `record.hands` holds the deleted hands too."""

    record: rules.Match
    deleted_hands: frozenset[str | None] = frozenset()
    corrections: Mapping[str, tuple[Correction, ...]] = field(default_factory=dict)
    next_dealer: int | None = None
    next_trump: rules.Card | None = None
    abandoned: bool = False
    deleted: bool = False


@dataclass(frozen=True)
class Archive:
    matches: Iterable[ArchivedMatch]
    name: str = ""
    house_rules: rules.HouseRules | None = None
    players: tuple[str, ...] = ()


@dataclass(frozen=True)
class ImportReport:
    added: list[str]
    skipped: list[str]


def import_archive(group: Group, archive: Archive) -> ImportReport:
    """Skips matches that are here already. A group with none takes the name and rules too."""
    report = ImportReport([], [])
    with writing(group):
        known = set(db.session.scalars(select(Match.public_id).where(Match.group_id == group.id)))
        if not known:
            group.name = archive.name or group.name
            group.house_rules = archive.house_rules or group.house_rules
        for name in archive.players:
            enrol(group, [name])
        for archived in archive.matches:
            if (match_id := archived.record.id) in known:
                report.skipped.append(str(match_id))
                continue
            with located(match=match_id):
                match = _restored(group, archived)
            db.session.add(match)
            known.add(match.public_id)
            report.added.append(match.public_id)
            if len(report.added) % _BATCH == 0:
                db.session.flush()
    return report


def _restored(group: Group, archived: ArchivedMatch) -> Match:
    match = match_row(group, archived.record)
    match.next_dealer, match.next_trump = archived.next_dealer, archived.next_trump
    match.abandoned, match.deleted = archived.abandoned, archived.deleted
    for hand in match.all_hands:
        hand.deleted = hand.public_id in archived.deleted_hands
        hand.corrections = archived.corrections.get(hand.public_id, ())
    summarize(match)
    return match
