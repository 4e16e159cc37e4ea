"""Installed outside the checkout, as a user would."""

import re
import shutil
import subprocess
import sys
import sysconfig

import pytest

from tests.support.servers import ROOT

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's data folders"),
]


@pytest.fixture(autouse=True)
def _apart_from_the_checkout(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)


def run(*command, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def source(tmp_path):
    """A repository of the files as they are now, committed or not."""
    folder = tmp_path / "Ayşe Masaüstü"
    for name in ("scorekeeper", "templates", "static", "scripts"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "test"]):
        run("git", *step, cwd=folder)
    return folder


def assert_styled_and_translated(server):
    page = server.get("/check").data.decode()
    assert "Kâğıtlarınız, istediğiniz sırayla" in page
    assets = re.findall(r'"(/assets/[^"]+)"', page)
    assert [server.get(asset).status_code for asset in assets] == [200] * len(assets)
    assert "--felt" in server.get(next(asset for asset in assets if ".css" in asset)).data.decode()
    script = server.get(next(asset for asset in assets if "turkish" in asset)).data.decode()
    assert "Beş adımda oyun" in script
    assert server.get("/api/v1/openapi.yaml").status_code == 200


def with_borrowed_libraries(environment):
    """Without the checkout. The run script's test installs the declared libraries from nothing."""
    run(sys.executable, "-m", "venv", "--without-pip", environment)
    (packages,) = environment.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))


def test_a_wheel_and_a_git_install_serve_and_keep_data_across_a_reinstall(
    source, start_server, tmp_path
):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path / "dist", source)
    environment, key = tmp_path / "environment", None
    with_borrowed_libraries(environment)
    wheel = next((tmp_path / "dist").glob("*.whl"))
    install = [sys.executable, "-m", "pip", "--python", environment, "install"]
    for wanted in (wheel, f"git+{source.as_uri()}"):
        run(*install, "--force-reinstall", "--no-deps", "--no-build-isolation", wanted)
        server = start_server(
            data=None,
            command=[environment / "bin/scorekeeper"],
            cwd=tmp_path,
            environment={"XDG_DATA_HOME": str(tmp_path / "home")},
        )
        assert_styled_and_translated(server)
        api = server.api(key)
        key = api.key
        api.start()
        listed = api.call("GET", "/matches").json["matches"]
        server.kill()
    assert len(listed) == 2
    assert (tmp_path / "home/kanasta-scorekeeper/scorekeeper.sqlite3").exists()


def test_the_run_script_makes_its_own_environment_in_a_fresh_clone(source, start_server):
    command = [sys.executable, source / "scripts/run"]
    run(*command, "--version")
    # Windows reads this file in its own code page, and Python skips it once iCloud has hidden it.
    (pointer,) = (source / ".venv").glob("lib/*/site-packages/*scorekeeper.pth")
    assert pointer.read_bytes().isascii()
    run(source / ".venv/bin/scorekeeper", "--version", cwd=source.parent)
    pointer.unlink()
    run(*command, "--version", cwd=source.parent)
    assert_styled_and_translated(start_server(data=None, command=command))
    assert (source / "instance/scorekeeper.sqlite3").exists()
