"""What start-up tells the person at the laptop."""

import ctypes
import sys
from collections.abc import Mapping
from typing import Any

import click
import segno
from flask import Flask

from scorekeeper.network import is_loopback, local_addresses
from scorekeeper.storage.folders import command_line
from scorekeeper.store.groups import create_group, last_used_group
from scorekeeper.web.i18n import _

ANY_HOST = "0.0.0.0"
_BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}
_STANDARD_OUTPUT, _VIRTUAL_TERMINAL_PROCESSING = -11, 0x4


def default_host(settings: Mapping[str, Any]) -> str:
    """A client that could go round the proxy could forge its own address."""
    return "127.0.0.1" if settings["PROXIES"] else ANY_HOST


def sites(app: Flask, host: str, port: int) -> list[str]:
    return sites_of(app.config, host, port)


def sites_of(settings: Mapping[str, Any], host: str, port: int) -> list[str]:
    """The addresses that reach the app, the likeliest for a phone first."""
    hosts = [*local_addresses(), "localhost"] if host == ANY_HOST else [host]
    found = [f"http://{f'[{name}]' if ':' in name else name}:{port}" for name in hosts]
    return [settings["PUBLIC_URL"], *found] if settings["PUBLIC_URL"] else found


def greet(app: Flask, host: str, port: int) -> None:
    site, *others = sites(app, host, port)
    click.echo(_("Kanasta is running at %(address)s", address=site))
    if sys.stdout.isatty():
        group = last_used_group() or create_group()
        link = f"{site}/join/{group.key}"
        click.echo(
            _("Scan this with each phone's camera:") + (f" {group.name}" if group.name else "")
        )
        print_code(link)
        click.echo(link)
    else:
        # This may be a log, where no key belongs.
        command = command_line("groups")
        click.echo(_("For a group's link, run: %(command)s", command=command))
    if not is_loopback(host):
        click.echo(
            _(
                "If a phone cannot connect: put it on the same Wi-Fi (not a guest network), turn"
                " off any VPN, and allow port %(port)s in this computer's firewall.",
                port=port,
            )
        )
    elif not app.config["PROXIES"]:
        click.echo(_("Only this computer can connect. Leave out --host to let phones in."))
    if others:
        click.echo(_("Other addresses to try: %(addresses)s", addresses=", ".join(others)))
    click.echo(_("Data is kept in %(folder)s. Ctrl+C stops the app.", folder=app.config["DATA"]))


def print_code(link: str) -> None:
    """Black on white whatever the terminal's colours, and only on a terminal."""
    if not sys.stdout.isatty():
        return
    rows = [list(row) for row in segno.make(link, error="l", micro=False).matrix_iter(border=2)]
    rows.append([0] * len(rows[0]))
    coloured = _switch_on_escape_codes()
    if not coloured:
        # Such a console writes light on dark, so it is the light squares that are drawn.
        rows = [[1 - dark for dark in row] for row in rows]
    for upper, lower in zip(rows[::2], rows[1::2], strict=True):
        line = "".join(_BLOCKS[pair] for pair in zip(upper, lower, strict=True))
        click.echo(click.style(line, fg="black", bg="bright_white") if coloured else line)


def _switch_on_escape_codes() -> bool:
    """Windows's classic console prints them as text until it is asked, and old ones refuse."""
    if (windows := getattr(ctypes, "windll", None)) is None:
        return True
    kernel, mode = windows.kernel32, ctypes.c_ulong()
    console = ctypes.c_void_p(kernel.GetStdHandle(_STANDARD_OUTPUT))
    return bool(
        kernel.GetConsoleMode(console, ctypes.pointer(mode))
        and kernel.SetConsoleMode(console, mode.value | _VIRTUAL_TERMINAL_PROCESSING)
    )
