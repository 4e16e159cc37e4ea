import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from click.testing import CliRunner

from scorekeeper.cli import main
from tests.support.clients import Api, scores
from tests.support.servers import wait_until


@pytest.fixture
def run(tmp_path):
    def invoke(*arguments, url="", data=tmp_path / "data"):
        words = [*map(str, arguments), "--data", str(data)]
        settings = {"SCOREKEEPER_DATABASE_URL": url}
        return CliRunner().invoke(main, words, env=settings, catch_exceptions=False)

    return invoke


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
    run("restore", tmp_path / "copy")
    assert "Cuma" in run("groups").stdout
    assert next((tmp_path / "data/backups").iterdir()).read_bytes().startswith(b"rubbish")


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
    older, today, photo = sorted(synced.iterdir())
    assert (older.name, photo.name) == ("daily-2020-01-02.sqlite3", "holiday.jpg")
    assert today.read_bytes().startswith(b"SQLite format 3")
