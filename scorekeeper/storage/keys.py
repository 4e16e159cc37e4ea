"""Keeping the present keys through a restore, so that a replaced link stays dead."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import URL, Connection, DateTime, RowMapping, select, text
from sqlalchemy.exc import SQLAlchemyError

from scorekeeper.models import Group, Match, db
from scorekeeper.storage import StorageError
from scorekeeper.storage.database import only_reading

# Plain SQL, since the present database may be any release's.
_GROUPS = text("SELECT * FROM groups").columns(last_used_at=DateTime)
_HOLDS = text("SELECT 1 FROM matches WHERE group_id = :group AND public_id = :match")


def keep_present_keys(groups: Sequence[Group], present: URL, *, have_uids: bool) -> list[Group]:
    """Gives a backup's groups the keys that they have in the `present` database.

    Returns those whose keys that database could not vouch for.
    """
    try:
        with only_reading(present) as connection:
            rows = connection.execute(_GROUPS).mappings().all()
            found = [_same_group(group, rows, connection, have_uids) for group in groups]
    except (StorageError, SQLAlchemyError):
        return list(groups)
    doubtful = []
    for group, row in zip(groups, found, strict=True):
        if row and row["last_used_at"] >= group.last_used_at:
            # With its time, which tells the next restore that these keys are the later ones.
            for name in ("key", "watch_key", "last_used_at", "uid"):
                setattr(group, name, row.get(name, getattr(group, name)))
        elif not row or (row["key"], row["watch_key"]) != (group.key, group.watch_key):
            doubtful.append(group)
    return doubtful


def _same_group(
    group: Group, rows: Sequence[RowMapping], present: Connection, have_uids: bool
) -> RowMapping | None:
    if have_uids and all("uid" in row for row in rows):
        return next((row for row in rows if row["uid"] == group.uid), None)
    # The first release had only numbers, which a new database gives out again.
    row = next((row for row in rows if row["id"] == group.id), None)
    if row is None or row["key"] == group.key or row["watch_key"] == group.watch_key:
        return row
    first = db.session.scalar(select(Match.public_id).where(Match.group_id == group.id).limit(1))
    values: dict[str, Any] = {"group": group.id, "match": first}
    return row if present.execute(_HOLDS, values).first() else None
