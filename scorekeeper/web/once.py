"""A form is carried out once. Sent again, it gets its first outcome: address, notices and cookie.

Every page gives its forms a random mark. Two sendings are one form when the browser, the mark,
the address and all that was typed or attached are the same. An outcome is a redirect, or the JSON
that a script asked for. A form that was refused has none, and can be tried again.
"""

import hashlib
import json
import secrets
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any, TypeVar

from flask import (
    Flask,
    after_this_request,
    current_app,
    flash,
    g,
    jsonify,
    redirect,
    request,
    session,
)
from sqlalchemy.exc import SQLAlchemyError
from werkzeug import Response

from scorekeeper.actions import receipts
from scorekeeper.models import db
from scorekeeper.rules import Refused
from scorekeeper.web import memberships
from scorekeeper.web.clients import wants_json
from scorekeeper.web.memberships import Entry

View = TypeVar("View", bound=Callable[..., Any])

MARK = "once"
PATIENCE_SECONDS = 15.0
_PAUSE_SECONDS = 0.05
_CHUNK = 1 << 16


@dataclass(frozen=True)
class _Claim:
    """With the cookie as it came, so that what the form did to it can be told afterwards."""

    key: str
    entries: list[Entry]
    notices: int


@dataclass(frozen=True)
class _Outcome:
    location: str | None
    answer: Any
    notices: list[tuple[str, str]]
    joined: list[Entry]
    left: list[int]


def init_app(app: Flask) -> None:
    app.before_request(_begin)
    app.jinja_env.globals["form_mark"] = _page_mark


def even_unmarked(when: Callable[[], bool] = lambda: True) -> Callable[[View], View]:
    """For a step that nobody means twice from one cookie. A program's forms have no mark."""

    def mark(view: View) -> View:
        view.__dict__["even_unmarked"] = when
        return view

    return mark


def outcome_before_lock_out() -> Response | None:
    """A form that replaces a link, or ends a group, shuts the door on its own second sending."""
    # A stranger's upload stays unread.
    plain = request.mimetype == "application/x-www-form-urlencoded"
    small = (request.content_length or 0) <= (request.max_form_memory_size or 0)
    key = _key() if plain and small and "claim" not in g else None
    return _first_outcome(key) if key else None


def _page_mark() -> str:
    return str(g.setdefault("form_mark", secrets.token_urlsafe(9)))


def _key() -> str | None:
    if request.method != "POST" or request.blueprint == "api" or "csrf_token" not in session:
        return None
    view = current_app.view_functions.get(request.endpoint or "")
    if view is None or request.is_json:
        return None
    if MARK not in request.form and not getattr(view, "even_unmarked", lambda: False)():
        return None
    cookie = None if MARK in request.form else memberships.entries()
    typed = sorted(field for field in request.form.lists() if field[0] != "csrf_token")
    sent = [session["csrf_token"], cookie, request.full_path, wants_json(), typed]
    digest = hashlib.sha256(json.dumps(sent).encode())
    for _, upload in request.files.items(multi=True):
        while chunk := upload.read(_CHUNK):
            digest.update(chunk)
        upload.seek(0)
    return digest.hexdigest()


def _begin() -> Response | None:
    if (key := _key()) is None:
        return None
    while not receipts.claim(key):
        if again := _first_outcome(key):
            return again
    g.claim = _Claim(key, memberships.entries(), len(_notices()))
    # Runs before the reply is compressed.
    after_this_request(_end)
    return None


def _first_outcome(key: str) -> Response | None:
    """Waits for a sending that is under way. None if there is none, or it was refused."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        claimed, outcome = receipts.look_up(key)
        if outcome:
            return _repeat(_Outcome(**outcome))
        if not claimed:
            return None
        if time.monotonic() > deadline:
            raise Refused.because("still_saving")
        time.sleep(_PAUSE_SECONDS)


def _repeat(outcome: _Outcome) -> Response:
    for group_id in outcome.left:
        memberships.forget(group_id)
    for entry in outcome.joined:
        memberships.rejoin(entry)
    for category, message in outcome.notices:
        if (category, message) not in _notices():
            flash(message, category)
    return redirect(outcome.location, 303) if outcome.location else jsonify(outcome.answer)


def _end(response: Any) -> Any:
    claim: _Claim = g.claim
    try:
        if response.status_code < 400 and (response.location or response.is_json):
            receipts.settle(claim.key, asdict(_outcome_of(claim, response)))
        else:
            db.session.rollback()
            receipts.release(claim.key)
    except SQLAlchemyError as error:
        # The form's own work is committed, and must not be reported as a failure.
        current_app.logger.error("A form's receipt was not kept: %s", type(error).__name__)
    return response


def _outcome_of(claim: _Claim, response: Response) -> _Outcome:
    return _Outcome(
        location=response.location,
        answer=response.json,
        notices=_notices()[claim.notices :],
        joined=[entry for entry in memberships.entries() if entry not in claim.entries],
        left=[held for held, _ in claim.entries if held not in memberships.joined_ids()],
    )


def _notices() -> list[tuple[str, str]]:
    return [(category, message) for category, message in session.get("_flashes", [])]
