"""What the commands that use the database have in common."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from flask import Flask

from scorekeeper.app import create_app
from scorekeeper.storage.database import database_errors
from scorekeeper.store.tables import db

DEFAULT_PORT = 8260

data_option = click.option(
    "--data", type=click.Path(path_type=Path), help="The folder for the database and the secret."
)
port_option = click.option(
    "--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True
)


def overrides(data: Path | None) -> dict[str, Path]:
    return {"DATA": data} if data else {}


@contextmanager
def opened(data: Path | None) -> Iterator[Flask]:
    app = create_app(overrides(data))
    with app.app_context(), database_errors(db.engine.url):
        yield app
