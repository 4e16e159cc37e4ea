"""Full and read-only folders, on a real small disk that only the command under test can see."""

import http.client
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from scorekeeper.storage.database import close_database
from scorekeeper.store.tables import db
from tests.support.clients import Api, scores
from tests.support.servers import COMMAND, ROOT
from tests.support.skips import missing


class Disk:
    """Commands find it at `path`, and the test at `contents`."""

    def __init__(self, path, holder):
        self.path, self.contents = path, Path(f"/proc/{holder.pid}/root{path}")
        self.enter = ["nsenter", f"--target={holder.pid}", "-U", "-m", "--preserve-credentials"]
        self.enter.append(f"--wd={ROOT}")

    def fill(self):
        with suppress(OSError):
            (self.contents / "filler").write_bytes(bytes(4 << 20))

    def make_read_only(self):
        subprocess.run([*self.enter, "mount", "-o", "remount,bind,ro", self.path], check=True)

    def run(self, *arguments):
        done = subprocess.run([*self.enter, *COMMAND, *arguments], capture_output=True, text=True)
        assert done.stderr.count("\n") == done.returncode, done.stderr
        return done


@pytest.fixture
def disk(tmp_path):
    (path := tmp_path / "disk").mkdir()
    script = 'unshare -rm sh -c \'mount -t tmpfs -o size=3m none "$0" && echo ready && cat\' "$0"'
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(["sh", "-c", f"exec {script}", path], **pipes) as holder:
        if not holder.stdout.readline():
            missing("Linux's user namespaces, to mount a small disk")
        yield Disk(path, holder)


@pytest.mark.parametrize("stopped", ["cleanly", "by a crash", "and copied without the log's index"])
@pytest.mark.parametrize("trouble", [Disk.fill, Disk.make_read_only])
def test_backup_and_groups_work_from_a_full_or_read_only_folder(
    disk, app, api, make_app, run, tmp_path, trouble, stopped
):
    api.start(id="m", hands=[scores(1, 2)])
    if stopped == "cleanly":
        with app.app_context():
            close_database(db.engine)
    for file in (tmp_path / "data").glob("*.sqlite3*"):
        if not (file.name.endswith("-shm") and "without" in stopped):
            shutil.copy(file, disk.contents)
    trouble(disk)
    listed = disk.run("groups", "--data", disk.path).stdout
    assert ("1 matches" in listed, api.key in listed) == (True, True)
    assert disk.run("backup", tmp_path / "copy", "--data", disk.path).returncode == 0
    run("restore", tmp_path / "copy", data=tmp_path / "other")
    assert Api(make_app(DATA=tmp_path / "other").test_client(), api.key).totals("m") == [1, 2]


def test_a_full_disk_is_named_and_nothing_is_left_on_it(disk, api, run, tmp_path):
    run("backup", tmp_path / "copy")
    disk.fill()
    for command in (
        ["backup", disk.path / "copy", "--data", tmp_path / "data"],
        ["restore", tmp_path / "copy", "--data", disk.path],
        ["--host", "127.0.0.1", "--port", "0", "--data", disk.path],
    ):
        said = disk.run(*command).stderr
        assert (str(disk.path) in said, "the disk is full" in said) == (True, True)
    assert [file.name for file in disk.contents.iterdir()] == ["filler"]


def test_a_full_temporary_folder_is_named_and_the_server_carries_on(disk, start_server):
    server = start_server(command=[*disk.enter, *COMMAND], environment={"TMPDIR": str(disk.path)})
    api = server.api()
    # More than the disk holds. The server may hang up before it has all been sent.
    with suppress(OSError, http.client.HTTPException):
        api.call("POST", "/import", b" " * (5 << 20))
    assert api.start()
    server.kill()
    assert f"temporary folder {disk.path}: the disk is full" in server.output
