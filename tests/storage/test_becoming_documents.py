"""What must outlast the migration that turns a match's rows into one document."""

import hashlib
import json
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from sqlalchemy import select

from scorekeeper.ledger.wire import write_copy
from scorekeeper.ledger.wire_reader import read_copy
from scorekeeper.store.groups import create_group, group_with_key
from scorekeeper.store.matches import MATCHES, read
from scorekeeper.store.tables import MatchRow, db
from tests.storage.test_upgrades import (
    RELEASES,
    install,
    install_on_postgres,
    released_export,
    rows_of,
)
from tests.support.clients import Api, Visitor
from tests.support.copies import SyncClient
from tests.support.servers import ROOT

LAST_WITH_ROWS = next(release for release in RELEASES if release.name == "1.2.0")
# By then every document is written, and the tables of hands and seats are gone.
KILLED_LATE = """
import os, signal, sys
from sqlalchemy import Engine, event
from scorekeeper import create_app

@event.listens_for(Engine, "after_cursor_execute")
def die(_connection, _cursor, statement, *_):
    if "DROP TABLE players" in statement:
        os.kill(os.getpid(), signal.SIGKILL)

create_app({"DATA": sys.argv[1], "DATABASE_URL": sys.argv[2]})
"""

releases = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def facts_of(release):
    return json.loads((release / "standings.json").read_bytes())


def installed(tmp_path, *statements, url=""):
    file = install(LAST_WITH_ROWS, tmp_path)
    with closing(sqlite3.connect(file)) as connection, connection:
        for statement in statements:
            connection.execute(statement)
    if url:
        install_on_postgres(file, url)
    return file


@pytest.fixture
def key():
    return facts_of(LAST_WITH_ROWS)["key"]


@releases
def test_each_document_is_what_a_phone_would_send_and_sending_it_changes_nothing(
    make_app, tmp_path, database_url, release
):
    file, key = install(release, tmp_path), facts_of(release)["key"]
    if database_url:
        install_on_postgres(file, database_url)
    app = make_app(DATABASE_URL=database_url)
    phone = SyncClient(app, key)
    with app.app_context():
        ids = [match.id for match in read(group_with_key(key), MATCHES)]
    held = phone.get("/matches", id=ids).json["matches"]
    assert len(held) == len(ids) > 0
    for match in held:
        assert write_copy(read_copy(match["copy"])) == match["copy"]
        reply = phone.post({"group": phone.held_group(), "match": match["copy"]})
        assert reply.json["matches"] == [match]


def test_revisions_marks_and_cookies_survive(make_app, tmp_path, database_url, key):
    before = rows_of(installed(tmp_path, url=database_url))
    (group,) = (row for row in before["groups"] if row["key"] == key)
    app = make_app(DATABASE_URL=database_url)
    phone = SyncClient(app, key)
    with phone.visitor.client.session_transaction() as cookie:
        cookie["groups"] = [[group["id"], hashlib.sha256(key.encode()).hexdigest()[:20]]]
    assert phone.group["uid"] == group["uid"]
    assert phone.get(since=group["revision"]).status_code == 204
    assert dict(phone.get("/marks", sums=",".join("0" * 64)).json["marks"]) == {
        row["public_id"]: row["revision"] + row["id"]
        for row in before["matches"]
        if row["group_id"] == group["id"]
    }
    Api(app.test_client(), key).start()
    with app.app_context():
        assert len(db.session.scalars(select(MatchRow.id)).all()) == len(before["matches"]) + 1


def test_a_purged_groups_id_is_still_never_given_out_again(make_app, tmp_path):
    installed(tmp_path, "UPDATE sqlite_sequence SET seq = 41 WHERE name = 'groups'")
    with make_app().app_context():
        assert create_group().id == 42


@pytest.mark.skipif(sys.platform == "win32", reason="It needs SIGKILL.")
def test_a_killed_migration_changes_nothing(make_app, run, tmp_path, database_url, key):
    file = installed(tmp_path, url=database_url)
    before = rows_of(file)
    command = [sys.executable, "-c", KILLED_LATE, tmp_path / "data", database_url]
    assert subprocess.run(command, cwd=ROOT, check=False).returncode == -signal.SIGKILL
    run("backup", tmp_path / "afterwards", url=database_url)
    assert rows_of(tmp_path / "afterwards") == before
    export = Api(make_app(DATABASE_URL=database_url).test_client(), key).export()
    assert export == released_export(LAST_WITH_ROWS)


@releases
def test_an_old_backup_restores(make_app, run, tmp_path, database_url, release):
    (tmp_path / "old").mkdir()
    backup, facts = install(release, tmp_path / "old"), facts_of(release)
    assert run("restore", backup, url=database_url).exit_code == 0
    api = Api(make_app(DATABASE_URL=database_url).test_client(), facts["key"])
    standings = {match_id: api.read(match_id)["standing"] for match_id in facts["standings"]}
    assert standings == facts["standings"]


def test_a_stored_import_can_still_be_undone_with_its_players(make_app, tmp_path, key):
    installed(
        tmp_path,
        "INSERT INTO players (id, group_id, name, uid) VALUES (900, 1, 'Misafir', 'guest')",
        "INSERT INTO imports (group_id, public_id, title, at, match_ids, player_ids, undone)"
        " SELECT 1, 'book', '', '2026-01-01 12:00:00', json_array(min(public_id)), '[900, 901]', 0"
        " FROM matches WHERE group_id = 1 AND NOT deleted",
    )
    app = make_app()
    api = Api(app.test_client(), key)
    before = api.export()
    Visitor(app, key).get("/group/notebook/book/undo").press("Yes, undo the import")
    after = api.export()
    assert {*before["players"]} - {*after["players"]} == {"Misafir"}
    assert len(after["matches"]) == len(before["matches"]) - 1


def test_a_start_past_its_target_is_mended_and_phones_hear_of_it(make_app, tmp_path, key):
    first = "(SELECT min(id) FROM matches WHERE group_id = 1 AND result IS NULL)"
    file = installed(
        tmp_path,
        f"UPDATE seats SET start = 200 * 4 WHERE match_id = {first}",
        "UPDATE matches SET house_rules = json_set(house_rules, '$.target', 150),"
        f""" edits = '{{"start": 1, "rules": 1}}' WHERE id = {first}""",
    )
    since = rows_of(file)["groups"][0]["revision"]
    (mended,) = SyncClient(make_app(), key).get(since=since).json["matches"]
    assert (mended["copy"]["start"][0], mended["copy"]["rules"]["target"]) == (200, 260)
    assert mended["copy"]["edits"] == {"start": 1, "rules": 2}


def test_a_twin_that_was_stored_twice_is_listed_once(make_app, tmp_path, key):
    twice = "json_array('t' || position, 't' || position, public_id)"
    installed(tmp_path, f"UPDATE hands SET twin_ids = {twice}")
    matches = SyncClient(make_app(), key).get().json["matches"]
    assert {len(hand["twins"]) for match in matches for hand in match["copy"]["hands"]} == {1}
