"""One blueprint for each job."""

from flask import redirect, url_for
from werkzeug import Response

from scorekeeper.models import Match


def to_sheet(match: Match, **notice: str | None) -> Response:
    return redirect(url_for("sheet.show", match_id=match.public_id, **notice), 303)  # type: ignore[arg-type]
