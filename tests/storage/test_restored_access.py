"""No restore lets anybody back in."""

import json
import shlex
import shutil
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import select

from scorekeeper.cli.housekeeping import tidy_up
from scorekeeper.storage import access_log
from scorekeeper.store import groups, transaction
from scorekeeper.store.tables import Group, db
from tests.support.clients import Api
from tests.support.servers import ROOT


@pytest.fixture(params=["sound", "damaged", "gone", "sound postgres", "emptied postgres"])
def mishap(request):
    return request.param


@pytest.fixture
def url(request, mishap):
    return request.getfixturevalue("postgres_url") if "postgres" in mishap else ""


@pytest.fixture
def restore_after_mishap(run, mishap, url, tmp_path):
    def restore(app, backup):
        if mishap == "emptied postgres":
            with app.app_context(), db.engine.begin() as connection:
                connection.exec_driver_sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        if mishap in ("damaged", "gone"):
            remove_database(app)
        if mishap == "damaged":
            (tmp_path / "data/scorekeeper.sqlite3").write_bytes(b"rubbish" * 1000)
        result = run("restore", backup, url=url)
        assert result.exit_code == 0
        return result.stderr

    return restore


def test_replaced_links_deletions_and_recoveries_outlast_a_restore(
    make_app, run, url, restore_after_mishap, tmp_path
):
    app = make_app(DATABASE_URL=url)
    replaced, deleted, recovered, untouched = (Api(app.test_client()) for _ in range(4))
    change(app, groups.delete_group, 3)
    with app.app_context():
        tidy_up()
    (daily,) = (tmp_path / "data/backups").glob("daily-*")
    between, present = replace_links(app), replace_links(app)
    change(app, groups.delete_group, 2)
    run("groups", "--recover", 3, url=url)
    dead = [replaced.key, replaced.watch_key, *between, deleted.key, deleted.watch_key]
    live = [*present, recovered.key, untouched.key, untouched.watch_key]

    for _ in range(2):
        (notice,) = restore_after_mishap(app, daily).splitlines()
        assert "stays deleted" in notice
        assert [key for key in dead + live if opens(app, key)] == live

    assert run(*shlex.split(notice.partition("scripts/run ")[2]), url=url).exit_code == 0
    assert restore_after_mishap(app, daily) == ""
    assert opens(app, deleted.key)


def test_a_link_replaced_before_there_was_a_log_is_logged_at_the_next_start(
    run, app, api, tmp_path
):
    run("backup", tmp_path / "copy")
    key, _ = replace_links(app)
    (tmp_path / "data/backups" / access_log.FILE).unlink()
    with app.app_context():
        tidy_up()
    remove_database(app)
    run("restore", tmp_path / "copy")
    assert (opens(app, api.key), opens(app, key)) == (False, True)


def test_a_link_is_replaced_even_while_the_backup_folder_is_away(run, app, api, tmp_path, caplog):
    run("backup", tmp_path / "copy")
    (folder := tmp_path / "data/backups").touch()
    key, _ = replace_links(app)
    assert (opens(app, api.key), str(folder) in caplog.text) == (False, True)
    folder.unlink()
    run("restore", tmp_path / "copy")
    assert (opens(app, api.key), opens(app, key)) == (False, True)


def test_the_log_travels_with_the_backups_and_bears_half_a_line(run, app, api, make_app, tmp_path):
    run("backup", (folder := tmp_path / "data/backups") / "copy")
    (folder / access_log.FILE).write_text('{"uid": "cut sho')
    key, _ = replace_links(app)
    moved = shutil.copytree(folder, tmp_path / "stick")
    assert run("restore", moved / "copy", data=tmp_path / "new").stderr == ""
    new = make_app(DATA=tmp_path / "new")
    assert (opens(new, api.key), opens(new, key)) == (False, True)


def test_a_clock_that_is_set_back_revives_no_link(run, app, api, tmp_path, monkeypatch):
    api.start()
    run("backup", tmp_path / "copy")
    monkeypatch.setattr(transaction.time, "time_ns", lambda: 0)
    for _ in range(2):
        key, _ = replace_links(app)
        remove_database(app)
        run("restore", tmp_path / "copy")
        assert (opens(app, api.key), opens(app, key)) == (False, True)


def test_another_group_with_its_number_gives_a_first_release_backup_no_keys(
    run, make_app, tmp_path
):
    release = ROOT / "tests/storage/releases/1.0.0"
    (tmp_path / "data").mkdir()
    file = shutil.copyfile(release / "database.sqlite3", tmp_path / "data/scorekeeper.sqlite3")
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE groups SET key = 'theirs' || id, watch_key = 'watch' || id")
    assert "Warning" in run("restore", release / "database.sqlite3").stderr
    own, app = json.loads((release / "standings.json").read_bytes())["key"], make_app()
    assert (opens(app, own), opens(app, "theirs1")) == (True, False)


def test_a_replaced_link_stays_dead_through_restores(run, make_app, database_url, tmp_path):
    app = make_app(DATABASE_URL=database_url)
    api = Api(app.test_client())
    old = (api.key, api.watch_key)
    for name in ("older", "newer"):
        api.start(id=name)
        run("backup", tmp_path / name, url=database_url)
    keys = replace_links(app)
    for name in ("older", "newer"):
        assert run("restore", tmp_path / name, url=database_url).stderr == ""
        assert [opens(app, key) for key in (*old, *keys)] == [False, False, True, True]


def test_a_link_replaced_since_the_first_releases_backup_stays_dead(run, app):
    release = ROOT / "tests/storage/releases/1.0.0"
    old = json.loads((release / "standings.json").read_bytes())["key"]
    run("restore", release / "database.sqlite3")
    key, _ = replace_links(app)
    run("restore", release / "database.sqlite3")
    assert (opens(app, old), opens(app, key)) == (False, True)


def test_restore_warns_where_it_cannot_tell_whether_a_link_was_replaced(
    run, app, api, make_app, tmp_path
):
    spare = tmp_path / "spare"
    run("backup", tmp_path / "before")
    assert "Warning: these groups" in run("restore", tmp_path / "before", data=spare).stderr
    key, _ = replace_links(app)
    run("backup", tmp_path / "after")
    # The backup is the later of the two, so its links stand.
    assert "Cuma" in run("restore", tmp_path / "after", data=spare).stderr
    assert [opens(make_app(DATA=spare), one) for one in (api.key, key)] == [False, True]


def replace_links(app):
    with app.app_context():
        group = db.session.scalar(select(Group).order_by(Group.id))
        for watch in (False, True):
            groups.replace_key(group, watch=watch)
        return group.key, group.watch_key


def opens(app, key):
    with app.app_context():
        return groups.group_with_key(key) is not None


def change(app, action, group_id):
    with app.app_context():
        action(db.session.get(Group, group_id))


def remove_database(app):
    with app.app_context():
        db.engine.dispose()
    for file in app.config["DATA"].glob("*.sqlite3*"):
        file.unlink()
