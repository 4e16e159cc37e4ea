"""Cookies, CSRF protection, response headers, and keeping keys out of logs."""

import logging
import re
from datetime import timedelta

from flask import Flask, Request, Response, request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from flask_wtf import CSRFProtect
from itsdangerous import BadSignature

from scorekeeper import limits
from scorekeeper.store.tables import utc_now
from scorekeeper.web import access, api

# The longest that browsers keep a cookie. Each day's first page renews it.
COOKIE_LIFETIME = timedelta(days=400)

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:;"
    " font-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self';"
    " form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_JOIN_LINK = re.compile(r"(/join/)[^\s?]+", re.IGNORECASE)


class _Sessions(SecureCookieSessionInterface):
    """One server may be reached by plain HTTP at home and by HTTPS through a tunnel."""

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure

    def get_cookie_path(self, app: Flask) -> str:
        return cookie_path()

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        """Whatever the signature's age, which is negative once the clock has been set back."""
        signer, cookie = self.get_signing_serializer(app), self.get_cookie_name(app)
        if signer is None:
            return None
        try:
            return self.session_class(signer.loads(request.cookies.get(cookie, "")))
        except BadSignature:
            return self.session_class()

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        """Adds Max-Age, which the phone counts by its own clock. Expires follows the server's."""
        super().save_session(app, session, response)
        if session.permanent and session.modified:
            *others, ours = response.headers.getlist("Set-Cookie")
            lasting = f"{ours}; Max-Age={COOKIE_LIFETIME.total_seconds():.0f}"
            response.headers.setlist("Set-Cookie", [*others, lasting])


def cookie_path() -> str:
    return f"{request.script_root}/"


def init_app(app: Flask) -> None:
    app.session_interface = _Sessions()
    app.config.update(
        MAX_CONTENT_LENGTH=limits.REQUEST_BYTES,
        PERMANENT_SESSION_LIFETIME=COOKIE_LIFETIME,
        SESSION_COOKIE_NAME="kanasta",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        # A form may lie open all evening, and no referrer is ever sent.
        WTF_CSRF_TIME_LIMIT=None,
        WTF_CSRF_SSL_STRICT=False,
    )
    app.before_request(_allow_large_imports)
    CSRFProtect(app).exempt(api.blueprint)
    app.after_request(_protect)
    app.url_defaults(access.name_the_group)
    for logger in (app.logger, logging.getLogger("waitress"), logging.getLogger("werkzeug")):
        logger.addFilter(_hide_keys)


def _allow_large_imports() -> None:
    if request.endpoint in ("files.import_file", "api.import_group"):
        request.max_content_length = limits.IMPORT_BYTES + limits.KILOBYTE


def _protect(response: Response) -> Response:
    headers = response.headers
    headers["X-Content-Type-Options"] = "nosniff"
    if request.blueprint == "assets":
        return response
    headers.setdefault("Cache-Control", "no-store")
    headers["Content-Security-Policy"] = _POLICY
    headers["Referrer-Policy"] = "no-referrer"
    # Pages alone renew the cookie: a poll doing so could undo a join made in another tab.
    renew = response.mimetype == "text/html" and response.status_code != 204
    if session and (session.modified or renew):
        today = utc_now().date().isoformat()
        if session.get("renewed") != today:
            session["renewed"], session.permanent = today, True
    return response


def _hide_keys(record: logging.LogRecord) -> bool:
    record.msg, record.args = _JOIN_LINK.sub(r"\1[key]", record.getMessage()), ()
    return True
