"""Each group's keys and deletion, logged beside the backups so that no restore undoes them.

The log is a line of JSON for each change. Lines are only added, so processes need no lock, and
a group's revision says which of its lines is the latest.
"""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import URL, DateTime, RowMapping, text

from scorekeeper.storage.database import only_reading
from scorekeeper.storage.folders import explaining
from scorekeeper.storage.scratch import flush_to_disk

FILE = "access.jsonl"
# Plain SQL, since the database may be any release's.
_GROUPS = text("SELECT * FROM groups").columns(last_used_at=DateTime, deleted_at=DateTime)


@dataclass(frozen=True)
class Access:
    """Who could open a group as of one revision."""

    uid: str
    revision: int
    key: str
    watch_key: str
    deleted_at: datetime | None

    @property
    def state(self) -> tuple[str, str, datetime | None]:
        return self.key, self.watch_key, self.deleted_at

    def shares_a_key_with(self, other: "Access") -> bool:
        return self.key == other.key or self.watch_key == other.watch_key


def in_database(url: URL) -> list[Access]:
    with only_reading(url) as connection:
        return [_from_row(row) for row in connection.execute(_GROUPS).mappings()]


def read(folder: Path) -> list[Access]:
    with explaining(f"Cannot read {folder / FILE}"):
        try:
            lines = (folder / FILE).read_bytes().splitlines()
        except FileNotFoundError:
            return []
    entries = []
    for line in lines:
        # A power cut or a full disk may have left half a line.
        with suppress(ValueError, TypeError, KeyError):
            entries.append(_from_line(line))
    return entries


def record(folder: Path, entries: Iterable[Access]) -> None:
    """Adds those that are news to the log."""
    logged = latest(read(folder))
    news = [entry for entry in entries if _is_news(entry, logged.get(entry.uid))]
    if not news:
        return
    # Each begins with its line break, so that it never continues half a line.
    lines = "".join(f"\n{json.dumps(asdict(entry), default=str)}" for entry in news)
    with explaining(f"Cannot write to {folder / FILE}", folder):
        folder.mkdir(parents=True, exist_ok=True)
        with open(folder / FILE, "ab", opener=_privately) as log:
            log.write(lines.encode())
            log.flush()
            flush_to_disk(log.fileno())


def latest(entries: Iterable[Access]) -> dict[str, Access]:
    """By the group's uid."""
    return {entry.uid: entry for entry in sorted(entries, key=lambda entry: entry.revision)}


def _is_news(entry: Access, logged: Access | None) -> bool:
    return logged is None or (entry.revision > logged.revision and entry.state != logged.state)


def _from_row(row: RowMapping) -> Access:
    if "uid" in row:
        uid, revision = row["uid"], row["revision"]
    else:
        # Release 1.0 had neither. Its migration gives this uid, and revisions follow the clock.
        uid = f"g{row['id']}"
        revision = int(row["last_used_at"].replace(tzinfo=UTC).timestamp() * 1_000_000)
    return Access(uid, revision, row["key"], row["watch_key"], row["deleted_at"])


def _from_line(line: bytes) -> Access:
    fields = json.loads(line)
    deleted_at = fields["deleted_at"] and datetime.fromisoformat(fields["deleted_at"])
    return Access(
        fields["uid"], int(fields["revision"]), fields["key"], fields["watch_key"], deleted_at
    )


def _privately(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
