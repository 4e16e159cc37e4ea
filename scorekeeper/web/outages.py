"""Failures of the database or the disk: what the log says, and what a visitor is told."""

import time

from flask import current_app
from sqlalchemy import exc

from scorekeeper.rules import Refused
from scorekeeper.storage import Damaged
from scorekeeper.storage.damage import DamageWatch
from scorekeeper.storage.database import failure_of
from scorekeeper.storage.folders import temporary_folder_failure

SUSPECTS = (exc.DatabaseError, exc.InterfaceError, exc.TimeoutError, Damaged, OSError)
_SECONDS_BETWEEN_REPEATS = 60


def damage_watch() -> DamageWatch:
    watch: DamageWatch = current_app.extensions["damage_watch"]
    return watch


def report_outage(error: Exception) -> Refused:
    """Logs the cause of one of the `SUSPECTS`, or raises it again if it is a fault in the app."""
    damage = damage_watch().explain(getattr(error, "orig", None))
    if damage or isinstance(error, Damaged):
        _log(damage or str(error))
        return Refused.because("storage_unavailable", "damaged_database")
    if isinstance(error, exc.OperationalError | exc.InterfaceError | exc.TimeoutError):
        _log(failure_of(current_app.config["DATABASE_URL"], error))
    elif message := temporary_folder_failure(error):
        _log(message)
    else:
        raise error
    return Refused.because("storage_unavailable")


def _log(message: str) -> None:
    """Every open phone meets the same failure each second."""
    last, at = current_app.extensions.get("last_outage", ("", 0.0))
    if message != last or time.monotonic() - at > _SECONDS_BETWEEN_REPEATS:
        current_app.extensions["last_outage"] = message, time.monotonic()
        current_app.logger.error("%s", message)
