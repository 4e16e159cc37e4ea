"""Pages and the JSON API."""

from flask import Flask

from scorekeeper.web import access, api, assets, errors, i18n, security, templating
from scorekeeper.web.pages import (
    checker,
    deal,
    evening,
    files,
    group,
    hands,
    history,
    home,
    house_rules,
    match_details,
    new_match,
    notebook,
    offline,
    players,
    records,
    results,
    rule_book,
    sheet,
    sync,
)

_BLUEPRINTS = (
    api.blueprint,
    assets.blueprint,
    checker.blueprint,
    deal.blueprint,
    evening.blueprint,
    files.blueprint,
    group.blueprint,
    hands.blueprint,
    history.blueprint,
    home.blueprint,
    house_rules.blueprint,
    match_details.blueprint,
    new_match.blueprint,
    notebook.blueprint,
    offline.blueprint,
    players.blueprint,
    records.blueprint,
    results.blueprint,
    rule_book.blueprint,
    sheet.blueprint,
    sync.blueprint,
)


def init_app(app: Flask) -> None:
    i18n.init_app(app)
    # Before the CSRF check, so that a stranger's upload is turned away unread.
    app.before_request(access.guard)
    security.init_app(app)
    errors.init_app(app)
    templating.init_app(app)
    for blueprint in _BLUEPRINTS:
        app.register_blueprint(blueprint)
