import shlex
import sqlite3
from contextlib import closing
from random import Random

import pytest

from scorekeeper.cli.housekeeping import tidy_up
from scorekeeper.storage import Damaged, damage
from scorekeeper.storage.database import close_database
from scorekeeper.store.tables import db
from tests.support.clients import Api, scores
from tests.support.servers import wait_until

PAGE = 4096


def root_page(file, table):
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        found = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table])
        return (found.fetchone()[0] - 1) * PAGE


def overwrite(file, offset, content):
    with file.open("r+b") as opened:
        opened.seek(offset)
        opened.write(content)


def zero_the_hands(file):
    overwrite(file, root_page(file, "matches"), bytes(PAGE))


HARMS = {
    "zeroed hands": zero_the_hands,
    "zeroed header": lambda file: overwrite(file, 0, bytes(100)),
    "zeroed schema": lambda file: overwrite(file, 100, bytes(PAGE - 100)),
    "cut to nothing": lambda file: file.write_bytes(b""),
    "cut short": lambda file: file.write_bytes(file.read_bytes()[: 3 * PAGE]),
}


@pytest.fixture
def database(app, api, tmp_path):
    """Closed, with one hand in it."""
    api.start(id="m", hands=[scores(1, 2)])
    with app.app_context():
        close_database(db.engine)
    return tmp_path / "data/scorekeeper.sqlite3"


@pytest.mark.parametrize("harm", HARMS)
def test_damage_stops_every_command_and_the_one_it_names_mends_it(
    run, make_app, api, database, tmp_path, harm
):
    folder = database.parent / "backups"
    for day in (1, 2, 3):
        run("backup", folder / f"daily-2020-01-0{day}.sqlite3")
    zero_the_hands(folder / "daily-2020-01-03.sqlite3")
    HARMS[harm](database)
    damaged = database.read_bytes()
    with pytest.raises(Damaged):
        make_app()
    serve = ["serve", "--host", "127.0.0.1", "--port", 0]
    for command in (serve, ["groups"], ["backup", tmp_path / "copy"]):
        result = run(*command)
        assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
        assert f"{database} is damaged" in result.stderr
        advice = shlex.split(result.stderr.partition("scripts/run ")[2])
        assert advice[:2] == ["restore", str(folder / "daily-2020-01-02.sqlite3")]
    assert (database.read_bytes(), len(list(folder.iterdir()))) == (damaged, 3)
    assert not (tmp_path / "copy").exists()

    assert run(*advice).exit_code == 0
    assert Api(make_app().test_client(), api.key).totals("m") == [1, 2]
    assert next(folder.glob("before-restore-*.sqlite3")).stat().st_size == len(damaged)
    assert database.stat().st_mode & 0o077 == 0


def test_an_emptied_database_with_no_backup_does_not_start_afresh_unasked(run, database):
    database.write_bytes(b"")
    assert "No good backup is in" in run("groups", "--add", "Cuma").stderr
    database.unlink()
    assert run("groups", "--add", "Cuma").exit_code == 0


def test_an_empty_file_made_ready_for_the_app_is_not_damage(make_app, tmp_path):
    (file := tmp_path / "mine.db").touch()
    assert Api(make_app(DATABASE_URL=f"sqlite:///{file}").test_client()).start()


def test_starting_without_the_database_points_to_its_backup(run, make_app, database, caplog):
    run("backup", backup := database.parent / "backups/daily-2020-01-01.sqlite3")
    database.unlink()
    make_app()
    assert f"restore {backup}" in caplog.text


def test_a_backup_whose_index_disagrees_with_its_table_is_refused(run, database, tmp_path):
    run("backup", copy := tmp_path / "copy")
    with closing(sqlite3.connect(copy)) as connection:
        (key,) = connection.execute("SELECT key FROM groups").fetchone()
    copy.write_bytes(copy.read_bytes().replace(key.encode(), b"x" * len(key), 1))
    assert "is damaged" in run("restore", copy).stderr


@pytest.mark.parametrize("first", ["/health", "/api/v1/matches/m"])
@pytest.mark.parametrize("harm", ["zeroed hands", "cut to nothing"])
def test_damage_under_a_running_app_is_named_once_and_fails_the_probe(
    app, api, database, caplog, harm, first
):
    with app.app_context():
        tidy_up()
        close_database(db.engine)
    HARMS[harm](database)
    headers = {"Authorization": f"Bearer {api.key}", "Accept-Language": "en"}
    for path in (first, "/health", "/api/v1/matches/m"):
        reply = app.test_client().get(path, headers=headers)
        assert (reply.status_code, "is damaged" in reply.text) == (503, True)
        assert str(database.parent) not in reply.text
    (logged,) = caplog.records
    assert f"restore {database.parent}/backups/daily-" in logged.message


def test_damage_never_becomes_a_daily_backup_and_the_probe_recovers_after_a_restore(
    run, app, api, database, monkeypatch
):
    app.config["BACKUPS_KEPT"] = 1
    run("backup", good := database.parent / "backups/daily-2020-01-01.sqlite3")
    zero_the_hands(database)
    with app.app_context(), pytest.raises(Damaged, match=good.name):
        tidy_up()
    assert list(good.parent.iterdir()) == [good]
    assert app.test_client().get("/health").status_code == 503
    run("restore", good)
    monkeypatch.setattr(damage, "_SECONDS_BETWEEN_FULL_CHECKS", 0)
    wait_until(lambda: app.test_client().get("/health").status_code == 200)
    assert api.totals("m") == [1, 2]


def test_a_running_app_saves_nothing_into_a_removed_file_and_takes_up_the_restored_one(
    run, start_server, tmp_path
):
    server = start_server()
    api = server.api()
    api.start(id="m")
    run("backup", tmp_path / "copy")
    (tmp_path / "data/scorekeeper.sqlite3").unlink()
    assert api.add("m", scores(1, 2)).status_code == 503
    assert run("restore", tmp_path / "copy").exit_code == 0
    assert api.add("m", scores(3, 4)).status_code == 201
    server.kill()
    assert server.start().api(api.key).totals("m") == [3, 4]


def test_scrambled_bytes_anywhere_get_one_line_or_do_no_harm(run, database, tmp_path):
    sound, random = database.read_bytes(), Random(15)
    for number, offset in enumerate([*range(16, 100, 8), *random.sample(range(len(sound)), 20)]):
        (folder := tmp_path / str(number)).mkdir()
        (file := folder / database.name).write_bytes(sound)
        overwrite(file, offset, random.randbytes(8))
        for command in (["backup", folder / "copy"], ["groups"], ["restore", file]):
            result = run(*command, data=folder)
            assert result.stderr.count("\n") == result.exit_code


def test_a_fault_in_the_app_is_not_passed_off_as_an_outage(app, monkeypatch):
    def fail():
        raise PermissionError

    monkeypatch.setattr("scorekeeper.web.pages.home.damage_watch", fail)
    app.config["PROPAGATE_EXCEPTIONS"] = False
    assert app.test_client().get("/health").status_code == 500
