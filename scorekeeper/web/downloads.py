"""Exports are written out whole, and the server sends them on without a thread.

So a download that nobody reads holds neither a thread nor the database's snapshot.
"""

import tempfile
from collections.abc import Callable
from typing import IO

from flask import Response, current_app, send_file

from scorekeeper import limits
from scorekeeper.rules import Refused
from scorekeeper.store.lists import export_json
from scorekeeper.store.tables import Group

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# A small export still works when the disk is full, which is when one is wanted.
_KEPT_IN_MEMORY = 4 * limits.MEGABYTE


def send_written(write: Callable[[IO[bytes]], object], mimetype: str) -> Response:
    file = tempfile.SpooledTemporaryFile(_KEPT_IN_MEMORY)  # noqa: SIM115 - closed once sent
    try:
        write(file)
        size = file.seek(0, 2)
        file.seek(0)
    except OSError as error:
        current_app.logger.error("Cannot write in %s: %s", tempfile.tempdir, error.strerror)
        raise Refused.because("storage_unavailable", "no_room_for_file") from None
    response = send_file(file, mimetype=mimetype, conditional=False)
    response.content_length = size
    del response.headers["Cache-Control"]
    return response


def send_export(group: Group) -> Response:
    def write(file: IO[bytes]) -> None:
        for piece in export_json(group):
            file.write(piece.encode())

    return send_written(write, "application/json")
