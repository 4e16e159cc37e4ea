import os
import re
import shutil
import socket
import subprocess
from datetime import timedelta
from types import SimpleNamespace

import pytest
from sqlalchemy import update

from scorekeeper import network
from scorekeeper.cli.housekeeping import WakeLock, tidy_up
from scorekeeper.store.tables import Group, db, utc_now
from tests.support.clients import Api, Visitor, scores
from tests.support.servers import COMMAND, free_port


def start_on_a_terminal(data):
    pty = pytest.importorskip("pty")
    screen, terminal = pty.openpty()
    arguments = ["--host", "127.0.0.1", "--port", str(free_port()), "--data", data]
    with (
        subprocess.Popen([*COMMAND, *arguments], stdout=terminal) as process,
        os.fdopen(screen) as shown,
    ):
        os.close(terminal)
        lines = [shown.readline()]
        while "Ctrl+C" not in lines[-1]:
            lines.append(shown.readline())
        process.terminate()
    return "".join(lines)


def test_a_terminal_shows_the_last_used_groups_code_and_a_log_never_does(start_server, tmp_path):
    first = start_on_a_terminal(tmp_path / "data")
    assert "█" in first
    server = start_server()
    assert server.api(re.search(r"/join/(\S+)", first)[1]).start()
    newer = server.api()
    server.kill()
    assert server.url in server.output
    assert "/join/" not in server.output
    assert newer.key in start_on_a_terminal(tmp_path / "data")


def test_a_stopped_server_leaves_everything_in_one_private_file(start_server, make_app, tmp_path):
    server = start_server()
    api = server.api()
    match = api.start(hands=[scores(1, 2)])
    server.process.terminate()
    assert server.process.wait() == 0
    database = server.data / "scorekeeper.sqlite3"
    assert database.stat().st_mode & 0o077 == 0
    (copied := tmp_path / "copied").mkdir()
    shutil.copy(database, copied)
    assert Api(make_app(DATA=copied).test_client(), api.key).totals(match) == [1, 2]


def test_a_busy_port_gets_one_line(run, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("--host", "127.0.0.1", "--port", taken.getsockname()[1], "--data", tmp_path)
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert "is busy" in result.stderr


def test_an_unwritable_data_folder_gets_one_line(run, tmp_path):
    (tmp_path / "file").touch()
    result = run("groups", "--data", tmp_path / "file" / "data")
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert "Cannot write to the data folder" in result.stderr


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PROXIES", "yes"),
        ("SECRET", "short"),
        ("DATABASE_URL", "mysql://x"),
        ("PUBLIC_URL", "x.org"),
    ],
)
def test_a_bad_setting_is_named(run, tmp_path, monkeypatch, name, value):
    monkeypatch.setenv(f"SCOREKEEPER_{name}", value)
    result = run("groups", "--data", tmp_path)
    assert (result.exit_code, f"SCOREKEEPER_{name}" in result.stderr) == (1, True)


def test_the_home_network_comes_before_virtual_ones_and_replaces_localhost(make_app, monkeypatch):
    def adapter(name, ip):
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])

    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.1.1", "wlan0": "10.0.0.7"}
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter(*item) for item in found.items()])
    assert network.local_addresses() == ["10.0.0.7", "172.17.0.1"]
    app = make_app(LISTENS_ON_LAN=True)
    api = Api(app.test_client())
    page = Visitor(app, api.key).get("/group/links", base_url="http://localhost:8260")
    assert page.texts("#full-link") == [f"http://10.0.0.7:8260/join/{api.key}"]


def test_the_laptop_is_kept_awake_only_while_a_match_is_played(app, api, recwarn):
    lock = WakeLock()

    def wanted():
        with app.app_context():
            lock.update()
        return lock.wanted

    assert not wanted()
    match = api.start()
    assert wanted()
    api.add(match, scores(260, 0))
    assert not wanted()
    assert list(recwarn) == []


def test_groups_recovers_links_and_for_30_days_a_deleted_group(run, app, api, member):
    data = ("--data", app.config["DATA"])
    match = api.start(hands=[scores(1, 2)])
    assert f"/join/{api.key}" in run("groups", *data).stdout
    member.get("/group/links").press("Yes, delete it")
    assert api.call("GET", "/matches").status_code == 401
    assert "--recover 1" in run("groups", *data).stdout
    run("groups", "--recover", 1, *data)
    assert api.totals(match) == [1, 2]

    with app.app_context():
        long_ago = utc_now() - timedelta(days=31)
        db.session.execute(update(Group).values(deleted_at=long_ago, days_deleted=30))
        db.session.commit()
        tidy_up()
    assert "no group 1" in run("groups", "--recover", 1, *data).stderr


def test_demo_adds_one_marked_sample_group_of_believable_matches(run, app):
    links = [run("demo", "--data", app.config["DATA"]).stdout.split()[-1] for _ in range(2)]
    assert links[0] == links[1]
    key = links[0].rpartition("/")[2]
    assert "This is a sample group." in Visitor(app, key).get("/matches").text
    api = Api(app.test_client(), key)
    hands = [hand for match in api.export()["matches"] for hand in match["hands"]]
    assert any(side.get("dirty_twos") for hand in hands for side in hand["sides"])
    standings = [api.read(match["id"])["standing"] for match in api.export()["matches"]]
    assert [standing["finished"] for standing in standings] == [True] * 120
    assert not any(hand["queries"] for standing in standings for hand in standing["hands"])
