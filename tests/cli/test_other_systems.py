"""What Windows does differently, against stand-ins for it."""

import ctypes
import os
import sqlite3
import sys
from contextlib import closing, nullcontext
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import click
import pytest

from scorekeeper import network
from scorekeeper.cli import banner, housekeeping
from scorekeeper.storage.folders import command_line
from scorekeeper.storage.sqlite_files import uri_of


@pytest.mark.parametrize("real", ["Intel(R) Wi-Fi 6 AX201 160MHz", "Realtek PCIe GbE Controller"])
@pytest.mark.parametrize(
    "other",
    [
        "WireGuard Tunnel",
        "Cloudflare WARP Interface Tunnel",
        "Microsoft Wi-Fi Direct Virtual Adapter",
        "Hyper-V Virtual Ethernet Adapter #2",
        "TAP-Windows Adapter V9",
        "Fortinet SSL VPN Virtual Ethernet Adapter",
        "Bluetooth Device (Personal Area Network)",
    ],
)
def test_the_real_network_comes_first_among_drivers_descriptions(monkeypatch, real, other):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])
        for name, ip in ((other, "192.168.137.1"), (real, "172.20.10.2"))
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert network.local_addresses() == ["172.20.10.2", "192.168.137.1"]


@pytest.mark.parametrize("willing", [True, False])
def test_the_console_is_asked_for_escape_codes_and_gets_none_if_it_refuses(monkeypatch, willing):
    modes, lines = [], []

    def get_mode(_console, mode):
        mode.contents.value = 0b011
        return 1

    kernel = SimpleNamespace(
        GetStdHandle=lambda _: 7,
        GetConsoleMode=get_mode,
        SetConsoleMode=lambda _, mode: modes.append(mode) or willing,
    )
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr("click.echo", lines.append)
    banner.print_code("http://192.168.1.5:8260/join/key")
    assert modes == [0b111]
    # The margin is light either way: white blocks, or plain ones on a dark console.
    margin = "█" * len(click.unstyle(lines[0]))
    assert lines[0] == (click.style(margin, fg="bright_white", bg="black") if willing else margin)


@pytest.mark.parametrize(("system", "mode"), [("win32", "presenting"), ("darwin", "running")])
def test_on_windows_the_screen_is_kept_on_too(app, api, monkeypatch, system, mode):
    asked = []
    for name in ("presenting", "running"):
        hold = lambda name=name, **_: nullcontext(asked.append(name))  # noqa: E731
        monkeypatch.setattr(housekeeping.keep, name, hold)
    monkeypatch.setattr(housekeeping, "sys", SimpleNamespace(platform=system))
    api.start()
    with app.app_context():
        housekeeping.WakeLock().update()
    assert asked == [mode]


def test_advice_gives_windows_its_own_command(monkeypatch):
    monkeypatch.setattr("scorekeeper.storage.folders.sys", SimpleNamespace(platform="win32"))
    assert command_line("restore", r"C:\Ayşe K\a") == r'py scripts\run restore "C:\Ayşe K\a"'


def test_sqlite_accepts_the_address_of_a_network_drive(tmp_path):
    assert uri_of(PureWindowsPath(r"C:\a b")) == "file:///C:/a%20b"
    assert uri_of(PureWindowsPath(r"\\nas\yedek\a")) == "file:////nas/yedek/a"
    # Here a path that begins with two slashes is a local one, so SQLite can really open it.
    (file := tmp_path / "yedek #1 ş?").touch()
    with closing(sqlite3.connect(f"{uri_of(PureWindowsPath(f'/{file}'))}?mode=ro", uri=True)):
        pass


def test_a_folder_that_denies_writing_is_tried_once(run, tmp_path, monkeypatch):
    """Windows calls such a folder writable, which `tempfile` takes as a reason to try again."""
    run("groups", "--data", tmp_path / "data")
    (denying := tmp_path / "denying").mkdir()
    refused = []

    def guarded(create):
        def attempt(path, *rest, **options):
            if Path(path).parent == denying:
                refused.append(Path(path).name)
                raise PermissionError(13, "Access is denied")
            return create(path, *rest, **options)

        return attempt

    for name in ("open", "mkdir"):
        monkeypatch.setattr(os, name, guarded(getattr(os, name)))
    monkeypatch.setattr("tempfile._os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr("tempfile.TMP_MAX", 50)
    assert "Access is denied" in run("groups", "--data", denying).stderr
    assert "Access is denied" in run("backup", denying / "a", "--data", tmp_path / "data").stderr
    assert len(refused) <= 3
