"""The real server, in a process of its own, on loopback."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support.clients import Api, Remote
from tests.support.forked import Forked

ROOT = Path(__file__).resolve().parents[2]
COMMAND = (sys.executable, "-m", "scorekeeper")


def free_port():
    """Left with a closed connection, so that the system offers it to nobody else for a minute."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = listener.getsockname()
        with socket.create_connection(address):
            listener.accept()[0].close()
    return address[1]


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return result


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Server:
    def __init__(self, data, command=COMMAND, cwd=ROOT, environment=None, **settings):
        self.data, self.command, self.cwd, self.port = data, command, cwd, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment = os.environ | (environment or {})
        self.environment |= {f"SCOREKEEPER_{name}": str(value) for name, value in settings.items()}
        self.process, self.output = None, ""

    def start(self):
        arguments = ["--host", "127.0.0.1", "--port", str(self.port)]
        arguments += ["--data", str(self.data)] if self.data else []
        self.process = self._spawn(arguments)
        wait_until(lambda: self.process.poll() is not None or is_listening(self.port))
        assert self.process.poll() is None, self.process.communicate()[0]
        assert self.get("/health").status_code == 200
        return self

    def _spawn(self, arguments):
        if (self.command, self.cwd, sys.platform) == (COMMAND, ROOT, "linux"):
            return Forked(arguments, self.cwd, self.environment)
        return subprocess.Popen(
            [*self.command, *arguments],
            cwd=self.cwd,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def kill(self):
        if self.process:
            self.process.kill()
            self.output += self.process.communicate()[0]
            self.process = None

    def finish(self):
        self.kill()
        assert "Traceback" not in self.output, self.output

    def get(self, path, **headers):
        return Remote(self.url).open(path, "GET", headers, None)

    def api(self, key=None):
        return Api(Remote(self.url), key)


@pytest.fixture
def start_server(tmp_path):
    servers = []

    def start(data=tmp_path / "data", **options):
        servers.append(Server(data, **options))
        return servers[-1].start()

    yield start
    for server in servers:
        server.finish()


@pytest.fixture
def server(start_server, migrated_data):
    return start_server(migrated_data)


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("served"), NEW_GROUPS_PER_HOUR=10_000)
    # So that a test which counts on being group 1 fails always, not only when it comes second.
    server.start().api()
    yield server
    server.finish()


@pytest.fixture
def any_server(request):
    """A group of its own keeps a test apart, unless it asks for a `server` to stop or alter."""
    return request.getfixturevalue(
        "server" if "server" in request.fixturenames else "shared_server"
    )
