"""What macOS needs before a write outlasts a power cut. Its system call is a stand-in."""

import sys
from types import SimpleNamespace

from scorekeeper.storage import scratch
from scorekeeper.store.tables import db


def test_every_connection_asks_sqlite_for_a_full_flush(app):
    with app.app_context(), db.engine.connect() as first, db.engine.connect() as second:
        for connection in (first, second):
            assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
            assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2


def test_on_macos_a_backup_and_its_folder_are_flushed_in_full(run, api, tmp_path, monkeypatch):
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, request: asked.append(request))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(scratch, "sys", SimpleNamespace(platform="darwin"))
    assert run("backup", tmp_path / "copy").exit_code == 0
    assert asked == [51, 51]
