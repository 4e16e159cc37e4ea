import errno
import gc
import logging
import os
import signal
import socket
import sys
from pathlib import Path
from typing import Any

import click
from flask import Flask
from waitress.server import create_server

from scorekeeper import limits
from scorekeeper.cli.banner import ANY_HOST, default_host, greet
from scorekeeper.cli.context import data_option, opened, overrides, port_option
from scorekeeper.cli.housekeeping import start_housekeeping
from scorekeeper.cli.lanes import Lanes
from scorekeeper.settings import load_settings
from scorekeeper.storage.database import SERVER_THREADS, close_database
from scorekeeper.storage.folders import temporary_folder_failure
from scorekeeper.store.tables import db

_MOST_CONNECTIONS = 1000


@click.command()
@click.option(
    "--host", help="The address to listen on.  [default: all; 127.0.0.1 with SCOREKEEPER_PROXIES]"
)
@port_option
@data_option
def serve(host: str | None, port: int, data: Path | None) -> None:
    """Run the app."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    logging.getLogger("waitress").addFilter(_name_a_full_temporary_folder)
    host = host or default_host(load_settings(overrides(data)))
    listener = _listen(host, port)
    with opened(data) as app:
        app.config["LISTENS_ON_LAN"] = host == ANY_HOST
        server = production_server(app, listener)
        greet(app, host, listener.getsockname()[1])
    start_housekeeping(app)
    # waitress lets running requests finish on SystemExit.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    server.run()
    with app.app_context():
        close_database(db.engine)


def production_server(app: Flask, listener: socket.socket) -> Any:
    # What start-up loaded lives for good, so the collector need not keep walking it.
    gc.freeze()
    # Beside an import, a save waits this long for its turn after each call to the system.
    sys.setswitchinterval(0.001)
    server: Any = create_server(
        app,
        sockets=[listener],
        threads=SERVER_THREADS,
        connection_limit=_connection_limit(),
        asyncore_use_poll=True,
        channel_timeout=60,
        # Above the app's own limit, so that a file just too large gets the app's message.
        max_request_body_size=2 * limits.IMPORT_BYTES,
        clear_untrusted_proxy_headers=not app.config["PROXIES"],
    )
    server.task_dispatcher = Lanes(server.task_dispatcher)
    return server


def _name_a_full_temporary_folder(record: logging.LogRecord) -> bool:
    """waitress keeps large bodies there, out of the app's sight, and would log a traceback."""
    if message := temporary_folder_failure(sys.exception()):
        record.msg, record.args, record.exc_info = message, None, None
    return True


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"Port {port} is busy. Is Kanasta running already? Or try --port {port + 1}."
        else:
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "unknown host"
            message = f"Cannot listen on {host}, port {port}: {cause}."
        raise click.ClickException(message) from None


def _connection_limit() -> int:
    """Every phone keeps a connection open, and waitress allows only 100 by default."""
    if sys.platform == "win32":
        return 500  # The most that select() takes there is 512.
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 4 * _MOST_CONNECTIONS
    if 0 <= soft < wanted:
        soft = wanted if hard < 0 else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))
    return _MOST_CONNECTIONS if soft < 0 else min(_MOST_CONNECTIONS, soft // 2)
