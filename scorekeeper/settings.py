"""Settings, each from a `SCOREKEEPER_*` environment variable of the same name."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from scorekeeper.storage.clones import default_backup_folder
from scorekeeper.storage.database import database_url
from scorekeeper.storage.folders import default_data_folder

_TEXTS = ("DATA", "DATABASE_URL", "SECRET", "BACKUP_FOLDER", "PUBLIC_URL")
# The default and the least value of each.
_NUMBERS = {
    "BACKUPS_KEPT": (14, 1),
    "PROXIES": (0, 0),
    "NEW_GROUPS_PER_HOUR": (200, 0),
    "WRONG_KEYS_PER_HOUR": (200, 1),
}
_SHORTEST_SECRET = 32


class BadSetting(Exception):
    """The message is one line for the person who runs the app."""


def load_settings(overrides: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """`overrides` wins over the environment, and may hold Flask's own settings too."""
    settings: dict[str, Any] = {name: _variable(name) for name in _TEXTS}
    settings |= {name: _number(name, *bounds) for name, bounds in _NUMBERS.items()}
    settings |= overrides or {}
    data = Path(settings["DATA"] or default_data_folder()).expanduser().absolute()
    backups = data / "backups" if settings["DATA"] else default_backup_folder()
    _check(settings)
    return settings | {
        "DATA": data,
        "DATABASE_URL": database_url(settings["DATABASE_URL"], data),
        "BACKUP_FOLDER": Path(settings["BACKUP_FOLDER"] or backups).expanduser(),
        "PUBLIC_URL": settings["PUBLIC_URL"].rstrip("/"),
    }


def _variable(name: str) -> str:
    return os.environ.get(f"SCOREKEEPER_{name}", "").strip()


def _number(name: str, default: int, least: int) -> int:
    text = _variable(name) or str(default)
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text) >= least):
        raise BadSetting(f"SCOREKEEPER_{name} must be a whole number, {least} or more.")
    return int(text)


def _check(settings: Mapping[str, Any]) -> None:
    if 0 < len(settings["SECRET"]) < _SHORTEST_SECRET:
        raise BadSetting(f"SCOREKEEPER_SECRET needs at least {_SHORTEST_SECRET} characters.")
    if settings["PUBLIC_URL"] and urlsplit(settings["PUBLIC_URL"]).scheme not in ("http", "https"):
        raise BadSetting("SCOREKEEPER_PUBLIC_URL must start with http:// or https://.")
