from datetime import datetime

from sqlalchemy import select

from scorekeeper import limits, rules
from scorekeeper.actions.hands import hand_row
from scorekeeper.actions.players import enrol
from scorekeeper.actions.summaries import summarize
from scorekeeper.actions.transaction import editing, mark_changed, next_revision, writing
from scorekeeper.models import Group, Match, Seat, db, new_id
from scorekeeper.rules.checks import dealer_problems
from scorekeeper.rules.problems import refuse_any


def find_match(group: Group, match_id: str | None) -> Match | None:
    """Finds deleted matches too."""
    if match_id is None:
        return None
    return db.session.scalar(
        select(Match).where(Match.group_id == group.id, Match.public_id == match_id)
    )


def start_match(
    group: Group, record: rules.Match, rematch_of: str | None = None
) -> tuple[Match, bool]:
    """The match, and whether it is new: a known id changes nothing."""
    rules.check_match(record)
    with writing(group):
        if known := find_match(group, record.id):
            return known, False
        return _add(group, record, find_match(group, rematch_of)), True


def start_rematch(group: Group, match: Match, started: datetime) -> Match:
    """The same seats, with the deal passing on. Phones that both ask get one match."""
    with writing(group):
        rematch = find_match(group, match.rematch_id)
        if rematch and rematch.in_play and not rematch.deleted:
            return rematch
        record = rules.Match(
            players=match.names,
            rules=group.house_rules,
            first_dealer=match.deal(match.record()).dealer,
            started=started,
        )
        return _add(group, record, match)


def describe_match(match: Match, note: str, started: datetime) -> None:
    with editing(match):
        match.note = note
        match.set_started(started)
        mark_changed(match)


def set_dealer(match: Match, seat: int) -> None:
    refuse_any(dealer_problems(seat, match.player_count, "dealer"))
    with editing(match):
        match.next_dealer = seat
        mark_changed(match)


def set_trump(match: Match, trump: rules.Card | None) -> None:
    with editing(match):
        match.next_trump = trump
        mark_changed(match)


def set_abandoned(match: Match, abandoned: bool) -> None:
    with editing(match):
        match.abandoned = abandoned
        mark_changed(match)


def set_deleted(match: Match, deleted: bool, revision: int | None = None) -> None:
    with editing(match, revision):
        match.deleted = deleted
        mark_changed(match)


def match_row(group: Group, record: rules.Match) -> Match:
    """A row that is neither summarized nor added yet. Runs inside `writing`."""
    players = enrol(group, record.players)
    match = Match(
        group_id=group.id,
        public_id=record.id or new_id(),
        revision=next_revision(),
        house_rules=record.rules,
        note=record.note,
        first_dealer=record.first_dealer,
        abandoned=False,
        deleted=False,
        seats=[
            Seat(number=number, player=player, start=record.starting_totals[number])
            for number, player in enumerate(players)
        ],
        all_hands=[hand_row(hand, position) for position, hand in enumerate(record.hands)],
    )
    match.set_started(record.started or datetime.now().astimezone().replace(microsecond=0))
    if not group.name:
        first_names = (name.split()[0] for name in match.names)
        group.name = ", ".join(first_names)[: limits.GROUP_NAME_LENGTH].rstrip(", ")
    return match


def _add(group: Group, record: rules.Match, rematch_of: Match | None) -> Match:
    match = match_row(group, record)
    summarize(match)
    db.session.add(match)
    if rematch_of:
        rematch_of.rematch_id = match.public_id
        mark_changed(rematch_of)
    return match
