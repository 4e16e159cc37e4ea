from sqlalchemy import select

from scorekeeper import ledger, rules
from scorekeeper.actions.copies import copy_of, new_match_row, refuse_growth, store_copy
from scorekeeper.actions.roster import name_automatically
from scorekeeper.actions.transaction import editing, writing
from scorekeeper.ledger import Copy, edits
from scorekeeper.models import Group, Match, db


def find_match(group: Group, match_id: str | None) -> Match | None:
    """Finds deleted matches too."""
    if match_id is None:
        return None
    return db.session.scalar(
        select(Match).where(Match.group_id == group.id, Match.public_id == match_id)
    )


def start_match(group: Group, record: rules.Match) -> tuple[Match, bool]:
    """The match, and whether it is new: a known id changes nothing."""
    rules.check_match(record)
    with writing(group):
        if known := find_match(group, record.id):
            return known, False
        return add_match(group, ledger.copy_from(record)), True


def set_deleted(match: Match, deleted: bool, revision: int | None = None) -> None:
    with editing(match, revision):
        copy = copy_of(match)
        store_copy(match, edits.set_deleted(copy, deleted), copy)


def add_match(group: Group, copy: Copy) -> Match:
    """Stores a checked copy whose id is new. Runs inside `writing`."""
    refuse_growth(None, copy)
    match = new_match_row(group, copy)
    db.session.add(match)
    name_automatically(group)
    return match
