"""What the server does by itself: daily backups, purging, and keeping the laptop awake."""

import logging
import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

from flask import Flask, current_app
from wakepy import keep

from scorekeeper.storage import access_log, clones
from scorekeeper.storage.backups import back_up_daily
from scorekeeper.storage.database import sqlite_path
from scorekeeper.storage.scratch import clear_leftovers
from scorekeeper.store.groups import purge_deleted_groups
from scorekeeper.store.lists import played_since
from scorekeeper.store.tables import db
from scorekeeper.web.outages import damage_watch

LONGEST_HAND = timedelta(hours=1)


class WakeLock:
    """Held while a match is being played. Where the system refuses, nothing happens."""

    def __init__(self) -> None:
        self._held: ExitStack | None = None

    @property
    def wanted(self) -> bool:
        return self._held is not None

    def update(self) -> None:
        playing = played_since(datetime.now(UTC) - LONGEST_HAND)
        if playing and self._held is None:
            self._held = ExitStack()
            # On battery, a Windows laptop with Modern Standby sleeps once its screen is off.
            awake = keep.presenting if sys.platform == "win32" else keep.running
            self._held.enter_context(awake(on_fail="pass"))
        elif not playing and self._held is not None:
            self._held.close()
            self._held = None


def tidy_up() -> None:
    config = current_app.config
    folder = config["BACKUP_FOLDER"]
    clear_leftovers(config["DATA"])
    with damage_watch().advising():
        back_up_daily(db.engine, folder, config["BACKUPS_KEPT"])
    if clones.is_a_clones(folder) and (database := sqlite_path(db.engine.url)):
        clones.label(folder, database)
    damage_watch().check()
    # Catches up with new groups, and with changes that could not be logged when they were made.
    access_log.record(folder, access_log.in_database(db.engine.url))
    purge_deleted_groups()


def start_housekeeping(app: Flask) -> None:
    logging.getLogger("wakepy").setLevel(logging.CRITICAL)
    for chore, seconds in ((tidy_up, 3600), (WakeLock().update, 30)):
        threading.Thread(target=_repeat, args=(app, chore, seconds), daemon=True).start()


def _repeat(app: Flask, chore: Callable[[], None], seconds: int) -> None:
    while True:
        try:
            with app.app_context():
                chore()
        except Exception as error:
            app.logger.warning("Housekeeping will try again: %s", str(error).partition("\n")[0])
        time.sleep(seconds)
