"""Every failure as a page, or as `application/problem+json` for a program."""

from dataclasses import asdict
from http import HTTPStatus

from flask import Flask, Response, g, jsonify, make_response, render_template, request
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from scorekeeper.rules import Refused
from scorekeeper.store.tables import db
from scorekeeper.store.transaction import Conflict
from scorekeeper.web.clients import wants_json
from scorekeeper.web.outages import SUSPECTS, report_outage
from scorekeeper.web.wording.problems import describe_first

_STATUS_OF_CODE = {
    "groups_closed": 403,
    "dead_link": 404,
    "not_found": 404,
    "too_large": 413,
    "rate_limited": 429,
    "storage_unavailable": 503,
}
_CODE_OF_STATUS = {
    401: "unknown_key",
    403: "watch_only",
    404: "not_found",
    405: "method_not_allowed",
    412: "stale",
    428: "revision_required",
    500: "server_error",
}


def init_app(app: Flask) -> None:
    app.register_error_handler(Refused, _refused)
    app.register_error_handler(HTTPException, _http_error)
    for outage in SUSPECTS:
        app.register_error_handler(outage, _storage_failed)


def status_of(refusal: Refused) -> int:
    if isinstance(refusal, Conflict):
        return 412 if refusal.code == "stale" and request.blueprint == "api" else 409
    return _STATUS_OF_CODE.get(refusal.code, 422)


def problem_json(refusal: Refused, status: int) -> Response:
    first = refusal.problems[0]
    body = {
        "title": HTTPStatus(status).phrase,
        "status": status,
        "code": refusal.code,
        "detail": " ".join(describe_first(refusal)),
        "place": {part: at for part, at in asdict(first.place).items() if at is not None},
    }
    response = jsonify(body)
    response.status_code, response.mimetype = status, "application/problem+json"
    return response


def _reply(refusal: Refused, status: int) -> Response:
    if wants_json():
        return problem_json(refusal, status)
    # What was typed rides along, so that one tap sends it again.
    retry = status >= 500 and request.method == "POST" and not request.files
    page = render_template(
        "error.html",
        status=status,
        messages=describe_first(refusal),
        typed=request.form if retry else None,
    )
    return make_response(page, status)


def _refused(refusal: Refused) -> Response:
    response = _reply(refusal, status_of(refusal))
    if refusal.code == "rate_limited":
        response.headers["Retry-After"] = "3600"
    return response


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    if isinstance(error, CSRFError):
        refusal = Refused.because("csrf")
    elif status == 413:
        refusal = Refused.because("too_large", "large_request")
    else:
        refusal = Refused.because(_CODE_OF_STATUS.get(status, "bad_request"))
    response = _forgetting_the_group(refusal, status) if status >= 500 else _reply(refusal, status)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if isinstance(error, MethodNotAllowed):
        response.headers["Allow"] = ", ".join(error.valid_methods or ())
    return response


def _storage_failed(error: Exception) -> Response:
    response = _forgetting_the_group(report_outage(error), 503)
    response.headers["Retry-After"] = "5"
    return response


def _forgetting_the_group(refusal: Refused, status: int) -> Response:
    """The page must not read the database that has just failed."""
    g.pop("membership", None)
    db.session().invalidate()
    return _reply(refusal, status)
