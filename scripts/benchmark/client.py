"""A server process, and a phone's requests to it."""

import gzip
import http.client
import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import urlencode

from scorekeeper.ledger.copy import new_id
from scorekeeper.rules import Hand
from scorekeeper.sample import random_hand

PLAYERS = ["Ali", "Ayşe", "Can", "Elif"]


@dataclass(frozen=True)
class Server:
    port: int
    pid: int

    def peak_megabytes(self) -> float:
        """The most memory that the process has ever held. Linux only."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


@contextmanager
def serving(folder: Path, checkout: Path | None = None) -> Iterator[Server]:
    """With `checkout`, runs that code instead of this."""
    command = [sys.executable, "-m", "scripts.benchmark.server", str(folder)]
    with subprocess.Popen(command, cwd=checkout, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            yield Server(int(process.stdout.readline()), process.pid)
        finally:
            process.kill()


class Phone:
    """Keeps its connection open and takes gzip, as a browser does. With no key, starts a group."""

    def __init__(self, server: Server, key: str | None = None) -> None:
        self._connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=300)
        self._headers = {"Accept-Encoding": "gzip", "Accept-Language": "tr-TR,tr;q=0.9"}
        self.key: str = key or self.json("/api/v1/groups", "{}")["key"]
        self._headers["Authorization"] = f"Bearer {self.key}"
        self.fetch(f"/join/{self.key}")
        self._token = self.json("/offline/token")["token"]

    def fetch(self, path: str, body: str | None = None, **headers: str) -> bytes:
        sent = self._headers | {"Content-Type": "application/x-www-form-urlencoded"} | headers
        self._connection.request("POST" if body else "GET", path, body and body.encode(), sent)
        reply = self._connection.getresponse()
        content = reply.read()
        if reply.status >= 400:
            raise RuntimeError(f"{reply.status} from {path}")
        if cookie := reply.getheader("Set-Cookie"):
            self._headers["Cookie"] = cookie.partition(";")[0]
        return content

    def json(self, path: str, body: str | None = None) -> Any:
        content = self.fetch(path, body, Accept="application/json")
        return json.loads(gzip.decompress(content) if content[:1] == b"\x1f" else content or "null")

    def start_match(self, target: int = 9999) -> str:
        match = {"players": PLAYERS, "rules": {"target": target}}
        return str(self.json("/api/v1/matches", json.dumps(match))["id"])

    def hand_form(self, random: Random, after: str) -> tuple[str, str]:
        """A hand's id, and the form that the plain page would send for it."""
        hand: Hand = random_hand(random, len(PLAYERS))
        fields = {
            f"{part}-{name}": "y" if value is True else value
            for part, side in zip("ab", hand.sides, strict=True)
            for name, value in side.figures().items()
        }
        hand_id = new_id()
        fields |= {"hand_id": hand_id, "after": after, "anyway": "y", "csrf_token": self._token}
        return hand_id, urlencode(fields)

    def save(self, match: str, form: str) -> None:
        self.fetch(f"/matches/{match}/hands/new", form)
