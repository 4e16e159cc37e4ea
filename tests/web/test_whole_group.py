"""A phone comes to hold its whole group, and keeps it through whatever happens to the server."""

import re

import pytest
from click.testing import CliRunner
from sqlalchemy import select

from scorekeeper.cli import main
from scorekeeper.settings import load_settings
from scorekeeper.storage import backups
from scorekeeper.storage.database import new_engine
from scorekeeper.store import groups
from scorekeeper.store.tables import Group, db
from tests.support.clients import TWO, scores

PLENTY = 30


@pytest.fixture
def api(server):
    return server.api()


@pytest.fixture
def phone(node, server, api):
    def call(name, *arguments):
        return node.call("../../tests/js/device/remote-phone", name, *arguments)

    call("begin", server.url, api.key)
    return call


@pytest.fixture
def command(server):
    def run(*words):
        done = CliRunner().invoke(main, [*map(str, words), "--data", str(server.data)])
        assert done.exit_code == 0, done.output

    return run


def play(api, count):
    """The higher the number, the newer."""
    won = {"players": TWO, "hands": [scores(260, 0)]}
    times = [f"2025-01-01T{number // 60:02}:{number % 60:02}Z" for number in range(count)]
    matches = [won | {"id": f"m{number}", "started": time} for number, time in enumerate(times)]
    api.call("POST", "/import", {"matches": matches})


def fetched(state):
    return [found for call in state["calls"] for found in re.findall(r"&id=(\w+)", call["path"])]


def test_matches_come_newest_first_in_pages_and_a_reload_fetches_none_twice(api, phone):
    play(api, 200)
    api.start(id="slow", started="2020-01-01T20:00Z")
    first = phone("exchange", 1)
    assert set(first["held"]) == {"slow", *(f"m{number}" for number in range(140, 200))}
    assert not first["complete"]

    phone("reload")
    rest = phone("exchange", PLENTY)
    assert fetched(rest) == [f"m{number}" for number in range(139, -1, -1)]
    assert (len(rest["held"]), rest["complete"]) == (201, True)

    phone("reload")
    again = phone("exchange", PLENTY)
    assert again["complete"]
    assert [call["bytes"] < 100 for call in again["calls"]] == [True, True]


def test_a_restored_server_gets_back_what_it_lost_and_nothing_else(api, phone, command, tmp_path):
    play(api, 300)
    api.start(["Işık", "Can"], id="tonight")
    command("backup", tmp_path / "copy")
    api.start(id="later", hands=[scores(5, 6)])
    phone("exchange", PLENTY)
    phone("enter", "tonight", "h", 10, 20)
    phone("rename", "Işık", "Işıl")
    phone("exchange", PLENTY)
    command("restore", tmp_path / "copy")

    state = phone("exchange", PLENTY)
    assert (api.totals("tonight"), api.totals("later")) == ([10, 20], [5, 6])
    assert api.export()["players"] == ["Ali", "Ayşe", "Işıl", "Can"]
    assert (fetched(state), state["unsent"], state["complete"]) == (["later"], [], True)
    names = {person["id"]: person["name"] for person in state["group"]["people"]}
    assert [names[person] for person in state["held"]["tonight"]["seated"]] == ["Işıl", "Can"]
    assert sum(call["bytes"] for call in state["calls"]) < 20_000


@pytest.mark.parametrize("reloaded", [False, True])
def test_a_file_put_back_just_after_a_save_is_noticed(server, api, phone, tmp_path, reloaded):
    api.start(id="m")
    phone("exchange", PLENTY)
    engine = new_engine(load_settings({"DATA": server.data})["DATABASE_URL"])
    backups.back_up(engine, tmp_path / "copy")
    phone("enter", "m", "h", 10, 20)
    phone("sendOnly")
    assert api.totals("m") == [10, 20]
    backups.restore(engine, tmp_path / "copy", tmp_path / "kept")
    engine.dispose()
    if reloaded:
        phone("reload")
    phone("exchange", PLENTY)
    assert api.totals("m") == [10, 20]


def test_a_phone_that_is_shut_out_knows_why_and_is_let_in_again(
    server, api, phone, command, make_app, tmp_path
):
    def change(action):
        with make_app().app_context():
            group = db.session.scalar(select(Group))
            action(group)
            return group.key, group.watch_key

    def standing():
        state = phone("exchange", PLENTY)
        assert list(state["held"]) == ["m"]
        return state["group"]["shutOut"], state["group"]["can_write"], state["unsent"]

    api.start(id="m")
    assert standing() == (None, True, [])
    key, watch_key = change(lambda group: groups.replace_key(group, watch=False))
    phone("enter", "m", "h", 10, 20)
    assert standing() == ("replaced", True, ["m"])
    phone("follow", watch_key)
    assert standing() == (None, False, ["m"])
    phone("follow", key)
    assert standing() == (None, True, [])
    assert server.api(key).totals("m") == [10, 20]

    change(groups.delete_group)
    assert standing() == ("deleted", False, [])
    change(groups.recover_group)
    assert standing() == (None, True, [])

    CliRunner().invoke(main, ["groups", "--add", "Pazar", "--data", str(tmp_path / "other")])
    command("restore", tmp_path / "other/scorekeeper.sqlite3")
    assert standing() == ("unknown", True, [])
