"""One blueprint for each job."""

from typing import Any
from urllib.parse import urlencode

from flask import redirect, request, url_for
from werkzeug import Response

from scorekeeper.models import Match
from scorekeeper.web import memberships


def to_sheet(match: Match, **notice: str | None) -> Response:
    query: dict[str, Any] = {**memberships.naming(match.group_id), **notice}
    return redirect(url_for("sheet.show", match_id=match.public_id, **query), 303)


def to_screen(path: str, query: dict[str, Any] | None = None) -> Response:
    """To an address that only the app draws."""
    return redirect(request.script_root + path + (f"?{urlencode(query)}" if query else ""), 303)
