"""An uploaded file is kept for a day while its sender decides who is who, or whether to update."""

import json
import re
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from flask import current_app

from scorekeeper.models import Group

_SECONDS_KEPT = 24 * 60 * 60
_KEPT_FOR_A_GROUP = 3


@dataclass(frozen=True)
class Waiting:
    """The group's `changes` and each match's `lines` are worded already."""

    differs: list[str]
    mismatched: list[str]
    changes: list[str] = field(default_factory=list)
    lines: dict[str, list[str]] = field(default_factory=dict)
    questions: list[dict[str, Any]] = field(default_factory=list)


def keep(group: Group, waiting: Waiting, content: bytes) -> str | None:
    """The name to ask for it by, or None if the data folder cannot take it."""
    token = secrets.token_hex(8)
    path = _path(group, token)
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        for older in sorted(path.parent.glob(_path(group, "*").name), key=_age)[
            _KEPT_FOR_A_GROUP - 1 :
        ]:
            older.unlink(missing_ok=True)
        with path.open("wb") as file:
            file.write(f"{json.dumps(vars(waiting))}\n".encode())
            file.write(content)
    except OSError:
        drop(group, token)
        return None
    return token


def find(group: Group, token: str) -> Waiting | None:
    with suppress(OSError, ValueError), _checked(group, token).open("rb") as file:
        return Waiting(**json.loads(file.readline()))
    return None


def content_of(group: Group, token: str) -> bytes | None:
    with suppress(OSError), _checked(group, token).open("rb") as file:
        file.readline()
        return file.read()
    return None


def drop(group: Group, token: str) -> None:
    with suppress(OSError):
        _checked(group, token).unlink()


def drop_old() -> None:
    with suppress(OSError):
        for path in _folder().iterdir():
            if _age(path) > _SECONDS_KEPT:
                path.unlink()


def _folder() -> Path:
    return Path(current_app.config["DATA"]) / "waiting-imports"


def _path(group: Group, token: str) -> Path:
    return _folder() / f"{group.id}-{group.uid}-{token}"


def _checked(group: Group, token: str) -> Path:
    if not re.fullmatch("[0-9a-f]{16}", token):
        raise FileNotFoundError(token)
    return _path(group, token)


def _age(path: Path) -> float:
    return time.time() - path.stat().st_mtime
