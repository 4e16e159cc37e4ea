"""One blueprint for each job."""

from typing import Any

from flask import redirect, url_for
from werkzeug import Response

from scorekeeper.models import Match
from scorekeeper.web import memberships


def to_sheet(match: Match) -> Response:
    query: dict[str, Any] = memberships.naming(match.group_id)
    return redirect(url_for("sheet.show", match_id=match.public_id, **query), 303)
