"""One blueprint for each job."""

from typing import Any

from flask import redirect, url_for
from werkzeug import Response

from scorekeeper.store.matches import StoredMatch
from scorekeeper.web import memberships


def to_sheet(match: StoredMatch) -> Response:
    query: dict[str, Any] = memberships.naming(match.group.id)
    return redirect(url_for("sheet.show", match_id=match.id, **query), 303)
