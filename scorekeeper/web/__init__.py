"""Pages and the JSON API."""

from flask import Flask

from scorekeeper.web import access, api, assets, errors, i18n, security, templating
from scorekeeper.web.pages import (
    checker,
    files,
    group,
    hands,
    history,
    home,
    league,
    new_match,
    notebook,
    offline,
    screens,
    sheet,
    sync,
)

_ROUTED = (
    *(api, assets, offline, screens, sync, home, group, files, notebook),
    *(history, new_match, sheet, hands, checker, league),
)


def init_app(app: Flask) -> None:
    i18n.init_app(app)
    app.before_request(sync.refuse_outdated_pages)
    # Before the CSRF check, so that a stranger's upload is turned away unread.
    app.before_request(access.guard)
    security.init_app(app)
    errors.init_app(app)
    templating.init_app(app)
    for module in _ROUTED:
        app.register_blueprint(module.blueprint)
