from collections.abc import Callable
from datetime import datetime
from typing import Any

from sqlalchemy import select

from scorekeeper import ledger, rules
from scorekeeper.actions.copies import copy_of, new_match_row, refuse_growth, store_copy
from scorekeeper.actions.hands import refuse_deleted
from scorekeeper.actions.roster import name_automatically
from scorekeeper.actions.transaction import editing, writing
from scorekeeper.ledger import Copy, edits
from scorekeeper.ledger.rematch import rematch_of as next_after
from scorekeeper.models import Group, Match, db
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
        previous = find_match(group, rematch_of)
        match = add_match(group, ledger.copy_from(record))
        if previous:
            _edit(previous, rematch=match.public_id)
        return match, True


def start_rematch(group: Group, match: Match, started: datetime, keep_rules: bool = False) -> Match:
    """The same seats, with the deal passing on. Phones that both ask get one match.

    It has the group's rules, or with `keep_rules` those of `match`.
    """
    rows: dict[str, Match] = {match.public_id: match}

    def find(match_id: str) -> Copy | None:
        if (row := find_match(group, match_id)) is None:
            return None
        rows[match_id] = row
        return copy_of(row)

    with writing(group):
        refuse_deleted(match)
        house_rules = match.house_rules if keep_rules else group.house_rules
        following, after = next_after(copy_of(match), match.names, house_rules, started, find)
        rematch = rows.get(following.id) or add_match(group, following)
        _edit(rows[after.id], rematch=following.id)
        return rematch


def change_match(match: Match, edit: Callable[[Copy], Copy]) -> None:
    """Stores what `edit` makes of the match as it is under the lock. It may refuse."""
    with editing(match):
        copy = copy_of(match)
        changed = edit(copy)
        rules.check_match(ledger.record_of(changed))
        store_copy(match, changed, copy)


def describe_match(match: Match, note: str | None = None, started: datetime | None = None) -> None:
    """Changes only what is given."""
    given = {"note": note, "started": started}
    with editing(match):
        _edit(match, **{name: value for name, value in given.items() if value is not None})


def set_dealer(match: Match, seat: int) -> None:
    refuse_any(dealer_problems(seat, match.player_count, "dealer"))
    with editing(match):
        refuse_deleted(match)
        store_copy(match, edits.note_deal(copy_of(match), dealer=seat))


def set_trump(match: Match, trump: rules.Card | None) -> None:
    with editing(match):
        refuse_deleted(match)
        store_copy(match, edits.note_deal(copy_of(match), trump=trump))


def set_abandoned(match: Match, abandoned: bool) -> None:
    with editing(match):
        _edit(match, abandoned=abandoned)


def set_deleted(match: Match, deleted: bool, revision: int | None = None) -> None:
    with editing(match, revision):
        copy = copy_of(match)
        store_copy(match, edits.set_deleted(copy, deleted), copy)


def match_row(group: Group, record: rules.Match) -> Match:
    """A row that is not added yet. Runs inside `writing`."""
    return new_match_row(group, ledger.copy_from(record))


def add_match(group: Group, copy: Copy) -> Match:
    """Stores a checked copy whose id is new. Runs inside `writing`."""
    refuse_growth(None, copy)
    match = new_match_row(group, copy)
    db.session.add(match)
    name_automatically(group)
    return match


def _edit(match: Match, **changes: Any) -> None:
    copy = copy_of(match)
    store_copy(match, edits.edited(copy, **changes), copy)
