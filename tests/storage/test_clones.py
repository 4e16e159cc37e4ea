"""A clone's backups outlive it."""

import shlex
import shutil

import pytest
from click.testing import CliRunner

from scorekeeper.cli import main
from scorekeeper.cli.housekeeping import tidy_up
from scorekeeper.settings import load_settings
from scorekeeper.storage import Damaged, folders
from tests.storage.test_restored_access import opens, remove_database, replace_links
from tests.support.clients import Api, scores


@pytest.fixture
def start_in(make_app, tmp_path, monkeypatch):
    """Starts the app with no settings, as from a clone in the named folder."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))

    def start(clone):
        monkeypatch.setattr(folders, "RESOURCES", tmp_path / clone)
        return make_app(DATA="")

    return start


def play_and_back_up(app):
    api = Api(app.test_client())
    api.start(id="m", hands=[scores(1, 2)])
    with app.app_context():
        tidy_up()
    return api


def follow(advice):
    words = shlex.split(advice.partition("scripts/run ")[2])
    assert "--data" not in words
    assert CliRunner().invoke(main, words, catch_exceptions=False).exit_code == 0


@pytest.mark.parametrize("again", ["kanasta", "elsewhere/kanasta"])
def test_the_next_start_points_to_a_deleted_clones_backups(start_in, tmp_path, caplog, again):
    api = play_and_back_up(first := start_in("kanasta"))
    key, _ = replace_links(first)
    assert (tmp_path / "kanasta/instance/scorekeeper.sqlite3").exists()
    shutil.rmtree(tmp_path / "kanasta")

    app = start_in(again)
    with app.app_context():
        tidy_up()
    (warning,) = caplog.messages
    assert str(tmp_path / "home/kanasta-scorekeeper") in warning
    follow(warning)
    assert Api(app.test_client(), key).totals("m") == [1, 2]
    assert not opens(app, api.key)


def test_two_clones_of_one_name_keep_apart(start_in, tmp_path, caplog):
    for clone in ("one/kanasta", "two/kanasta"):
        play_and_back_up(start_in(clone))
    assert (len(list((tmp_path / "home").rglob("daily-*"))), caplog.messages) == (2, [])


def test_backups_that_are_already_in_the_clone_are_found(start_in, run, tmp_path):
    app, instance = start_in("kanasta"), tmp_path / "kanasta/instance"
    (api := Api(app.test_client())).start(id="m", hands=[scores(1, 2)])
    run("backup", old := instance / "backups/daily-2020-01-01.sqlite3", data=instance)
    remove_database(app)
    (instance / "scorekeeper.sqlite3").touch()
    with pytest.raises(Damaged, match=old.name) as damage:
        start_in("kanasta")
    follow(str(damage.value))
    assert Api(start_in("kanasta").test_client(), api.key).totals("m") == [1, 2]


def test_a_named_data_folder_keeps_its_backups(tmp_path):
    assert load_settings({"DATA": tmp_path})["BACKUP_FOLDER"] == tmp_path / "backups"


def test_no_test_uses_the_real_data_folder(tmp_path_factory):
    assert load_settings()["BACKUP_FOLDER"].is_relative_to(tmp_path_factory.getbasetemp())
