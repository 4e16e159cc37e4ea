import itertools
import json
import sqlite3
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import select

from scorekeeper.cli.housekeeping import tidy_up
from scorekeeper.storage import StorageError, backups, rotation
from scorekeeper.store import summaries
from scorekeeper.store.tables import Group, MatchRow, db
from tests.support.clients import Api, Visitor, scores
from tests.support.copies import SyncClient
from tests.support.servers import ROOT, wait_until

STALLED_BACKUP = """
import sys
from scorekeeper.cli import main
from scorekeeper.storage import backups
backups.publish = lambda *_: input("written\\n")
main(sys.argv[1:])
"""


def test_a_backup_taken_during_writes_is_consistent(
    run, start_server, make_app, database_url, tmp_path
):
    api = start_server(DATABASE_URL=database_url).api()
    api.start(id="m", rules={"target": 9999})
    with ThreadPoolExecutor(1) as pool:
        writing = pool.submit(lambda: [api.add("m", scores(1, 2)) for _ in range(100)])
        wait_until(lambda: api.hands("m"))
        assert run("backup", tmp_path / "copy", url=database_url).exit_code == 0
        writing.result()
    assert run("restore", tmp_path / "copy", data=tmp_path / "other").exit_code == 0
    restored = Api(make_app(DATA=tmp_path / "other").test_client(), api.key)
    (summary,) = restored.call("GET", "/matches").json["matches"]
    assert summary["totals"]["Ali"] == len(restored.hands("m")) > 0


def test_restore_keeps_what_it_replaces_even_while_the_app_runs(
    run, start_server, database_url, tmp_path
):
    api = start_server(DATABASE_URL=database_url).api()
    api.start(id="m")
    run("backup", tmp_path / "copy", url=database_url)
    assert "already exists" in run("backup", tmp_path / "copy", url=database_url).stderr
    lost_revision = api.add("m", scores(1, 2)).headers["ETag"]
    run("restore", tmp_path / "copy", url=database_url)
    assert api.hands("m") == []
    assert api.add("m", scores(3, 4)).headers["ETag"] != lost_revision
    api.start(["New", "Players"])
    (kept,) = (tmp_path / "data/backups").glob("before-restore-*")
    run("restore", kept, url=database_url)
    assert api.totals("m") == [1, 2]


def test_a_damaged_database_is_named_and_can_be_restored_over(run, tmp_path):
    database = tmp_path / "data/scorekeeper.sqlite3"
    run("groups", "--add", "Cuma")
    run("backup", tmp_path / "copy")
    for file in database.parent.glob("*.sqlite3*"):
        file.unlink()
    database.write_bytes(b"rubbish" * 1000)
    assert "not a database" in run("groups").stderr
    assert "links that they had in the backup: Cuma" in run("restore", tmp_path / "copy").stderr
    assert "Cuma" in run("groups").stdout
    (kept,) = (tmp_path / "data/backups").glob("before-restore-*")
    assert kept.read_bytes().startswith(b"rubbish")


@pytest.mark.parametrize("kind", ["missing", "text", "empty", "another program's"])
def test_what_is_not_a_backup_is_refused_and_changes_nothing(run, api, tmp_path, kind):
    file = tmp_path / "file"
    if kind == "another program's":
        with closing(sqlite3.connect(file)) as other:
            other.execute("CREATE TABLE recipes (name)")
    elif kind != "missing":
        file.write_text("" if kind == "empty" else "hello " * 100)
    api.start(id="m")
    result = run("restore", file)
    assert (result.exit_code, "not a scorekeeper backup" in result.stderr) == (1, True)
    assert api.totals("m") == [0, 0]


def test_daily_backups_go_to_the_chosen_folder_and_are_bounded(start_server, tmp_path):
    (synced := tmp_path / "synced").mkdir()
    for name in ("daily-2020-01-01.sqlite3", "daily-2020-01-02.sqlite3", "holiday.jpg"):
        (synced / name).touch()
    start_server(BACKUP_FOLDER=synced, BACKUPS_KEPT=2)
    wait_until(lambda: not (synced / "daily-2020-01-01.sqlite3").exists())
    older, today, photo = sorted(synced.glob("[dh]*"))
    assert (older.name, photo.name) == ("daily-2020-01-02.sqlite3", "holiday.jpg")
    assert today.read_bytes().startswith(b"SQLite format 3")


def test_a_running_app_makes_a_daily_backup_that_restores(
    run, start_server, make_app, database_url, tmp_path
):
    api = Api(make_app(DATABASE_URL=database_url).test_client())
    api.start(id="m", hands=[scores(1, 2)])
    before = api.export()
    api = start_server(DATABASE_URL=database_url).api(api.key)
    (daily,) = wait_until(lambda: list((tmp_path / "data/backups").glob("daily-*")))
    api.add("m", scores(10, 20))
    assert run("restore", daily, url=database_url).exit_code == 0
    assert api.export() == before


