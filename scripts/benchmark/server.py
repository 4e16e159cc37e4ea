"""The app and the floor, side by side on the production server and one database."""

import logging
import socket
import sys
from datetime import datetime
from pathlib import Path

from flask import Flask
from sqlalchemy import JSON, select
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from scorekeeper import create_app
from scorekeeper.cli.serve import production_server
from scorekeeper.formats.group_file import GroupFile
from scorekeeper.sample import season
from scorekeeper.store.groups import create_group
from scorekeeper.store.imports import import_file
from scorekeeper.store.tables import db


class FloorBase(DeclarativeBase):
    pass


class FloorRow(FloorBase):
    """Shaped like release 1.2's table of players, against which the goals were set."""

    __tablename__ = "floor"

    id: Mapped[int] = mapped_column(primary_key=True)
    group_id: Mapped[int]
    name: Mapped[str]
    short_name: Mapped[str] = mapped_column(default="")
    former_names: Mapped[list[str]] = mapped_column(JSON, default=list)
    uid: Mapped[str] = mapped_column(default="0123456789abcdef")
    people: Mapped[list[str]] = mapped_column(JSON, default=list)


def fill(folder: Path, matches: int) -> str:
    """Returns the key of a group with that many matches, at three an evening, twice a week."""
    with create_app({"DATA": folder, "DATABASE_URL": ""}).app_context():
        group = create_group("Benchmark")
        played = season(matches, datetime.now().astimezone(), days=matches * 7 // 6)
        import_file(group, GroupFile.of(played))
        FloorBase.metadata.create_all(db.engine)
        db.session.add_all(FloorRow(group_id=1, name=f"Player {number}") for number in range(20))
        db.session.commit()
        db.engine.dispose()
        return group.key


def floor(app: Flask) -> Flask:
    bare = Flask("floor")
    bare.config.update({name: app.config[name] for name in app.config if "SQLALCHEMY" in name})
    db.init_app(bare)
    page = bare.jinja_env.from_string(
        "<ul>{% for row in rows %}<li>{{ row.id }} {{ row.name }}</li>{% endfor %}</ul>"
    )

    @bare.get("/")
    def twenty_rows() -> str:
        return page.render(rows=db.session.scalars(select(FloorRow).limit(20)).all())

    return bare


def main(folder: str) -> None:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    app = create_app({"DATA": folder, "DATABASE_URL": ""})
    app.wsgi_app = DispatcherMiddleware(app.wsgi_app, {"/floor": floor(app)})  # type: ignore[method-assign]
    listener = socket.create_server(("127.0.0.1", 0))
    server = production_server(app, listener)
    print(listener.getsockname()[1], flush=True)
    server.run()


if __name__ == "__main__":
    main(sys.argv[1])
