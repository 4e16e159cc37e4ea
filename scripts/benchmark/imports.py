"""One group never holds up another: large imports and downloads beside a table that is playing."""

import json
import socket
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from functools import cache
from itertools import count, cycle
from pathlib import Path
from typing import Any

from scorekeeper import limits
from scorekeeper.formats.match_file import write_match
from scorekeeper.ledger.wire import compact_json
from scorekeeper.sample import season
from scripts.benchmark.client import PLAYERS, Phone, Server, serving
from scripts.benchmark.measuring import Work, report, seconds

_IMPORT_MEGABYTES = 500
_HAND = json.dumps({"sides": [{"players": PLAYERS[at::2], "score": 0} for at in (0, 1)]})
_PAUSE, _HANDS_A_MATCH = 0.2, 20


def measure() -> None:
    small, large = _export(7 * limits.MEGABYTE), _export(limits.IMPORT_BYTES)
    with _server() as server:
        _nonsense(server)
        _players(server)
        _beside_a_table(server, "a 7 MB import", [Phone(server)], small)
        several = [Phone(server) for _ in range(10)]
        _beside_a_table(server, "ten of 2 MB", several, _export(2 * limits.MEGABYTE))
    with _server() as server:
        importer = Phone(server)
        _beside_a_table(server, "an import at the limit", [importer], large)
        report("  peak memory", server.peak_megabytes(), _IMPORT_MEGABYTES, "MB")
    with _server() as server:
        _unread_downloads(server)


@contextmanager
def _server() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as server:
        yield server


@cache
def _played() -> list[dict[str, Any]]:
    return [write_match(match) for match in season(300, datetime.now().astimezone())]


def _export(size: int, **fields: Any) -> str:
    """Just under `size` bytes of played matches."""
    lines, room = [], size - limits.KILOBYTE
    for number, match in zip(count(), cycle(_played())):
        line = compact_json(match | fields | {"id": f"m{number}"})
        if (room := room - len(line.encode()) - 1) < 0:
            break
        lines.append(line)
    return f'{{"matches":[{",".join(lines)}]}}'


def _import(phone: Phone, export: str) -> float:
    return seconds(lambda: phone.json("/api/v1/import", export))


def _beside_a_table(server: Server, name: str, importers: list[Phone], export: str) -> None:
    saver = Phone(server)
    watcher, watched, played = Phone(server, saver.key), saver.start_match(), list[str]()

    def save() -> None:
        played.append(played[-1] if len(played) % _HANDS_A_MATCH else saver.start_match())
        saver.json(f"/api/v1/matches/{played[-1]}/hands", _HAND)

    with ThreadPoolExecutor(len(importers) + 1) as pool:
        imports = [pool.submit(_import, phone, export) for phone in importers]

        def slowest(work: Work) -> float:
            times = [seconds(work)]
            while not all(running.done() for running in imports):
                time.sleep(_PAUSE)
                times.append(seconds(work))
            return max(times)

        polls = pool.submit(slowest, lambda: watcher.json(f"/api/v1/matches/{watched}"))
        wait, taken = slowest(save), min(running.result() for running in imports)
    note = f"{wait:.2f} s against {taken:.1f} s"
    report(f"{name}: another group's slowest save", wait / taken, 0.25, "×", note)
    report("  its slowest poll", polls.result(), 1, "s")
    kept = sum(len(saver.json(f"/api/v1/matches/{one}")["match"]["hands"]) for one in {*played})
    report("  saves lost", len(played) - kept, 0, "", f"of {len(played)}")


def _nonsense(server: Server) -> None:
    phone, content = Phone(server), f'{{"matches":[{"{}," * (21 * limits.MEGABYTE)}{{}}]}}'

    def refused() -> None:
        with suppress(RuntimeError):
            phone.json("/api/v1/import", content)
            raise AssertionError("It was imported.")

    report("refusing 63 MB of empty matches", seconds(refused), 2, "s")
    report("  peak memory", server.peak_megabytes(), _IMPORT_MEGABYTES, "MB")


def _players(server: Server) -> None:
    def cost(players: int) -> float:
        names = [f"Player {number}" for number in range(players)]
        matches = [{"players": names[at : at + 4]} for at in range(0, players, 4)]
        export = json.dumps({"players": names, "matches": matches})
        return min(_import(Phone(server), export) for _ in range(3))

    report("importing 1,000 players against 100", cost(1000) / cost(100), 13)


def _unread_downloads(server: Server) -> None:
    # Larger than all that the server and the system will buffer for one connection.
    owner, watcher = Phone(server), Phone(server)
    note = "\N{PLAYING CARD ACE OF SPADES}" * limits.NOTE_LENGTH
    _import(owner, _export(24 * limits.MEGABYTE, note=note, hands=[]))
    request = f"GET /api/v1/export HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {owner.key}\r\n\r\n"
    with ExitStack() as stack:
        readers = [
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 300))
            for _ in range(8)
        ]
        for reader in readers:
            reader.sendall(request.encode())
        for reader in readers:
            reader.recv(1, socket.MSG_PEEK)
        waited = seconds(lambda: Phone(server, watcher.key).json("/api/v1/export"))
    report("another group's export beside eight unread ones", waited, 1, "s")