def test_restore_while_phones_save_loses_no_acknowledged_hand(
    run, start_server, make_app, database_url, tmp_path, monkeypatch
):
    api = start_server(DATABASE_URL=database_url).api()
    matches = [api.start(rules={"target": 9999}) for _ in range(3)]
    run("backup", tmp_path / "copy", url=database_url)
    acknowledged, numbers, done = set(), itertools.count(), threading.Event()

    def save(match):
        for _ in range(400):
            hand = scores(1, 2, id=f"h{next(numbers)}")
            assert api.add(match, hand).status_code == 201
            acknowledged.add(hand["id"])
            if done.is_set():
                return

    # A slow disk, which widens the gap between the safety copy and the overwrite.
    publish = backups.publish
    monkeypatch.setattr(backups, "publish", lambda *paths: (publish(*paths), time.sleep(0.3)))
    with ThreadPoolExecutor(len(matches)) as pool:
        phones = pool.map(save, matches)
        wait_until(lambda: len(acknowledged) > 5)
        result = run("restore", tmp_path / "copy", url=database_url)
        done.set()
        list(phones)
    assert result.exit_code == 0
    (kept,) = (tmp_path / "data/backups").glob("before-restore-*")
    replaced = Api(make_app(DATABASE_URL=f"sqlite:///{kept}").test_client(), api.key)
    before, after = (
        {hand["id"] for match in matches for hand in place.hands(match)}
        for place in (replaced, api)
    )
    assert (before | after, before & after) == (acknowledged, set())


def test_a_restored_database_and_every_backup_are_private(run, api, tmp_path):
    run("backup", tmp_path / "copy")
    (tmp_path / "data/scorekeeper.sqlite3").chmod(0o644)
    for data in ("data", "other"):
        run("restore", tmp_path / "copy", data=tmp_path / data)
    files = [tmp_path / "copy", *tmp_path.rglob("*.sqlite3"), *tmp_path.rglob("*.jsonl")]
    assert [file.stat().st_mode & 0o077 for file in files] == [0] * 6


def test_an_unusable_backup_folder_is_named_and_nothing_is_replaced(
    run, make_app, database_url, tmp_path
):
    app = make_app(DATABASE_URL=database_url)
    api = Api(app.test_client())
    run("backup", tmp_path / "copy", url=database_url)
    api.start(id="m")
    (folder := tmp_path / "data/backups").touch()
    for command in (["restore", tmp_path / "copy"], ["backup", folder / "copy"]):
        result = run(*command, url=database_url)
        assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
        assert (str(folder) in result.stderr, "Not a directory" in result.stderr) == (True, True)
    assert api.totals("m") == [0, 0]
    with app.app_context(), pytest.raises(StorageError, match="Not a directory"):
        tidy_up()


def test_a_bad_backup_neither_counts_nor_displaces_a_good_one(run, app, api):
    app.config["BACKUPS_KEPT"], folder = 2, app.config["BACKUP_FOLDER"]
    run("backup", good := folder / "daily-2020-01-01.sqlite3")
    today = rotation.next_name(folder, rotation.DAILY)
    for bad in (folder / "daily-2020-01-02.sqlite3", today):
        bad.write_bytes(good.read_bytes()[:9000])
    api.start()
    with app.app_context():
        tidy_up()
    assert [file for file in sorted(folder.iterdir()) if rotation.is_good(file)] == [good, today]


def test_a_killed_backups_leftovers_are_cleared_but_not_a_running_ones(run, api, tmp_path):
    (folder := tmp_path / "copies").mkdir()
    (theirs := folder / ".backup-holidays").mkdir()
    (theirs / "photo.jpg").touch()
    command = [sys.executable, "-c", STALLED_BACKUP, "backup", folder / "a"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*command, "--data", tmp_path / "data"], cwd=ROOT, **pipes) as stalled:
        assert stalled.stdout.readline()
        run("backup", folder / "b")
        assert len(list(folder.glob(".backup-*/draft"))) == 1
        stalled.kill()
    run("backup", folder / "c")
    assert sorted(file.name for file in folder.iterdir()) == [theirs.name, "b", "c"]


def test_a_released_database_is_listed_and_copied_without_being_changed(run, tmp_path):
    released = (ROOT / "tests/storage/releases/1.0.0/database.sqlite3").read_bytes()
    (tmp_path / "data").mkdir()
    (database := tmp_path / "data/scorekeeper.sqlite3").write_bytes(released)
    listed = run("groups").stdout
    run("backup", tmp_path / "copy")
    assert ("/join/" in listed, database.read_bytes()) == (True, released)
    run("restore", tmp_path / "copy", data=tmp_path / "other")
    assert run("groups", data=tmp_path / "other").stdout == listed


def test_a_released_backup_restored_under_a_running_app_has_its_records_at_once(
    run, make_app, database_url
):
    app, release = make_app(DATABASE_URL=database_url), ROOT / "tests/storage/releases/1.0.0"
    facts = json.loads((release / "standings.json").read_bytes())
    assert run("restore", release / "database.sqlite3", url=database_url).exit_code == 0
    running = Visitor(app, facts["key"]).get("/stats").texts(".figures tr")
    restarted = make_app(DATABASE_URL=database_url)
    assert running == Visitor(restarted, facts["key"]).get("/stats").texts(".figures tr") != []
    with app.app_context():
        assert set(db.session.scalars(select(MatchRow.summary_version))) == {summaries.VERSION}
        assert set(db.session.scalars(select(Group.trail))) == {""}


def test_after_a_restore_a_phone_is_told_and_gives_back_its_hands(run, app, api, tmp_path):
    phone = SyncClient(app, api.key)
    api.start(id="m", hands=[scores(1, 2)])
    run("backup", tmp_path / "copy")
    api.add("m", scores(10, 20))
    held, since = phone.fetch("m"), phone.revision()
    run("restore", tmp_path / "copy")
    assert (api.totals("m"), phone.get(since=since).json["full"]) == ([1, 2], True)
    phone.send(held)
    assert api.totals("m") == [11, 22]
