"""What start-up tells the person at the laptop."""

import ctypes
import io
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
# From the Windows console API.
_STANDARD_OUTPUT = -11
_VIRTUAL_TERMINAL_PROCESSING = 0x4


def default_host(settings: Mapping[str, Any]) -> str:
    """A client that could go round the proxy could forge its own address."""
    return "127.0.0.1" if settings["PROXIES"] else ANY_HOST


def sites_of(settings: Mapping[str, Any], host: str, port: int) -> list[str]:
    """The addresses that reach the app, the likeliest for a phone first."""
    hosts = [*local_addresses(), "localhost"] if host == ANY_HOST else [host]
    found = [_site(name, port) for name in hosts]
    return [settings["PUBLIC_URL"], *found] if settings["PUBLIC_URL"] else found


def _site(host: str, port: int) -> str:
    is_ipv6 = ":" in host
    return f"http://[{host}]:{port}" if is_ipv6 else f"http://{host}:{port}"


def greet(app: Flask, host: str, port: int) -> None:
    site, *others = sites_of(app.config, host, port)
    click.echo(_("Kanasta is running at %(address)s", address=site))
    if sys.stdout.isatty():
        _invite(site)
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


def _invite(site: str) -> None:
    group = last_used_group() or create_group()
    link = f"{site}/join/{group.key}"
    prompt = _("Scan this with each phone's camera:")
    click.echo(f"{prompt} {group.name}" if group.name else prompt)
    print_code(link)
    click.echo(link)


def print_code(link: str) -> None:
    """Black on white whatever the terminal's colours, and only on a terminal."""
    if not sys.stdout.isatty():
        return
    drawing = io.StringIO()
    segno.make(link, error="l", micro=False).terminal(drawing, border=2, compact=True)
    # It is the light squares that segno draws, which also suits a console without colours.
    coloured = _switch_on_escape_codes()
    for line in drawing.getvalue().splitlines():
        click.echo(click.style(line, fg="bright_white", bg="black") if coloured else line)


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
